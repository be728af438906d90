package dev.oriel.internal.cftp;

import java.util.Arrays;

/**
 * Two thresholds, laid out for {@link Kernel#compare}.
 *
 * <p>Going up from the least significant bit, a lane's verdict stands where its bit <em>agrees</em> with the
 * threshold's, and otherwise becomes the threshold's bit. Carried as the verdict's exclusive or with the coming bit of
 * the threshold, that is {@code verdict = verdict & agrees ^ flip}: two operations, whatever the threshold.
 */
final class ThresholdPair {
    /** Each mask is repeated to fill a vector. A plane has two that invert it where the bits are 0, then two flips. */
    static final int MASK = Kernel.ALIGNMENT;

    static final int PLANE = 4 * MASK;

    /** Where the two starting verdicts lie. */
    static final int START = Planes.LEADING_BITS * PLANE;

    private final long[] thresholds;
    private final long[] masks = new long[START + 2 * MASK];

    ThresholdPair(long first, long second) {
        thresholds = new long[] {first, second};
        for (int which = 0; which < 2; which++) {
            for (int plane = 0; plane < Planes.LEADING_BITS; plane++) {
                int bit = Planes.LEADING_BITS - 1 - plane;
                long own = Planes.spread(thresholds[which], bit);
                set(plane * PLANE + which * MASK, ~own);
                set(
                        plane * PLANE + (2 + which) * MASK,
                        bit == 0 ? own : own ^ Planes.spread(thresholds[which], bit - 1));
            }
            set(START + which * MASK, Planes.spread(thresholds[which], Planes.LEADING_BITS - 1));
        }
    }

    private void set(int at, long mask) {
        Arrays.fill(masks, at, at + MASK, mask);
    }

    long[] masks() {
        return masks;
    }

    /** Redoes a word of {@link Kernel#compare} in full, for the one word in a hundred or so whose leading bits leave a tie. */
    void breakTies(Planes noise, long[] magnitude, long[] memory, int out) {
        noise.lead(magnitude);
        int drawn = Planes.LEADING_BITS;
        for (int which = 0; which < 2; which++) {
            long verdict = 0;
            long tied = -1;
            for (int bit = 0; tied != 0 && bit < Planes.MAGNITUDE_BITS; bit++) {
                if (bit == drawn) {
                    magnitude[drawn++] = noise.next();
                }
                long own = Planes.spread(thresholds[which], bit);
                long leaving = tied & (magnitude[bit] ^ own);
                verdict |= leaving & own;
                tied ^= leaving;
            }
            memory[out + 2 * which * Kernel.SLOT] = memory[out + Kernel.SIGNS] & verdict;
            memory[out + (2 * which + 1) * Kernel.SLOT] = memory[out + Kernel.SIGNS] | ~verdict;
        }
    }
}
