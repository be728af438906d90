package dev.oriel.internal.cluster;

import dev.oriel.internal.noise.Noise;

/**
 * The heat-bath rule of a bond: it opens if its uniform number is below p / (p + q(1 - p)), closes if that is p or more,
 * and in between opens exactly when its ends are joined without it.
 */
record Rule(int q, double always, double ifJoined) {
    /** The verdict in between. Those for a closed and an open bond are 0 and 2. */
    static final int IF_JOINED = 1;

    /** Returns the rule of the Potts model with q spins, in which an edge with equal spins weighs exp(coupling). */
    static Rule of(int q, double coupling) {
        double p = -StrictMath.expm1(-coupling);
        return new Rule(q, p / (p + q * StrictMath.exp(-coupling)), p);
    }

    /** Returns the verdict for a vertex's port. Its number counts all ports, so it is the same on the rim as inside. */
    int verdict(long noiseOfVertex, int port) {
        double uniform = Noise.uniform(Noise.mix(noiseOfVertex + port * Noise.GAMMA));
        return isNegative(uniform - always) + isNegative(uniform - ifJoined);
    }

    private static int isNegative(double number) {
        return (int) (Double.doubleToRawLongBits(number) >>> 63);
    }
}
