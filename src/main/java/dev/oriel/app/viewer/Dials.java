package dev.oriel.app.viewer;

import dev.oriel.model.CustomModel;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.model.NoiseLayer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;

/**
 * The numbers of a model that the page can change, under their command-line names. A built-in model has its parameters,
 * and Ising a random field too. Any other has beta, the power to which its weights are raised.
 */
final class Dials {
    static final String RANDOM_FIELD = "random-field";

    private Dials() {}

    /** Returns the values at which a model is itself. */
    static Map<String, Double> of(Model model) {
        Map<String, Double> dials =
                new LinkedHashMap<>(model instanceof CustomModel ? Map.of("beta", 1.0) : model.parameters());
        randomField(model).ifPresent(deviation -> dials.put(RANDOM_FIELD, deviation));
        return dials;
    }

    /** Returns a model with its dials turned to these values. */
    static Model turned(Model model, Map<String, Double> dials) {
        if (model instanceof CustomModel custom) {
            return custom.raisedTo(Objects.requireNonNull(dials.get("beta")));
        }
        Map<String, Double> parameters = new LinkedHashMap<>(dials);
        Double deviation = parameters.remove(RANDOM_FIELD);
        List<NoiseLayer> noise = deviation == null
                ? model.noise()
                : deviation == 0 ? List.of() : List.of(NoiseLayer.randomField(deviation));
        return new NamedModel(((NamedModel) model).family(), parameters, model.couplings(), noise, model.aging());
    }

    /** Returns the deviation of an Ising model's random field, unless it has noise of another kind. */
    private static OptionalDouble randomField(Model model) {
        double deviation =
                model.noise().isEmpty() ? 0 : 2 * model.noise().get(0).strength();
        boolean plain = model.noise().isEmpty()
                || (deviation <= NamedModel.MAX_LOG_WEIGHT
                        && model.noise().equals(List.of(NoiseLayer.randomField(deviation))));
        return model.is(Family.ISING) && plain ? OptionalDouble.of(deviation) : OptionalDouble.empty();
    }
}
