package dev.oriel.internal.inference;

import java.util.function.LongFunction;

/**
 * The mean of a number over exact samples. Each comes with two <em>control variates</em>, whose means are known to be 0. The
 * multiples of them that best follow the number are taken from it, which leaves its mean and lessens its variance.
 */
final class Expectation {
    private static final int FEWEST_SAMPLES = 16;

    /** A few samples of a small system may miss its rare events, and so show too little scatter. More are cheap there. */
    private static final double LEAST_NANOS = 4e6;

    private static final int CONTROLS = 2;

    private final Averages averages;
    private final double nanosPerSample;
    private double value;
    private double variance;

    Expectation(LongFunction<double[]> sample, double nanosPerSample) {
        averages = new Averages(1 + CONTROLS, sample);
        this.nanosPerSample = nanosPerSample;
    }

    /** Takes half as many samples again, and returns the time that they stand for. */
    double refine(int threads) {
        long more = Math.max((long) Math.max(FEWEST_SAMPLES, LEAST_NANOS / nanosPerSample), averages.count() / 2);
        averages.run(more, threads);
        double[] residual = {1, 0, 0};
        double[] first = {0, 1, 0};
        double[] second = {0, 0, 1};
        double before = averages.variance(second);
        takeOut(first, residual);
        takeOut(first, second);
        if (averages.variance(second) > 1e-9 * before) {
            takeOut(second, residual);
        }
        double count = averages.count();
        value = averages.mean(residual);
        // Fitting the multiples hides some of the scatter, and adds some error of its own.
        variance = averages.variance(residual)
                * (count - 1)
                / (count - 1 - CONTROLS)
                * (count - 2)
                / (count - 2 - CONTROLS);
        return more * nanosPerSample;
    }

    /** Takes from one combination the multiple of another that leaves them uncorrelated, unless that hardly varies. */
    private void takeOut(double[] control, double[] from) {
        double own = averages.variance(control);
        double mean = averages.mean(control);
        // A control that lies many errors from 0 has missed the rare events that would bring it there.
        double multiple = mean * mean < 25 * own ? averages.covariance(control, from) / own : 0;
        for (int i = 0; i < from.length; i++) {
            from[i] -= multiple * control[i];
        }
    }

    double value() {
        return value;
    }

    double variance() {
        return variance;
    }

    /** Returns how fast more time would lessen the variance. */
    double gain() {
        return variance / (averages.count() * nanosPerSample);
    }
}
