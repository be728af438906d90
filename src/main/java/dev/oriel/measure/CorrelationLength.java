package dev.oriel.measure;

import dev.oriel.internal.engine.Traits;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import java.util.List;
import java.util.stream.IntStream;

/** Fits the bulk's correlation length to measured correlations, and declines where they cannot give it. */
final class CorrelationLength {
    private static final Estimate UNRESOLVED = new Estimate(Double.NaN, Double.NaN);

    /** A correlation so many errors from 0 is fit to use. */
    private static final double SIGNIFICANT = 8;

    /** On a torus so many lengths round, the other way round adds under 1% to a correlation at a quarter of a side. */
    private static final double LENGTHS_ROUND = 10;

    /** Other boundaries disturb the sites within a length or two, which must be a small share of the box. */
    private static final double LENGTHS_ACROSS = 32;

    private CorrelationLength() {}

    /** Compares the furthest significant correlation with one about half as far, an even way off for antiferromagnets' sake. */
    static Estimate fit(Jackknife jackknife, List<Estimate> correlations, int dimension) {
        int far = (int) correlations.stream()
                .takeWhile(one -> Math.abs(one.value()) > SIGNIFICANT * one.error())
                .count();
        if (far < 2) {
            return UNRESOLVED;
        }
        int near = far - Math.max(far == 2 ? 1 : 2, far / 4 * 2);
        double power = (dimension - 1) / 2.0 * StrictMath.log((double) far / near);
        return jackknife.estimate(tally -> {
            double decay = StrictMath.log(Math.abs(tally.correlation(near) / tally.correlation(far))) - power;
            return decay > 0 ? (far - near) / decay : Double.POSITIVE_INFINITY;
        });
    }

    /** Returns the length to report. In an ordered phase in the plane, correlations do not have the form that is fitted. */
    static Estimate of(Jackknife jackknife, List<Estimate> correlations, Traits traits, Ensemble ensemble) {
        Box box = ensemble.box();
        if (box.dimension() == 2 && traits.criticalShare().orElse(0) > 1) {
            return UNRESOLVED;
        }
        return ensemble.boundary()
                .map(boundary -> fit(jackknife, correlations, box, boundary))
                .orElseGet(() -> fit(jackknife, correlations, box.dimension()));
    }

    /** Fits the length in a finite box, unless the box is so small that its boundary would falsify it. */
    private static Estimate fit(Jackknife jackknife, List<Estimate> correlations, Box box, Boundary boundary) {
        long shortest =
                IntStream.range(0, box.dimension()).mapToLong(box::size).min().orElseThrow();
        Estimate length =
                fit(jackknife, correlations.stream().limit(shortest / 4).toList(), box.dimension());
        boolean roomy = IntStream.range(0, box.dimension())
                .allMatch(axis -> box.size(axis)
                        >= length.value()
                                * (boundary.along(axis) instanceof Boundary.Periodic ? LENGTHS_ROUND : LENGTHS_ACROSS));
        return roomy ? length : UNRESOLVED;
    }
}
