package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.system.SpinSets;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The sets of the {@link Race} at radius 2, from tables, for four equal stars of four tips and at most six spins: that
 * is, for the plain square lattice.
 *
 * <p>Scores and bounds are whole 256ths, rounded outward, in 16-bit lanes: one lane a spin, four to a {@code long}. For
 * a rival j, the lanes add up each spin's highest score, less j's lowest, plus the four stars' bounds; a spin whose lane
 * goes negative is beaten. Rounding leaves a few races in a hundred too close to call, for the general code.
 */
final class SquareRace {
    /** Stands for "ask the general code". */
    static final long UNSETTLED = 0;

    private static final int UNIT = 256;
    private static final int BUCKET_BITS = 11;
    private static final int LUCKIEST = (1 << BUCKET_BITS) - 1;

    /** With these limits two scores differ by at most 16, one unbounded star outweighs the rest, and no lane overflows. */
    private static final double WIDEST_FIELD = 4;

    private static final int LEAST_BOUND = -4 * UNIT;
    private static final int UNBOUNDED = 27 * UNIT + UNIT / 2;

    private static final long EACH_LANE = 0x0001_0001_0001_0001L;
    private static final long SIGNS = EACH_LANE << 15;

    /** A spin that survives by less than this may owe that to rounding. */
    private static final long CLOSE = 5 * EACH_LANE;

    /** The luck at the start of each bucket of uniform numbers, rounded down. The last bucket has no end. */
    private static final int[] LUCK = IntStream.rangeClosed(0, LUCKIEST + 1)
            .map(bucket ->
                    (int) Math.floor(UNIT * Gumbel.exact((long) Math.min(bucket, LUCKIEST) << (64 - BUCKET_BITS))))
            .toArray();

    private final int q;
    private final int[] fieldBelow;

    /** In lanes: the field rounded up, one more for the luck's rounding, and a bias that makes the top bit the sign. */
    private final long[] fieldAbove = {SIGNS, SIGNS};

    private final int[] tips = new int[12];

    /** For each star, the racer's tip, as the top of a key. */
    private final int[] labels = new int[4];

    private SquareRace(Node node, Node[] centres) {
        q = node.weights.count();
        fieldBelow = IntStream.range(0, q)
                .map(c -> (int) Math.floor(UNIT * node.weights.log(c)))
                .toArray();
        for (int c = 0; c < q; c++) {
            fieldAbove[c / 4] += (1 + (long) Math.ceil(UNIT * node.weights.log(c))) << (16 * (c % 4));
        }
        for (int star = 0, next = 0; star < 4; star++) {
            for (int tip = 0; tip < 4; tip++) {
                int offset = node.offsets[star] + centres[star].offsets[tip];
                if (offset == 0) {
                    labels[star] = centres[star].star.isSymmetric() ? 0 : tip << (3 * q);
                } else {
                    tips[next++] = offset;
                }
            }
        }
    }

    /** Returns the kernel of a racer, if it is of this kind. */
    static Optional<SquareRace> of(Node node, Node[] centres, StarMemo memo) {
        int q = node.weights.count();
        boolean fits = centres.length == 4
                && node.weights.allowed() == SpinSets.all(q)
                && node.weights.range() <= WIDEST_FIELD;
        for (Node centre : centres) {
            fits = fits
                    && centre.offsets.length == 4
                    && q <= (centre.star.isSymmetric() ? 6 : 5)
                    && centre.star.equals(memo.commonest());
        }
        return fits ? Optional.of(new SquareRace(node, centres)) : Optional.empty();
    }

