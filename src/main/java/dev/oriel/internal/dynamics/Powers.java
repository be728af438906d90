package dev.oriel.internal.dynamics;

import java.util.stream.IntStream;

/**
 * Exponentials as a mantissa from 1 to 2 and a power of two, so that products of them never underflow. They take only
 * additions and multiplications, and so are the same on every JVM.
 */
final class Powers {
    private static final double LOG_2 = StrictMath.log(2);
    private static final double INVERSE_LOG_2 = 1 / LOG_2;
    private static final int STEPS = 256;

    private static final double[] ROOTS = IntStream.rangeClosed(0, STEPS)
            .mapToDouble(step -> StrictMath.pow(2, (double) step / STEPS))
            .toArray();

    private Powers() {}

    /** Returns the exponent of the weight with a finite logarithm. */
    static long exponent(double log) {
        return (long) Math.floor(log * INVERSE_LOG_2);
    }

    /** Returns the mantissa of that weight. */
    static double mantissa(double log) {
        double steps = (log * INVERSE_LOG_2 - Math.floor(log * INVERSE_LOG_2)) * STEPS;
        int step = (int) steps;
        double rest = (steps - step) * (LOG_2 / STEPS);
        return ROOTS[step]
                * (1 + rest * (1 + rest * (1.0 / 2 + rest * (1.0 / 6 + rest * (1.0 / 24 + rest * (1.0 / 120))))));
    }

    /** Returns 2 to a power of at most 1023, or 0 if that is too small to hold. */
    static double ofTwo(long exponent) {
        return Double.longBitsToDouble((Math.max(-1023, exponent) + 1023) << 52);
    }

    /** Returns the exponential of a number that is not positive. */
    static double exp(double log) {
        return log > -700 ? mantissa(log) * ofTwo(exponent(log)) : 0;
    }

    /** Returns the exponentials of numbers that are not positive. */
    static double[] exp(double[] logs) {
        double[] plain = new double[logs.length];
        for (int i = 0; i < logs.length; i++) {
            plain[i] = exp(logs[i]);
        }
        return plain;
    }
}
