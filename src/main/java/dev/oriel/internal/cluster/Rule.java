package dev.oriel.internal.cluster;

import dev.oriel.internal.noise.Noise;

/**
 * The heat-bath rule of a bond: it opens if its uniform number is below p / (p + q(1 - p)), closes if that is p or more,
 * and in between opens exactly when its ends are joined without it. Both thresholds are in units of 2^-53.
 */
record Rule(long always, long ifJoined) {
    /** The verdicts other than 0, which closes the bond. */
    static final int IF_JOINED = 1;

    static final int OPEN = 2;

    /** Returns the rule of the Potts model with q spins, in which an edge with equal spins weighs exp(coupling). */
    static Rule of(int q, double coupling) {
        double p = -StrictMath.expm1(-coupling);
        return new Rule(units(p / (p + q * StrictMath.exp(-coupling))), units(p));
    }

    private static long units(double probability) {
        return (long) Math.ceil(probability * 0x1p53);
    }

    /** Returns the verdict for the bond with a number among its vertex's. */
    int verdict(long noiseOfVertex, int number) {
        long uniform = Noise.mix(noiseOfVertex + number * Noise.GAMMA) >>> 11;
        return (int) (((uniform - always) >>> 63) + ((uniform - ifJoined) >>> 63));
    }
}
