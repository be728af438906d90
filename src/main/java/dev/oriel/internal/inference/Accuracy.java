package dev.oriel.internal.inference;

import dev.oriel.run.Progress;

/**
 * When an estimate is good enough. Time is counted from the pilots' costs, so it is the same on every machine.
 *
 * @param error the standard error that is wanted, for a site
 * @param mostNanos the time after which a greater error will do
 */
public record Accuracy(double error, double mostNanos, int threads, Progress progress) {
    private static final int STEPS = 1000;

    /** Tells whether to stop, given the variance and the time so far, and reports the progress. */
    boolean isMet(double variance, double nanos) {
        double done = variance > error * error ? Math.max(error * error / variance, nanos / mostNanos) : 1;
        progress.report((long) (STEPS * Math.min(1, done)), STEPS);
        return done >= 1;
    }

    /** Returns the variance at which sampling is likely to stop. */
    double finalVariance(double variance, double nanos) {
        return Math.max(error * error, variance * Math.min(1, nanos / mostNanos));
    }

    /** Tells whether there is time to lessen a bias, which is worth overrunning for. */
    boolean allowsRefining(double nanos) {
        return nanos < 4 * mostNanos;
    }
}
