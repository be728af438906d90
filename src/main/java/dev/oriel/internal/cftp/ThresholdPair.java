package dev.oriel.internal.cftp;

/**
 * Two thresholds, laid out for {@link Kernel#compare}.
 *
 * <p>Going up from the least significant bit, whether a magnitude is <em>at least</em> a threshold takes one operation
 * a bit: AND with the plane where the threshold has a 1, and OR where it has a 0. The same chain, started from false,
 * tells whether it is <em>above</em>; where the two differ, the leading bits tie. The choice of operation is a branch,
 * but one that repeats for every word, and so is always foreseen.
 */
final class ThresholdPair {
    private final long first;
    private final long second;
    private final int digits;

    ThresholdPair(long first, long second) {
        this.first = first;
        this.second = second;
        long both = 1;
        for (int bit = 0; bit < Planes.LEADING_BITS; bit++) {
            both = both << 2 | (Planes.spread(second, bit) & 2) | (Planes.spread(first, bit) & 1);
        }
        digits = (int) both;
    }

    /** Returns two bits for each leading plane in turn, from the bottom: the first threshold's, then the second's. A 1 ends them. */
    int digits() {
        return digits;
    }

    /**
     * Mends a word of {@link Kernel#compare}, for the one word in a hundred or so whose leading bits leave a tie. A tied
     * lane was taken to be at least its threshold.
     */
    void breakTies(long[] memory, int keys, int keyStride, long[] time, int out) {
        Planes planes = new Planes(memory, keys, keyStride, time);
        long tiedFirst = -1;
        long tiedSecond = -1;
        for (int left = digits; left != 1; left >>>= 2) {
            long plane = planes.next();
            tiedFirst &= plane ^ ((left & 1) - 1);
            tiedSecond &= plane ^ ((left >>> 1 & 1) - 1);
        }
        planes.next(); // The signs are known already.
        for (int bit = Planes.LEADING_BITS; (tiedFirst | tiedSecond) != 0 && bit < Planes.MAGNITUDE_BITS; bit++) {
            long plane = planes.next();
            markBelow(memory, out, 0, tiedFirst & ~plane & Planes.spread(first, bit));
            markBelow(memory, out, 2 * Kernel.SLOT, tiedSecond & ~plane & Planes.spread(second, bit));
            tiedFirst &= ~plane ^ Planes.spread(first, bit);
            tiedSecond &= ~plane ^ Planes.spread(second, bit);
        }
    }

    private static void markBelow(long[] memory, int out, int strips, long below) {
        long sign = memory[out + Kernel.SIGNS];
        memory[out + strips] |= sign & below;
        memory[out + strips + Kernel.SLOT] &= sign | ~below;
    }
}
