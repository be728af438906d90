package dev.oriel.learn;

import dev.oriel.internal.util.Json;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Motif;
import dev.oriel.model.Spins;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes a learnt model as YAML that is meant to be read and edited. */
final class ModelWriter {
    /** Patterns whose names take more characters are written by value, so that a model file stays within its limit. */
    private static final int LONGEST_CELLS = 1 << 20;

    private ModelWriter() {}

    /** Returns text as a YAML scalar: bare if it is a plain word or number, and otherwise in quotes. */
    static String quoted(String text) {
        return text.matches("-?\\d+|\\w[\\w./-]*") ? text : Json.of(text);
    }

    static String text(CustomModel model, Optional<String> tileset) {
        Spins spins = model.spins();
        List<String> names = spins.names().stream().map(ModelWriter::quoted).toList();
        StringBuilder text = new StringBuilder(
                "# Written by 'oriel learn'. A larger weight makes its tile more common, and 0 forbids it.\n");
        text.append("spins: " + names + "\n");
        if (IntStream.range(0, spins.count()).anyMatch(index -> spins.value(index) != index)) {
            text.append("values: " + spins.values() + "\n");
        }
        text.append("colours: "
                + spins.colours().stream()
                        .map(colour -> String.format(Locale.ROOT, "\"#%06x\"", colour))
                        .toList() + "\n");
        tileset.ifPresent(art -> text.append("tileset: " + art + "\n"));
        model.aging().age().ifPresent(age -> text.append("age: " + age + "\n"));
        model.aging().radius().ifPresent(radius -> text.append("radius: " + radius + "\n"));
        model.aging()
                .start()
                .ifPresent(start -> text.append("start: "
                        + (start.spins().size() == 1
                                ? names.get(spins.indexOf(start.spinAt()))
                                : rows(start, spins, names))
                        + "\n"));
        text.append("field: " + numbers(model.field()) + "\n");
        if (model.patterns().isEmpty()) {
            text.append("interaction:\n");
            for (int axis = 0; axis < 2; axis++) {
                text.append("  " + Spins.axisName(axis) + ": # 1 for each tile that may lie "
                        + (axis == 0 ? "to the right of" : "below") + " the row's own\n");
                for (int spin = 0; spin < spins.count(); spin++) {
                    text.append("    - "
                            + numbers(model.interactions().get(axis).get(spin)) + " # " + names.get(spin) + "\n");
                }
            }
        } else {
            long length = model.patterns().keySet().stream()
                    .flatMap(cells -> cells.spins().stream())
                    .mapToLong(spin -> names.get(spins.indexOf(spin)).length() + 2L)
                    .sum();
            List<String> words = length <= LONGEST_CELLS
                    ? names
                    : spins.values().stream().map(Object::toString).toList();
            text.append("patterns:\n");
            model.patterns()
                    .forEach((cells, weight) -> text.append(
                            "  - {cells: " + rows(cells, spins, words) + ", weight: " + number(weight) + "}\n"));
        }
        return text.toString();
    }

    private static List<List<String>> rows(Motif cells, Spins spins, List<String> names) {
        return IntStream.range(0, cells.side(1))
                .mapToObj(y -> IntStream.range(0, cells.side(0))
                        .mapToObj(x -> names.get(spins.indexOf(cells.spinAt(x, y))))
                        .toList())
                .toList();
    }

    private static List<String> numbers(List<Double> weights) {
        return weights.stream().map(ModelWriter::number).toList();
    }

    private static String number(double weight) {
        return new BigDecimal(weight).round(Fitting.DIGITS).stripTrailingZeros().toPlainString();
    }
}
