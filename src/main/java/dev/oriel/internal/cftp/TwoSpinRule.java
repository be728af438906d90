package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;

/**
 * The heat-bath rule of a two-spin site, for each number of neighbours that are 1.
 *
 * <p>A site's uniform number is folded into a sign and a magnitude. It takes its <em>likelier</em> spin unless the sign
 * points to the other and the magnitude is below a threshold, which is twice the rarer spin's probability. Sign 0
 * points to spin 1. Folding lets mirror-image counts share a threshold, which halves the work for Ising without a field.
 */
final class TwoSpinRule {
    /** The threshold that every magnitude is below: both spins are equally likely. */
    static final long EVEN = 1L << Planes.MAGNITUDE_BITS;

    private final long[] thresholds;
    private final boolean[] oneIsLikelier;

    /**
     * Makes the rule of a site with {@code degree} neighbours. Counts up to {@code maxCount} are served, since a bound
     * may count neighbours that are not there.
     */
    TwoSpinRule(double field, Coupling coupling, int degree, int maxCount) {
        thresholds = new long[maxCount + 1];
        oneIsLikelier = new boolean[maxCount + 1];
        for (int ones = 0; ones <= maxCount; ones++) {
            double logOdds = logOdds(field, coupling, degree, Math.min(ones, degree));
            oneIsLikelier[ones] = logOdds > 0;
            thresholds[ones] = Math.round(2 / (1 + StrictMath.exp(Math.abs(logOdds))) * EVEN);
        }
    }

    /** Tells whether a coupling has such a rule: it is symmetric, and at most one pair of equal spins is forbidden. */
    static boolean serves(Coupling coupling) {
        return coupling.spins() == 2
                && coupling.equals(coupling.reverse())
                && coupling.log(0, 1) > Weights.FORBIDDEN
                && Math.max(coupling.log(0, 0), coupling.log(1, 1)) > Weights.FORBIDDEN;
    }

    private static double logOdds(double field, Coupling coupling, int degree, int ones) {
        double besideOne = coupling.log(1, 1) - coupling.log(0, 1);
        double besideZero = coupling.log(0, 1) - coupling.log(0, 0);
        if (Double.isInfinite(field)) {
            return field;
        }
        if (Double.isInfinite(besideOne)) {
            return ones > 0 ? besideOne : field + degree * besideZero;
        }
        if (Double.isInfinite(besideZero)) {
            return ones < degree ? besideZero : field + degree * besideOne;
        }
        // Written about the middle count, so that rounding keeps it monotone, and symmetric when the model is.
        double middle = degree / 2.0;
        return (field + middle * (besideOne + besideZero)) + (ones - middle) * (besideOne - besideZero);
    }

    /** Returns the thresholds that need a comparison, each once. */
    long[] distinctThresholds() {
        return Arrays.stream(thresholds)
                .filter(threshold -> threshold % EVEN != 0)
                .distinct()
                .toArray();
    }

    long threshold(int ones) {
        return thresholds[ones];
    }

    boolean oneIsLikelier(int ones) {
        return oneIsLikelier[ones];
    }
}
