package dev.oriel.io;

import dev.oriel.model.CustomModel;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;

/** The keys of a model file, as {@code docs/inputs.md} describes them. */
final class ModelNodes {
    private static final List<String> KEYS =
            List.of("spins", "values", "field", "interaction", "sockets", "noise", "colours");
    private static final List<String> LAYER_KEYS = List.of("kind", "scale", "octaves", "strength", "levels");
    private static final List<String> AXES =
            IntStream.range(0, Lattice.MAX_DIMENSION).mapToObj(Spins::axisName).toList();

    private ModelNodes() {}

    static CustomModel model(@Nullable Node root) {
        CustomModel.Builder model = Models.custom();
        Nodes.entries(root, "a model file", KEYS).forEach((key, value) -> {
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
                default ->
                    model.colours(
                            perSpin(value, key).mapToInt(ModelNodes::colour).toArray());
            }
        });
        return model.build();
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
