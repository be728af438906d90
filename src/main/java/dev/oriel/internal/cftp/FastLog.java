package dev.oriel.internal.cftp;

import java.util.stream.IntStream;

/**
 * A quick logarithm of a positive normal number, for bounds that allow for its error. That is below {@link #ERROR} both
 * absolutely and relatively; the latter matters near 1. It never decides a close race.
 */
final class FastLog {
    static final double ERROR = 6e-6;

    private static final int BITS = 8;
    private static final double LN_2 = 0.6931471805599453;

    /** Numbers are scaled by a power of two into the octave that starts here, and which has 1 inside it. */
    private static final long OCTAVE = Double.doubleToRawLongBits(0.75);

    private static final double[] INVERSE = IntStream.range(0, 1 << BITS).mapToDouble(i -> 1 / anchor(i)).toArray();
    private static final double[] LOG = IntStream.range(0, 1 << BITS).mapToDouble(i -> StrictMath.log(anchor(i))).toArray();

    private FastLog() {}

    /** Returns the end of a slice of the octave that is nearer to 1. */
    private static double anchor(int slice) {
        double start = Double.longBitsToDouble(OCTAVE + ((long) slice << (52 - BITS)));
        return start >= 1 ? start : Double.longBitsToDouble(OCTAVE + ((slice + 1L) << (52 - BITS)));
    }

    static double log(double x) {
        long bits = Double.doubleToRawLongBits(x);
        long offset = bits - OCTAVE;
        int slice = (int) (offset >>> (52 - BITS)) & ((1 << BITS) - 1);
        double rest = Double.longBitsToDouble(bits - (offset & (-1L << 52))) * INVERSE[slice] - 1;
        return (int) (offset >> 52) * LN_2 + LOG[slice] + rest * (1 - 0.5 * rest);
    }
}
