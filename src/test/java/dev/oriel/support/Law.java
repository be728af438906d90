package dev.oriel.support;

import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/** The exact law of a small system, by enumeration, and a tally of samples to test against it. */
public final class Law {
    private final Box configurations;
    private final double[] probabilities;
    private final long[] seen;

    /** Enumerates {@code q} spins on so many sites, given each configuration's log-weight. */
    public Law(int sites, int q, ToDoubleFunction<int[]> logWeight) {
        long[] size = new long[sites];
        Arrays.fill(size, q);
        configurations = Box.ofSize(size);
        probabilities = new double[(int) configurations.volume()];
        Arrays.setAll(
                probabilities,
                number -> logWeight.applyAsDouble(Arrays.stream(configurations.site(number))
                        .mapToInt(spin -> (int) spin)
                        .toArray()));
        double top = Arrays.stream(probabilities).max().orElseThrow();
        double total =
                Arrays.stream(probabilities).map(log -> Math.exp(log - top)).sum();
        Arrays.setAll(probabilities, number -> Math.exp(probabilities[number] - top) / total);
        seen = new long[probabilities.length];
    }

    /** Tallies a sample of spins' indices. */
    public void add(int[] spins) {
        seen[(int) configurations.indexOf(Arrays.stream(spins).asLongStream().toArray())]++;
    }

    /** Returns the p-value of Pearson's test, with rare configurations pooled; or 0 if an impossible one was seen. */
    public double pValue() {
        long samples = Arrays.stream(seen).sum();
        List<Integer> order = new ArrayList<>();
        for (int number = 0; number < seen.length; number++) {
            if (probabilities[number] > 0) {
                order.add(number);
            } else if (seen[number] > 0) {
                return 0;
            }
        }
        order.sort((first, second) -> Double.compare(probabilities[first], probabilities[second]));
        double least = Math.max(10, samples / 500.0);
        double statistic = 0;
        int cells = 0;
        double expected = 0;
        long observed = 0;
        for (int i = 0; i < order.size(); i++) {
            expected += samples * probabilities[order.get(i)];
            observed += seen[order.get(i)];
            if (expected >= least || i == order.size() - 1) {
                statistic += (observed - expected) * (observed - expected) / expected;
                cells++;
                expected = 0;
                observed = 0;
            }
        }
        return ChiSquaredDistribution.of(cells - 1).survivalProbability(statistic);
    }
}
