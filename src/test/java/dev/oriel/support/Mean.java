package dev.oriel.support;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;

/** The mean of independent measurements, and its standard error. */
public record Mean(double value, double error, int count) {
    /** The chance that a correct sampler fails one comparison. Seeds are fixed, so a test that passes keeps passing. */
    public static final double FALSE_ALARM = 1e-4;

    private static final double USUAL_CEILING = 0.02;

    public static Mean of(double... values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Mean(mean, Math.sqrt(squares / (values.length - 1) / values.length), values.length);
    }

    /** Returns how many standard errors this lies above an exact value. */
    public double score(double exact) {
        return (value - exact) / error;
    }

    /** Tells whether this confirms an exact value: it is within chance of it, with an error of at most 2% of 1 or of it. */
    public boolean agreesWith(double exact) {
        return agreesWith(exact, USUAL_CEILING * Math.max(1, Math.abs(exact)));
    }

    /** The same, with a ceiling on the error. A measurement too noisy to see a fault proves nothing, and so it throws. */
    public boolean agreesWith(double exact, double ceiling) {
        if (!(error <= ceiling)) {
            throw new AssertionError(this + " is too noisy to compare: its error is above " + ceiling);
        }
        return Math.abs(value - exact)
                <= error * TDistribution.of(count - 1).inverseSurvivalProbability(FALSE_ALARM / 2);
    }
}
