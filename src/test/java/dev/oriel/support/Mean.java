package dev.oriel.support;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;

/** The mean of independent measurements, and its standard error. */
public record Mean(double value, double error, int count) {
    /** The chance that a correct sampler fails one comparison. Seeds are fixed, so a test that passes keeps passing. */
    public static final double FALSE_ALARM = 1e-4;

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

    public boolean agreesWith(double exact) {
        return Math.abs(value - exact)
                <= error * TDistribution.of(count - 1).inverseSurvivalProbability(FALSE_ALARM / 2);
    }
}
