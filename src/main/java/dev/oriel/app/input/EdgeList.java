package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects the vertices and weighted edges of a file in any format. */
final class EdgeList {
    private static final int MOST_IGNORED = 20;

    /** Two weights of one pair may differ by this share, as those of a symmetric matrix do after arithmetic. */
    private static final double ROUNDING = 1e-12;

    final WeightChoice choice;
    final VertexNames names;

    private final Path file;
    private final Consumer<String> notes;
    private final Graph.Builder graph = Graph.builder();
    private final Set<String> ignored = new LinkedHashSet<>();
    private final Int2DoubleMap fields = new Int2DoubleLinkedOpenHashMap();

    /** The weight of each edge, up to the last that is not 1. */
    private final DoubleArrayList weights = new DoubleArrayList();

    private int edgeCount;
    private int declaredVertices;
    private @Nullable IntList order;

    EdgeList(Path file, WeightChoice choice, Consumer<String> notes) {
        this.file = file;
        this.choice = choice;
        this.notes = notes;
        names = new VertexNames(file, graph);
    }

    int edgeCount() {
        return edgeCount;
    }

    /** Adds an edge, with the text of its weight if it has one. */
    void add(int from, int to, Optional<String> weight, Numbers numbers) {
        boolean read = !choice.isNone()
                || (from == to && weight.filter(Numbers::isNumber).isPresent());
        add(from, to, weight.isPresent() && read ? value(weight.get(), numbers) : 1);
    }

    /** Adds an edge. A loop of weight 0 only marks an island. */
    void add(int from, int to, double weight) {
        if (from == to) {
            if (weight == 0) {
                return;
            }
            throw new InvalidInputException(
                    "a vertex is joined to itself; if that is its field, give it in the column field of --vertices, and in any case remove the self-loop");
        }
        double value = choice.isNone() ? 1 : weight;
        int edge = graph.join(from, to);
        if (edge == edgeCount) {
            edgeCount++;
            if (value != 1) {
                while (weights.size() < edge) {
                    weights.add(1);
                }
                weights.add(value);
            }
        } else if (Math.abs(weight(edge) - value) > ROUNDING * Math.abs(value)) {
            throw new InvalidInputException(
                    "this pair has the weight " + value + " here and " + weight(edge)
                            + " earlier, but an edge has one weight, the same both ways; make the weights symmetric or, if they are row-standardised, give --edge-weight none, which makes every listed pair an edge");
        }
    }

    /** Gives a vertex a field, in the units of the weights. */
    void addField(int vertex, String field, Numbers numbers) {
        double value = value(field, numbers);
        if (fields.getOrDefault(vertex, value) != value) {
            throw new InvalidInputException(
                    "this vertex has the field " + value + " here and " + fields.get(vertex) + " earlier");
        }
        if (value != 0) {
            fields.put(vertex, value);
        }
    }

    static double value(String weight, Numbers numbers) {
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

    /** Records the number of vertices that the file declares. */
    void declare(int vertices) {
        declaredVertices = vertices;
    }

    /** Sets the order of the output, in which no vertex comes twice. */
    void arrange(IntList vertices) {
        order = vertices;
    }

    /** Puts the declared vertices in the order of their names, which count from a number, and adds those that are new. */
    void arrangeByNumber(Row declaration, int first) {
        arrange(IntArrayList.toList(IntStream.range(first, first + declaredVertices)
                .map(name -> names.number(declaration, Integer.toString(name)))));
    }

    /**
     * Returns the graph in its order, without the edges of weight 0.
     *
     * @param vertexFile the list that gave the order, if one did
     */
    WeightedGraph finish(@Nullable Path vertexFile) {
        names.checkNumbers();
        Graph read = graph.build();
        IntList vertices = order != null ? order : IntArrayList.toList(IntStream.range(0, names.count()));
        int[] place = new int[names.count()];
        Arrays.fill(place, -1);
        IntStream.range(0, vertices.size()).forEach(next -> place[vertices.getInt(next)] = next);
        for (int vertex = 0; vertex < place.length; vertex++) {
            if (place[vertex] < 0) {
                throw names.fault(
                        vertex,
                        "the vertex '" + read.name(vertex) + "' is not "
                                + (vertexFile == null ? "among those that the file declares" : "in " + vertexFile));
            }
        }
        if (declaredVertices > 0 && declaredVertices != names.count()) {
            throw new InvalidInputException(file + " declares " + declaredVertices + " vertices, but " + names.count()
                    + " are named; list all of them in --vertices");
        }
        if (order == null) {
            names.checkSlips(read);
        }
        if (!ignored.isEmpty()) {
            notes.accept(GraphFiles.ignoring(file, ignored) + "; --edge-weight picks a column of weights");
        }
        Int2DoubleMap placedFields = new Int2DoubleLinkedOpenHashMap();
        fields.int2DoubleEntrySet()
                .forEach(field -> placedFields.put(place[field.getIntKey()], field.getDoubleValue()));
        if (order == null && names.arePlain() && weights.doubleStream().noneMatch(weight -> weight == 0)) {
            return new WeightedGraph(read, weights, placedFields);
        }
        Graph.Builder arranged = Graph.builder();
        vertices.forEach(vertex -> arranged.vertex(names.label(vertex, read.name(vertex))));
        DoubleArrayList kept = new DoubleArrayList();
        for (int edge = 0; edge < edgeCount; edge++) {
            if (weight(edge) != 0) {
                arranged.join(place[read.source(edge)], place[read.target(edge)]);
                if (edge < weights.size()) {
                    kept.add(weight(edge));
                }
            }
        }
        return new WeightedGraph(arranged.build(), kept, placedFields);
    }

    /**
     * A graph as its file gives it.
     *
     * @param weights the weights of the first edges; all later ones weigh 1
     * @param fields the fields of a spin glass, by vertex
     */
    record WeightedGraph(Graph graph, DoubleArrayList weights, Int2DoubleMap fields) {}
}
