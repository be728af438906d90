package dev.oriel.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Parses JSON into the tree that YAML gives. It allows the comments and trailing commas of files edited by hand. */
final class JsonNodes {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(50).build())
            .build();

    private JsonNodes() {}

    static Node parse(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new InvalidInputException("there is nothing but comments");
            }
            Node root = current(parser);
            if (parser.nextToken() != null) {
                throw Nodes.fault(current(parser), "more follows the end of the JSON object");
            }
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            // The parser's asides name its own classes and settings.
            String problem = e.getOriginalMessage().replaceFirst("(?s)( \\((for|start marker) |[:,] [^:,]*`).*", "");
            throw new InvalidInputException(
                    (place == null ? "" : "line " + place.getLineNr() + ": ") + "this is not JSON: " + problem, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads the key or value that starts at the parser's current token. */
    private static Node current(JsonParser parser) throws IOException {
        Mark line = new Mark("", 0, parser.currentTokenLocation().getLineNr() - 1, 0, new int[0], 0);
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            List<NodeTuple> entries = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                Node key = current(parser);
                parser.nextToken();
                entries.add(new NodeTuple(key, current(parser)));
            }
            return new MappingNode(Tag.MAP, true, entries, line, line, FlowStyle.FLOW);
        }
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(current(parser));
            }
            return new SequenceNode(Tag.SEQ, true, items, line, line, FlowStyle.FLOW);
        }
        return new ScalarNode(Tag.STR, parser.getText(), line, line, ScalarStyle.PLAIN);
    }
}
