package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects the vertices and weighted edges of a file in any format. Vertices are numbered as they first appear. */
final class EdgeList {
    private static final int MOST_IGNORED = 20;

    private final Path file;
    private final WeightChoice choice;
    private final Consumer<String> notes;
    private final Graph.Builder graph = Graph.builder();
    private final VertexNames names = new VertexNames();
    private final IntArrayList firstLines = new IntArrayList();
    private final Set<String> ignored = new LinkedHashSet<>();

    /** The weight of each edge, up to the last that is not 1. */
    private final DoubleArrayList weights = new DoubleArrayList();

    private int edgeCount;
    private boolean firstEndsRecur;
    private @Nullable IntList order;
    private @Nullable InvalidInputException doubt;
    private @Nullable Row guessedHeader;
    private int declaredVertices;
    private boolean listed;

    EdgeList(Path file, WeightChoice choice, Consumer<String> notes) {
        this.file = file;
        this.choice = choice;
        this.notes = notes;
    }

    WeightChoice choice() {
        return choice;
    }

    int vertexCount() {
        return firstLines.size();
    }

    int edgeCount() {
        return edgeCount;
    }

    boolean has(String name) {
        return graph.contains(VertexNames.key(name));
    }

    /** Returns the number of the vertex that a row names, which is added if it is new. */
    int vertex(Row row, String name) {
        String key = VertexNames.key(name);
        int vertex = graph.numberOf(key);
        if (vertex == vertexCount()) {
            firstLines.add((int) row.line());
            names.first(vertex, key, name);
        } else {
            firstEndsRecur |= vertex < 2;
            names.again(vertex, key, name, row);
        }
        return vertex;
    }

    /** Adds the vertices named 1 to {@code count}, which a row declares. */
    void numberVertices(Row row, int count) {
        for (int name = 1; name <= count; name++) {
            vertex(row, Integer.toString(name));
        }
    }

    /** Tells whether either of the first two vertices has been named again. */
    boolean firstEndsRecur() {
        return firstEndsRecur;
    }

    /** Adds an edge, with the text of its weight if it has one. A loop of weight 0 only marks an island. */
    void add(int from, int to, Optional<String> weight, Numbers numbers) {
        if (from == to
                && weight.filter(Numbers::isNumber)
                        .filter(text -> Numbers.exact(text).signum() == 0)
                        .isPresent()) {
            return;
        }
        double value = weight.isEmpty() || choice.isNone() ? 1 : value(weight.get(), numbers);
        int edge = graph.join(from, to);
        if (edge < edgeCount) {
            if (weight(edge) != value) {
                throw new InvalidInputException(
                        "this pair has the weight " + value + " here and " + weight(edge)
                                + " earlier, but an edge has one weight, the same both ways; make the weights symmetric or, if they are row-standardised, give --edge-weight none, which makes every listed pair an edge");
            }
            return;
        }
        edgeCount++;
        if (value != 1) {
            while (weights.size() < edge) {
                weights.add(1);
            }
            weights.add(value);
        }
    }

    private static double value(String weight, Numbers numbers) {
        double value = Numbers.isNumber(weight) ? numbers.real(weight) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw new InvalidInputException(
                    (weight.isEmpty() ? "the weight is missing" : "the weight '" + weight + "' is not a finite number")
                            + "; to sample without weights, give --edge-weight none");
        }
        return value;
    }

    private double weight(int edge) {
        return edge < weights.size() ? weights.getDouble(edge) : 1;
    }

    /** Records a column that is not read. */
    void ignore(String column) {
        if (!column.isEmpty() && ignored.size() < MOST_IGNORED) {
            ignored.add(column);
        }
    }

    void noteRepeats() {
        int merged = graph.mergedEdges();
        if (merged > 0) {
            notes.accept("merged " + merged + (merged == 1 ? " repeated edge" : " repeated edges"));
        }
    }

    /** Records a complaint that stands unless a list of the vertices settles it. */
    void doubt(InvalidInputException complaint) {
        doubt = complaint;
    }

    /** Records a row that was taken for a header, which is in doubt if a vertex turns out to have one of its names. */
    void guessHeader(Row header) {
        guessedHeader = header;
    }

    /** Records the number of vertices that the file declares. */
    void declare(int vertices) {
        declaredVertices = vertices;
    }

    /** Sets the order of the output, in which no vertex comes twice. */
    void arrange(IntList vertices) {
        order = vertices;
    }

    /** Sets the order to that of a list of the vertices, which also shows whether the first row was an edge. */
    void arrangeAsListed(IntList vertices) {
        order = vertices;
        listed = true;
        if (declaredVertices > 0 || vertices.size() == vertexCount()) {
            doubt = null;
        }
    }

    /**
     * Returns the graph in its order, without the edges of weight 0.
     *
     * @param unlisted what to say of a vertex that the order leaves out
     */
    WeightedGraph finish(String unlisted) {
        if (doubt != null) {
            throw doubt;
        }
        if (guessedHeader != null && guessedHeader.cells().stream().anyMatch(this::has)) {
            throw FirstRow.complaint(guessedHeader, "a header");
        }
        names.check();
        Graph read = graph.build();
        int[] place = places(read, unlisted);
        if (declaredVertices > 0 && declaredVertices != vertexCount()) {
            throw new InvalidInputException(
                    file + " declares " + declaredVertices + " vertices, but " + vertexCount() + " are named");
        }
        if (!listed && declaredVertices == 0) {
            VertexNames.nearTwins(read, graph::contains).ifPresent(twins -> {
                throw Row.fault(
                        file,
                        firstLines.getInt(twins.get(1)),
                        "'" + read.name(twins.get(0)) + "' and '" + read.name(twins.get(1))
                                + "' may be one vertex or two; spell one vertex in one way or, if they are two, list all the vertices in --vertices");
            });
        }
        if (!ignored.isEmpty()) {
            notes.accept(GraphFiles.ignoring(file, ignored) + "; --edge-weight picks a column of weights");
        }
        if (order == null && names.arePlain() && !weights.contains(0.0) && !weights.contains(-0.0)) {
            return new WeightedGraph(read, weights);
        }
        Graph.Builder arranged = Graph.builder();
        for (int next = 0; next < vertexCount(); next++) {
            int vertex = order == null ? next : order.getInt(next);
            arranged.vertex(names.label(vertex, read.name(vertex)));
        }
        DoubleArrayList kept = new DoubleArrayList();
        for (int edge = 0; edge < edgeCount; edge++) {
            if (weight(edge) != 0) {
                arranged.join(place[read.source(edge)], place[read.target(edge)]);
                if (edge < weights.size()) {
                    kept.add(weight(edge));
                }
            }
        }
        return new WeightedGraph(arranged.build(), kept);
    }

    private int[] places(Graph read, String unlisted) {
        int[] place = new int[vertexCount()];
        Arrays.fill(place, -1);
        for (int next = 0; next < (order == null ? place.length : order.size()); next++) {
            place[order == null ? next : order.getInt(next)] = next;
        }
        for (int vertex = 0; vertex < place.length; vertex++) {
            if (place[vertex] < 0) {
                throw Row.fault(file, firstLines.getInt(vertex), "the vertex '" + read.name(vertex) + "' " + unlisted);
            }
        }
        return place;
    }
}
