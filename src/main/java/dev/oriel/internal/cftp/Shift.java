package dev.oriel.internal.cftp;

/**
 * A move of every lane by one position along an axis. Word i becomes {@code word[i + low] >>> right} in the lanes of the
 * mask, and {@code word[i + high] << left} in the others.
 */
record Shift(int low, int right, int high, int left, long mask) {
    static final Shift NONE = new Shift(0, 0, 0, 0, -1);

    long of(long lowWord, long highWord) {
        long entering = highWord << left;
        return entering ^ ((entering ^ (lowWord >>> right)) & mask);
    }
}
