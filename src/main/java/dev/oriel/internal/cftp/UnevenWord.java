package dev.oriel.internal.cftp;

/** A word some of whose lanes have rules of their own: pins, fields, or missing neighbours. Thresholds are bit-sliced. */
final class UnevenWord {
    private static final int EVEN_PLANE = Planes.MAGNITUDE_BITS;

    /** For each count of neighbours, the thresholds' planes: most significant first, then the lanes at even odds. */
    private final long[][] thresholds;

    private final long[] oneIsLikelier;
    private long own;
    private long random;

    UnevenWord(int counts) {
        thresholds = new long[counts][EVEN_PLANE + 1];
        oneIsLikelier = new long[counts];
    }

    /** Gives a lane its own rule; a lane keeps the first that it is given. */
    void set(int lane, TwoSpinRule rule) {
        long bit = 1L << lane;
        if ((own & bit) != 0) {
            return;
        }
        own |= bit;
        for (int ones = 0; ones < thresholds.length; ones++) {
            oneIsLikelier[ones] |= rule.oneIsLikelier(ones) ? bit : 0;
            long threshold = rule.threshold(ones);
            random |= threshold == 0 ? 0 : bit;
            for (long left = threshold; left != 0; left &= left - 1) {
                int power = Long.numberOfTrailingZeros(left);
                thresholds[ones][power == EVEN_PLANE ? EVEN_PLANE : EVEN_PLANE - 1 - power] |= bit;
            }
        }
    }

    /**
     * Overwrites this word's own lanes in {@code memory[up + ones * stride]}, for each count of neighbours.
     *
     * @param planes scratch space for the magnitude's planes
     */
    void decide(Planes noise, long[] planes, long[] memory, int up, int stride, long invert) {
        long sign = noise.lead(planes);
        int drawn = Planes.LEADING_BITS;
        for (int ones = 0; ones < thresholds.length; ones++) {
            long[] threshold = thresholds[ones];
            long againstOdds = ~(sign ^ oneIsLikelier[ones]);
            long below = threshold[EVEN_PLANE];
            long tied = random & againstOdds & ~below;
            for (int bit = 0; tied != 0 && bit < Planes.MAGNITUDE_BITS; bit++) {
                if (bit == drawn) {
                    planes[drawn++] = noise.next();
                }
                long leaving = tied & (planes[bit] ^ threshold[bit]);
                below |= leaving & threshold[bit];
                tied ^= leaving;
            }
            int at = up + ones * stride;
            memory[at] = (memory[at] & ~own) | (((againstOdds & below) ^ oneIsLikelier[ones] ^ invert) & own);
        }
    }
}
