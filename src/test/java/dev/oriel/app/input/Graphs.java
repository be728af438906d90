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

    /** Reads files under an option, which is null, {@code --header} or the value of {@code --edge-weight}. */
    static String read(Path edges, Path vertices, String option, List<String> notes) throws IOException {
        boolean header = "--header".equals(option);
        GraphFiles files = GraphFiles.read(edges, vertices, header, header ? null : option, notes::add);
        Graph graph = files.graph();
        return (IntStream.range(0, graph.vertexCount()).mapToObj(graph::name).collect(Collectors.joining(" ", "", ": "))
                        + IntStream.range(0, graph.edgeCount())
                                .mapToObj(edge -> graph.name(graph.source(edge)) + "-" + graph.name(graph.target(edge))
                                        + (files.weight(edge) == 1 ? "" : "*" + files.weight(edge)))
                                .collect(Collectors.joining(" ")))
                .strip();
    }
}
