package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A model of your own: the weight of a configuration is the product of a field entry for each site and an interaction
 * entry for each edge. Entries are plain weights, not logarithms, and 0 forbids. Start from {@link Models#custom}.
 */
public final class CustomModel implements Model {
    private final Spins spins;
    private final List<Double> field;
    private final List<List<List<Double>>> interactions;
    private final boolean perAxis;

    private CustomModel(Spins spins, List<Double> field, List<List<List<Double>>> interactions, boolean perAxis) {
        this.spins = spins;
        this.field = field;
        this.interactions = interactions;
        this.perAxis = perAxis;
    }

    /** Returns the spins' names and colours. */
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
        return "product over sites of field[s] * product over edges of interaction[s][s']";
    }

    @Override
    public SpinSystem on(Lattice lattice) {
        if (perAxis && !(lattice.isHypercubic() && lattice.dimension() == interactions.size())) {
            throw new InvalidInputException("interaction has matrices for " + interactions.size()
                    + " axes, so the lattice must be z" + interactions.size() + ", not " + lattice);
        }
        return new SpinSystem(
                lattice,
                spins,
                s -> StrictMath.log(field.get(s)),
                (direction, s, t) -> StrictMath.log(
                        interactions.get(perAxis ? direction / 2 : 0).get(s).get(t)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CustomModel model
                && spins.equals(model.spins)
                && field.equals(model.field)
                && interactions.equals(model.interactions)
                && perAxis == model.perAxis;
    }

    @Override
    public int hashCode() {
        return Objects.hash(spins, field, interactions, perAxis);
    }

    @Override
    public String toString() {
        return "custom model (" + spins.count() + " spins)";
    }

    /** Collects the parts of a model. Only an interaction is needed; {@link #build} names the place of any fault. */
    public static final class Builder {
        private final SortedMap<Integer, List<List<Double>>> axes = new TreeMap<>();
        private @Nullable List<List<Double>> shared;
        private @Nullable List<Double> field;
        private @Nullable List<String> names;
        private @Nullable List<Integer> colours;

        Builder() {}

        /** Names the spins. By default they are numbered. */
        public Builder spins(String... names) {
            this.names = Arrays.stream(names).map(String::strip).toList();
            return this;
        }

        /** Sets the weight of each spin. By default all are 1. */
        public Builder field(double... weights) {
            field = listOf(weights);
            return this;
        }

        /** Sets a symmetric matrix for all edges. */
        public Builder interaction(double[][] matrix) {
            shared = Arrays.stream(matrix).map(Builder::listOf).toList();
            return this;
        }

        /** Sets the matrix along one axis (0 is x). It may be asymmetric: rows are the site with the lower coordinate. */
        public Builder interaction(int axis, double[][] matrix) {
            if (axis < 0 || axis >= Lattice.MAX_DIMENSION) {
                throw new InvalidInputException("axes are numbered from 0 to 7, not " + axis);
            }
            axes.put(axis, Arrays.stream(matrix).map(Builder::listOf).toList());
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
            for (int axis = 0; axis < matrices.size(); axis++) {
                checkMatrix(
                        shared == null ? "interaction " + Spins.axisName(axis) : "interaction", matrices.get(axis), q);
            }
            List<Double> weights = field == null ? Collections.nCopies(q, 1.0) : field;
            checkWeights("field", weights, q);
            if (Collections.max(weights) == 0) {
                throw new InvalidInputException("field is 0 for every spin, so there is no feasible configuration");
            }
            return new CustomModel(legend(q), weights, matrices, shared == null);
        }

        private List<List<List<Double>>> matrices() {
            if (shared != null) {
                if (!axes.isEmpty()) {
                    throw new InvalidInputException("interaction is one matrix or a matrix for each axis, not both");
                }
                return List.of(shared);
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
            checkLength(place, matrix.size(), "rows", q);
            for (int s = 0; s < q; s++) {
                checkWeights(place + " row " + (s + 1), matrix.get(s), q);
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

        private Spins legend(int q) {
            Spins plain = Spins.numbered(q);
            List<String> labels = names == null ? plain.names() : names;
            List<Integer> palette = colours == null ? plain.colours() : colours;
            checkLength("spins", labels.size(), "names", q);
            checkLength("colours", palette.size(), "entries", q);
            TreeSet<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            for (int s = 0; s < q; s++) {
                if (labels.get(s).isEmpty() || !seen.add(labels.get(s))) {
                    throw new InvalidInputException("spins entry " + (s + 1) + " ('" + labels.get(s)
                            + "') is empty or repeats an earlier name");
                }
            }
            return new Spins(plain.values(), labels, palette);
        }

        private static void checkWeights(String place, List<Double> weights, int q) {
            checkLength(place, weights.size(), "entries", q);
            for (int s = 0; s < q; s++) {
                if (!Double.isFinite(weights.get(s)) || weights.get(s) < 0) {
                    throw new InvalidInputException(place + " entry " + (s + 1) + " is " + weights.get(s)
                            + ", but a weight must be finite and not negative");
                }
            }
        }

        private static void checkLength(String place, int length, String unit, int q) {
            if (length != q) {
                throw new InvalidInputException(place + " has " + length + " " + unit + ", but the model has " + q
                        + " spins (rows of interaction)");
            }
        }

        private static List<Double> listOf(double[] weights) {
            List<Double> list = new ArrayList<>();
            for (double weight : weights) {
                list.add(weight + 0.0); // Adding zero turns -0 into 0.
            }
            return List.copyOf(list);
        }
    }
}
