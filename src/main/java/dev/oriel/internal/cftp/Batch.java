package dev.oriel.internal.cftp;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Evenly spaced vertices that race one after another, and that one racer serves. */
record Batch(int first, int step, int count, Racer racer) {
    static final int LONGEST = 128;

    /** The step along the rows of a lattice. */
    static final int USUAL_STEP = 4;

    int vertex(int i) {
        return first + i * step;
    }

    /** Returns the pieces of some batches that lie in a set of vertices. */
    static List<Batch> within(List<Batch> batches, BitSet vertices) {
        List<Batch> pieces = new ArrayList<>();
        for (Batch batch : batches) {
            for (int from = 0, end = 0; from < batch.count; from = ++end) {
                while (end < batch.count && vertices.get(batch.vertex(end))) {
                    end++;
                }
                if (end > from) {
                    pieces.add(new Batch(batch.vertex(from), batch.step, end - from, batch.racer));
                }
            }
        }
        return pieces;
    }
}
