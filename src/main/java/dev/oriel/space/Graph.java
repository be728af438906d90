package dev.oriel.space;

import dev.oriel.run.InvalidInputException;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongArrayList;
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
            if (edge.length != 2) {
                throw notAPair(vertices);
            }
            builder.join(edge[0], edge[1]);
        }
        return builder.build();
    }

    private static InvalidInputException notAPair(int vertices) {
        return new InvalidInputException("an edge is a pair of vertices from 0 to " + (vertices - 1));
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
        private final LongArrayList edges = new LongArrayList();

        /** A hash table, at most half full, of each edge's number plus 1. It is a quarter of the size of a set of pairs. */
        private int[] slots = new int[16];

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

        /** Tells whether there is a vertex of this name. */
        public boolean contains(String name) {
            return numbers.containsKey(name);
        }

        /** Returns the number of the vertex with this name, which is added if it is new. */
        public int numberOf(String name) {
            int vertex = numbers.getOrDefault(name, names.size());
            if (vertex == names.size()) {
                if (vertex == MAX_VERTICES) {
                    throw new InvalidInputException("a graph may have at most " + MAX_VERTICES + " vertices");
                }
                numbers.put(name, vertex);
                names.add(name);
            }
            return vertex;
        }

        /** Returns the number of the edge between two vertices, given by number, which is added if it is new. */
        public int join(int from, int to) {
            if (Math.min(from, to) < 0 || Math.max(from, to) >= names.size()) {
                throw notAPair(names.size());
            }
            if (from == to) {
                throw new InvalidInputException("'" + names.get(from) + "' is joined to itself; remove the self-loop");
            }
            long pair = (long) from << 32 | to;
            int slot = slotOf(pair);
            if (slots[slot] != 0) {
                merged++;
                return slots[slot] - 1;
            }
            if (edges.size() == MAX_EDGES) {
                throw new InvalidInputException("a graph may have at most " + MAX_EDGES + " edges");
            }
            edges.add(pair);
            slots[slot] = edges.size();
            if (2 * edges.size() > slots.length) {
                slots = new int[2 * slots.length];
                for (int edge = 0; edge < edges.size(); edge++) {
                    slots[slotOf(edges.getLong(edge))] = edge + 1;
                }
            }
            return edges.size() - 1;
        }

        /** Returns the slot that holds a pair, either way round, or else the empty one where it belongs. */
        private int slotOf(long pair) {
            long reverse = Long.rotateLeft(pair, 32);
            int slot = (int) HashCommon.murmurHash3(Math.min(pair, reverse)) & (slots.length - 1);
            while (slots[slot] != 0
                    && edges.getLong(slots[slot] - 1) != pair
                    && edges.getLong(slots[slot] - 1) != reverse) {
                slot = (slot + 1) & (slots.length - 1);
            }
            return slot;
        }
    }
}
