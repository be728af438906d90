package dev.oriel.app.input;

import dev.oriel.space.Graph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the files of tests, in whose text " / " ends a line and "→" is a tab, and describes what was read. */
final class Graphs {
    private Graphs() {}

    static Path write(Path folder, String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text.replace(" / ", "\n").replace('→', '\t') + "\n");
    }

    static FirstRow firstRow(String options) {
        String given = String.valueOf(options);
        return given.contains("--header")
                ? FirstRow.HEADER
                : given.contains("--no-header") ? FirstRow.DATA : FirstRow.UNSTATED;
    }

    /** Reads files under any of {@code --header}, {@code --no-header} and a value of {@code --edge-weight}. */
    static String read(Path edges, Path vertices, String options, List<String> notes) throws IOException {
        String weight = options == null ? "" : options.replaceAll("--\\S+", "").strip();
        GraphFiles files =
                GraphFiles.read(edges, vertices, firstRow(options), weight.isEmpty() ? null : weight, notes::add);
        Graph graph = files.graph();
        return (IntStream.range(0, graph.vertexCount()).mapToObj(graph::name).collect(Collectors.joining(" ", "", ": "))
                        + IntStream.range(0, graph.edgeCount())
                                .mapToObj(edge -> graph.name(graph.source(edge)) + "-" + graph.name(graph.target(edge))
                                        + (files.weight(edge) == 1 ? "" : "*" + files.weight(edge)))
                                .collect(Collectors.joining(" ")))
                .strip();
    }
}
