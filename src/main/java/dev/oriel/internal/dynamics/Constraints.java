package dev.oriel.internal.dynamics;

import dev.oriel.internal.system.Network;
import java.util.BitSet;
import java.util.stream.IntStream;

/** What a start must satisfy: each vertex has values that it allows, and each edge pairs of them. */
interface Constraints {
    /** Returns the value that a vertex starts with, or -1 if it has none. */
    int start(int vertex);

    /** Returns a new set of the values that a vertex allows. */
    BitSet allowed(int vertex);

    int[] neighbours(int vertex);

    /** Returns the values of a vertex's neighbour with some number that fit at least one of a set of its own. */
    BitSet fitting(int vertex, int edge, BitSet own);

    /** Names a vertex for users. */
    String name(int vertex);

    /** Tells whether a vertex's start is not allowed, or does not fit that of a neighbour whose own is allowed. */
    default boolean isFault(int vertex) {
        int[] neighbours = neighbours(vertex);
        return isBarred(vertex)
                || IntStream.range(0, neighbours.length)
                        .anyMatch(edge -> start(neighbours[edge]) >= 0
                                && !fitting(vertex, edge, only(start(vertex))).get(start(neighbours[edge]))
                                && !isBarred(neighbours[edge]));
    }

    private boolean isBarred(int vertex) {
        return start(vertex) < 0 || !allowed(vertex).get(start(vertex));
    }

    static BitSet only(int value) {
        BitSet set = new BitSet();
        set.set(value);
        return set;
    }

    /** Returns the constraints of a network that starts with one spin everywhere. */
    static Constraints of(Network network, int start) {
        return new Constraints() {
            @Override
            public int start(int vertex) {
                return start;
            }

            @Override
            public BitSet allowed(int vertex) {
                return BitSet.valueOf(new long[] {network.weights(vertex).allowed()});
            }

            @Override
            public int[] neighbours(int vertex) {
                return network.neighbours(vertex);
            }

            @Override
            public BitSet fitting(int vertex, int edge, BitSet own) {
                return BitSet.valueOf(new long[] {
                    network.coupling(network.firstPort(vertex) + edge).reverse().compatibleWithAny(own.toLongArray()[0])
                });
            }

            @Override
            public String name(int vertex) {
                return "the vertex with the number " + vertex;
            }
        };
    }
}
