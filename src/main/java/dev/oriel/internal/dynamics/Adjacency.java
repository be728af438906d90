package dev.oriel.internal.dynamics;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Weights;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Which tiles may lie one step from which, in one direction, and at what weight. Tiles that the far one cannot tell apart
 * show it the same <em>label</em>. Sets of tiles are arrays of bits. Immutable.
 */
final class Adjacency {
    private final int[] label;

    /** For each label, the set of tiles that fit it: the number and the bits of each word that is not 0, in turn. */
    private final long[][] fitting;

    private final Coupling.LogEntry log;

    private final boolean soft;

    private Adjacency(int[] label, long[][] fitting, Coupling.LogEntry log, boolean soft) {
        this.soft = soft;
        this.label = label;
        this.fitting = fitting;
        this.log = log;
    }

    /** Returns the adjacency of a matrix of log-weights, whose distinct rows are the labels. */
    static Adjacency ofMatrix(int tiles, Coupling.LogEntry matrix) {
        List<List<Double>> rows = IntStream.range(0, tiles)
                .mapToObj(near -> IntStream.range(0, tiles)
                        .mapToObj(far -> matrix.at(near, far))
                        .toList())
                .toList();
        List<List<Double>> distinct = rows.stream().distinct().toList();
        double[] logs = distinct.stream()
                .flatMap(List::stream)
                .mapToDouble(Double::doubleValue)
                .toArray();
        long[][] fitting = new long[distinct.size()][];
        Arrays.setAll(fitting, row -> {
            LongArrayList set = new LongArrayList();
            IntStream.range(0, tiles)
                    .filter(far -> logs[row * tiles + far] > Weights.FORBIDDEN)
                    .forEach(far -> append(set, far));
            return set.toLongArray();
        });
        return new Adjacency(
                rows.stream().mapToInt(distinct::indexOf).toArray(),
                fitting,
                (row, far) -> logs[row * tiles + far],
                Arrays.stream(logs).anyMatch(log -> log != 0 && log > Weights.FORBIDDEN));
    }

    /** Returns the adjacency in which two tiles fit where what the near one shows equals what the far one wants. */
    static Adjacency ofOverlaps(int tiles, IntFunction<String> shown, IntFunction<String> wanted) {
        Map<String, Integer> labels = new HashMap<>();
        int[] label = IntStream.range(0, tiles)
                .map(near -> labels.computeIfAbsent(shown.apply(near), overlap -> labels.size()))
                .toArray();
        int[] facing = IntStream.range(0, tiles)
                .map(far -> labels.getOrDefault(wanted.apply(far), -1))
                .toArray();
        List<LongArrayList> sets = new ArrayList<>();
        labels.forEach((overlap, number) -> sets.add(new LongArrayList()));
        IntStream.range(0, tiles).filter(far -> facing[far] >= 0).forEach(far -> append(sets.get(facing[far]), far));
        return new Adjacency(
                label,
                sets.stream().map(LongArrayList::toLongArray).toArray(long[][]::new),
                (overlap, far) -> facing[far] == overlap ? 0 : Weights.FORBIDDEN,
                false);
    }

    private static void append(LongArrayList set, int tile) {
        if (set.isEmpty() || set.getLong(set.size() - 2) != tile >> 6) {
            set.add(tile >> 6);
            set.add(0);
        }
        set.elements()[set.size() - 1] |= 1L << tile;
    }

    /** Returns a set of tiles as {@link #fitting} holds them. */
    static long[] sparse(long[] set) {
        long[] words = new long[2 * set.length];
        Arrays.setAll(words, i -> i % 2 == 0 ? i / 2 : set[i / 2]);
        return words;
    }

    /** Tells whether any pair weighs other than 0 or 1. */
    boolean isSoft() {
        return soft;
    }

    int labels() {
        return fitting.length;
    }

    int label(int near) {
        return label[near];
    }

    /** Returns the tiles that fit a label, as {@link #fitting} holds them. The caller does not change them. */
    long[] fitting(int label) {
        return fitting[label];
    }

    /** Returns one word of the set of tiles that fit a label. */
    long fitting(int label, int word) {
        long[] set = fitting[label];
        int i = 0;
        while (i < set.length && set[i] != word) {
            i += 2;
        }
        return i < set.length ? set[i + 1] : 0;
    }

    /** Returns the log-weight of a far tile beside a label. */
    double log(int label, int far) {
        return log.at(label, far);
    }

    boolean fits(int near, int far) {
        return log(label[near], far) > Weights.FORBIDDEN;
    }

    /** Returns the far tiles that fit at least one of a set of near ones. */
    long[] fittingAny(long[] near) {
        long[] far = new long[(label.length + 63) >> 6];
        long[] seen = new long[(fitting.length + 63) >> 6];
        for (int word = 0; word < near.length; word++) {
            for (long left = near[word]; left != 0; left &= left - 1) {
                int shown = label[word << 6 | Long.numberOfTrailingZeros(left)];
                if ((seen[shown >> 6] & 1L << shown) == 0) {
                    seen[shown >> 6] |= 1L << shown;
                    long[] set = fitting[shown];
                    for (int i = 0; i < set.length; i += 2) {
                        far[(int) set[i]] |= set[i + 1];
                    }
                }
            }
        }
        return far;
    }
}
