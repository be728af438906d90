package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects the vertices and weighted edges of a file in any format. */
final class EdgeList {
    static final String NO_WEIGHTS = "; to sample without weights, give --edge-weight none";

    /** Two weights of one pair may differ by this share, as those of a symmetric matrix do after arithmetic. */
    private static final double ROUNDING = 1e-12;

    final TextLines lines;
    final WeightChoice choice;
    final VertexNames names;

    final Set<String> ignored = new LinkedHashSet<>();

    /** The fields of a spin glass, by vertex. */
    final Int2DoubleMap fields = new Int2DoubleLinkedOpenHashMap();

    /** The weight of each edge, up to the last that is not 1. */
    final DoubleArrayList weights = new DoubleArrayList();

    /** The vertices in the order of the output, if a file gives one. */
    int @Nullable [] order;

    int edgeCount;
    private int declared;
    private final Consumer<String> notes;
    private final Graph.Builder graph = Graph.builder();

    EdgeList(TextLines lines, WeightChoice choice, Consumer<String> notes) {
        this.lines = lines;
        this.choice = choice;
        this.notes = notes;
        names = new VertexNames(lines.file, graph);
    }

    /** Adds the edge of a row, given the text of its weight. */
    void add(Row row, int from, int to, String weight) {
        boolean read = !weight.equals("1") && (!choice.isNone() || (from == to && Numbers.isNumber(weight)));
        double value = read ? value(row, weight) : 1;
        row.blame(() -> join(from, to, value));
    }

    /** Adds an edge. A loop of weight 0 only marks an island. */
    void join(int from, int to, double weight) {
        if (from == to && weight == 0) {
            return;
        }
        if (from == to) {
            throw new InvalidInputException(
                    "a vertex is joined to itself; remove the self-loop, and give any field in --vertices");
        }
        double value = choice.isNone() ? 1 : weight;
        int edge = graph.join(from, to);
        if (edge == edgeCount) {
            edgeCount++;
            while (value != 1 && weights.size() <= edge) {
                weights.add(weights.size() < edge ? 1 : value);
            }
        } else if (Math.abs(weight(edge) - value) > ROUNDING * Math.abs(value)) {
            throw new InvalidInputException("this pair has the weight " + value + " here and " + weight(edge)
                    + " earlier; make the weights symmetric or, if they are row-standardised, give --edge-weight none");
        }
    }

    /** Gives a vertex a field, in the units of the weights. */
    void addField(Row row, int vertex, String field) {
        double value = value(row, field);
        row.refuseIf(fields.getOrDefault(vertex, value) != value, "gives its vertex a second, different field");
        if (value != 0) {
            fields.put(vertex, value);
        }
    }

    double value(Row row, String weight) {
        double value = Numbers.isNumber(weight) ? lines.numbers.real(row, weight) : Double.NaN;
        row.refuseIf(!Double.isFinite(value), "has no finite number for a weight" + NO_WEIGHTS);
        return value;
    }

    private double weight(int edge) {
        return edge < weights.size() ? weights.getDouble(edge) : 1;
    }

    void noteRepeats() {
        int merged = graph.mergedEdges();
        if (merged > 0) {
            notes.accept("merged " + merged + (merged == 1 ? " repeated edge" : " repeated edges"));
        }
    }

    /** Records and returns the number of vertices that a cell declares. */
    int declare(Row row, int column) {
        declared = Numbers.integer(row, column, "the number of vertices", 1, Graph.MAX_VERTICES);
        return declared;
    }

    /** Puts the declared vertices in the order of their names, which count from a number, and adds those that are new. */
    void arrangeByNumber(Row declaration, int first) {
        order = IntStream.range(first, first + declared)
                .map(name -> names.number(declaration, "" + name))
                .toArray();
    }

    /** Returns the graph in its order, without the edges of weight 0, and renumbers the weights and fields to match. */
    Graph finish(@Nullable Path vertexFile) {
        Graph read = graph.build();
        names.check(read, order != null);
        int[] vertices =
                order != null ? order : IntStream.range(0, names.count()).toArray();
        int[] place = new int[names.count()];
        Arrays.fill(place, -1);
        IntStream.range(0, vertices.length).forEach(next -> place[vertices[next]] = next);
        for (int vertex = 0; vertex < place.length; vertex++) {
            if (place[vertex] < 0) {
                String list = vertexFile == null ? "among those that the file declares" : "in " + vertexFile;
                throw names.fault(vertex, "the vertex '" + read.name(vertex) + "' is not " + list);
            }
        }
        if (declared > 0 && declared != place.length) {
            throw lines.fault("declares " + declared + " vertices, but " + place.length
                    + " are named; list all of them in --vertices");
        }
        GraphFiles.noteIgnored(notes, lines.file, ignored.stream(), "; --edge-weight picks a column of weights");
        if (order == null && names.arePlain() && weights.doubleStream().noneMatch(weight -> weight == 0)) {
            return read;
        }
        Graph.Builder arranged = Graph.builder();
        IntStream.of(vertices).forEach(vertex -> arranged.vertex(names.label(vertex, read.name(vertex))));
        IntStream.range(0, edgeCount)
                .filter(edge -> weight(edge) != 0)
                .forEach(edge -> arranged.join(place[read.source(edge)], place[read.target(edge)]));
        weights.removeIf(weight -> weight == 0);
        Int2DoubleMap unplaced = new Int2DoubleLinkedOpenHashMap(fields);
        fields.clear();
        unplaced.keySet().forEach(vertex -> fields.put(place[vertex], unplaced.get(vertex)));
        return arranged.build();
    }
}
