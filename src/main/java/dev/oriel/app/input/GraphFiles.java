package dev.oriel.app.input;

import dev.oriel.FiniteSampler;
import dev.oriel.model.Model;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A graph as its files give it. A file is read rightly, or refused with a message that names the cause. */
public final class GraphFiles {
    private final Path edgeFile;
    private final WeightedGraph weighted;
    private final @Nullable VertexFile vertices;

    private GraphFiles(Path edgeFile, WeightedGraph weighted, @Nullable VertexFile vertices) {
        this.edgeFile = edgeFile;
        this.weighted = weighted;
        this.vertices = vertices;
    }

    /**
     * Reads the edges, in the format that their file's extension names, and any list of the vertices.
     *
     * @param hasHeader whether a table has a header, whatever its names
     * @param weightColumn the name or number of the column of weights, or {@code none}
     * @param notes takes what the user should know of how the files were read
     */
    public static GraphFiles read(
            Path edgeFile,
            @Nullable Path vertexFile,
            boolean hasHeader,
            @Nullable String weightColumn,
            Consumer<String> notes)
            throws IOException {
        WeightChoice choice = new WeightChoice(weightColumn);
        EdgeList edges = new EdgeList(edgeFile, choice, notes);
        String extension = edgeFile.toString().toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", "");
        boolean table = false;
        try (Lines lines = new Lines(edgeFile)) {
            switch (extension) {
                case "gal" -> SpatialWeights.readGal(lines, edges);
                case "gwt" -> SpatialWeights.readGwt(lines, edges);
                case "col", "clq", "gr", "dimacs" -> Dimacs.read(lines, edges);
                case "mtx" -> MatrixMarket.read(lines, edges);
                case "graphml", "gml", "gexf", "net", "dot", "adjlist", "json", "xlsx", "npy", "npz", "gz", "zip" ->
                    throw new InvalidInputException(
                            edgeFile
                                    + " is in a format that is not read; save the graph as a table of edges, or as .gal, .gwt, .dimacs or .mtx");
                default -> {
                    table = true;
                    EdgeTable.read(lines, hasHeader, edges);
                }
            }
        }
        if (!table && choice.isNamed() && !choice.matches("weight") && choice.numbered() != 2) {
            throw choice.notFound(
                    "a ." + extension + " file has no named columns; its weights are read unless you give none");
        }
        VertexFile vertices = vertexFile == null ? null : VertexFile.read(vertexFile, hasHeader, edges, notes);
        WeightedGraph weighted = edges.finish(vertexFile == null ? "has no record" : "is not in " + vertexFile);
        if (!table && weightColumn == null && !weighted.weights().isEmpty()) {
            notes.accept(
                    "the numbers in " + edgeFile + " weigh the edges; if they are distances, give --edge-weight none");
        }
        return new GraphFiles(edgeFile, weighted, vertices);
    }

    /** Returns the graph, with its vertices in the order of the output. */
    public Graph graph() {
        return weighted.graph();
    }

    /** Returns the weight of an edge. */
    public double weight(int edge) {
        return edge < weighted.weights().size() ? weighted.weights().getDouble(edge) : 1;
    }

    /** Starts the sampler of a model on the graph, with the files' weights, fields, lists and pins. */
    public FiniteSampler.OnGraph builder(Model model) {
        Graph graph = graph();
        FiniteSampler.OnGraph builder = FiniteSampler.onGraph(model, graph);
        IntStream.range(0, weighted.weights().size())
                .filter(edge -> weight(edge) != 1)
                .forEach(edge -> {
                    try {
                        builder.edgeWeight(graph.source(edge), graph.target(edge), weight(edge));
                    } catch (InvalidInputException e) {
                        throw new InvalidInputException(
                                edgeFile + " gives the edge from '" + graph.name(graph.source(edge)) + "' to '"
                                        + graph.name(graph.target(edge)) + "' the weight " + weight(edge) + ", but "
                                        + e.getMessage() + "; to sample without weights, give --edge-weight none",
                                e);
                    }
                });
        if (vertices != null) {
            vertices.condition(builder);
        }
        return builder;
    }

    static String ignoring(Path file, Collection<String> columns) {
        return "ignored in " + file + ": " + String.join(", ", columns).replaceAll("\\p{Cntrl}", " ");
    }
}
