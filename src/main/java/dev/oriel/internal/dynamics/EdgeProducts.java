package dev.oriel.internal.dynamics;

import dev.oriel.internal.system.Coupling;
import java.util.Optional;

/**
 * The product of a site's edges, for each spin and each <em>row</em>: a way to give spins to its neighbours, numbered with
 * those as digits. It only saves repeating the arithmetic of {@link SiteLaw}. Immutable.
 */
final class EdgeProducts {
    private static final int MOST_ENTRIES = 1 << 18;

    final double[] entries;

    /** By row, the first spin whose product is not 0, and one more than the last. */
    final byte[] least;

    final byte[] end;

    private EdgeProducts(int q, Coupling[] edges, int rows) {
        entries = new double[rows * q];
        least = new byte[rows];
        end = new byte[rows];
        for (int row = 0; row < rows; row++) {
            for (int s = 0; s < q; s++) {
                double product = 1;
                for (int edge = 0, place = rows / q; edge < edges.length; edge++, place /= q) {
                    product *= edges[edge].plain(s, row / place % q);
                }
                entries[row * q + s] = product;
                least[row] = product > 0 && end[row] == 0 ? (byte) s : least[row];
                end[row] = product > 0 ? (byte) (s + 1) : end[row];
            }
        }
    }

    /** Returns the table, unless it would be too large. */
    static Optional<EdgeProducts> of(int q, Coupling[] edges) {
        double rows = StrictMath.pow(q, edges.length);
        return rows * q <= MOST_ENTRIES ? Optional.of(new EdgeProducts(q, edges, (int) rows)) : Optional.empty();
    }
}
