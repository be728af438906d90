package dev.oriel.internal.monotone;

import dev.oriel.internal.system.Weights;
import java.util.Arrays;

/**
 * For vertices that share their weights, the spin that follows from a row of the {@link Products} and the top few bits
 * of the uniform number. Those bits settle all but about one update in a hundred, with no arithmetic.
 */
final class Shortcuts {
    static final int BITS = 8;

    /** Marks the bits whose range of uniform numbers holds, or nearly holds, a step from one spin to the next. */
    static final byte UNSURE = -1;

    /** A larger table would miss the processor's caches. */
    private static final int MOST_ROWS = 1 << 13;

    /** More than a {@link Stencil}'s slack, in ranges. */
    private static final double MARGIN = 0x1p-10;

    private static final int RANGES = 1 << BITS;

    final byte[] spins;

    static boolean serve(Stencil stencil) {
        return stencil.isTabulated() && stencil.products.firstSpin.length <= MOST_ROWS;
    }

    Shortcuts(Products products, Weights weights) {
        spins = new byte[products.firstSpin.length * RANGES];
        Arrays.fill(spins, UNSURE);
        double[] sums = new double[Math.min(products.width, weights.count())];
        for (int row = 0; row < products.firstSpin.length; row++) {
            int least = products.firstSpin[row];
            double total = 0;
            for (int i = 0; i < sums.length; i++) {
                total += products.entries[row * products.width + i] * weights.plain(least + i);
                sums[i] = total;
            }
            for (int i = 0, from = 0; i < sums.length && total >= HeatBath.FAINT; i++) {
                double step = RANGES * sums[i] / total;
                int to = sums[i] == total ? RANGES : (int) (step - MARGIN);
                Arrays.fill(spins, row * RANGES + Math.min(from, to), row * RANGES + to, (byte) (least + i));
                from = sums[i] == 0 ? 0 : (int) (step + MARGIN) + 1;
            }
        }
    }
}
