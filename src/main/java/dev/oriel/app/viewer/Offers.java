package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.Explanation;
import dev.oriel.model.CustomModel;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the library's remedies for a refused world into settings of the page's form. Each one offered has been built. */
final class Offers {
    private Offers() {}

    /** Returns the nearest setting that works, if there is one. The last resorts are the model's starting values. */
    static List<Map<String, Object>> of(Choice refused, Worlds worlds) {
        Stream<Choice> nearby = suggested(refused).stream()
                .filter(remedy -> refused.dials().containsKey(remedy.parameter()))
                .map(remedy -> dials(refused, remedy))
                .map(dials -> new Choice(refused.entry(), refused.lattice(), dials, refused.phase(), refused.seed()));
        Stream<Choice> starts = Stream.of(
                        refused.lattice(), refused.entry().lattices().get(0))
                .map(lattice -> new Choice(
                        refused.entry(),
                        lattice,
                        Dials.of(refused.entry().start().apply(lattice)),
                        OptionalInt.empty(),
                        refused.seed()));
        return Stream.concat(nearby, starts)
                .filter(choice -> works(choice, worlds))
                .limit(1)
                .map(choice -> object("change", change(refused, choice), "world", choice.query()))
                .toList();
    }

    private static List<Explanation.Remedy> suggested(Choice refused) {
        try {
            return refused.builder().explain().remedies();
        } catch (InvalidInputException e) {
            return List.of();
        }
    }

    /** A custom model has been raised to the power on its dial already. */
    private static Map<String, Double> dials(Choice refused, Explanation.Remedy remedy) {
        Map<String, Double> dials = new LinkedHashMap<>(refused.dials());
        dials.merge(
                remedy.parameter(),
                remedy.value(),
                (old, value) -> refused.start() instanceof CustomModel
                        ? new BigDecimal(old * value).round(new MathContext(3)).doubleValue()
                        : value);
        return dials;
    }

    private static boolean works(Choice choice, Worlds worlds) {
        try {
            worlds.get(choice);
            return true;
        } catch (BeyondReachException | InvalidInputException e) {
            return false;
        }
    }

    private static String change(Choice from, Choice to) {
        return Stream.concat(
                        to.dials().entrySet().stream()
                                .filter(dial ->
                                        !dial.getValue().equals(from.dials().get(dial.getKey())))
                                .map(dial -> dial.getKey() + " = " + Choice.text(dial.getValue())),
                        Stream.of("the " + to.lattice() + " lattice").filter(words -> to.lattice() != from.lattice()))
                .collect(Collectors.joining(" and "));
    }
}
