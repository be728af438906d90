package dev.oriel.internal.system;

import dev.oriel.model.NamedModel;
import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable vector of weights, scaled so that the greatest is 1, and held both as logarithms and as plain numbers.
 * The {@link #scale} changes no law, so {@link #equals} ignores it.
 */
public final class Weights {
    /** The logarithm of the weight 0. */
    public static final double FORBIDDEN = Double.NEGATIVE_INFINITY;

    /** Plain products do not underflow while the ranges of their factors add up to less than this. */
    public static final double SAFE_RANGE = 600;

    private final double[] log;
    private final double[] plain;
    private final double scale;
    private final double range;
    private final long allowed;
    private final int hash;

    private Weights(int count, IntToDoubleFunction logWeight, double earlierScale) {
        log = new double[count];
        Arrays.setAll(log, logWeight);
        plain = new double[log.length];
        double top = FORBIDDEN;
        for (double entry : log) {
            top = Math.max(top, entry);
        }
        double bottom = 0;
        long support = 0;
        for (int i = 0; i < log.length; i++) {
            if (log[i] > FORBIDDEN) {
                log[i] = log[i] - top + 0.0;
                plain[i] = log[i] == 0 ? 1 : StrictMath.exp(log[i]);
                bottom = Math.min(bottom, log[i]);
                support |= 1L << i;
            }
        }
        scale = earlierScale + top;
        range = -bottom + 0.0;
        allowed = support;
        hash = Arrays.hashCode(log);
    }

    /** Returns the weights with these logarithms. */
    public static Weights of(int count, IntToDoubleFunction logWeight) {
        return new Weights(count, logWeight, 0);
    }

    /** Returns a user's log-weight, or throws {@link InvalidInputException} if it is out of range. */
    public static double checked(double logWeight) {
        if (logWeight != FORBIDDEN && !(Math.abs(logWeight) <= NamedModel.MAX_LOG_WEIGHT)) {
            throw new InvalidInputException(
                    "a log-weight is a number from -1e6 to 1e6, or -inf to forbid; not " + logWeight);
        }
        return logWeight;
    }

    /** Returns the logarithm of the sum of two weights, given their logarithms. */
    public static double logSum(double first, double second) {
        double top = Math.max(first, second);
        return top == FORBIDDEN ? top : top + StrictMath.log1p(StrictMath.exp(Math.min(first, second) - top));
    }

    /** Returns these weights times others, given by their logarithms. */
    public Weights plus(IntToDoubleFunction logWeight) {
        return new Weights(log.length, s -> log[s] + logWeight.applyAsDouble(s), scale);
    }

    /** Returns these weights times those of an edge whose far spin is fixed. */
    Weights beside(Coupling edge, int far) {
        return new Weights(log.length, s -> log[s] + edge.log(s, far), scale + edge.scale());
    }

    /** Returns these weights with all but one spin forbidden. */
    public Weights pinnedTo(int spin) {
        return plus(s -> s == spin ? 0 : FORBIDDEN);
    }

    public int count() {
        return log.length;
    }

    public double log(int spin) {
        return log[spin];
    }

    /** Returns what was taken from every logarithm to make the greatest 0. */
    public double scale() {
        return scale;
    }

    /** Returns a weight as a plain number, which may have underflowed if {@link #range} is large. */
    public double plain(int spin) {
        return plain[spin];
    }

    /** Returns all the logarithms, or all the plain numbers. The caller does not change them. */
    public double[] entries(boolean logarithms) {
        return logarithms ? log : plain;
    }

    /** Returns the logarithm of the total weight of a set of spins. */
    public double logTotal(long spins) {
        return spins == 0 ? FORBIDDEN : logSum(log[SpinSets.first(spins)], logTotal(SpinSets.rest(spins)));
    }

    /** Returns the logarithm of the greatest weight over the least positive one. */
    public double range() {
        return range;
    }

    /** Returns the set of spins of positive weight. */
    public long allowed() {
        return allowed;
    }

    /** Tells whether at most one spin is allowed. */
    public boolean isPinned() {
        return SpinSets.isDecided(allowed);
    }

    /** Tells whether all spins weigh the same. */
    public boolean isUniform() {
        return range == 0 && allowed == SpinSets.all(log.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Weights weights && hash == weights.hash && Arrays.equals(log, weights.log));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
