package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.model.Spins;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The range of a dial's slider, which runs some way past the model's transitions where those are known. */
record Slider(double least, double most, double step) {
    /** Returns what the page needs to draw one of a choice's dials. */
    static Map<String, Object> of(Choice choice, String name) {
        double value = Objects.requireNonNull(choice.dials().get(name));
        double start = Objects.requireNonNull(Dials.of(choice.start()).get(name));
        Model model = choice.model();
        List<Double> transitions = List.of();
        Slider slider = usual(model, name, start);
        return object(
                "name", name,
                "value", value,
                "start", start,
                "least", value < slider.least ? Math.floor(value) : slider.least,
                "most", value > slider.most ? Math.ceil(value) : slider.most,
                "step", slider.step,
                "transitions", transitions);
    }

    private static Slider usual(Model model, String name, double start) {
        if (!(model instanceof NamedModel)) {
            return new Slider(0, 1.5, 0.01);
        }
        double end = Math.ceil(30 * Math.abs(start)) / 10;
        return switch (name) {
            case "q" -> new Slider(2, model.is(Family.POTTS) ? 16 : Spins.MAX / 2.0, 1);
            case "field" -> new Slider(-1, 1, 0.01);
            case "alpha" -> new Slider(-5, 5, 0.05);
            case Dials.RANDOM_FIELD -> new Slider(0, 3, 0.05);
            case "lambda" -> new Slider(0, Math.max(1, end), end > 3 ? 0.05 : 0.01);
            default -> model.is(Family.ISING) ? new Slider(-end, end, 0.005) : new Slider(0, Math.max(1, end), 0.01);
        };
    }
}
