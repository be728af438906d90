package dev.oriel.app.viewer;

import dev.oriel.model.Aging;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.model.NoiseLayer;
import dev.oriel.run.InvalidInputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * The numbers of a model that the page can change, under their command-line names. A built-in model has its parameters,
 * and Ising a random field too. Any other has beta, the power to which its weights are raised. Every model has an age.
 */
final class Dials {
    static final String RANDOM_FIELD = "random-field";
    static final String AGE = "age";

    /** The age that stands for equilibrium. */
    static final double EQUILIBRIUM = Double.POSITIVE_INFINITY;

    private Dials() {}

    /** Returns the values at which a model is itself. */
    static Map<String, Double> of(Model model) {
        Map<String, Double> dials =
                new LinkedHashMap<>(model instanceof CustomModel ? Map.of("beta", 1.0) : model.parameters());
        randomField(model).ifPresent(deviation -> dials.put(RANDOM_FIELD, deviation));
        dials.put(AGE, model.aging().age().stream().asDoubleStream().findAny().orElse(EQUILIBRIUM));
        return dials;
    }

    /** Reads a dial's value from a query. */
    static double parse(String name, String text) {
        if (name.equals(AGE)) {
            if (!text.matches("(?i)none|\\d{1,9}")) {
                throw new InvalidInputException("age must be a whole number of phases, or none; not '" + text + "'");
            }
            return text.equalsIgnoreCase("none") ? EQUILIBRIUM : Integer.parseInt(text);
        }
        if (!text.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?")) {
            throw new InvalidInputException(name + " must be a number such as 2 or 0.45, not '" + text + "'");
        }
        return Double.parseDouble(text) + 0.0; // Adding zero turns -0 into 0.
    }

    static OptionalInt age(Map<String, Double> dials) {
        double age = Objects.requireNonNull(dials.get(AGE));
        return age == EQUILIBRIUM ? OptionalInt.empty() : OptionalInt.of((int) age);
    }

    /** Returns a model with its dials turned to these values. */
    static Model turned(Model model, Map<String, Double> dials) {
        if (dials.equals(of(model))) {
            return model;
        }
        OptionalInt age = age(dials);
        Aging aging = age.isPresent() ? model.aging().withAge(age.getAsInt()) : Aging.NONE;
        if (model instanceof CustomModel custom) {
            return custom.raisedTo(Objects.requireNonNull(dials.get("beta"))).withAging(aging);
        }
        Map<String, Double> parameters = new LinkedHashMap<>(dials);
        parameters.remove(AGE);
        Double deviation = parameters.remove(RANDOM_FIELD);
        List<NoiseLayer> noise = deviation == null
                ? model.noise()
                : deviation == 0 ? List.of() : List.of(NoiseLayer.randomField(deviation));
        return new NamedModel(((NamedModel) model).family(), parameters, model.couplings(), noise, aging);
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
