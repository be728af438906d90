package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A model of your own: the weight of a configuration is the product of a field entry for each site and an interaction
 * entry for each edge. If it has patterns, each square of sites must show one of them, and brings its weight too. Entries
 * are plain weights, not logarithms, and 0 forbids. Start from {@link Models#custom}.
 */
public final class CustomModel implements Model {
    /** The most patterns that a model may have. */
    public static final int MAX_PATTERNS = 8192;

    /** The greatest side of a pattern. */
    public static final int MAX_PATTERN_SIDE = 5;

    private final Spins spins;
    private final List<Double> field;
    private final List<List<List<Double>>> interactions;
    private final boolean perAxis;
    private final Map<Motif, Double> patterns;
    private final List<NoiseLayer> noise;
    private final Aging aging;

    private CustomModel(
            Spins spins,
            List<Double> field,
            List<List<List<Double>>> interactions,
            boolean perAxis,
            Map<Motif, Double> patterns,
            List<NoiseLayer> noise,
            Aging aging) {
        this.spins = spins;
        this.field = field;
        this.interactions = interactions;
        this.perAxis = perAxis;
        this.patterns = patterns;
        this.noise = noise;
        this.aging = aging;
    }

    /** Returns the spins' values, names and colours. */
    public Spins spins() {
        return spins;
    }

    /** Returns the weight of each spin. */
    public List<Double> field() {
        return field;
    }

    /** Returns the one matrix for all edges or, if {@link #isPerAxis}, a matrix for each axis; each is a list of rows. */
    public List<List<List<Double>>> interactions() {
        return interactions;
    }

    /** Tells whether each axis has a matrix of its own. */
    public boolean isPerAxis() {
        return perAxis;
    }

    /** Returns the weight of each pattern, whose spins are given by value, in the order given. Most models have none. */
    public Map<Motif, Double> patterns() {
        return patterns;
    }

    /** Returns a builder that starts from this model. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.values = spins.values();
        builder.names = spins.names();
        builder.colours = spins.colours();
        builder.field = field;
        builder.shared = perAxis ? null : interactions.get(0);
        for (int axis = 0; perAxis && axis < interactions.size(); axis++) {
            builder.axes.put(axis, interactions.get(axis));
        }
        patterns.forEach(builder::pattern);
        builder.noise.addAll(noise);
        builder.aging = aging;
        return builder;
    }

    /**
     * Returns this model at another temperature: each weight is raised to the power {@code beta}, except that 0 stays 0,
     * and the strength of each layer of noise is multiplied by it.
     */
    public CustomModel raisedTo(double beta) {
        Ranges.check("beta", beta, noise.isEmpty() ? -NamedModel.MAX_LOG_WEIGHT : 0, NamedModel.MAX_LOG_WEIGHT);
        Map<Motif, Double> raised = new LinkedHashMap<>(patterns);
        raised.replaceAll((pattern, weight) -> raised(List.of(weight), beta).get(0));
        return new CustomModel(
                spins,
                raised(field, beta),
                interactions.stream()
                        .map(matrix ->
                                matrix.stream().map(row -> raised(row, beta)).toList())
                        .toList(),
                perAxis,
                Collections.unmodifiableMap(raised),
                noise.stream().map(layer -> layer.times(beta)).toList(),
                aging);
    }

    private static List<Double> raised(List<Double> weights, double beta) {
        return weights.stream()
                .map(weight -> {
                    double power = weight == 0 ? 0 : StrictMath.pow(weight, beta);
                    if (power != weight && !(power >= Double.MIN_NORMAL && power <= Double.MAX_VALUE)) {
                        throw new InvalidInputException(
                                "the weight " + Ranges.plain(weight) + " to the power " + Ranges.plain(beta)
                                        + " is too " + (power > 1 ? "large" : "small") + " to compute with");
                    }
                    return power;
                })
                .toList();
    }

    @Override
    public List<Double> couplings() {
        return List.of();
    }

    @Override
    public Model withCouplings(double... factors) {
        if (factors.length > 0) {
            throw new InvalidInputException(
                    "only ising and potts take couplings; a model of your own takes a matrix for each axis");
        }
        return this;
    }

    @Override
    public List<NoiseLayer> noise() {
        return noise;
    }

    @Override
    public CustomModel withNoise(NoiseLayer layer) {
        return toBuilder().noise(layer).build();
    }

    @Override
    public Aging aging() {
        return aging;
    }

    @Override
    public CustomModel withAging(Aging other) {
        return new CustomModel(spins, field, interactions, perAxis, patterns, noise, other);
    }

    @Override
    public String name() {
        return "custom";
    }

    @Override
    public Map<String, Double> parameters() {
        return Map.of();
    }

    @Override
    public String formula() {
        return "product over sites of field[s] * product over edges of interaction[s][s']"
                + (patterns.isEmpty() ? "" : " * product over squares of their pattern's weight");
    }

    @Override
    public SpinSystem on(Lattice lattice) {
        if (perAxis && !(lattice.isHypercubic() && lattice.dimension() == interactions.size())) {
            throw new InvalidInputException("the model has matrices or sockets for " + interactions.size()
                    + " axes, so the lattice must be z" + interactions.size() + ", not " + lattice);
        }
        if (!patterns.isEmpty() && lattice != Lattice.Z2) {
            throw new InvalidInputException("the model has patterns, so it needs the square lattice, or a box of it");
        }
        return new SpinSystem(
                lattice,
                spins,
                s -> StrictMath.log(field.get(s)),
                (direction, s, t) -> StrictMath.log(
                        interactions.get(perAxis ? direction / 2 : 0).get(s).get(t)),
                patterns);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CustomModel model
                && spins.equals(model.spins)
                && field.equals(model.field)
                && interactions.equals(model.interactions)
                && perAxis == model.perAxis
                && List.copyOf(patterns.entrySet()).equals(List.copyOf(model.patterns.entrySet()))
                && noise.equals(model.noise)
                && aging.equals(model.aging);
    }

    @Override
    public int hashCode() {
        return Objects.hash(spins, field, interactions, perAxis, patterns, noise, aging);
    }

    @Override
    public String toString() {
        return "custom model (" + spins.count() + " spins"
                + (patterns.isEmpty() ? "" : ", " + patterns.size() + " patterns") + NoiseLayer.describe(noise) + ")";
    }

    /** Collects the parts of a model. It needs an interaction, sockets, or spins and patterns; {@link #build} names the place of any fault. */
    public static final class Builder {
        private final SortedMap<Integer, List<List<Double>>> axes = new TreeMap<>();
        private final List<NoiseLayer> noise = new ArrayList<>();
        private final PatternList patterns = new PatternList();
        private Aging aging = Aging.NONE;
        private @Nullable List<List<List<Double>>> fits;
        private @Nullable List<List<Double>> shared;
        private @Nullable List<Integer> values;
        private @Nullable List<Double> field;
        private @Nullable List<String> names;
        private @Nullable List<Integer> colours;

        Builder() {}

        /** Names the spins. By default their values are their names. */
        public Builder spins(String... names) {
            this.names = Arrays.stream(names).map(String::strip).toList();
            return this;
        }

        /** Sets the spins' values in output, pins and observables: distinct, from -127 to 127. By default they count from 0. */
        public Builder values(int... values) {
            this.values = Arrays.stream(values).boxed().toList();
            return this;
        }

        /** Sets the weight of each spin. By default all are 1. */
        public Builder field(double... weights) {
            field = Ranges.listOf(weights);
            return this;
        }

        /** Sets a symmetric matrix for all edges. */
        public Builder interaction(double[][] matrix) {
            shared = Arrays.stream(matrix).map(Ranges::listOf).toList();
            return this;
        }

        /** Sets the matrix along one axis (0 is x). It may be asymmetric: rows are the site with the lower coordinate. */
        public Builder interaction(int axis, double[][] matrix) {
            if (axis < 0 || axis >= Lattice.MAX_DIMENSION) {
                throw new InvalidInputException("axes are numbered from 0 to 7, not " + axis);
            }
            axes.put(axis, Arrays.stream(matrix).map(Ranges::listOf).toList());
            return this;
        }

        /**
         * Sets the interaction of a set of tiles. A tile's row holds its labels towards +x, -x, +y, -y and so on, and two
         * tiles may lie side by side where the labels that face each other are equal.
         */
        public Builder sockets(int[][] labels) {
            fits = Sockets.matrices(labels);
            return this;
        }

        /** Allows a square of spins, given by value, with a weight. Once there are patterns, any other is forbidden. */
        public Builder pattern(Motif cells, double weight) {
            patterns.add(cells, weight);
            return this;
        }

        /** Allows a square of spins, given as rows of their names. */
        public Builder pattern(String[][] cells, double weight) {
            patterns.add(cells, weight);
            return this;
        }

        /** Adds a layer of noise. */
        public Builder noise(NoiseLayer layer) {
            noise.add(layer);
            return this;
        }

        /** Sets the colour of each spin, as 0xRRGGBB. By default they come from a colour-blind-safe palette. */
        public Builder colours(int... rgb) {
            colours =
                    Arrays.stream(rgb).map(colour -> colour & 0xFFFFFF).boxed().toList();
            return this;
        }

        /** Returns the model, or throws {@link InvalidInputException}. */
        public CustomModel build() {
            List<List<List<Double>>> matrices = matrices();
            int q = matrices.get(0).size();
            if (q < 1 || q > Spins.MAX) {
                throw new InvalidInputException("interaction has " + q + " rows, but a model has 1 to 64 spins");
            }
            boolean perAxis = fits != null || !axes.isEmpty();
            for (int axis = 0; axis < matrices.size(); axis++) {
                checkMatrix(perAxis ? "interaction " + Spins.axisName(axis) : "interaction", matrices.get(axis), q);
            }
            List<Double> weights = field == null ? Collections.nCopies(q, 1.0) : field;
            Ranges.checkWeights("field", weights, q);
            if (Collections.max(weights) == 0) {
                throw new InvalidInputException("field is 0 for every spin, so there is no feasible configuration");
            }
            NoiseLayer.checkLevels(noise, q);
            Spins spins = Spins.custom(q, values, names, colours);
            return new CustomModel(spins, weights, matrices, perAxis, patterns.read(spins), List.copyOf(noise), aging);
        }

        private List<List<List<Double>>> matrices() {
            if (fits != null) {
                if (shared != null || !axes.isEmpty()) {
                    throw new InvalidInputException("a model has an interaction or sockets, not both");
                }
                return fits;
            }
            if (shared != null) {
                if (!axes.isEmpty()) {
                    throw new InvalidInputException("interaction is one matrix or a matrix for each axis, not both");
                }
                return List.of(shared);
            }
            if (axes.isEmpty() && !patterns.isEmpty()) {
                int q = names != null ? names.size() : values != null ? values.size() : 0;
                if (q < 1 || q > Spins.MAX) {
                    throw new InvalidInputException("patterns need a list of 1 to " + Spins.MAX + " spins");
                }
                return List.of(Collections.nCopies(q, Collections.nCopies(q, 1.0)));
            }
            if (axes.isEmpty()) {
                throw new InvalidInputException("interaction is missing");
            }
            for (int axis = 0; axis < axes.size(); axis++) {
                if (!axes.containsKey(axis)) {
                    throw new InvalidInputException("interaction has no matrix for the axis " + Spins.axisName(axis));
                }
            }
            return List.copyOf(axes.values());
        }

        private void checkMatrix(String place, List<List<Double>> matrix, int q) {
            Ranges.checkLength(place, matrix.size(), "rows", q);
            for (int s = 0; s < q; s++) {
                Ranges.checkWeights(place + " row " + (s + 1), matrix.get(s), q);
                for (int t = 0; shared != null && t < s; t++) {
                    if (!matrix.get(s).get(t).equals(matrix.get(t).get(s))) {
                        throw new InvalidInputException(place + " is not symmetric: row " + (s + 1) + " entry "
                                + (t + 1)
                                + " is " + matrix.get(s).get(t) + ", but row " + (t + 1) + " entry " + (s + 1) + " is "
                                + matrix.get(t).get(s) + "; only per-axis matrices may be asymmetric");
                    }
                }
            }
        }
    }
}
