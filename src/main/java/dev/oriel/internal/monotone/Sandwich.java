package dev.oriel.internal.monotone;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;
import java.util.Arrays;

/**
 * Two copies of the heat bath on the same noise, one from the least configuration and one from the greatest (Propp and
 * Wilson, "Exact sampling with coupled Markov chains and applications to statistical mechanics"). An update keeps the
 * order of configurations, whatever the field is. So every other copy lies between these two, and where they meet, the
 * spin is settled.
 *
 * <p>{@link HeatBath} is the rule. The loops here reach the same bounds more quickly for a long run of vertices, and
 * leave to it any vertex of which they are unsure. For use by one thread.
 */
final class Sandwich {
    private final Frame frame;
    private final Noise times;
    private final long[] words;
    private final SpinRanges bounds;
    private final HeatBath heatBath;

    /** For each vertex of the run in hand, both copies' rows of the {@link Products}, packed. */
    private final int[] rows;

    private final int[] slice;
    private final int[] unsure;

    /**
     * Starts the two copies.
     *
     * @param start the frame's {@link ExtremeSpins}, which this takes over
     * @param words each vertex's random word
     */
    Sandwich(Frame frame, SpinRanges start, Noise noise, long[] words) {
        times = noise.with(Noise.Purpose.TIME);
        this.frame = frame;
        this.words = words;
        bounds = start;
        heatBath = new HeatBath(frame, bounds);
        rows = new int[Math.min(frame.size(), Frame.LONGEST_RUN)];
        slice = new int[rows.length];
        unsure = new int[rows.length];
    }

    /** Starts the two copies on a whole network, whose vertices draw their words by number. */
    static Sandwich onNetwork(Frame frame, SpinRanges start, Noise noise) {
        long[] words = new long[frame.size()];
        Arrays.setAll(words, noise.with(Noise.Purpose.SITE)::word);
        return new Sandwich(frame, start, noise, words);
    }

    /** Runs the sweeps from one time down to another, and returns each vertex's spin or a mark. */
    byte[] sweep(int from, int to) {
        for (int time = from; time >= to; time--) {
            Interrupts.check();
            long word = times.word(time);
            for (Frame.Run run : frame.runs()) {
                update(run, word);
            }
        }
        return bounds.spins();
    }

    private void update(Frame.Run run, long time) {
        Stencil stencil = run.stencil();
        Shortcuts shortcuts = run.shortcuts();
        boolean quick = run.isQuick();
        int left = run.count();
        if (quick) {
            findRows(run);
            left = shortcuts != null ? takeShortcuts(run, shortcuts.spins, time) : drawNarrow(run, time);
        }
        for (int i = 0; i < left; i++) {
            int vertex = run.first() + 2 * (quick ? unsure[i] : i);
            heatBath.update(vertex, stencil, HeatBath.uniform(words[vertex], time));
        }
    }

    /** The compiler turns a loop into vector instructions only if its arrays share an index, hence the copies. */
    private void findRows(Frame.Run run) {
        int[] offsets = run.stencil().offsets;
        int count = run.count();
        System.arraycopy(bounds.packed, bounds.slot(run.first() + offsets[0]), rows, 0, count);
        for (int edge = 1; edge < offsets.length; edge++) {
            System.arraycopy(bounds.packed, bounds.slot(run.first() + offsets[edge]), slice, 0, count);
            addMultiple(rows, slice, run.stencil().products.places[edge], count);
        }
    }

    private static void addMultiple(int[] sums, int[] terms, int factor, int count) {
        for (int i = 0; i < count; i++) {
            sums[i] += terms[i] * factor;
        }
    }

    /** Updates the vertices that a table settles, and returns how many it lists as unsure. */
    private int takeShortcuts(Frame.Run run, byte[] spins, long time) {
        int[] packed = bounds.packed;
        int slot = bounds.slot(run.first());
        int left = 0;
        for (int i = 0; i < run.count(); i++) {
            int range = (int) (Noise.mix(words[run.first() + 2 * i] ^ time) >>> (64 - Shortcuts.BITS));
            int both = SpinRanges.pack(
                    spins[SpinRanges.low(rows[i]) << Shortcuts.BITS | range],
                    spins[SpinRanges.high(rows[i]) << Shortcuts.BITS | range]);
            packed[slot + i] = both;
            if (both < 0) {
                unsure[left++] = i;
            }
        }
        return left;
    }

    /** Updates vertices that have at most three spins to choose from, and returns how many it lists as unsure. */
    private int drawNarrow(Frame.Run run, long time) {
        Products products = run.stencil().products;
        double slack = run.stencil().slack;
        double[] own = frame.weights().plain;
        int stride = frame.weights().stride;
        int[] packed = bounds.packed;
        int slot = bounds.slot(run.first());
        int left = 0;
        for (int i = 0; i < run.count(); i++) {
            int vertex = run.first() + 2 * i;
            double uniform = HeatBath.uniform(words[vertex], time);
            int lowRow = SpinRanges.low(rows[i]);
            int highRow = SpinRanges.high(rows[i]);
            int both;
            if (lowRow == highRow) {
                both = drawNarrow(products, lowRow, own, vertex * stride, uniform) * SpinRanges.pack(1, 1);
            } else {
                both = uniform <= slack || uniform >= 1 - slack
                        ? -1
                        : SpinRanges.pack(
                                drawNarrow(products, lowRow, own, vertex * stride, uniform - slack),
                                drawNarrow(products, highRow, own, vertex * stride, uniform + slack));
            }
            packed[slot + i] = both;
            if (both < 0) {
                unsure[left++] = i;
            }
        }
        return left;
    }

    /** Returns a spin, or -1 if the weights are too faint. */
    private static int drawNarrow(Products products, int row, double[] own, int start, double uniform) {
        int least = products.firstSpin[row];
        double first = products.entries[Products.NARROW * row] * own[start + least];
        double second = first + products.entries[Products.NARROW * row + 1] * own[start + least + 1];
        double total = second + products.entries[Products.NARROW * row + 2] * own[start + least + 2];
        double point = uniform * total;
        return total >= HeatBath.FAINT ? least + HeatBath.reaches(point, first) + HeatBath.reaches(point, second) : -1;
    }
}
