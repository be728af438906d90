package dev.oriel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.oriel.model.CustomModel;
import dev.oriel.model.Family;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The text of a {@link WorldSpec}, as {@code docs/world-format.md} describes it. */
final class SpecText {
    private final Map<String, String> unread = new TreeMap<>();

    private SpecText() {}

    static String format(WorldSpec spec) {
        Properties lines = new Properties();
        lines.setProperty("format", Integer.toString(WorldSpec.FORMAT));
        lines.setProperty("lattice", spec.lattice().toString());
        lines.setProperty("method", spec.method().toString());
        lines.setProperty("radius", Integer.toString(spec.radius()));
        lines.setProperty("seed", Long.toString(spec.seed()));
        lines.setProperty("replica", Long.toString(spec.replica()));
        lines.setProperty("model", spec.model().name());
        spec.model().parameters().forEach((name, value) -> lines.setProperty("model." + name, Double.toString(value)));
        if (spec.model() instanceof CustomModel custom) {
            formatCustom(custom, lines);
        }
        if (spec.pins().count() > 0) {
            StringJoiner pins = new StringJoiner(";");
            spec.pins().forEach((site, spin) -> pins.add(Box.format(site) + "," + spin));
            lines.setProperty("pins", pins.toString());
        }
        spec.fieldMap().ifPresent(map -> {
            ByteBuffer bytes = ByteBuffer.allocate(Double.BYTES * map.entries().remaining());
            bytes.asDoubleBuffer().put(map.entries());
            lines.setProperty("map.at", Box.format(map.box().corner()));
            lines.setProperty("map.size", Box.format(map.box().size()));
            lines.setProperty("map.channels", Integer.toString(map.channels()));
            lines.setProperty(
                    "map.entries", Base64.getEncoder().withoutPadding().encodeToString(bytes.array()));
        });
        return sorted(lines);
    }

    private static void formatCustom(CustomModel model, Properties lines) {
        lines.setProperty("model.field", numbers(model.field()));
        for (int axis = 0; axis < model.interactions().size(); axis++) {
            lines.setProperty(
                    "model.interaction" + (model.isPerAxis() ? "." + Spins.axisName(axis) : ""),
                    model.interactions().get(axis).stream()
                            .map(SpecText::numbers)
                            .collect(Collectors.joining(";")));
        }
        for (int s = 0; s < model.spins().count(); s++) {
            lines.setProperty(
                    "model.spin." + s,
                    String.format(
                            "%06x %s",
                            model.spins().colours().get(s),
                            model.spins().names().get(s)));
        }
    }

    private static String numbers(List<Double> numbers) {
        return numbers.stream().map(Object::toString).collect(Collectors.joining(","));
    }

    /** Leaves out the date that Properties writes, and fixes the order, so that equal specs give equal text. */
    private static String sorted(Properties lines) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            lines.store(bytes, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(ISO_8859_1)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .collect(Collectors.joining("\n", "# An Oriel world\n", "\n"));
    }

    static WorldSpec parse(String text) {
        Properties lines = new Properties();
        try {
            lines.load(new StringReader(text.replaceFirst("^\uFEFF", "")));
        } catch (IOException | IllegalArgumentException e) {
            throw new InvalidInputException("this is not the spec of an Oriel world", e);
        }
        SpecText reader = new SpecText();
        lines.stringPropertyNames()
                .forEach(key -> reader.unread.put(key, lines.getProperty(key).strip()));
        return reader.spec();
    }

    private WorldSpec spec() {
        String format = take("format", Function.identity());
        if (!format.equals(Integer.toString(WorldSpec.FORMAT))) {
            throw new InvalidInputException("the spec is in world format '" + format
                    + "', but this release of Oriel reads format " + WorldSpec.FORMAT + "; use a newer release");
        }
        WorldSpec spec = new WorldSpec(
                model(),
                take("lattice", Lattice::named),
                take("method", Method::named),
                take("radius", Integer::valueOf),
                take("seed", Long::valueOf),
                take("replica", Long::valueOf),
                unread.containsKey("pins") ? take("pins", SpecText::pins) : Pins.none(),
                unread.containsKey("map.entries") ? Optional.of(fieldMap()) : Optional.empty());
        if (!unread.isEmpty()) {
            throw new InvalidInputException("the spec has the unknown key '"
                    + unread.keySet().iterator().next() + "'");
        }
        return spec;
    }

    private Model model() {
        String name = take("model", Function.identity());
        if (!name.equals("custom")) {
            return Models.named(
                    name,
                    Family.named(name).parameters().stream()
                            .collect(Collectors.toMap(
                                    Function.identity(), key -> take("model." + key, Double::valueOf))));
        }
        double[] field = take("model.field", SpecText::row);
        CustomModel.Builder model = Models.custom().field(field);
        if (unread.containsKey("model.interaction")) {
            model.interaction(take("model.interaction", SpecText::matrix));
        }
        for (int axis = 0; axis < Lattice.MAX_DIMENSION; axis++) {
            String key = "model.interaction." + Spins.axisName(axis);
            if (unread.containsKey(key)) {
                model.interaction(axis, take(key, SpecText::matrix));
            }
        }
        List<Map.Entry<Integer, String>> spins = IntStream.range(0, field.length)
                .mapToObj(s ->
                        take("model.spin." + s, spin -> Map.entry(Integer.parseInt(spin, 0, 6, 16), spin.substring(7))))
                .toList();
        return model.colours(spins.stream().mapToInt(Map.Entry::getKey).toArray())
                .spins(spins.stream().map(Map.Entry::getValue).toArray(String[]::new))
                .build();
    }

    private static Pins pins(String text) {
        Pins.Builder pins = Pins.builder();
        for (String pin : text.split(";", -1)) {
            long[] numbers = integers(pin);
            pins.pin(Arrays.copyOf(numbers, numbers.length - 1), Math.toIntExact(numbers[numbers.length - 1]));
        }
        return pins.build();
    }

    private FieldMap fieldMap() {
        ByteBuffer bytes = ByteBuffer.wrap(take("map.entries", Base64.getDecoder()::decode));
        double[] entries = new double[bytes.remaining() / Double.BYTES];
        bytes.asDoubleBuffer().get(entries);
        return FieldMap.of(
                Box.of(take("map.at", SpecText::integers), take("map.size", SpecText::integers)),
                take("map.channels", Integer::valueOf),
                entries);
    }

    private static long[] integers(String text) {
        return Arrays.stream(text.split(",", -1))
                .map(String::strip)
                .mapToLong(Long::parseLong)
                .toArray();
    }

    private static double[] row(String text) {
        return Arrays.stream(text.split(",", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static double[][] matrix(String text) {
        return Arrays.stream(text.split(";", -1)).map(SpecText::row).toArray(double[][]::new);
    }

    private <T> T take(String key, Function<String, T> parser) {
        String value = unread.remove(key);
        if (value == null) {
            throw new InvalidInputException("this is not a whole spec of an Oriel world: it has no '" + key + "'");
        }
        try {
            return parser.apply(value);
        } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException e) {
            throw new InvalidInputException("the spec's '" + key + "' cannot be read: " + e.getMessage(), e);
        }
    }
}
