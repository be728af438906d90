package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.internal.engine.Transitions;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NamedModel;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The range of a dial's slider, which runs some way past the model's transitions where those are known. */
record Slider(double least, double most, double step) {
    /** The stops of the age's slider. Domains grow as the square root of the age, so the steps widen. */
    private static final List<Integer> AGES =
            List.of(0, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128, 160, 192, 256);

    /** Returns what the page needs to draw a choice's age. Equilibrium comes after the last stop. */
    static Map<String, Object> ofAge(Selection choice) {
        IntStream own = IntStream.concat(choice.start().aging().age().stream(), Dials.age(choice.dials()).stream());
        return object(
                "value", Selection.text(choice.dial(Dials.AGE)),
                "stops",
                        Stream.concat(AGES.stream(), own.boxed())
                                .distinct()
                                .sorted()
                                .toList());
    }

    /** Returns what the page needs to draw any other of a choice's dials. */
    static Map<String, Object> of(Selection choice, String name) {
        double value = choice.dial(name);
        double start = Objects.requireNonNull(Dials.of(choice.start()).get(name));
        Model model = choice.model();
        List<Double> transitions = transitions(model, choice.lattice(), name);
        Slider slider = usual(model, choice.lattice(), name, start);
        return object(
                "name", name,
                "value", value,
                "start", start,
                "least", value < slider.least ? Math.floor(value) : slider.least,
                "most", value > slider.most ? Math.ceil(value) : slider.most,
                "step", slider.step,
                "transitions", transitions);
    }

    private static Slider usual(Model model, Lattice lattice, String name, double start) {
        if (!(model instanceof NamedModel named)) {
            return new Slider(0, 1.5, 0.01);
        }
        double end = Math.ceil(15 * critical(named, lattice).orElse(2 * Math.abs(start))) / 10;
        return switch (name) {
            case "q" -> new Slider(2, model.is(Family.POTTS) ? 16 : 32, 1);
            case "field" -> new Slider(-1, 1, 0.01);
            case "alpha" -> new Slider(-5, 5, 0.05);
            case Dials.RANDOM_FIELD -> new Slider(0, 3, 0.05);
            case "lambda" -> new Slider(0, Math.max(1, end), end > 3 ? 0.05 : 0.01);
            default -> model.is(Family.ISING) ? new Slider(-end, end, 0.005) : new Slider(0, Math.max(1, end), 0.01);
        };
    }

    /** Returns where the model's family has its transition, in beta or in lambda, when nothing is added to it. */
    private static OptionalDouble critical(NamedModel model, Lattice lattice) {
        return switch (model.family()) {
            case ISING ->
                Transitions.potts(lattice, 2).stream().map(beta -> beta / 2).findFirst();
            case POTTS ->
                model.parameter("q") > 1
                        ? Transitions.potts(lattice, (int) model.parameter("q"))
                        : OptionalDouble.empty();
            case HARD_CORE -> Transitions.hardCore(lattice);
            default -> OptionalDouble.empty();
        };
    }

    /** Returns the values of a dial at which a model is known to have a transition. */
    static List<Double> transitions(Model model, Lattice lattice, String name) {
        boolean plain = model.noise().isEmpty()
                && model.couplings().isEmpty()
                && model.parameters().getOrDefault("field", 0.0) == 0;
        if (!plain || !(model instanceof NamedModel named) || !(name.equals("beta") || name.equals("lambda"))) {
            return List.of();
        }
        boolean mirrored = model.is(Family.ISING) && lattice.isBipartite();
        return critical(named, lattice).stream()
                .boxed()
                .flatMap(value -> (mirrored ? List.of(-value, value) : List.of(value)).stream())
                .toList();
    }
}
