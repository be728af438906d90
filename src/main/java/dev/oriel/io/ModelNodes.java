package dev.oriel.io;

import dev.oriel.internal.art.Flips;
import dev.oriel.model.Aging;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Models;
import dev.oriel.model.Motif;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** The keys of a model file, as {@code docs/inputs.md} describes them. */
final class ModelNodes {
    private static final List<String> KEYS = List.of(
            "spins",
            "values",
            "field",
            "interaction",
            "sockets",
            "patterns",
            "noise",
            "colours",
            "age",
            "radius",
            "start",
            "tileset");
    private static final List<String> PATTERN_KEYS = List.of("cells", "weight");
    private static final List<String> TILESET_KEYS = List.of("sheet", "size", "margin", "spacing", "set", "tiles");
    private static final List<String> LAYER_KEYS = List.of("kind", "scale", "octaves", "strength", "levels");
    private static final List<String> AXES =
            IntStream.range(0, Lattice.MAX_DIMENSION).mapToObj(Spins::axisName).toList();

    private ModelNodes() {}

    static CustomModel model(@Nullable Node root) {
        CustomModel.Builder model = Models.custom();
        Map<String, Node> entries = Nodes.entries(root, "a model file", KEYS);
        entries.forEach((key, value) -> {
            switch (key) {
                case "spins" ->
                    model.spins(perSpin(value, key)
                            .map(name -> Nodes.text(name, key))
                            .toArray(String[]::new));
                case "values" ->
                    model.values(perSpin(value, key)
                            .mapToInt(entry -> Nodes.integer(entry, key))
                            .toArray());
                case "field" -> model.field(row(value, key));
                case "interaction" -> interaction(value, model);
                case "sockets" -> model.sockets(sockets(value));
                case "noise" ->
                    (value instanceof MappingNode ? List.of(value) : Nodes.list(value, key))
                            .forEach(layer -> model.noise(layer(layer)));
                case "patterns" -> patterns(value, model);
                case "colours" ->
                    model.colours(
                            perSpin(value, key).mapToInt(ModelNodes::colour).toArray());
                default -> {} // Aging is read once the spins are known, and a tileset only to draw.
            }
        });
        CustomModel built = model.build();
        return built.withAging(new Aging(
                integer(entries, "age"),
                integer(entries, "radius"),
                Optional.ofNullable(entries.get("start")).map(start -> start(start, built.spins()))));
    }

    /** Reads the art that a model file names, by paths that start from its folder. */
    static Optional<Tileset> tileset(@Nullable Node root, Path file) throws IOException {
        Node value = Nodes.entries(root, "a model file", KEYS).get("tileset");
        if (value == null) {
            return Optional.empty();
        }
        Map<String, Node> entries =
                value instanceof ScalarNode ? Map.of("sheet", value) : Nodes.entries(value, "tileset", TILESET_KEYS);
        Node sheet = entries.get("sheet");
        if (sheet == null || (entries.containsKey("set") && entries.containsKey("tiles"))) {
            throw Nodes.fault(value, "tileset needs the key 'sheet', and takes 'set' or 'tiles' but not both");
        }
        Tileset.Grid grid = new Tileset.Grid(
                integer(entries, "size").orElse(0),
                integer(entries, "margin").orElse(0),
                integer(entries, "spacing").orElse(0));
        return Optional.of(Tileset.read(
                file.resolveSibling(Nodes.text(sheet, "sheet")),
                Optional.of(grid).filter(given -> !given.equals(new Tileset.Grid(0, 0, 0))),
                Optional.ofNullable(entries.get("set")).map(set -> Nodes.text(set, "set")),
                Stream.ofNullable(entries.get("tiles"))
                        .flatMap(tiles -> perSpin(tiles, "tiles"))
                        .map(ModelNodes::tile)
                        .toList()));
    }

    private static int tile(Node node) {
        String text = Nodes.text(node, "tiles");
        if (!Flips.isTile(text)) {
            throw Nodes.fault(
                    node,
                    "tiles holds '" + text + "'; write a tile's number, and any flips after it, as in 12 or 12hvd");
        }
        return Flips.parse(text);
    }

    private static OptionalInt integer(Map<String, Node> entries, String key) {
        Node value = entries.get(key);
        return value == null || Nodes.text(value, key).equalsIgnoreCase("none")
                ? OptionalInt.empty()
                : OptionalInt.of(Nodes.integer(value, key));
    }

    private static Motif start(Node node, Spins spins) {
        String[][] rows = node instanceof ScalarNode
                ? new String[][] {{Nodes.text(node, "start")}}
                : picture(node, "start", Motif.MAX_SITES);
        try {
            Motif start = spins.parse(rows);
            return start.spins().size() == 1 ? Motif.of(start.spinAt()) : start;
        } catch (InvalidInputException e) {
            throw Nodes.fault(node, "start: " + e.getMessage());
        }
    }

