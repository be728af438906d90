package dev.oriel.internal.inference;

import dev.oriel.internal.engine.GraphModel;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.PottsEdge;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.run.BeyondReachException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * A line of problems whose log-weights are linear in t. At 0 each spin is independent of the others, or as good as frozen,
 * and at 1 is the problem that was asked about.
 *
 * @param start says in words where it starts
 */
record ModelPath(String start, DoubleFunction<Source> at) {
    /** What weighs e^-18 times as much as the rest is left out. That is far below any error that can be reached. */
    private static final double NEGLIGIBLE = 18;

    /** A weight of e^-700 can still be held. */
    private static final double MOST_PENALTY = 700;

    /** Returns the path that suits a model which is not ordered, given a network that shows its weights. */
    static ModelPath of(Source source, Network network) {
        Model model = source.model();
        if (model instanceof CustomModel custom && !custom.patterns().isEmpty()) {
            throw new BeyondReachException("log Z is beyond reach: no path leads to a model with patterns.");
        }
        return model.is(Family.HARD_CORE) || model.is(Family.MONOMER_DIMER)
                ? fromEmpty(source, network)
                : fromHot(source, network);
    }

    /** Lowers the activity of hard cores or dimers until no place is occupied unless it must be. */
    private static ModelPath fromEmpty(Source source, Network network) {
        double drop = NEGLIGIBLE
                + IntStream.range(0, network.size())
                        .mapToObj(network::weights)
                        .filter(weights -> !weights.isPinned())
                        .mapToDouble(weights -> -weights.log(0))
                        .max()
                        .orElse(0);
        NamedModel model = (NamedModel) source.model();
        if (drop > MOST_PENALTY) {
            throw new BeyondReachException(
                    "log Z is beyond reach: the field is too strong for any path from the empty state.");
        }
        return new ModelPath(
                "the empty state",
                t -> source.with(model.with("lambda", model.parameter("lambda") * StrictMath.exp(drop * (t - 1)))));
    }

    /** Cools an ordered model until no spin leaves the ground state. */
    static ModelPath fromCold(Source source, Coupling[] ofSite) {
        double stiffness = Arrays.stream(ofSite)
                .mapToDouble(edge -> Math.abs(PottsEdge.coupling(edge)))
                .sum();
        double further = Math.max(0, NEGLIGIBLE / stiffness - 1);
        return new ModelPath("the ground state", t -> source.with(raised(source.model(), 1 + further * (1 - t))));
    }

    /** Turns the couplings down to 0. A pair that is forbidden pays a penalty instead, which at 1 is beyond any gain. */
    private static ModelPath fromHot(Source source, Network network) {
        double gain = IntStream.range(0, network.size())
                .mapToDouble(vertex -> network.weights(vertex).range()
                        + Arrays.stream(network.couplings(vertex))
                                .mapToDouble(Coupling::range)
                                .sum())
                .max()
                .orElseThrow();
        double penalty = penalty(source, Math.min(MOST_PENALTY, NEGLIGIBLE + 2 * gain));
        return new ModelPath("independent spins", t -> {
            Model model = weakened(source.model(), t, penalty);
            return source instanceof GraphModel graph
                    ? graph.with(
                            model,
                            edge -> Coupling.of(
                                    edge.spins(),
                                    (near, far) -> t
                                            * (Math.max(edge.log(near, far), -edge.range() - penalty) + edge.scale())))
                    : source.with(model);
        });
    }

    /** An edge's weight multiplies its penalty too, so this returns one of which the lightest edge still pays enough. */
    private static double penalty(Source source, double enough) {
        boolean forbidsPairs = source.model() instanceof CustomModel custom
                ? custom.interactions().stream()
                        .flatMap(List::stream)
                        .flatMap(List::stream)
                        .anyMatch(weight -> weight == 0)
                : source.model().is(Family.COLOURING);
        double lightest = source.edgeWeights()
                .filter(weight -> forbidsPairs && weight > 0)
                .reduce(1, Math::min);
        if (enough / lightest > MOST_PENALTY) {
            throw new BeyondReachException(
                    "log Z is beyond reach: no penalty can stand for the forbidden pairs of an edge of weight "
                            + lightest + ".");
        }
        return enough / lightest;
    }

    /** Returns a model with all its weights raised to a power. */
    private static Model raised(Model model, double power) {
        if (model instanceof CustomModel custom) {
            return custom.raisedTo(power);
        }
        NamedModel named = (NamedModel) model;
        for (Map.Entry<String, Double> parameter : model.parameters().entrySet()) {
            named = parameter.getKey().equals("q")
                    ? named
                    : named.with(parameter.getKey(), power * parameter.getValue());
        }
        return named;
    }

    private static Model weakened(Model model, double t, double penalty) {
        if (model instanceof NamedModel named) {
            return named.is(Family.COLOURING)
                    ? new NamedModel(
                            Family.POTTS,
                            Map.of("q", named.parameter("q"), "beta", -t * penalty),
                            List.of(),
                            named.noise(),
                            named.aging())
                    : named.with("beta", t * named.parameter("beta"));
        }
        CustomModel custom = (CustomModel) model;
        CustomModel.Builder builder = custom.toBuilder();
        for (int axis = 0; axis < custom.interactions().size(); axis++) {
            List<List<Double>> weights = custom.interactions().get(axis);
            double top = weights.stream()
                    .flatMap(List::stream)
                    .mapToDouble(weight -> weight)
                    .max()
                    .orElseThrow();
            DoubleUnaryOperator weaken =
                    weight -> StrictMath.pow(weight > 0 ? weight : top * StrictMath.exp(-penalty), t);
            double[][] matrix = weights.stream()
                    .map(row -> row.stream().mapToDouble(weaken::applyAsDouble).toArray())
                    .toArray(double[][]::new);
            builder = custom.isPerAxis() ? builder.interaction(axis, matrix) : builder.interaction(matrix);
        }
        return builder.build();
    }
}
