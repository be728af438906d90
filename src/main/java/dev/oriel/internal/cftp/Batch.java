package dev.oriel.internal.cftp;

/** Evenly spaced vertices that race one after another, and that one racer serves. */
record Batch(int first, int step, int count, Racer racer) {
    static final int LONGEST = 128;

    /** The step along the rows of a lattice. */
    static final int USUAL_STEP = 4;

    int vertex(int i) {
        return first + i * step;
    }
}