    /** Returns the spins that may win, or {@link #UNSETTLED}. */
    long survivors(long[] sets, int vertex, long noise, Table table) {
        int a = table.find(key(sets, vertex, 0));
        int b = table.find(key(sets, vertex, 1));
        int c = table.find(key(sets, vertex, 2));
        int d = table.find(key(sets, vertex, 3));
        int[] lowest = table.lowest;
        long first = 0;
        long second = 0;
        int favourite = Integer.MIN_VALUE;
        int luckiest = 0;
        for (int spin = q - 1; spin >= 0; spin--) {
            int bucket = (int) (Race.word(noise, spin) >>> (64 - BUCKET_BITS));
            luckiest |= bucket + 1;
            lowest[spin] = fieldBelow[spin] + LUCK[bucket];
            favourite = Math.max(favourite, lowest[spin] << 3 | spin);
            // The luck is raised to be positive while it is shifted from one long into the next.
            second = second << 16 | first >>> 48;
            first = first << 16 | (LUCK[bucket + 1] + 4 * UNIT);
        }
        first += fieldAbove[0] - 4 * UNIT * EACH_LANE;
        second += fieldAbove[1] - 4 * UNIT * EACH_LANE;
        long[] rows = table.rows;
        long kept = rows[a] & rows[b] & rows[c] & rows[d];
        long clear = kept;
        for (long rivals = kept; !SpinSets.isDecided(kept) && rivals != 0; rivals &= kept) {
            int j = favourite == Integer.MIN_VALUE ? SpinSets.first(rivals) : favourite & 7;
            favourite = Integer.MIN_VALUE;
            rivals &= ~(1L << j);
            long rival = lowest[j] * EACH_LANE;
            int at = 1 + 2 * j;
            long leadFirst = first - rival + rows[a + at] + rows[b + at] + rows[c + at] + rows[d + at];
            long leadSecond =
                    second - rival + rows[a + at + 1] + rows[b + at + 1] + rows[c + at + 1] + rows[d + at + 1];
            kept &= notNegative(leadFirst, leadSecond);
            clear &= notNegative(leadFirst - CLOSE, leadSecond - CLOSE);
        }
        return luckiest > LUCKIEST || (kept != clear && !SpinSets.isDecided(kept)) ? UNSETTLED : kept;
    }

    /** Gathers the top bits of eight lanes into a set. */
    private static long notNegative(long first, long second) {
        return (((first & SIGNS) >>> 15 | (second & SIGNS) >>> 11) * 0x0001_0002_0004_0008L) >>> 48;
    }

    private int key(long[] sets, int vertex, int star) {
        return labels[star]
                | (int) ((sets[vertex + tips[3 * star]] << q | sets[vertex + tips[3 * star + 1]]) << q
                        | sets[vertex + tips[3 * star + 2]]);
    }

    /** One thread's rows, filled as their keys turn up. A row is the possible spins, then two longs for each rival. */
    static final class Table {
        private final StarMemo memo;
        private final Star star;
        private final int q;
        private final int[] rowOfKey;
        private final int[] lowest;
        private long[] rows = new long[1024];
        private int used = 1;

        Table(StarMemo memo, int q) {
            this.memo = memo;
            star = memo.commonest();
            this.q = q;
            rowOfKey = new int[(star.isSymmetric() ? 1 : 4) << (3 * q)];
            lowest = new int[q];
        }

        private int find(int key) {
            int row = rowOfKey[key];
            return row != 0 ? row : add(key);
        }

        private int add(int key) {
            int own = key >>> (3 * q);
            long[] others = {key >>> (2 * q) & SpinSets.all(q), key >>> q & SpinSets.all(q), key & SpinSets.all(q)};
            if (star.isSymmetric()) {
                Arrays.sort(others);
            }
            int twin = own << (3 * q) | (int) ((others[0] << q | others[1]) << q | others[2]);
            if (rowOfKey[twin] == 0) {
                long[] sets = new long[4];
                Arrays.setAll(sets, tip -> tip == own ? 0 : others[tip < own ? tip : tip - 1]);
                rowOfKey[twin] = append(memo.get(star, sets, 4));
            }
            rowOfKey[key] = rowOfKey[twin];
            return rowOfKey[key];
        }

        private int append(StarMemo.Entry entry) {
            int row = used;
            used += 2 * q + 1;
            rows = LongArrays.grow(rows, used);
            rows[row] = entry.possible;
            for (int j = 0; j < q; j++) {
                for (int c = 0; c < q; c++) {
                    double bound = c == j ? UNIT : Math.ceil(UNIT * (double) entry.against[j * q + c]);
                    rows[row + 1 + 2 * j + c / 4] +=
                            (long) Math.max(LEAST_BOUND, Math.min(UNBOUNDED, bound)) << (16 * (c % 4));
                }
            }
            return row;
        }
    }
}
