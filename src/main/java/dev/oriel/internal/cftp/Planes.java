package dev.oriel.internal.cftp;

/**
 * The noise of one word in one sweep: a sequence of random words, the <em>planes</em>, in which each lane reads its own
 * bit. The first plane is the lanes' signs, and the next 48 are their magnitudes, most significant first.
 *
 * <p>Planes come from the round of Doty-Humphrey's SFC64 generator, which needs no multiplication and so vectorises
 * well everywhere. Its state is the exclusive or of the word's three keys with the sweep's three. Being fully random,
 * it needs no counter against short cycles. But two words in two sweeps have states that cancel, a pattern that can be
 * measured in the first three outputs; four are discarded.
 */
final class Planes {
    static final int DISCARDED = 4;
    static final int MAGNITUDE_BITS = 48;

    private long a;
    private long b;
    private long c;

    Planes(long a, long b, long c) {
        this.a = a;
        this.b = b;
        this.c = c;
        for (int round = 0; round < DISCARDED; round++) {
            next();
        }
    }

    long next() {
        long plane = a + b;
        a = b ^ (b >>> 11);
        b = c + (c << 3);
        c = Long.rotateLeft(c, 24) + plane;
        return plane;
    }
}
