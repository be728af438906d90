package dev.oriel.internal.inference;

import dev.oriel.measure.Estimate;
import it.unimi.dsi.fastutil.objects.Object2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2DoubleMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One expectation plus the integral of others from 0 to 1, by Clenshaw and Curtis's rule on panels of nine nodes. A panel
 * is halved while its last Chebyshev coefficients stand out from the noise, as they do at a transition, and what is left of
 * them counts in the error. The rule includes a panel's ends and the integrand only rises, so no step can go unseen.
 * Otherwise, more samples go to the node where they do the most good.
 */
final class Integral {
    private static final int DEGREE = 8;

    /** For a step, the rule's error is about this share of the last two coefficients. */
    private static final double ERROR_OF_STEP = 0.4;

    /** Coefficients count in the error above the first multiple of their noise, and have a panel halved above the second. */
    private static final double LIKELY = 3;

    private static final double CERTAIN = 7;

    /** For each Chebyshev coefficient, the weight of each node's value in it. */
    private static final double[][] TRANSFORM = IntStream.rangeClosed(0, DEGREE)
            .mapToObj(k -> each(node -> StrictMath.cos(Math.PI * k * node / DEGREE)
                    * 2
                    / DEGREE
                    / (node % DEGREE == 0 ? 2 : 1)
                    / (k % DEGREE == 0 ? 2 : 1)))
            .toArray(double[][]::new);

    private static final double[] WEIGHTS = each(node -> IntStream.rangeClosed(0, DEGREE / 2)
            .mapToDouble(half -> TRANSFORM[2 * half][node] / (1 - 4 * half * half))
            .sum());

    private final Accuracy accuracy;
    private final Expectation start;
    private final DoubleFunction<Expectation> integrand;
    private final Map<Double, Expectation> known = new HashMap<>();
    private final List<Panel> panels = new ArrayList<>();
    private double nanos;

    private record Panel(double from, double to, List<Expectation> nodes) {
        double coefficient(int k) {
            return IntStream.rangeClosed(0, DEGREE)
                    .mapToDouble(node -> TRANSFORM[k][node] * nodes.get(node).value())
                    .sum();
        }

        double power(int k) {
            return coefficient(k) * coefficient(k) + coefficient(k - 1) * coefficient(k - 1);
        }

        /** Returns the square of the rule's likely error, from what exceeds so many times the noise. It is less if the coefficients fall. */
        double squaredBias(double timesNoise) {
            double noise = IntStream.rangeClosed(0, DEGREE)
                    .mapToDouble(node -> nodes.get(node).variance()
                            * (square(TRANSFORM[DEGREE][node]) + square(TRANSFORM[DEGREE - 1][node])))
                    .sum();
            double excess = power(DEGREE) - timesNoise * noise;
            return excess > 0
                    ? square(ERROR_OF_STEP * (to - from)) * excess * Math.min(1, power(DEGREE) / power(DEGREE - 2))
                    : 0;
        }
    }

    private Integral(Accuracy accuracy, Expectation start, DoubleFunction<Expectation> integrand) {
        this.accuracy = accuracy;
        this.start = start;
        this.integrand = integrand;
    }

    static Estimate of(Accuracy accuracy, Expectation start, DoubleFunction<Expectation> integrand) {
        return new Integral(accuracy, start, integrand).estimate();
    }

    private static double[] each(IntToDoubleFunction ofNode) {
        return IntStream.rangeClosed(0, DEGREE).mapToDouble(ofNode).toArray();
    }

    private static double square(double number) {
        return number * number;
    }

    private Estimate estimate() {
        addPanel(0, 1);
        nanos += start.refine(accuracy.threads());
        while (true) {
            Object2DoubleMap<Expectation> weights = weights();
            double variance = weights.keySet().stream()
                    .mapToDouble(node -> square(weights.getDouble(node)) * node.variance())
                    .sum();
            double squaredBias = squaredBias(LIKELY);
            if (squaredBias(CERTAIN) > accuracy.finalVariance(variance, nanos) / 8 && accuracy.allowsRefining(nanos)) {
                Panel worst = Collections.max(panels, Comparator.comparingDouble(panel -> panel.squaredBias(CERTAIN)));
                panels.remove(worst);
                addPanel(worst.from, (worst.from + worst.to) / 2);
                addPanel((worst.from + worst.to) / 2, worst.to);
            } else if (accuracy.isMet(variance + squaredBias, nanos)) {
                double value = weights.keySet().stream()
                        .mapToDouble(node -> weights.getDouble(node) * node.value())
                        .sum();
                return new Estimate(value, Math.sqrt(variance + squaredBias));
            } else {
                nanos += Collections.max(
                                weights.keySet(),
                                Comparator.comparingDouble(node -> square(weights.getDouble(node)) * node.gain()))
                        .refine(accuracy.threads());
            }
        }
    }

    private double squaredBias(double timesNoise) {
        return panels.stream()
                .mapToDouble(panel -> panel.squaredBias(timesNoise))
                .sum();
    }

    /** The far end goes first, since it is the likeliest to be refused. */
    private void addPanel(double from, double to) {
        double middle = (from + to) / 2;
        double[] places =
                each(node -> middle + (to - middle) * StrictMath.sin(Math.PI * (0.5 - (double) node / DEGREE)));
        panels.add(new Panel(
                from,
                to,
                Arrays.stream(places)
                        .mapToObj(place -> known.computeIfAbsent(place, this::node))
                        .toList()));
    }

    private Expectation node(double place) {
        Expectation node = integrand.apply(place);
        nanos += node.refine(accuracy.threads());
        return node;
    }

    private Object2DoubleMap<Expectation> weights() {
        Object2DoubleMap<Expectation> weights = new Object2DoubleLinkedOpenHashMap<>(Map.of(start, 1.0));
        for (Panel panel : panels) {
            for (int node = 0; node <= DEGREE; node++) {
                weights.mergeDouble(panel.nodes.get(node), (panel.to - panel.from) * WEIGHTS[node], Double::sum);
            }
        }
        return weights;
    }
}