    private static void patterns(Node value, CustomModel.Builder model) {
        List<Node> patterns = Nodes.list(value, "patterns");
        if (patterns.isEmpty() || patterns.size() > CustomModel.MAX_PATTERNS) {
            throw Nodes.fault(
                    value, "patterns has " + patterns.size() + " entries, but takes 1 to " + CustomModel.MAX_PATTERNS);
        }
        for (Node pattern : patterns) {
            Map<String, Node> entries = Nodes.entries(pattern, "a pattern", PATTERN_KEYS);
            Node cells = entries.get("cells");
            Node weight = entries.get("weight");
            if (cells == null) {
                throw Nodes.fault(pattern, "this pattern needs the key 'cells'");
            }
            model.pattern(
                    picture(cells, "cells", CustomModel.MAX_PATTERN_SIDE * CustomModel.MAX_PATTERN_SIDE),
                    weight == null ? 1 : Nodes.number(weight, "weight"));
        }
    }

    /** Returns rows of spins as they are written. They are counted first, since aliases may repeat a long row. */
    private static String[][] picture(Node node, String place, int mostCells) {
        List<List<Node>> rows = Nodes.list(node, place).stream()
                .map(row -> Nodes.list(row, "a row of " + place))
                .toList();
        if (rows.stream().mapToLong(row -> Math.max(1, row.size())).sum() > mostCells) {
            throw Nodes.fault(node, place + " has more than " + mostCells + " spins");
        }
        return rows.stream()
                .map(row -> row.stream().map(cell -> Nodes.text(cell, place)).toArray(String[]::new))
                .toArray(String[][]::new);
    }

    private static void interaction(Node value, CustomModel.Builder model) {
        if (value instanceof MappingNode) {
            Nodes.entries(value, "interaction", AXES)
                    .forEach((axis, matrix) ->
                            model.interaction(AXES.indexOf(axis), matrix(matrix, "interaction " + axis)));
        } else {
            model.interaction(matrix(value, "interaction"));
        }
    }

    /** A label is any text, so the labels are numbered as they come. */
    private static int[][] sockets(Node value) {
        Map<String, Integer> numbers = new HashMap<>();
        return perSpin(value, "sockets")
                .map(tile -> perSpin(tile, "a row of sockets")
                        .mapToInt(
                                label -> numbers.computeIfAbsent(Nodes.text(label, "sockets"), text -> numbers.size()))
                        .toArray())
                .toArray(int[][]::new);
    }

    private static NoiseLayer layer(Node node) {
        Map<String, Node> entries = Nodes.entries(node, "a noise layer", LAYER_KEYS);
        Function<String, Node> needed = key -> {
            Node value = entries.get(key);
            if (value == null) {
                throw Nodes.fault(node, "this noise layer needs the key '" + key + "'");
            }
            return value;
        };
        String kind = Nodes.text(needed.apply("kind"), "kind");
        boolean smooth = kind.equalsIgnoreCase(NoiseLayer.Kind.SMOOTH.name());
        double scale = smooth || entries.containsKey("scale") ? Nodes.number(needed.apply("scale"), "scale") : 0;
        int octaves =
                entries.containsKey("octaves") ? Nodes.integer(needed.apply("octaves"), "octaves") : smooth ? 1 : 0;
        double strength = Nodes.number(needed.apply("strength"), "strength");
        List<Double> levels =
                Arrays.stream(row(needed.apply("levels"), "levels")).boxed().toList();
        try {
            return new NoiseLayer(NoiseLayer.Kind.named(kind), scale, octaves, strength, levels);
        } catch (InvalidInputException e) {
            throw Nodes.fault(node, String.valueOf(e.getMessage()));
        }
    }

    private static double[][] matrix(Node node, String place) {
        List<Node> rows = perSpin(node, place).toList();
        return IntStream.range(0, rows.size())
                .mapToObj(row -> row(rows.get(row), place + " row " + (row + 1)))
                .toArray(double[][]::new);
    }

    private static double[] row(Node node, String place) {
        return perSpin(node, place)
                .mapToDouble(entry -> Nodes.number(entry, place))
                .toArray();
    }

    private static int colour(Node node) {
        String digits = Nodes.text(node, "colours").replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{6}|\\p{XDigit}{3}")) {
            throw Nodes.fault(node, "colours holds '" + digits + "'; write a colour in quotes, as \"#3b7dd8\"");
        }
        return Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits, 16);
    }

    /** Returns the items of a list that cannot rightly be longer than the number of spins. */
    private static Stream<Node> perSpin(Node node, String place) {
        List<Node> items = Nodes.list(node, place);
        if (items.size() > Spins.MAX) {
            throw Nodes.fault(
                    node, place + " has " + items.size() + " entries, but a model has at most " + Spins.MAX + " spins");
        }
        return items.stream();
    }
}
