package dev.oriel.internal.cftp;

/**
 * The word-parallel steps of a bit-sliced sweep. Each works on {@code count} consecutive words of one array, at the
 * offsets given, and may run on to the next multiple of {@link #ALIGNMENT}. All implementations give the same bits.
 */
interface Kernel {
    /** The most words in a vector. */
    int ALIGNMENT = 8;

    /** The distance between the strips that {@link #compare} writes. It has room for a strip and its overhang. */
    int SLOT = 144;

    /** The two constant strips with which every array starts. */
    int ZEROS = 0;

    int ONES = SLOT;

    /** The strips that {@link #compare} writes: two for each threshold, then the signs, then the ties. */
    int SIGNS = 4 * SLOT;

    int TIES = 5 * SLOT;

    /**
     * Draws each lane's sign and the leading bits of its magnitude, and compares those with two thresholds; see {@link
     * Planes} and {@link ThresholdPair}. With {@code sign = plane ^ side}, it writes {@code sign & below} and {@code sign
     * | ~below} for each threshold, then {@code sign}, then the lanes that tie with either threshold.
     *
     * @param keys where the words' three keys are, {@code keyStride} apart
     * @param time the three keys of this sweep and class
     * @param digits see {@link ThresholdPair#digits}
     */
    void compare(long[] memory, int keys, int keyStride, long[] time, int digits, long side, int out, int count);

    /** Sets {@code out} to a source whose lanes have moved one step along an axis. */
    void shift(long[] memory, int out, int source, Shift shift, int count);

    /** Sets {@code out = without | neighbour & with}: takes one neighbour into account. */
    void absorb(long[] memory, int out, int without, int neighbour, int with, int count);

    /**
     * Sets each lane of {@code out} to that of {@code up[k] ^ invert}, where k of its four neighbours are 1. The third and
     * fourth are shifted as they are read, so the square lattice needs no other pass.
     */
    void select(long[] memory, int out, int[] neighbours, Shift third, Shift fourth, int[] up, long invert, int count);
}
