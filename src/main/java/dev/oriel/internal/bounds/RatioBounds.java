package dev.oriel.internal.bounds;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;

/**
 * Lower bounds that need no enumeration of boundaries: P(s) is 1 over the sum of the ratios P(j) / P(s), and each ratio
 * is at most the product of one bound for each neighbour of the centre.
 *
 * <p>That holds on any graph. Turn the centre's edges from s to j one at a time: each turn multiplies the total weight
 * by a mixture of that neighbour's ratios, whatever its own neighbours hold.
 */
final class RatioBounds {
    private RatioBounds() {}

    /**
     * Returns the bounds, which are exact if all the centre's neighbours are known.
     *
     * @param sumOut whether to sum each free neighbour out, which looks at distance 2, or to take its worst spin
     */
    static double[] lower(Ball ball, byte[] pattern, boolean sumOut) {
        int q = ball.spins();
        Weights own = ball.weights(0);
        long possible = own.allowed();
        double[] logRatio = new double[q * q];
        Arrays.setAll(logRatio, i -> own.log(i / q) - own.log(i % q));
        for (int which = 0; which < ball.neighbours(0).length; which++) {
            int neighbour = ball.neighbours(0)[which];
            Coupling edge = ball.couplings(0)[which];
            long far = ball.possible(neighbour, pattern);
            double[] star = sumOut && pattern[neighbour] == Ball.FREE ? starRatios(ball, pattern, neighbour) : null;
            for (int j = 0; j < q; j++) {
                for (int s = 0; s < q; s++) {
                    double bound = star == null ? Edges.logRatio(edge, far, j, s) : star[j * q + s];
                    logRatio[j * q + s] += bound;
                    possible &= bound == Weights.FORBIDDEN ? ~(1L << j) : -1;
                }
            }
        }
        double[] lower = new double[q];
        for (long left = possible; left != 0; left = SpinSets.rest(left)) {
            lower[SpinSets.first(left)] = 1 / sumOfRatios(logRatio, q, possible, SpinSets.first(left));
        }
        return lower;
    }

    private static double sumOfRatios(double[] logRatio, int q, long possible, int s) {
        double sum = 0;
        double lastLog = 0;
        double lastRatio = 1;
        for (long left = possible; left != 0; left = SpinSets.rest(left)) {
            double log = logRatio[SpinSets.first(left) * q + s];
            lastRatio = log == lastLog ? lastRatio : StrictMath.exp(log);
            lastLog = log;
            sum += lastRatio;
        }
        return sum;
    }

    private static double[] starRatios(Ball ball, byte[] pattern, int site) {
        int[] tips = ball.neighbours(site);
        long[] sets = new long[tips.length];
        int centre = 0;
        for (int tip = 0; tip < tips.length; tip++) {
            sets[tip] = ball.possible(tips[tip], pattern);
            centre = tips[tip] == 0 ? tip : centre;
        }
        return new Star(ball.weights(site), ball.couplings(site), false).logRatios(centre, sets, StrictMath::log);
    }
}
