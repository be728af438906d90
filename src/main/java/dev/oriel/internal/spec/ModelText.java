package dev.oriel.internal.spec;

import dev.oriel.model.Aging;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Motif;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The lines of a spec that give its model. */
public final class ModelText {
    private ModelText() {}

    /** Returns the text of a model alone. */
    public static String format(Model model) {
        Lines lines = new Lines();
        write(model, lines);
        return lines.toString();
    }

    /** Reads the text that {@link #format} wrote. */
    public static Model parse(String text) {
        Lines lines = Lines.parse(text);
        return lines.finish(read(lines));
    }

    static boolean fitsFormatTwo(Model model) {
        return model.aging().equals(Aging.NONE)
                && !(model instanceof CustomModel custom && !custom.patterns().isEmpty());
    }

    static boolean fitsFormatOne(Model model) {
        return model.couplings().isEmpty()
                && model.noise().isEmpty()
                && !(model instanceof CustomModel custom && hasOwnValues(custom.spins()));
    }

    private static boolean hasOwnValues(Spins spins) {
        return IntStream.range(0, spins.count()).anyMatch(s -> spins.value(s) != s);
    }

    static void write(Model model, Lines lines) {
        lines.put("model", model.name());
        model.parameters().forEach((name, value) -> lines.put("model." + name, value));
        if (!model.couplings().isEmpty()) {
            lines.put("model.couplings", Lines.join(model.couplings()));
        }
        for (int number = 0; number < model.noise().size(); number++) {
            NoiseLayer layer = model.noise().get(number);
            String key = "model.noise." + number;
            lines.put(key, layer.kind());
            lines.put(key + ".scale", layer.scale());
            lines.put(key + ".octaves", layer.octaves());
            lines.put(key + ".strength", layer.strength());
            lines.put(key + ".levels", Lines.join(layer.levels()));
        }
        if (model instanceof CustomModel custom) {
            writeCustom(custom, lines);
        }
        model.aging().age().ifPresent(age -> lines.put("age", age));
        model.aging().radius().ifPresent(radius -> lines.put("model.radius", radius));
        model.aging().start().ifPresent(start -> {
            lines.put("start", Lines.join(start.spins()));
            lines.put("start.size", Box.format(start.box().size()));
        });
    }

    private static void writeCustom(CustomModel model, Lines lines) {
        Spins spins = model.spins();
        lines.put("model.field", Lines.join(model.field()));
        for (int axis = 0; axis < model.interactions().size(); axis++) {
            lines.put(
                    "model.interaction" + (model.isPerAxis() ? "." + Spins.axisName(axis) : ""),
                    model.interactions().get(axis).stream().map(Lines::join).collect(Collectors.joining(";")));
        }
        for (int s = 0; s < spins.count(); s++) {
            lines.put(
                    "model.spin." + s,
                    String.format(
                            "%06x %s", spins.colours().get(s), spins.names().get(s)));
        }
        if (hasOwnValues(spins)) {
            lines.put("model.values", Lines.join(spins.values()));
        }
        if (!model.patterns().isEmpty()) {
            lines.put(
                    "model.patterns",
                    model.patterns().keySet().stream()
                            .map(pattern -> Lines.join(pattern.spins()))
                            .collect(Collectors.joining(";")));
            lines.put("model.patterns.weights", Lines.join(model.patterns().values()));
        }
    }

    static Model read(Lines lines) {
        String name = lines.take("model", Function.identity());
        Model model = name.equals("custom") ? readCustom(lines) : readNamed(name, lines);
        if (lines.has("model.couplings")) {
            model = model.withCouplings(lines.take("model.couplings", Lines::numbers));
        }
        for (int number = 0; lines.has("model.noise." + number); number++) {
            String key = "model.noise." + number;
            model = model.withNoise(new NoiseLayer(
                    lines.take(key, NoiseLayer.Kind::named),
                    lines.take(key + ".scale", Double::valueOf),
                    lines.take(key + ".octaves", Integer::valueOf),
                    lines.take(key + ".strength", Double::valueOf),
                    Arrays.stream(lines.take(key + ".levels", Lines::numbers))
                            .boxed()
                            .toList()));
        }
        Aging aging = lines.takeIfGiven("age", age -> Aging.NONE.withAge(Integer.parseInt(age)))
                .orElse(Aging.NONE);
        if (lines.has("model.radius")) {
            aging = aging.withRadius(lines.take("model.radius", Integer::valueOf));
        }
        if (lines.has("start")) {
            Box period = Box.ofSize(lines.take("start.size", Lines::integers));
            aging = aging.withStart(lines.take("start", text -> new Motif(period, spins(text))));
        }
        return model.withAging(aging);
    }

    private static List<Integer> spins(String text) {
        return Arrays.stream(Lines.integers(text)).mapToObj(Math::toIntExact).toList();
    }

    private static List<Motif> patterns(String text) {
        return Arrays.stream(text.split(";", -1))
                .map(ModelText::spins)
                .map(cells -> new Motif(Box.square(0, 0, (long) Math.sqrt(cells.size())), cells))
                .toList();
    }

    private static Model readNamed(String name, Lines lines) {
        return Models.named(
                name,
                Family.named(name).parameters().stream()
                        .collect(Collectors.toMap(
                                Function.identity(), key -> lines.take("model." + key, Double::valueOf))));
    }

    private static Model readCustom(Lines lines) {
        double[] field = lines.take("model.field", Lines::numbers);
        CustomModel.Builder model = Models.custom().field(field);
        lines.takeIfGiven("model.interaction", ModelText::matrix).ifPresent(model::interaction);
        IntStream.range(0, Lattice.MAX_DIMENSION)
                .forEach(axis -> lines.takeIfGiven("model.interaction." + Spins.axisName(axis), ModelText::matrix)
                        .ifPresent(matrix -> model.interaction(axis, matrix)));
        lines.takeIfGiven(
                        "model.values",
                        text -> Arrays.stream(Lines.integers(text))
                                .mapToInt(Math::toIntExact)
                                .toArray())
                .ifPresent(model::values);
        lines.takeIfGiven("model.patterns", ModelText::patterns).ifPresent(patterns -> {
            double[] weights = lines.take("model.patterns.weights", Lines::numbers);
            if (weights.length != patterns.size()) {
                throw new InvalidInputException("the spec's patterns and their weights differ in number");
            }
            IntStream.range(0, weights.length).forEach(number -> model.pattern(patterns.get(number), weights[number]));
        });
        List<Map.Entry<Integer, String>> spins = IntStream.range(0, field.length)
                .mapToObj(s -> lines.take(
                        "model.spin." + s, spin -> Map.entry(Integer.parseInt(spin, 0, 6, 16), spin.substring(7))))
                .toList();
        return model.colours(spins.stream().mapToInt(Map.Entry::getKey).toArray())
                .spins(spins.stream().map(Map.Entry::getValue).toArray(String[]::new))
                .build();
    }

    private static double[][] matrix(String text) {
        return Arrays.stream(text.split(";", -1)).map(Lines::numbers).toArray(double[][]::new);
    }
}
