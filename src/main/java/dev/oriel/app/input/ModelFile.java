package dev.oriel.app.input;

import dev.oriel.model.CustomModel;
import dev.oriel.model.Models;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Reads a model from YAML, or from JSON, which is YAML too. Scalars are taken as written, with none of YAML's guessing, so
 * a spin may be named {@code no} or {@code 010}.
 */
public final class ModelFile {
    private static final int MOST_MEGABYTES = 2;

    private ModelFile() {}

    /** Tells whether a command-line argument names a model file. */
    public static boolean isNamedBy(String argument) {
        return argument.toLowerCase(Locale.ROOT).matches("(?s).*\\.(ya?ml|json)");
    }

    /** Reads a model, or throws {@link InvalidInputException} with the place of the fault. */
    public static CustomModel read(Path file) throws IOException {
        String text = Texts.read(file, MOST_MEGABYTES);
        // JSON may be indented with tabs, and may escape a slash; YAML 1.1 allows neither.
        boolean json = text.stripLeading().startsWith("{");
        try {
            return model(new Yaml()
                    .compose(new StringReader(
                            json ? text.replace('\t', ' ').replaceAll("\\\\(/)|(\\\\.)", "$1$2") : text)));
        } catch (MarkedYAMLException e) {
            throw new InvalidInputException(
                    file + ", line " + (e.getProblemMark().getLine() + 1) + ": " + e.getProblem(), e);
        } catch (YAMLException | InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        }
    }

    private static CustomModel model(Node root) {
        if (!(root instanceof MappingNode mapping)) {
            throw new InvalidInputException(
                    "a model file maps the keys spins, field, interaction and colours to their values");
        }
        CustomModel.Builder model = Models.custom();
        entries(mapping).forEach((key, entry) -> {
            Node value = entry.getValueNode();
            switch (key) {
                case "spins" ->
                    model.spins(list(value, key).stream()
                            .map(name -> text(name, key))
                            .toArray(String[]::new));
                case "field" -> model.field(row(value, key));
                case "colours" ->
                    model.colours(list(value, key).stream()
                            .mapToInt(ModelFile::colour)
                            .toArray());
                case "interaction" -> interaction(value, model);
                default ->
                    throw fault(
                            entry.getKeyNode(),
                            "unknown key '" + key + "'; the keys are spins, field, interaction and colours");
            }
        });
        return model.build();
    }

    private static void interaction(Node value, CustomModel.Builder model) {
        if (!(value instanceof MappingNode axes)) {
            model.interaction(matrix(value, "interaction"));
            return;
        }
        List<String> names = IntStream.range(0, Lattice.MAX_DIMENSION)
                .mapToObj(Spins::axisName)
                .toList();
        entries(axes).forEach((axis, entry) -> {
            if (!names.contains(axis)) {
                throw fault(
                        entry.getKeyNode(), "unknown axis '" + axis + "'; the axes are " + String.join(", ", names));
            }
            model.interaction(names.indexOf(axis), matrix(entry.getValueNode(), "interaction " + axis));
        });
    }

    private static Map<String, NodeTuple> entries(MappingNode mapping) {
        Map<String, NodeTuple> entries = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            String key =
                    text(entry.getKeyNode(), "a key").toLowerCase(Locale.ROOT).replace("colors", "colours");
            if (entries.put(key, entry) != null) {
                throw fault(entry.getKeyNode(), "the key '" + key + "' is given twice");
            }
        }
        return entries;
    }

    private static double[][] matrix(Node node, String place) {
        List<Node> rows = list(node, place);
        return IntStream.range(0, rows.size())
                .mapToObj(row -> row(rows.get(row), place + " row " + (row + 1)))
                .toArray(double[][]::new);
    }

    private static double[] row(Node node, String place) {
        return list(node, place).stream()
                .mapToDouble(entry -> number(entry, place))
                .toArray();
    }

    private static double number(Node node, String place) {
        try {
            return new BigDecimal(text(node, place)).doubleValue();
        } catch (NumberFormatException e) {
            throw fault(node, place + " holds '" + text(node, place) + "', which is not a finite number such as 4.5");
        }
    }

    private static int colour(Node node) {
        String digits = text(node, "colours").replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{6}|\\p{XDigit}{3}")) {
            throw fault(node, "colours holds '" + digits + "'; write a colour in quotes, as \"#3b7dd8\"");
        }
        return Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits, 16);
    }

    private static List<Node> list(Node node, String place) {
        if (!(node instanceof SequenceNode sequence)) {
            throw fault(node, place + " must be a list");
        }
        if (sequence.getValue().size() > Spins.MAX) {
            throw fault(
                    node, place + " has " + sequence.getValue().size() + " entries, but a model has at most 64 spins");
        }
        return sequence.getValue();
    }

    private static String text(Node node, String place) {
        if (!(node instanceof ScalarNode scalar)) {
            throw fault(node, place + " holds a list or a map where a single value belongs");
        }
        return scalar.getValue().strip();
    }

    private static InvalidInputException fault(Node node, String problem) {
        return new InvalidInputException("line " + (node.getStartMark().getLine() + 1) + ": " + problem);
    }
}
