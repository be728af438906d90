package dev.oriel;

import dev.oriel.Explanation.Remedy;
import dev.oriel.internal.lazy.LazySampler;
import dev.oriel.internal.system.Mesh;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NamedModel;
import dev.oriel.model.Spins;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Works out an {@link Explanation}. Remedies are found by short pilots, so each one is known to work. */
final class Explainer {
    private static final int WIDEST_ZONE = 4;
    private static final double PATIENCE = 0.05;
    private static final int BISECTIONS = 4;

    private final Traits traits;
    private final Method method;
    private final OptionalInt radius;

    private Explainer(Traits traits, Method method, OptionalInt radius) {
        this.traits = traits;
        this.method = method;
        this.radius = radius;
    }

    static Explanation explain(Traits traits, Mesh mesh, Method asked, OptionalInt radius) {
        Optional<Explanation.Cost> cost = Optional.empty();
        Optional<String> obstacle = Optional.empty();
        try {
            Plan plan = Plan.make(traits, mesh, asked, radius, 1);
            cost = Optional.of(new Explanation.Cost(plan.radius(), plan.workPerSite()));
        } catch (BeyondReachException e) {
            obstacle = Optional.of(String.valueOf(e.getMessage()));
        }
        return new Explanation(
                traits.model(),
                traits.lattice(),
                asked == Method.AUTO ? Plan.choose(traits) : asked,
                asked == Method.AUTO ? Plan.reason(traits) : "it was asked for",
                traits.branching(),
                zones(traits.pliable(traits.mesh())),
                cost,
                obstacle,
                obstacle.isEmpty() ? List.of() : new Explainer(traits, asked, radius).remedies());
    }

    /** Stops where a wider ball is too large to solve, or its bounds are no better. */
    private static List<Explanation.Zone> zones(Mesh mesh) {
        List<Explanation.Zone> zones = new ArrayList<>();
        double before = 2;
        for (int radius = 1; radius <= WIDEST_ZONE; radius++) {
            Optional<LazySampler> sampler = LazySampler.of(mesh, radius);
            double length = sampler.map(LazySampler::indecision).orElse(before);
            if (length >= before && (radius > 2 || sampler.isEmpty())) {
                break;
            }
            zones.add(new Explanation.Zone(radius, length, sampler.orElseThrow().sphere()));
            before = length;
        }
        return List.copyOf(zones);
    }

    private List<Remedy> remedies() {
        List<DoubleFunction<Remedy>> paths = new ArrayList<>();
        if (traits.model() instanceof NamedModel named) {
            paths.add(scale -> eased(named, scale));
        } else if (traits.model() instanceof CustomModel custom) {
            paths.add(scale -> softened(custom, scale));
            IntStream.range(0, custom.spins().count())
                    .filter(spin -> isNeutral(custom, spin))
                    .boxed()
                    .min((first, second) -> Double.compare(contrast(custom, first), contrast(custom, second)))
                    .ifPresent(spin -> paths.add(scale -> heavier(custom, spin, scale)));
        }
        return paths.stream().map(this::nearest).flatMap(Optional::stream).toList();
    }

    /** Searches a path of models, from scale 1 (this one) towards 0, for one that is within reach. */
    private Optional<Remedy> nearest(DoubleFunction<Remedy> path) {
        double failing = 1;
        double working = 0.5;
        while (!works(path.apply(working).model())) {
            if (working < 1e-6) {
                return Optional.empty();
            }
            failing = working;
            working *= Math.max(working, 1 / 16.0);
        }
        for (int step = 0; step < BISECTIONS; step++) {
            double middle = Math.sqrt(failing * working);
            if (works(path.apply(middle).model())) {
                working = middle;
            } else {
                failing = middle;
            }
        }
        return Optional.of(path.apply(working));
    }

    private boolean works(Model model) {
        Traits other = new Traits(model, traits.lattice());
        try {
            Plan.make(other, other.mesh(), method, radius, PATIENCE);
            return true;
        } catch (BeyondReachException | InvalidInputException e) {
            return false;
        }
    }

    private static Remedy eased(NamedModel model, double scale) {
        Map<String, Double> parameters = new HashMap<>(model.parameters());
        String name = parameters.containsKey("beta") ? "beta" : parameters.containsKey("lambda") ? "lambda" : "q";
        double old = model.parameter(name);
        double value = name.equals("q") ? Math.min(Spins.MAX, Math.ceil(old / scale)) : rounded(old * scale);
        parameters.put(name, value);
        String change =
                name.equals("beta") ? "a weaker coupling" : name.equals("lambda") ? "a lower activity" : "more colours";
        return new Remedy(change + ": " + name + " = " + text(value), new NamedModel(model.family(), parameters));
    }

    private static Remedy softened(CustomModel model, double scale) {
        double power = rounded(scale);
        return new Remedy(
                "a weaker coupling: raise every entry of interaction to the power " + text(power),
                rebuilt(model, model.field(), entry -> StrictMath.pow(entry, power)));
    }

    private static Remedy heavier(CustomModel model, int spin, double scale) {
        List<Double> field = new ArrayList<>(model.field());
        field.set(spin, rounded(Math.min(1e300, field.get(spin) / scale)));
        return new Remedy(
                "a heavier neutral spin: a field of " + text(field.get(spin)) + " for '"
                        + model.spins().names().get(spin) + "'",
                rebuilt(model, field, entry -> entry));
    }

    private static boolean isNeutral(CustomModel model, int spin) {
        return model.field().get(spin) > 0 && Double.isFinite(contrast(model, spin));
    }

    /** Returns how strongly a spin prefers some neighbours to others: the greatest of its entries over the least. */
    private static double contrast(CustomModel model, int spin) {
        var entries = model.interactions().stream()
                .flatMapToDouble(matrix -> IntStream.range(0, 2 * matrix.size())
                        .mapToDouble(i -> i % 2 == 0
                                ? matrix.get(spin).get(i / 2)
                                : matrix.get(i / 2).get(spin)))
                .summaryStatistics();
        return entries.getMax() / entries.getMin();
    }

    private static Model rebuilt(CustomModel model, List<Double> field, DoubleUnaryOperator entry) {
        CustomModel.Builder builder = Models.custom()
                .spins(model.spins().names().toArray(String[]::new))
                .colours(model.spins().colours().stream()
                        .mapToInt(Integer::intValue)
                        .toArray())
                .field(field.stream().mapToDouble(Double::doubleValue).toArray());
        for (int axis = 0; axis < model.interactions().size(); axis++) {
            double[][] matrix = model.interactions().get(axis).stream()
                    .map(row -> row.stream().mapToDouble(entry::applyAsDouble).toArray())
                    .toArray(double[][]::new);
            if (model.isPerAxis()) {
                builder.interaction(axis, matrix);
            } else {
                builder.interaction(matrix);
            }
        }
        return builder.build();
    }

    private static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(2)).doubleValue();
    }

    private static String text(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
