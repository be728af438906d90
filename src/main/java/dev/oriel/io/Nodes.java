package dev.oriel.io;

import dev.oriel.run.InvalidInputException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * A YAML or JSON document as a tree whose nodes know their lines. Scalars are taken as written, with none of YAML's
 * guessing, so a spin may be named {@code no} or {@code 010}.
 */
final class Nodes {
    private static final Pattern JSON = Pattern.compile("\\s*(\\{\\s*\"|/[/*])");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

    private Nodes() {}

    /** Returns the root of a document, which an empty one lacks. */
    static @Nullable Node parse(String text) {
        if (JSON.matcher(text).lookingAt()) {
            return JsonNodes.parse(text);
        }
        LoaderOptions options = new LoaderOptions();
        // An alias shares its node, and no reader goes deeper than a matrix, so aliases cannot multiply the work.
        options.setMaxAliasesForCollections(Integer.MAX_VALUE);
        try {
            // YAML allows a tab between tokens, but this parser does not.
            return new Yaml(options).compose(new StringReader(text.replace('\t', ' ')));
        } catch (MarkedYAMLException e) {
            throw new InvalidInputException("line " + (e.getProblemMark().getLine() + 1) + ": " + e.getProblem(), e);
        } catch (YAMLException | NumberFormatException e) {
            throw new InvalidInputException("this is not YAML: " + e.getMessage(), e);
        }
    }

    /** Returns a map's values under their keys, which must be among those given, in any letter case. */
    static Map<String, Node> entries(@Nullable Node node, String place, List<String> keys) {
        if (!(node instanceof MappingNode mapping)) {
            String problem = place + " must map keys to values, and its keys are " + String.join(", ", keys);
            throw node == null ? new InvalidInputException(problem) : fault(node, problem);
        }
        Map<String, Node> entries = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            String key =
                    text(entry.getKeyNode(), "a key").toLowerCase(Locale.ROOT).replace("colors", "colours");
            if (!keys.contains(key)) {
                throw fault(
                        entry.getKeyNode(),
                        "unknown key '" + key + "'; the keys of " + place + " are " + String.join(", ", keys));
            }
            if (entries.put(key, entry.getValueNode()) != null) {
                throw fault(entry.getKeyNode(), "the key '" + key + "' is given twice");
            }
        }
        return entries;
    }

    static List<Node> list(Node node, String place) {
        if (!(node instanceof SequenceNode sequence)) {
            throw fault(node, place + " must be a list");
        }
        return sequence.getValue();
    }

    static String text(Node node, String place) {
        if (!(node instanceof ScalarNode scalar)) {
            throw fault(node, place + " holds a list or a map where a single value belongs");
        }
        return scalar.getValue().strip();
    }

    static double number(Node node, String place) {
        String text = text(node, place);
        if (!NUMBER.matcher(text).matches()) {
            throw fault(node, place + " holds '" + text + "', which is not a finite number such as 4.5");
        }
        return Double.parseDouble(text);
    }

    static int integer(Node node, String place) {
        double number = number(node, place);
        if (number != (int) number) {
            throw fault(node, place + " holds '" + text(node, place) + "', which is not a small whole number");
        }
        return (int) number;
    }

    static InvalidInputException fault(Node node, String problem) {
        return new InvalidInputException("line " + (node.getStartMark().getLine() + 1) + ": " + problem);
    }
}
