package dev.oriel.internal.monotone;

import dev.oriel.internal.past.Chain;

/**
 * A low and a high spin for each vertex, <em>packed</em> as the two halves of an {@code int}, so that one sum serves both.
 * The vertices with even numbers are stored first, so that a {@link Frame.Run}, and each set of its neighbours, is one
 * slice of the array.
 */
final class SpinRanges {
    private static final int HALF = 16;

    final int[] packed;
    private final int evens;

    SpinRanges(int vertices) {
        packed = new int[vertices];
        evens = (vertices + 1) / 2;
    }

    static int pack(int low, int high) {
        return low | high << HALF;
    }

    static int low(int packed) {
        return packed & ((1 << HALF) - 1);
    }

    static int high(int packed) {
        return packed >>> HALF;
    }

    /** Returns where a vertex is stored. */
    int slot(int vertex) {
        return (vertex >> 1) + (vertex & 1) * evens;
    }

    int get(int vertex) {
        return packed[slot(vertex)];
    }

    void set(int vertex, int low, int high) {
        packed[slot(vertex)] = pack(low, high);
    }

    SpinRanges copy() {
        SpinRanges copy = new SpinRanges(packed.length);
        System.arraycopy(packed, 0, copy.packed, 0, packed.length);
        return copy;
    }

    /** Returns each vertex's spin, or a mark where its bounds differ. */
    byte[] spins() {
        byte[] spins = new byte[packed.length];
        for (int vertex = 0; vertex < spins.length; vertex++) {
            int both = get(vertex);
            spins[vertex] = low(both) == high(both) ? (byte) both : Chain.NEEDS_DEPTH;
        }
        return spins;
    }
}
