package dev.oriel.internal.cftp;

/**
 * A spin's Gumbel variate in the race: minus the logarithm of its exponential clock. {@link #exact} defines it, and {@link #quick}
 * is within {@link #ERROR} of that, by interpolation in a table over the logarithm of the distance from 0 or 1.
 */
final class Gumbel {
    static final double ERROR = 3e-4;

    private static final double LOG_TWO = StrictMath.log(2);
    private static final int SLICE_BITS = 5;

    /** The table covers distances down to two to the minus this; nearer the ends, the exact value is computed. */
    private static final int OCTAVES = 16;

    private static final int SIDE = OCTAVES << SLICE_BITS;

    /** For each side, octave and slice: the value at its start, and its rise. */
    private static final float[] TABLE = table();

    private Gumbel() {}

    /** Returns the Gumbel variate for a random word, whose top 52 bits and a final 1 spell a uniform number. */
    static double exact(long word) {
        return of((word >>> 11 | 1) * 0x1p-53);
    }

    private static double of(double uniform) {
        return -StrictMath.log(-StrictMath.log(uniform));
    }

    static float quick(long word) {
        long high = word >> 63;
        long distance = word ^ high;
        int octave = Long.numberOfLeadingZeros(distance) - 1;
        if (octave >= OCTAVES) {
            return (float) exact(word);
        }
        int fraction = (int) (distance << octave >>> 42) & ((1 << 20) - 1);
        int at = 2 * (((int) high & SIDE) + (octave << SLICE_BITS) + (fraction >>> (20 - SLICE_BITS)));
        return TABLE[at] + TABLE[at + 1] * (fraction & ((1 << (20 - SLICE_BITS)) - 1));
    }

    /** Returns the logarithm of a normal number to within a tenth of {@link #ERROR}, by the series for atanh. */
    static double quickLog(double number) {
        int exponent = Math.getExponent(number);
        double mantissa = Double.longBitsToDouble(Double.doubleToRawLongBits(number) - ((long) exponent << 52));
        double z = (mantissa - 1) / (mantissa + 1);
        double square = z * z;
        return exponent * LOG_TWO + 2 * z * (1 + square * (1.0 / 3 + square * (1.0 / 5 + square * (1.0 / 7))));
    }

    private static float[] table() {
        float[] table = new float[4 * SIDE];
        for (int entry = 0; entry < 2 * SIDE; entry++) {
            double width = Math.scalb(1.0, -2 - SLICE_BITS - (entry % SIDE >> SLICE_BITS));
            double distance = width * ((1 << SLICE_BITS) + entry % (1 << SLICE_BITS));
            double start = of(entry < SIDE ? distance : 1 - distance);
            double end = of(entry < SIDE ? distance + width : 1 - distance - width);
            table[2 * entry] = (float) start;
            table[2 * entry + 1] = (float) Math.scalb(end - start, SLICE_BITS - 20);
        }
        return table;
    }
}
