package dev.oriel.internal.monotone;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.SpinSets;

/**
 * Updates the bounds of one vertex, whatever its edges. Each bound's new spin inverts its cumulative distribution at one
 * uniform number. A spin's weight is the product of its edges, in order, times the vertex's own; tables only save
 * repeating that arithmetic. For use by one thread.
 */
final class HeatBath {
    /** Weights that add up to less than this may have lost digits, so they are found again from logarithms. */
    static final double FAINT = 0x1p-500;

    private final SiteWeights own;
    private final SpinRanges bounds;
    private final double[] sums;
    private final int[] lows;
    private final int[] highs;

    HeatBath(Frame frame, SpinRanges bounds) {
        own = frame.weights();
        this.bounds = bounds;
        sums = new double[own.q];
        lows = new int[frame.maxDegree()];
        highs = new int[frame.maxDegree()];
    }

    /** Returns a vertex's uniform number at a time, which is neither 0 nor 1. */
    static double uniform(long word, long time) {
        return (Noise.mix(word ^ time) >>> 11 | 1) * 0x1p-53;
    }

    /** Returns 1 if a point is at least a sum, and else 0, without a branch that could not be predicted. */
    static int reaches(double point, double sum) {
        return (int) (~Double.doubleToRawLongBits(point - sum) >>> 63);
    }

    void update(int vertex, Stencil stencil, double uniform) {
        int gaps = 0;
        for (int edge = 0; edge < stencil.offsets.length; edge++) {
            int both = bounds.get(vertex + stencil.offsets[edge]);
            lows[edge] = SpinRanges.low(both);
            highs[edge] = SpinRanges.high(both);
            gaps |= lows[edge] ^ highs[edge];
        }
        if (gaps == 0) {
            int spin = draw(vertex, stencil, lows, uniform);
            bounds.set(vertex, spin, spin);
        } else {
            bounds.set(
                    vertex,
                    draw(vertex, stencil, lows, Math.max(0x1p-53, uniform - stencil.slack)),
                    draw(vertex, stencil, highs, Math.min(1 - 0x1p-53, uniform + stencil.slack)));
        }
    }

    private int draw(int vertex, Stencil stencil, int[] neighbours, double uniform) {
        Products products = stencil.products;
        int row = 0;
        for (int edge = 0; edge < products.edges; edge++) {
            row += neighbours[edge] * products.places[edge];
        }
        int least = products.firstSpin[row];
        int count = Math.min(products.width, own.q);
        double total = 0;
        for (int i = 0; i < count; i++) {
            double weight = products.entries[row * products.width + i];
            for (int edge = products.edges; edge < stencil.offsets.length; edge++) {
                weight *= stencil.couplings[edge].plain(least + i, neighbours[edge]);
            }
            total += weight * own.plain[vertex * own.stride + least + i];
            sums[i] = total;
        }
        return total >= FAINT ? least + invert(count, uniform) : drawByLogarithms(vertex, stencil, neighbours, uniform);
    }

    private int drawByLogarithms(int vertex, Stencil stencil, int[] neighbours, double uniform) {
        long fitting = SpinSets.all(own.q);
        for (int edge = 0; edge < stencil.offsets.length; edge++) {
            fitting &= stencil.couplings[edge].compatibleWith(neighbours[edge]);
        }
        int least = SpinSets.first(fitting);
        int count = 64 - Long.numberOfLeadingZeros(fitting) - least;
        for (int i = 0; i < count; i++) {
            sums[i] = own.log[vertex * own.stride + least + i];
            for (int edge = 0; edge < stencil.offsets.length; edge++) {
                sums[i] += stencil.couplings[edge].log(least + i, neighbours[edge]);
            }
        }
        SiteWeights.scale(sums, 0, count);
        for (int i = 0; i < count; i++) {
            sums[i] = (i == 0 ? 0 : sums[i - 1]) + StrictMath.exp(sums[i]);
        }
        return least + invert(count, uniform);
    }

    /** Returns how many of the first few sums a uniform share of the last of them reaches. */
    private int invert(int count, double uniform) {
        double point = uniform * sums[count - 1];
        int reached = 0;
        for (int i = 0; i < count - 1; i++) {
            reached += reaches(point, sums[i]);
        }
        return reached;
    }
}
