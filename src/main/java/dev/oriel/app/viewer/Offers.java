package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.Explanation;
import dev.oriel.model.CustomModel;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds settings of the page's form to offer in place of a refused world. Each one offered has been built. */
final class Offers {
    private static final List<Integer> AGES = List.of(128, 64, 24, 12, 4, 1);
    private static final int USUAL_AGE = 24;

    /** Multiples of a transition's beta, going away from it on its ordered side. */
    private static final List<Double> FURTHER = List.of(1.04, 1.2, 1.6);

    private Offers() {}

    /** Returns an age in place of equilibrium, or a younger one in place of an age, if there is one that works. */
    static List<Map<String, Object>> ofAge(Selection refused, Worlds worlds) {
        int below = Dials.age(refused.dials()).orElse(USUAL_AGE + 1);
        return first(
                refused, AGES.stream().filter(age -> age < below).map(age -> refused.with(Dials.AGE, age)), worlds);
    }

    /**
     * Returns the nearest other setting that works, if there is one. An ordered world stays ordered if it can, and the last
     * resorts are the model's starting values.
     */
    static List<Map<String, Object>> ofValue(Selection refused, Worlds worlds) {
        Stream<Selection> ordered = passedTransition(refused).stream()
                .boxed()
                .flatMap(transition -> FURTHER.stream().map(factor -> rounded(factor * transition)))
                .filter(beta -> beta / refused.dial("beta") > 1)
                .map(beta -> refused.with("beta", beta));
        Stream<Selection> nearby = Stream.of(refused)
                .flatMap(choice -> suggested(choice).stream())
                .filter(remedy -> refused.dials().containsKey(remedy.parameter())
                        && !remedy.parameter().equals(Dials.AGE))
                .map(remedy -> turned(refused, remedy));
        Stream<Selection> starts = Stream.of(
                        refused.lattice(), refused.entry().lattices().get(0))
                .map(lattice -> new Selection(
                        refused.entry(),
                        lattice,
                        Dials.of(refused.entry().start().apply(lattice)),
                        OptionalInt.empty(),
                        refused.seed()));
        return first(refused, Stream.concat(Stream.concat(ordered, nearby), starts), worlds);
    }

    /** Returns the transition that a choice's beta lies beyond, if one is known. */
    static OptionalDouble passedTransition(Selection choice) {
        return Slider.transitions(choice.model(), choice.lattice(), "beta").stream()
                .filter(transition -> choice.dials().getOrDefault("beta", 0.0) / transition > 1)
                .mapToDouble(transition -> transition)
                .findFirst();
    }

    private static List<Map<String, Object>> first(Selection refused, Stream<Selection> choices, Worlds worlds) {
        return choices.filter(choice -> works(choice, worlds))
                .limit(1)
                .map(choice -> object("change", change(refused, choice), "world", choice.query()))
                .toList();
    }

    private static List<Explanation.Remedy> suggested(Selection refused) {
        try {
            return refused.builder(refused.model()).explain().remedies();
        } catch (InvalidInputException e) {
            return List.of();
        }
    }

    /** A custom model has been raised to the power on its dial already. */
    private static Selection turned(Selection refused, Explanation.Remedy remedy) {
        String dial = remedy.parameter();
        return refused.with(
                dial,
                refused.start() instanceof CustomModel ? rounded(refused.dial(dial) * remedy.value()) : remedy.value());
    }

    private static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(3)).doubleValue();
    }

    private static boolean works(Selection choice, Worlds worlds) {
        try {
            worlds.get(choice);
            return true;
        } catch (BeyondReachException | InvalidInputException e) {
            return false;
        }
    }

    private static String change(Selection from, Selection to) {
        boolean crosses =
                passedTransition(from).isPresent() && passedTransition(to).isEmpty();
        return Stream.concat(
                                to.dials().entrySet().stream()
                                        .filter(dial -> !dial.getValue()
                                                .equals(from.dials().get(dial.getKey())))
                                        .map(dial -> dial.getValue() == Dials.EQUILIBRIUM
                                                ? "equilibrium"
                                                : dial.getKey() + " = " + Selection.text(dial.getValue())),
                                Stream.of("the " + to.lattice() + " lattice")
                                        .filter(words -> to.lattice() != from.lattice()))
                        .collect(Collectors.joining(" and "))
                + (crosses ? ", which is not ordered" : "");
    }
}
