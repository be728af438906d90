package dev.oriel.measure;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Estimates any function of a tally, with an error from leaving out each of some independent groups in turn. */
final class Jackknife {
    private final Tally measured;
    private final List<Tally> withoutEach;
    private final double scale;

    Jackknife(List<Tally> groups) {
        this(sum(groups), groups);
    }

    /** The groups may hold more sites than were measured; then they only calibrate the error. */
    Jackknife(Tally measured, List<Tally> groups) {
        this.measured = measured;
        Tally all = sum(groups);
        withoutEach = groups.stream().map(group -> all.plus(group, -1)).toList();
        scale = (groups.size() - 1.0) / groups.size() * all.sites() / measured.sites();
    }

    static Tally sum(List<Tally> tallies) {
        return tallies.stream().reduce((first, second) -> first.plus(second, 1)).orElseThrow();
    }

    Estimate estimate(ToDoubleFunction<Tally> observable) {
        double[] values = withoutEach.stream().mapToDouble(observable).toArray();
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Estimate(observable.applyAsDouble(measured), Math.sqrt(scale * squares));
    }
}
