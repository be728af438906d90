package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Weights;

/** How far one factor of a racer's weight can favour each spin over each other, whatever its tips hold. Immutable. */
final class Ratios {
    /** Entry {@code j * q + c} bounds the logarithm of spin c's value over spin j's. */
    final float[] against;

    /** The spins to which the factor may give a positive value. */
    final long possible;

    /** Rounds up bounds that are laid out as {@link dev.oriel.internal.bounds.Star#logRatios} has them. */
    Ratios(double[] logRatios, int q) {
        against = new float[q * q];
        long spins = 0;
        for (int c = 0; c < q; c++) {
            spins |= logRatios[c * q + c] > Weights.FORBIDDEN ? 1L << c : 0;
            for (int j = 0; j < q; j++) {
                double bound = logRatios[c * q + j];
                against[j * q + c] = (float) bound < bound ? Math.nextUp((float) bound) : (float) bound;
            }
        }
        possible = spins;
    }
}
