package dev.oriel.internal.dynamics;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;

/** Draws a site's spin from its law given its neighbours, by inversion. For use by one thread. */
final class SiteLaw {
    /** Weights that add up to less than this may have lost digits, so they are found again from logarithms. */
    private static final double FAINT = 0x1p-500;

    private final int q;
    private final double[] sums;

    SiteLaw(int q) {
        this.q = q;
        sums = new double[q];
    }

    /** Returns a site's uniform number at a time, which is neither 0 nor 1. */
    static double uniform(long word, long time) {
        return (Noise.mix(word ^ time) >>> 11 | 1) * 0x1p-53;
    }

    /**
     * Returns the new spin.
     *
     * @param first where the site's own weights start, among the plain ones and among their logarithms
     * @param neighbours the spin at the far end of each edge
     */
    int draw(double[] plain, double[] logs, int first, Coupling[] edges, int[] neighbours, int degree, double uniform) {
        long fitting = SpinSets.all(q);
        for (int edge = 0; edge < degree; edge++) {
            fitting &= edges[edge].compatibleWith(neighbours[edge]);
        }
        int least = SpinSets.first(fitting);
        int end = Long.SIZE - Long.numberOfLeadingZeros(fitting);
        double total = 0;
        for (int s = least; s < end; s++) {
            double weight = 1;
            for (int edge = 0; edge < degree; edge++) {
                weight *= edges[edge].plain(s, neighbours[edge]);
            }
            total += weight * plain[first + s];
            sums[s] = total;
        }
        return invert(
                least,
                end,
                uniform * (total < FAINT ? sumFromLogarithms(logs, first, edges, neighbours, degree) : total));
    }

    /** Does the same from a table, or returns -1 if the weights are too faint for that. */
    int draw(double[] plain, int first, EdgeProducts products, int row, double uniform) {
        int least = products.least[row];
        int end = products.end[row];
        double total = 0;
        for (int s = least; s < end; s++) {
            total += products.entries[row * q + s] * plain[first + s];
            sums[s] = total;
        }
        return total < FAINT ? -1 : invert(least, end, uniform * total);
    }

    /** Returns the first spin whose sum exceeds a point, without a branch that could not be predicted. */
    private int invert(int least, int end, double point) {
        int spin = least;
        for (int s = least; s < end - 1; s++) {
            spin += (int) (~Double.doubleToRawLongBits(point - sums[s]) >>> 63);
        }
        return spin;
    }

    /** The likeliest spin may be forbidden here, so the weights are scaled by the greatest of those that are allowed. */
    private double sumFromLogarithms(double[] logs, int first, Coupling[] edges, int[] neighbours, int degree) {
        double top = Weights.FORBIDDEN;
        for (int s = 0; s < q; s++) {
            sums[s] = logs[first + s];
            for (int edge = 0; edge < degree; edge++) {
                sums[s] += edges[edge].log(s, neighbours[edge]);
            }
            top = Math.max(top, sums[s]);
        }
        double total = 0;
        for (int s = 0; s < q; s++) {
            total += Powers.exp(sums[s] - top);
            sums[s] = total;
        }
        return total;
    }
}
