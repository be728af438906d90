package dev.oriel.space;

import dev.oriel.run.InvalidInputException;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * An immutable finite graph without loops or parallel edges. Vertices and edges are numbered from 0 in the order in
 * which they were added, and each vertex has a name.
 */
public final class Graph {
    /** The most vertices that a graph may have. */
    public static final int MAX_VERTICES = 1 << 24;

    /** The most edges that a graph may have. */
    public static final int MAX_EDGES = 1 << 26;

    private final List<String> names;
    private final Object2IntOpenHashMap<String> numbers;
    private final long[] edges;

    private Graph(Builder builder) {
        names = List.copyOf(builder.names);
        numbers = builder.numbers.clone();
        edges = builder.edges.toLongArray();
    }

    /** Returns a builder of a graph that is empty so far. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the graph on vertices named 0 to {@code vertices - 1} with these edges, each a pair of vertices. */
    public static Graph of(int vertices, int[]... edges) {
        Builder builder = builder();
        for (int vertex = 0; vertex < vertices; vertex++) {
            builder.vertex(Integer.toString(vertex));
        }
        for (int[] edge : edges) {
            if (edge.length != 2 || Math.min(edge[0], edge[1]) < 0 || Math.max(edge[0], edge[1]) >= vertices) {
                throw new InvalidInputException("an edge is a pair of vertices from 0 to " + (vertices - 1));
            }
            builder.join(edge[0], edge[1]);
        }
        return builder.build();
    }

    /** Returns the number of vertices. */
    public int vertexCount() {
        return names.size();
    }

    /** Returns the number of edges. */
    public int edgeCount() {
        return edges.length;
    }

    /** Returns the name of a vertex. */
    public String name(int vertex) {
        return names.get(vertex);
    }

    /** Returns the vertex with this name, or throws {@link InvalidInputException} if there is none. */
    public int vertex(String name) {
        int vertex = numbers.getOrDefault(name, -1);
        if (vertex < 0) {
            throw new InvalidInputException("the graph has no vertex named '" + name + "'");
        }
        return vertex;
    }

    /** Returns the end of an edge that was named first. */
    public int source(int edge) {
        return (int) (edges[edge] >>> 32);
    }

    /** Returns the end of an edge that was named second. */
    public int target(int edge) {
        return (int) edges[edge];
    }

    /** Collects vertices and edges. */
    public static final class Builder {
        private final List<String> names = new ArrayList<>();
        private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>();
        private final LongLinkedOpenHashSet edges = new LongLinkedOpenHashSet();
        private int merged;

        private Builder() {}

        /** Adds a vertex, unless there is one of this name. */
        public Builder vertex(String name) {
            numberOf(name);
            return this;
        }

        /** Adds an edge, and any end that is new. A pair given twice, or both ways, is one edge. */
        public Builder edge(String from, String to) {
            join(numberOf(from), numberOf(to));
            return this;
        }

        /** Returns how many of the pairs given so far repeated an earlier one. */
        public int mergedEdges() {
            return merged;
        }

        /** Returns the graph, which must have a vertex. */
        public Graph build() {
            if (names.isEmpty()) {
                throw new InvalidInputException("the graph has no vertices");
            }
            return new Graph(this);
        }

        private int numberOf(String name) {
            if (!numbers.containsKey(name)) {
                if (names.size() == MAX_VERTICES) {
                    throw new InvalidInputException("a graph may have at most " + MAX_VERTICES + " vertices");
                }
                numbers.put(name, names.size());
                names.add(name);
            }
            return numbers.getInt(name);
        }

        private void join(int from, int to) {
            if (from == to) {
                throw new InvalidInputException("'" + names.get(from) + "' is joined to itself; remove the self-loop");
            }
            if (edges.contains((long) to << 32 | from) || !edges.add((long) from << 32 | to)) {
                merged++;
            } else if (edges.size() > MAX_EDGES) {
                throw new InvalidInputException("a graph may have at most " + MAX_EDGES + " edges");
            }
        }
    }
}
