package dev.oriel.internal.cftp;

/**
 * The word-parallel steps of a bit-sliced sweep. Each works on {@code count} consecutive words of one array, at the
 * offsets given; {@code count} is a multiple of {@link #ALIGNMENT}. All implementations give the same bits.
 */
interface Kernel {
    /** The most words in a vector. */
    int ALIGNMENT = 8;

    /**
     * Draws each lane's uniform number and compares it with two thresholds; see {@link Planes} and {@link HeatBath}.
     *
     * @param keys where the words' three keys are, {@code keyStride} apart
     * @param time the three keys of this sweep and class
     * @param sign receives the sign plane
     * @param below receives the lanes whose magnitude is below {@code first}, and {@code belowStride} further on, those
     *     below {@code second}
     */
    void compare(long[] memory, int keys, int keyStride, long[] time, long first, long second, int sign, int below, int belowStride, int count);

    /** Sets {@code out = ((sign ^ side) & below) ^ invert}. */
    void orient(long[] memory, int out, int sign, long side, int below, long invert, int count);

    /** Sets {@code out = (low >>> right) & mask | (high << left) & ~mask}: moves every lane one step along an axis. */
    void shift(long[] memory, int out, int low, int right, int high, int left, long mask, int count);

    /** Sets {@code out = without | neighbour & with}: takes one neighbour into account. */
    void absorb(long[] memory, int out, int without, int neighbour, int with, int count);

    /** Sets each lane of {@code out} to that of {@code up[k] ^ invert}, where k of its four neighbours are 1. */
    void select(long[] memory, int out, int[] neighbours, int[] up, long invert, int count);
}
