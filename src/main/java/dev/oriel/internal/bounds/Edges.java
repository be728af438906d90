package dev.oriel.internal.bounds;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;

/** The ratio bound of a single edge. */
public final class Edges {
    private Edges() {}

    /**
     * Returns the logarithm of the greatest ratio of near spin c's weight to near spin j's, over a set of far spins.
     * Far spins that forbid c do not count, so the result is minus infinity if all do.
     */
    public static double logRatio(Coupling edge, long farSpins, int c, int j) {
        long counted = farSpins & edge.reverse().compatibleWith(c);
        if ((counted & ~edge.reverse().compatibleWith(j)) != 0) {
            return Double.POSITIVE_INFINITY;
        }
        if (edge.treatsSpinsAlike()) {
            // Far spins other than c and j are interchangeable, so one of them speaks for all.
            long special = counted & (1L << c | 1L << j);
            counted = special | Long.lowestOneBit(counted ^ special);
        }
        double greatest = Weights.FORBIDDEN;
        for (; counted != 0; counted = SpinSets.rest(counted)) {
            int far = SpinSets.first(counted);
            double ratio = edge.log(c, far) - edge.log(j, far);
            greatest = ratio > greatest ? ratio : greatest;
        }
        return greatest;
    }
}
