package dev.oriel.internal.engine;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Field;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A problem as the user gave it. It can be posed again, on another replica's noise or with another model. */
public sealed interface Source permits Setup, GraphModel {
    Model model();

    /** Returns the same space and conditions under another model. */
    Source with(Model other);

    /** Returns the same with a field map, in place of any that it had. */
    Source with(FieldMap map);

    /** Returns the same space and weights of edges under another model, without pins or added fields. */
    Source bare(Model other);

    /** Returns the sites of a box that are not deleted, or a graph's vertices. */
    int sites();

    /** Returns the weights that the user has given to edges. */
    DoubleStream edgeWeights();

    /**
     * Compiles the problem.
     *
     * @param noiseKey the key from which the model's noise layers descend
     * @throws dev.oriel.run.InvalidInputException if the conditions do not fit the model
     */
    Problem pose(Noise noiseKey);

    /** Returns the fields of a model's noise layers. */
    static List<Field> noise(Model model, Noise noiseKey) {
        return IntStream.range(0, model.noise().size())
                .mapToObj(layer -> Field.of(model.noise().get(layer), noiseKey.with(layer)))
                .toList();
    }
}
