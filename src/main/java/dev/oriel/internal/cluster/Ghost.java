package dev.oriel.internal.cluster;

import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import org.jspecify.annotations.Nullable;

/**
 * A vertex's field, as a bond that is closed or else leads to a ghost vertex of one spin. With weights w, of which m is
 * the least, the closed bond weighs m and the bond to spin s weighs w[s] - m. A pin is a bond that never closes.
 */
final class Ghost {
    /** For each spin, the chance of the bond to it when the vertex's cluster has that spin from another anchor. */
    private final double[] ifAnchored;

    /** The cumulative chances of the bonds to each spin when the cluster has no other anchor. */
    private final double[] ifFree;

    private final double greatest;
    private final long spins;
    private final boolean isPin;

    private Ghost(Weights weights) {
        int q = weights.count();
        double least = least(weights);
        double total = 0;
        for (int s = 0; s < q; s++) {
            total += weights.plain(s);
        }
        ifAnchored = new double[q];
        ifFree = new double[q];
        double sum = 0;
        for (int s = 0; s < q; s++) {
            ifAnchored[s] = weights.log(s) > least ? -StrictMath.expm1(least - weights.log(s)) : 0;
            sum += weights.plain(s) * ifAnchored[s];
            ifFree[s] = sum / total;
        }
        greatest = -StrictMath.expm1(least);
        spins = favoured(weights);
        isPin = weights.isPinned();
    }

    private static double least(Weights weights) {
        return weights.allowed() == SpinSets.all(weights.count()) ? -weights.range() : Weights.FORBIDDEN;
    }

    /** Returns the spins that weigh more than the lightest. */
    static long favoured(Weights weights) {
        double least = least(weights);
        long spins = 0;
        for (int s = 0; s < weights.count(); s++) {
            spins |= weights.log(s) > least ? 1L << s : 0;
        }
        return spins;
    }

    /** Returns the ghost of a vertex's weights, unless they favour no spin. */
    static @Nullable Ghost of(Weights weights) {
        return weights.isUniform() ? null : new Ghost(weights);
    }

    /** Returns the spins to which the bond can lead. */
    long spins() {
        return spins;
    }

    boolean isPin() {
        return isPin;
    }

    /** Tells whether a uniform number closes the bond whatever the cluster holds. */
    boolean closes(double uniform) {
        return uniform >= greatest;
    }

    /** Returns the spin, if any, to which a uniform number leads the bond when the cluster has no other anchor. */
    long ifFree(double uniform) {
        for (int s = 0; s < ifFree.length; s++) {
            if (uniform < ifFree[s]) {
                return 1L << s;
            }
        }
        return 0;
    }

    /** Returns those of some spins to which it leads the bond when the cluster has that spin from another anchor. */
    long ifAnchored(double uniform, long others) {
        long outcomes = 0;
        for (long left = others; left != 0; left = SpinSets.rest(left)) {
            outcomes |= uniform < ifAnchored[SpinSets.first(left)] ? Long.lowestOneBit(left) : 0;
        }
        return outcomes;
    }
}
