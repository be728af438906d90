package dev.oriel.internal.plan;

import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Source;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A change of one parameter that brings a model within reach, in the same space and under the same conditions.
 *
 * @param change the same in words
 */
public record Remedy(String parameter, double value, String change, Model model) {
    /** Each try poses the problem anew, so a larger finite system would keep its user waiting. */
    private static final int MOST_SPINS = 1 << 17;

    private static final double FAINTEST = 1e-6;
    private static final double PATIENCE = 0.02;
    private static final List<Integer> AGES = List.of(24, 16);
    private static final int BISECTIONS = 3;

    /** Returns a remedy of each kind. Each takes a fraction of a second, since only the first method is tried, and briefly. */
    static Stream<Remedy> search(Walk failed) {
        if (failed.problem instanceof FiniteProblem finite && finite.size() > MOST_SPINS) {
            return Stream.of();
        }
        return paths(failed.source.model()).flatMap(path -> nearest(failed, path).stream());
    }

    /** Returns the last remedy, which changes the law and not the weights. */
    static Optional<Remedy> aged(Walk failed) {
        Source source = failed.source instanceof Setup setup ? setup.withPhase(OptionalInt.empty()) : failed.source;
        for (int age : AGES) {
            Model model = source.model().withAge(age);
            try {
                if (new Walk(source.with(model), Request.AUTO).first(1).isPresent()) {
                    String change = "an age, such as age = " + age
                            + ": that is the state after so many phases of dynamics, and another law than equilibrium";
                    return Optional.of(new Remedy("age", age, change, model));
                }
            } catch (InvalidInputException e) {
                // A younger world has a smaller cone.
            }
        }
        return Optional.empty();
    }

    /** Returns paths of models, each from scale 1, which is this model, towards 0. */
    private static Stream<DoubleFunction<Remedy>> paths(Model model) {
        if (!(model instanceof CustomModel custom)) {
            return Stream.of(scale -> eased((NamedModel) model, scale));
        }
        Optional<DoubleFunction<Remedy>> neutral = IntStream.range(
                        0, custom.spins().count())
                .filter(spin -> custom.field().get(spin) > 0 && Double.isFinite(contrast(custom, spin)))
                .boxed()
                .min(Comparator.comparingDouble(spin -> contrast(custom, spin)))
                .map(spin -> scale -> heavier(custom, spin, scale));
        return Stream.concat(
                Stream.<DoubleFunction<Remedy>>of(scale -> warmer(custom, rounded(scale))), neutral.stream());
    }

    private static Optional<Remedy> nearest(Walk failed, DoubleFunction<Remedy> path) {
        double failing = 1;
        double working = 0.5;
        for (Model last = failed.source.model(); ; working *= Math.max(working, 1 / 16.0)) {
            Model next = path.apply(working).model;
            if (next.equals(last) || working < FAINTEST) {
                return Optional.empty();
            }
            if (works(failed, next)) {
                break;
            }
            failing = working;
            last = next;
        }
        for (int step = 0; step < BISECTIONS; step++) {
            double middle = Math.sqrt(failing * working);
            if (works(failed, path.apply(middle).model)) {
                working = middle;
            } else {
                failing = middle;
            }
        }
        return Optional.of(path.apply(working));
    }

    private static boolean works(Walk failed, Model model) {
        try {
            Walk walk = new Walk(failed.source.with(model), failed.request.unsettled());
            return walk.first(walk.firstTried()::equals, PATIENCE).isPresent();
        } catch (InvalidInputException e) {
            return false;
        }
    }

    private static Remedy eased(NamedModel model, double scale) {
        Set<String> names = model.parameters().keySet();
        String name = names.contains("beta") ? "beta" : names.contains("lambda") ? "lambda" : "q";
        double old = model.parameter(name);
        double value = name.equals("q") ? Math.min(Spins.MAX, Math.ceil(old / scale)) : rounded(old * scale);
        String change =
                name.equals("beta") ? "a weaker coupling" : name.equals("lambda") ? "a lower activity" : "more colours";
        // Noise has a level for each colour, so it would not fit more of them.
        boolean fits = !name.equals("q") || model.noise().isEmpty();
        return new Remedy(
                name, value, change + ": " + name + " = " + text(value), fits ? model.with(name, value) : model);
    }

    private static Remedy warmer(CustomModel model, double beta) {
        String change = "a weaker coupling: beta = " + text(beta) + ", which raises every weight to that power";
        return new Remedy("beta", beta, change, model.raisedTo(beta));
    }

    private static Remedy heavier(CustomModel model, int spin, double scale) {
        double[] field = model.field().stream().mapToDouble(Double::doubleValue).toArray();
        field[spin] = rounded(Math.min(1e300, field[spin] / scale));
        String name = model.spins().names().get(spin);
        return new Remedy(
                "field." + name,
                field[spin],
                "a heavier neutral spin: a field of " + text(field[spin]) + " for '" + name + "'",
                model.toBuilder().field(field).build());
    }

    /** Returns how strongly a spin prefers some neighbours to others: the greatest of its entries over the least. */
    private static double contrast(CustomModel model, int spin) {
        DoubleSummaryStatistics entries = model.interactions().stream()
                .flatMapToDouble(matrix -> IntStream.range(0, 2 * matrix.size())
                        .mapToDouble(i -> i % 2 == 0
                                ? matrix.get(spin).get(i / 2)
                                : matrix.get(i / 2).get(spin)))
                .summaryStatistics();
        return entries.getMax() / entries.getMin();
    }

    private static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(2)).doubleValue();
    }

    private static String text(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
