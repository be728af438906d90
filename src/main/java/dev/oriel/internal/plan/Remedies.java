package dev.oriel.internal.plan;

import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds nearby models that are within reach, in the same space and under the same conditions, by short pilots. */
public final class Remedies {
    /** Each try poses the problem anew, so a larger finite system would keep its user waiting. */
    private static final int MOST_SPINS = 1 << 17;

    private static final double FAINTEST = 1e-6;

    private final Walk failed;
    private final Request request;
    private final boolean thorough;

    /** A change that brings a model within reach, in words, and the changed model. */
    public record Remedy(String change, Model model) {}

    private Remedies(Walk failed, Request request, boolean thorough) {
        this.failed = failed;
        this.request = request.unsettled();
        this.thorough = thorough;
    }

    /** Returns one remedy, found in a fraction of a second by trying the first method alone. */
    static Optional<Remedy> quick(Walk failed, Request request) {
        return new Remedies(failed, request, false).search().findFirst();
    }

    /** Returns a remedy of each kind, as near to the model as a few seconds can find. */
    static List<Remedy> thorough(Walk failed, Request request) {
        return new Remedies(failed, request, true).search().toList();
    }

    private Stream<Remedy> search() {
        if (failed.problem() instanceof FiniteProblem finite && finite.size() > MOST_SPINS) {
            return Stream.of();
        }
        return paths(failed.source().model()).stream().map(this::nearest).flatMap(Optional::stream);
    }

    /** Returns paths of models, each from scale 1, which is this model, towards 0. */
    private static List<DoubleFunction<Remedy>> paths(Model model) {
        List<DoubleFunction<Remedy>> paths = new ArrayList<>();
        if (model instanceof NamedModel named) {
            paths.add(scale -> eased(named, scale));
        } else if (model instanceof CustomModel custom) {
            paths.add(scale -> softened(custom, scale));
            IntStream.range(0, custom.spins().count())
                    .filter(spin -> custom.field().get(spin) > 0 && Double.isFinite(contrast(custom, spin)))
                    .boxed()
                    .min(Comparator.comparingDouble(spin -> contrast(custom, spin)))
                    .ifPresent(spin -> paths.add(scale -> heavier(custom, spin, scale)));
        }
        return paths;
    }

    private Optional<Remedy> nearest(DoubleFunction<Remedy> path) {
        double failing = 1;
        double working = 0.5;
        for (Model last = failed.source().model(); ; working *= Math.max(working, 1 / 16.0)) {
            Model next = path.apply(working).model();
            if (next.equals(last) || working < FAINTEST) {
                return Optional.empty();
            }
            if (works(next)) {
                break;
            }
            failing = working;
            last = next;
        }
        for (int step = 0; step < (thorough ? 4 : 2); step++) {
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
        try {
            Walk walk = new Walk(failed.source().with(model));
            List<AutoRule.Candidate> candidates = walk.candidates(request);
            // A finite system's first choice is cut short, and comes round again after the others.
            Engine first = candidates.get(0).engine();
            return walk.first(
                            candidates.stream()
                                    .filter(candidate ->
                                            thorough || candidate.engine().equals(first))
                                    .toList(),
                            request,
                            thorough ? 0.05 : 0.01)
                    .isPresent();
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
        return new Remedy(change + ": " + name + " = " + text(value), fits ? model.with(name, value) : model);
    }

    private static Remedy softened(CustomModel model, double scale) {
        double power = rounded(scale);
        CustomModel.Builder builder = model.toBuilder();
        for (int axis = 0; axis < model.interactions().size(); axis++) {
            double[][] matrix = model.interactions().get(axis).stream()
                    .map(row -> row.stream()
                            .mapToDouble(entry -> StrictMath.pow(entry, power))
                            .toArray())
                    .toArray(double[][]::new);
            if (model.isPerAxis()) {
                builder.interaction(axis, matrix);
            } else {
                builder.interaction(matrix);
            }
        }
        return new Remedy(
                "a weaker coupling: raise every entry of interaction to the power " + text(power), builder.build());
    }

    private static Remedy heavier(CustomModel model, int spin, double scale) {
        double[] field = model.field().stream().mapToDouble(Double::doubleValue).toArray();
        field[spin] = rounded(Math.min(1e300, field[spin] / scale));
        return new Remedy(
                "a heavier neutral spin: a field of " + text(field[spin]) + " for '"
                        + model.spins().names().get(spin) + "'",
                model.toBuilder().field(field).build());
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

    private static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(2)).doubleValue();
    }

    private static String text(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
