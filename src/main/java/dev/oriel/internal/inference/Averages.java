package dev.oriel.internal.inference;

import dev.oriel.internal.util.Parallel;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** The means and covariances of some numbers over independent trials. Trials are numbered, so threads change nothing. */
final class Averages {
    private static final int BATCH = 256;

    private final LongFunction<double[]> trial;
    private final double[] means;
    private final double[][] products;
    private long count;

    Averages(int numbers, LongFunction<double[]> trial) {
        this.trial = trial;
        means = new double[numbers];
        products = new double[numbers][numbers];
    }

    /** Runs some numbered trials side by side, so many at a time, and hands on their results in order. */
    static <T> void inOrder(long from, long to, int batch, int threads, LongFunction<T> trial, Consumer<T> action) {
        for (long done = from; done < to; done += batch) {
            long first = done;
            AtomicReferenceArray<T> results = new AtomicReferenceArray<>((int) Math.min(batch, to - done));
            Parallel.forEach(results.length(), threads, i -> results.set((int) i, trial.apply(first + i)));
            for (int i = 0; i < results.length(); i++) {
                action.accept(results.get(i));
            }
        }
    }

    void run(long more, int threads) {
        inOrder(count, count + more, BATCH * threads, threads, trial, this::add);
    }

    /** Welford's update. */
    private void add(double[] numbers) {
        count++;
        for (int i = 0; i < means.length; i++) {
            for (int j = 0; j < means.length; j++) {
                products[i][j] += (numbers[i] - means[i]) * (numbers[j] - means[j]) * (count - 1) / count;
            }
        }
        for (int i = 0; i < means.length; i++) {
            means[i] += (numbers[i] - means[i]) / count;
        }
    }

    long count() {
        return count;
    }

    /** Returns the mean of a linear combination of the numbers. */
    double mean(double... factors) {
        double sum = 0;
        for (int i = 0; i < factors.length; i++) {
            sum += factors[i] * means[i];
        }
        return sum;
    }

    /** Returns the covariance of two such means. */
    double covariance(double[] first, double[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            for (int j = 0; j < second.length; j++) {
                sum += first[i] * second[j] * products[i][j];
            }
        }
        return sum / (count - 1) / count;
    }

    double variance(double... factors) {
        return Math.max(0, covariance(factors, factors));
    }
}
