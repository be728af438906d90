package dev.oriel.internal.cftp;

/**
 * The noise of one word in one sweep: a sequence of random words, the <em>planes</em>, in which each lane reads its own
 * bit. The first 14 planes are the top 14 bits of the lanes' magnitudes, <em>least</em> significant first, which can be
 * compared with a threshold without a branch. Then come the signs. The other 34 bits follow, most significant first, and
 * are drawn only while some lane is still tied.
 *
 * <p>Planes come from the round of Doty-Humphrey's SFC64 generator, which needs no multiplication and so vectorises well
 * everywhere. Its state is the exclusive or of the word's three keys with the sweep's three. Being fully random, it needs
 * no counter against short cycles. docs/exactness.md says how far that falls short of independent bits.
 */
final class Planes {
    static final int MAGNITUDE_BITS = 48;
    static final int LEADING_BITS = 14;

    private long a;
    private long b;
    private long c;

    /** Starts the planes of a word, whose keys lie {@code stride} apart, in the sweep with these three keys. */
    Planes(long[] memory, int keys, int stride, long[] time) {
        a = memory[keys] ^ time[0];
        b = memory[keys + stride] ^ time[1];
        c = memory[keys + 2 * stride] ^ time[2];
    }

    long next() {
        long plane = a + b;
        a = b ^ (b >>> 11);
        b = c + (c << 3);
        c = Long.rotateLeft(c, 24) + plane;
        return plane;
    }

    /** Reads the leading bits into an array, most significant first, and returns the signs. */
    long lead(long[] magnitude) {
        for (int bit = LEADING_BITS - 1; bit >= 0; bit--) {
            magnitude[bit] = next();
        }
        return next();
    }

    /** Returns a threshold's bit, counting from the most significant, in every lane. */
    static long spread(long threshold, int bit) {
        return threshold << (Long.SIZE - MAGNITUDE_BITS + bit) >> (Long.SIZE - 1);
    }
}
