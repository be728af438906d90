package dev.oriel.internal.monotone;

import dev.oriel.internal.system.Coupling;
import java.util.Arrays;
import java.util.List;

/**
 * The product of a site's first few edges, for each way to give spins to their far ends. A <em>row</em> is one such way,
 * numbered with the spins as digits. Where no row allows a run of more than three spins, as on a terrain whose levels
 * touch only the next, a row keeps just three entries.
 */
final class Products {
    static final int MOST_EDGES = 8;
    static final int NARROW = 3;

    /** This keeps the number of a row below 2^15. */
    private static final int MOST_ENTRIES = 5 << 14;

    /** How many edges the table covers. */
    final int edges;

    /** How many entries a row keeps. */
    final int width;

    final double[] entries;

    /** The spin of each row's first entry. */
    final byte[] firstSpin;

    /** What the far spin of each edge counts for in a row's number; 0 for an edge that the table does not cover. */
    final int[] places = new int[MOST_EDGES];

    private final int q;

    /** Tabulates as many of these edges, from the first, as fit. */
    Products(int q, List<Coupling> couplings) {
        this.q = q;
        double[] full = new double[q];
        Arrays.fill(full, 1);
        int covered = 0;
        while (covered < Math.min(MOST_EDGES, couplings.size()) && full.length * q <= MOST_ENTRIES) {
            places[covered] = full.length / q;
            full = times(full, couplings.get(covered++));
        }
        edges = covered;
        firstSpin = new byte[full.length / q];
        boolean narrow = true;
        for (int row = 0; row < firstSpin.length; row++) {
            for (int s = q - 1, last = -1; s >= 0; s--) {
                if (full[row * q + s] > 0) {
                    last = Math.max(last, s);
                    narrow &= last - s < NARROW;
                    firstSpin[row] = (byte) Math.max(0, Math.min(s, q - NARROW));
                }
            }
        }
        width = narrow ? NARROW : q;
        entries = new double[firstSpin.length * width];
        for (int row = 0; row < firstSpin.length; row++) {
            firstSpin[row] = narrow ? firstSpin[row] : 0;
            System.arraycopy(full, row * q + firstSpin[row], entries, row * width, Math.min(q, width));
        }
    }

    private double[] times(double[] rows, Coupling coupling) {
        double[] longer = new double[rows.length * q];
        for (int far = 0; far < q; far++) {
            for (int first = 0; first < rows.length; first += q) {
                for (int s = 0; s < q; s++) {
                    longer[far * rows.length + first + s] = rows[first + s] * coupling.plain(s, far);
                }
            }
        }
        return longer;
    }
}
