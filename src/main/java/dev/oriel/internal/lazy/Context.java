package dev.oriel.internal.lazy;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.noise.Noise;
import java.util.Arrays;
import java.util.function.LongToIntFunction;

/**
 * The spins on which a draw is conditioned: those frozen for good, and on top of them those of the spheres being drawn.
 * The latter are thawed in reverse order, so they lie on a stack, and are found through chains that run down it.
 */
class Context {
    private static final int FIRST_ROOM = 8;

    /** There are so many hashes for each entry that the stack has room for. */
    private static final int SPARSENESS = 8;

    private final LongToIntFunction frozenForGood;

    /** For each hash of a site, the latest entry that has it. Entries count from 1. */
    private int[] latest = new int[SPARSENESS * FIRST_ROOM];

    private long[] sites = new long[FIRST_ROOM];
    private int[] earlier = new int[FIRST_ROOM];
    private byte[] spins = new byte[FIRST_ROOM];
    private int entries;

    /** Starts from a function that gives a site's spin, or {@link Ball#FREE}. */
    Context(LongToIntFunction frozenForGood) {
        this.frozenForGood = frozenForGood;
    }

    private int bucket(long site) {
        return (int) ((site * Noise.GAMMA) >>> Long.numberOfLeadingZeros(latest.length - 1));
    }

    /** Returns a site's spin, or {@link Ball#FREE}. */
    final int spinAt(long site) {
        for (int entry = entries == 0 ? 0 : latest[bucket(site)]; entry != 0; entry = earlier[entry]) {
            if (sites[entry] == site) {
                return spins[entry];
            }
        }
        return frozenForGood.applyAsInt(site);
    }

    final void freeze(long site, int spin) {
        if (++entries == sites.length) {
            grow();
        }
        sites[entries] = site;
        spins[entries] = (byte) spin;
        link(entries);
    }

    private void link(int entry) {
        earlier[entry] = latest[bucket(sites[entry])];
        latest[bucket(sites[entry])] = entry;
    }

    private void grow() {
        sites = Arrays.copyOf(sites, 2 * entries);
        spins = Arrays.copyOf(spins, sites.length);
        earlier = new int[sites.length];
        latest = new int[SPARSENESS * sites.length];
        for (int entry = 1; entry < entries; entry++) {
            link(entry);
        }
    }

    /** Returns a mark for {@link #forgetSince}. */
    int mark() {
        return entries;
    }

    /** Thaws the sites frozen since a mark. */
    void forgetSince(int mark) {
        for (; entries > mark; entries--) {
            latest[bucket(sites[entries])] = earlier[entries];
        }
    }
}
