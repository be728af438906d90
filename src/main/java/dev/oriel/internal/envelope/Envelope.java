package dev.oriel.internal.envelope;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.elimination.Factors;
import dev.oriel.internal.elimination.Table;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rejection sampling from the tables that {@link LimitedBuckets} leaves. A proposal is drawn backwards, each variable given
 * its parents. Its chance times e^bound is at least its weight in the model, and it is accepted with the ratio of the two.
 * So an accepted proposal is an exact sample, and the mean ratio is Z / e^bound. Immutable.
 */
public final class Envelope implements Draw {
    private static final double NANOS_PER_STATE = 50;

    /** A product of chances below this is moved into its logarithm. One more factor, a float, cannot make it underflow. */
    private static final double LEAST_PRODUCT = 1e-250;

    private final Factors factors;
    private final int radius;
    private final Conditional[] steps;
    private final double logBound;

    /** A variable's weights for each state of its parents, its own states adjacent. */
    static final class Conditional {
        private final int variable;
        private final int[] parents;
        private final float[] weights;

        Conditional(int variable, int[] parents, float[] weights) {
            this.variable = variable;
            this.parents = parents;
            this.weights = weights;
        }
    }

    Envelope(Factors factors, int radius, List<Conditional> steps, double logBound) {
        this.factors = factors;
        this.radius = radius;
        this.steps = steps.toArray(Conditional[]::new);
        this.logBound = logBound;
    }

    /** Returns the base-2 logarithm of the most rows in a table. */
    public int radius() {
        return radius;
    }

    /** Returns the upper bound on the logarithm of the total weight, unscaled. */
    public double logBound() {
        return logBound + factors.logScale();
    }

    public double nanosPerProposal() {
        return NANOS_PER_STATE
                * IntStream.range(0, factors.size()).map(factors::states).sum();
    }

    int vertices() {
        return factors.vertices();
    }

    double scaledBound() {
        return logBound;
    }

    /** Returns the spins' indices in the first proposal that is accepted. */
    @Override
    public byte[] sample(Noise noise) {
        byte[] spins = new byte[factors.vertices()];
        Noise time = noise.with(Noise.Purpose.TIME);
        for (long attempt = 0; ; attempt++) {
            if (Noise.uniform(time.word(attempt)) < StrictMath.exp(propose(time.with(attempt), spins))) {
                return spins;
            }
        }
    }

    /** Draws a proposal into an array, and returns the logarithm of its ratio. If that is minus infinity, it is unfinished. */
    public double propose(Noise noise, byte[] spins) {
        Interrupts.check();
        int[] states = new int[factors.size()];
        double logRatio = -logBound;
        double chance = 1;
        for (int i = steps.length - 1; i >= 0; i--) {
            chance *= draw(steps[i], Noise.uniform(noise.word(steps[i].variable)), states);
            if (!(chance > 0)) {
                return Weights.FORBIDDEN;
            }
            if (chance < LEAST_PRODUCT) {
                logRatio -= StrictMath.log(chance);
                chance = 1;
            }
        }
        for (Table table : factors.tables()) {
            logRatio += table.logs[factors.entry(table.variables, states)];
        }
        System.arraycopy(factors.spins(states), 0, spins, 0, spins.length);
        return logRatio - StrictMath.log(chance);
    }

    /** Draws a step's state and returns its chance, which is NaN if the parents allow none. */
    private double draw(Conditional step, double uniform, int[] states) {
        int count = factors.states(step.variable);
        int from = count * factors.entry(step.parents, states);
        double sum = 0;
        for (int state = 0; state < count; state++) {
            sum += step.weights[from + state];
        }
        double left = uniform * sum;
        for (int state = 0; state < count && left >= 0; state++) {
            states[step.variable] = step.weights[from + state] > 0 ? state : states[step.variable];
            left -= step.weights[from + state];
        }
        return step.weights[from + states[step.variable]] / sum;
    }
}
