package dev.oriel.internal.cftp;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Settles one site of a plain planar lattice, at a small part of a {@link BitSweep}'s cost. The 16x16 sites around it take one
 * word for each class and bound. They straddle four cells, whose noise is shifted together. Noise does not depend on spins, so
 * the kernel draws that of eight sweeps as one strip. Safe to share between threads.
 */
final class LoneSite {
    static final int SWEEPS_AT_ONCE = 8;

    private static final int SLOT = Kernel.SLOT;
    private static final int KEYS = 2 * SLOT;
    private static final int COMPARED = KEYS + 3 * SLOT;
    private static final int[] CLASSES_IN_TURN = {0, 3, 1, 2};
    private static final long[] NO_TIME = new long[3];
    private static final Lanes CELL = new Lanes(Box.ofSize(16, 16), 0);

    /** A model has at most nine thresholds. */
    private static final ThreadLocal<long[]> MEMORY = ThreadLocal.withInitial(() -> {
        long[] memory = new long[COMPARED + 22 * SLOT];
        Arrays.fill(memory, Kernel.ONES, Kernel.ONES + SLOT, -1);
        return memory;
    });

    private final BitRules rules;
    private final int[][] neighbours = new int[4][];
    private final long[] rims = new long[4];
    private final int[] strips;

    LoneSite(Mesh mesh, BitRules rules) {
        this.rules = rules;
        Arrays.setAll(
                neighbours,
                parities -> Arrays.stream(Neighbour.of(mesh, CELL, parities))
                        .mapToInt(this::place)
                        .toArray());
        Arrays.setAll(rims, parities -> CELL.layer(0, 7 * (parities & 1)) | CELL.layer(1, 7 * (parities >> 1)));
        strips = IntStream.rangeClosed(0, neighbours[0].length)
                .map(ones -> rules.strip(ones, COMPARED))
                .toArray();
    }

    /** Returns a site's spin or a mark, after a number of sweeps that is a multiple of {@link #SWEEPS_AT_ONCE}. */
    byte settle(Noise noise, long[] site, int sweeps, Kernel kernel) {
        long left = (site[0] - 7) & -2;
        long top = (site[1] - 7) & -2;
        int right = (int) (left & 15) / 2;
        int down = (int) (top & 15) / 2;
        Shift across = new Shift(0, right, 0, 8 - right, (0xFF >> right) * 0x0101_0101_0101_0101L);
        Shift along = new Shift(0, 8 * down, 0, 64 - 8 * down, -1L >>> (8 * down));
        Noise sites = noise.with(Noise.Purpose.SITE);
        long[] keys = new long[12];
        for (int cell = 0; cell < 4; cell++) {
            Noise key = sites.with((top >> 4) + cell / 2).with((left >> 4) + cell % 2);
            for (int i = 0; i < 3; i++) {
                keys[4 * i + cell] = key.word(i);
            }
        }
        long[] memory = MEMORY.get();
        long[] bounds = {0, -1, 0, -1, 0, -1, 0, -1, 0, 0};
        long[] up = new long[strips.length];
        long[] scratch = new long[strips.length];
        Noise clock = noise.with(Noise.Purpose.TIME);
        for (int first = sweeps; first > 0; first -= SWEEPS_AT_ONCE) {
            drawNoise(clock, first, keys, memory, kernel);
            for (int turn = 0; turn < 4 * SWEEPS_AT_ONCE; turn++) {
                for (int ones = 0; ones < up.length; ones++) {
                    int at = strips[ones] + 4 * turn;
                    up[ones] =
                            along.of(across.of(memory[at], memory[at + 1]), across.of(memory[at + 2], memory[at + 3]));
                }
                int parities = CLASSES_IN_TURN[turn % 4];
                bounds[2 * parities] = choose(neighbours[parities], bounds, 0, up, scratch) & ~rims[parities];
                bounds[2 * parities + 1] = choose(neighbours[parities], bounds, 1, up, scratch) | rims[parities];
            }
        }
        long[] within = {site[0] - left, site[1] - top};
        long lower = bounds[2 * CELL.classOf(within)] >>> CELL.laneOf(within) & 1;
        long upper = bounds[2 * CELL.classOf(within) + 1] >>> CELL.laneOf(within) & 1;
        return lower == upper ? (byte) lower : Chain.NEEDS_DEPTH;
    }

    private void drawNoise(Noise clock, int first, long[] keys, long[] memory, Kernel kernel) {
        for (int sweep = 0, word = 0; sweep < SWEEPS_AT_ONCE; sweep++) {
            Noise now = clock.with(first - sweep);
            for (int parities : CLASSES_IN_TURN) {
                for (int i = 0; i < 3; i++) {
                    long time = now.word(3L * parities + i);
                    for (int cell = 0; cell < 4; cell++) {
                        memory[KEYS + i * SLOT + word + cell] = keys[4 * i + cell] ^ time;
                    }
                }
                word += 4;
            }
        }
        rules.drawNoise(kernel, memory, KEYS, SLOT, NO_TIME, COMPARED, 16 * SWEEPS_AT_ONCE);
    }

    /** Returns each lane's {@code up[k]}, where k counts its neighbours that are 1. */
    private long choose(int[] places, long[] bounds, int bound, long[] up, long[] scratch) {
        long[] from = up;
        for (int left = places.length; left > 4; left--) {
            long spins = spins(places[left - 1], bounds, bound);
            for (int ones = 0; ones < left; ones++) {
                scratch[ones] = from[ones] | (spins & from[ones + 1]);
            }
            from = scratch;
        }
        long a = spins(places[0], bounds, bound);
        long b = spins(places[1], bounds, bound);
        long c = spins(places[2], bounds, bound);
        long d = spins(places[3], bounds, bound);
        return ScalarKernel.byCount(a, b, c, d, from[0], from[1], from[2], from[3], from[4]) ^ rules.invert();
    }

    /** Lanes wrap round, which only the rim sees. */
    private static long spins(int place, long[] bounds, int bound) {
        return Long.rotateRight(bounds[(place >> 6) ^ bound], place);
    }

    /** Returns where in the bounds a lower bound finds a neighbour, times 64, plus how far that word must be rotated. */
    private int place(Neighbour neighbour) {
        int word = neighbour.isMissing() ? 8 : 2 * neighbour.parities() + ((int) rules.invert() & 1);
        return word << 6 | ((rotation(neighbour.first()) + rotation(neighbour.last())) & 63);
    }

    private static int rotation(Shift shift) {
        return shift.low() < 0 ? -shift.left() : shift.right();
    }
}
