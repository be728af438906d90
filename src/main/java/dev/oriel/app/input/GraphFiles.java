package dev.oriel.app.input;

import dev.oriel.FiniteSampler;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A graph as its files give it. A file is read rightly, or refused with a message that names the cause. */
public final class GraphFiles {
    private static final String FORMATS = "gal|gwt|col|clq|gr|dimacs|mtx";
    private static final String OTHER_FORMATS =
            "graphml|gml|gexf|net|paj|dot|gv|adjlist|lgl|leda|metis|tgf|g6|s6|json|xlsx?|ods|parquet|npy|npz|gz|zip";

    private final Path edgeFile;
    private final Graph graph;
    private final DoubleArrayList weights;
    private final Int2DoubleMap fields;
    private final @Nullable VertexFile vertices;

    private GraphFiles(EdgeList edges, @Nullable Path vertexFile, @Nullable VertexFile vertices) {
        edgeFile = edges.lines.file;
        graph = edges.finish(vertexFile);
        weights = edges.weights;
        fields = edges.fields;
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
        WeightChoice choice = new WeightChoice(weightColumn);
        String extension = edgeFile.toString().toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", "");
        try (TextLines lines = new TextLines(edgeFile);
                TextLines list = vertexFile == null ? null : new TextLines(vertexFile)) {
            if (extension.matches(OTHER_FORMATS)) {
                throw lines.fault(
                        "is in a format that is not read; save it as a table, or as .gal, .gwt, .dimacs or .mtx");
            }
            if (extension.matches(FORMATS) && !choice.allowsThirdColumn()) {
                throw lines.fault(
                        "has no columns for --edge-weight to pick; its weights are read unless you give none");
            }
            EdgeList edges = new EdgeList(lines, choice, notes);
            boolean asked = false;
            switch (extension) {
                case "gal" -> SpatialWeights.readGal(lines, edges);
                case "gwt" -> SpatialWeights.readGwt(lines, edges);
                case "col", "clq", "gr", "dimacs" -> Dimacs.read(lines, edges);
                case "mtx" -> MatrixMarket.read(lines, edges);
                default -> {
                    TextTable table = new TextTable(lines, new EdgeHeader(choice), header, list != null);
                    EdgeTable.read(table, edges);
                    asked = table.asked;
                }
            }
            VertexFile vertices = list == null ? null : new VertexFile(list, header, asked, edges, notes);
            if (extension.matches(FORMATS) && weightColumn == null && !edges.weights.isEmpty()) {
                notes.accept(edgeFile + " has numbers that weigh the edges; for distances, give --edge-weight none");
            }
            if (!edges.fields.isEmpty()) {
                notes.accept("the self-loops in " + edgeFile + " are fields, which beta multiplies");
            }
            return new GraphFiles(edges, vertexFile, vertices);
        }
    }

    /** Returns the graph, with its vertices in the order of the output. */
    public Graph graph() {
        return graph;
    }

    /** Returns the weight of an edge. */
    public double weight(int edge) {
        return edge < weights.size() ? weights.getDouble(edge) : 1;
    }

    /** Starts the sampler of a model on the graph, with the files' weights, fields, lists and pins. */
    public FiniteSampler.OnGraph builder(Model model) {
        FiniteSampler.OnGraph builder = FiniteSampler.onGraph(model, graph);
        for (int edge = 0; edge < weights.size(); edge++) {
            try {
                if (weight(edge) != 1) {
                    builder.edgeWeight(graph.source(edge), graph.target(edge), weight(edge));
                }
            } catch (InvalidInputException e) {
                String edgeName = graph.name(graph.source(edge)) + "--" + graph.name(graph.target(edge));
                String problem = edgeFile + " gives the edge " + edgeName + " the weight " + weight(edge) + ", but ";
                throw new InvalidInputException(problem + e.getMessage() + EdgeList.NO_WEIGHTS, e);
            }
        }
        if (!fields.isEmpty() && !model.is(Family.ISING) && !model.is(Family.AUTOLOGISTIC)) {
            throw new InvalidInputException(
                    edgeFile + " has self-loops, which are fields only under ising and autologistic");
        }
        Spins spins = builder.spins();
        fields.keySet().forEach(vertex -> {
            double field = model.parameters().getOrDefault("beta", 1.0) * fields.get(vertex);
            builder.logField(vertex, field * spins.value(0), field * spins.value(1));
        });
        if (vertices != null) {
            vertices.condition(builder);
        }
        return builder;
    }

    static void noteIgnored(Consumer<String> notes, Path file, Stream<String> columns, String advice) {
        List<String> named = columns.filter(name -> !name.isEmpty()).limit(20).toList();
        if (!named.isEmpty()) {
            notes.accept("ignored in " + file + ": " + String.join(", ", named).replaceAll("\\p{Cntrl}", " ") + advice);
        }
    }
}
