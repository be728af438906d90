package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Anchors.NONE;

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
    private final int spins;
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

    /** Sums up the spins that weigh more than the lightest. */
    static int favoured(Weights weights) {
        double least = least(weights);
        int spins = NONE;
        for (int s = 0; s < weights.count(); s++) {
            spins = weights.log(s) > least ? Anchors.union(spins, s) : spins;
        }
        return spins;
    }

    /** Returns the ghost of a vertex's weights, unless they favour no spin. */
    static @Nullable Ghost of(Weights weights) {
        return weights.isUniform() ? null : new Ghost(weights);
    }

    /** Sums up the spins to which the bond can lead. */
    int spins() {
        return spins;
    }

    boolean isPin() {
        return isPin;
    }

    /** Tells whether a uniform number closes the bond whatever the cluster holds. */
    boolean closes(double uniform) {
        return uniform >= greatest;
    }

    /** Sums up where a uniform number may lead the bond, given what the cluster's other anchors may be. */
    int outcome(double uniform, int others) {
        if (others >= 0) {
            return uniform < ifAnchored[others] ? others : NONE;
        }
        int outcome = NONE;
        for (int s = ifFree.length - 1; s >= 0; s--) {
            if (others == Anchors.SEVERAL) {
                outcome = Anchors.union(outcome, outcome(uniform, s));
            } else if (uniform < ifFree[s]) {
                outcome = s;
            }
        }
        return outcome;
    }
}
