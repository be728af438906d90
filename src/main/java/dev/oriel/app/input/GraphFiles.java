package dev.oriel.app.input;

import dev.oriel.FiniteSampler;
import dev.oriel.app.input.EdgeList.WeightedGraph;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A graph as its files give it. A file is read rightly, or refused with a message that names the cause. */
public final class GraphFiles {
    private static final String FORMATS = "gal|gwt|col|clq|gr|dimacs|mtx";
    private static final String OTHER_FORMATS =
            "graphml|gml|gexf|net|paj|dot|gv|adjlist|lgl|leda|metis|tgf|g6|s6|json|xlsx?|ods|parquet|npy|npz|gz|zip";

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
     * @param weightColumn the name or number of the column of weights, or {@code none}
     * @param notes takes what the user should know of how the files were read
     */
    public static GraphFiles read(
            Path edgeFile,
            @Nullable Path vertexFile,
            FirstRow header,
            @Nullable String weightColumn,
            Consumer<String> notes)
            throws IOException {
        EdgeList edges = new EdgeList(edgeFile, new WeightChoice(weightColumn), notes);
        String extension = edgeFile.toString().toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", "");
        if (extension.matches(OTHER_FORMATS)) {
            throw new InvalidInputException(
                    edgeFile
                            + " is in a format that is not read; save the graph as a table of edges, or as .gal, .gwt, .dimacs or .mtx");
        }
        if (extension.matches(FORMATS) && !edges.choice.allowsThirdColumn()) {
            throw edges.choice.notFound(
                    "a ." + extension + " file has no named columns; its weights are read unless you give none");
        }
        try (TextLines lines = new TextLines(edgeFile);
                TextLines list = vertexFile == null ? null : new TextLines(vertexFile)) {
            switch (extension) {
                case "gal" -> SpatialWeights.readGal(lines, edges);
                case "gwt" -> SpatialWeights.readGwt(lines, edges);
                case "col", "clq", "gr", "dimacs" -> Dimacs.read(lines, edges);
                case "mtx" -> MatrixMarket.read(lines, edges);
                default -> EdgeTable.read(lines, header, list == null ? List.of() : list.peek(), edges);
            }
            VertexFile vertices = list == null ? null : new VertexFile(list, header, edges, notes);
            WeightedGraph weighted = edges.finish(vertexFile);
            if (extension.matches(FORMATS)
                    && weightColumn == null
                    && !weighted.weights().isEmpty()) {
                notes.accept("the numbers in " + edgeFile
                        + " weigh the edges; if they are distances, give --edge-weight none");
            }
            if (!weighted.fields().isEmpty()) {
                notes.accept(
                        "the rows of " + edgeFile + " that join a vertex to itself are fields, which beta multiplies");
            }
            return new GraphFiles(edgeFile, weighted, vertices);
        }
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
        for (int edge = 0; edge < weighted.weights().size(); edge++) {
            try {
                if (weight(edge) != 1) {
                    builder.edgeWeight(graph.source(edge), graph.target(edge), weight(edge));
                }
            } catch (InvalidInputException e) {
                throw new InvalidInputException(
                        edgeFile + " gives the edge from '" + graph.name(graph.source(edge)) + "' to '"
                                + graph.name(graph.target(edge)) + "' the weight " + weight(edge) + ", but "
                                + e.getMessage() + "; to sample without weights, give --edge-weight none",
                        e);
            }
        }
        if (!weighted.fields().isEmpty() && !model.is(Family.ISING) && !model.is(Family.AUTOLOGISTIC)) {
            throw new InvalidInputException(
                    edgeFile
                            + " joins vertices to themselves, which gives a field only under ising and autologistic; remove the self-loops, and give any fields in --vertices");
        }
        weighted.fields().int2DoubleEntrySet().forEach(entry -> {
            double field = model.parameters().getOrDefault("beta", 1.0) * entry.getDoubleValue();
            builder.logField(
                    entry.getIntKey(),
                    field * builder.spins().value(0),
                    field * builder.spins().value(1));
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
