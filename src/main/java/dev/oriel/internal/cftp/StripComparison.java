package dev.oriel.internal.cftp;

import static dev.oriel.internal.cftp.Kernel.SIGNS;
import static dev.oriel.internal.cftp.Kernel.SLOT;
import static dev.oriel.internal.cftp.Kernel.TIES;

import java.util.Arrays;

/**
 * {@link Kernel#compare} in plain Java, with its loops turned inside out: two {@link Planes} at a time, for a whole strip of
 * words. The JIT makes vector code of a loop only if it is short and reads every array at one index, so each quantity has
 * an array of its own. An instance serves one thread.
 */
final class StripComparison {
    private final long[] a = new long[SLOT];
    private final long[] b = new long[SLOT];
    private final long[] c = new long[SLOT];
    private final long[] plane = new long[SLOT];
    private final long[] nextPlane = new long[SLOT];
    private final long[][] below = new long[2][SLOT];
    private final long[][] tied = new long[2][SLOT];

    void compare(long[] memory, int keys, int keyStride, long[] time, int digits, long side, int out, int count) {
        start(a, memory, keys, time[0], count);
        start(b, memory, keys + keyStride, time[1], count);
        start(c, memory, keys + 2 * keyStride, time[2], count);
        for (int which = 0; which < 2; which++) {
            Arrays.fill(below[which], 0, count, 0);
            Arrays.fill(tied[which], 0, count, -1);
        }
        for (int left = digits; left != 1; left >>>= 4) {
            drawTwo(count);
            for (int which = 0; which < 2; which++) {
                takeTwo(below[which], tied[which], left >>> which, count);
            }
        }
        finish(memory, side, out, count);
    }

    private static void start(long[] state, long[] memory, int keys, long time, int count) {
        System.arraycopy(memory, keys, state, 0, count);
        for (int i = 0; i < count; i++) {
            state[i] ^= time;
        }
    }

    private void drawTwo(int count) {
        for (int i = 0; i < count; i++) {
            long oldB = b[i];
            long oldC = c[i];
            long first = a[i] + oldB;
            long midB = oldC + (oldC << 3);
            long midC = Long.rotateLeft(oldC, 24) + first;
            long second = (oldB ^ oldB >>> 11) + midB;
            plane[i] = first;
            nextPlane[i] = second;
            a[i] = midB ^ midB >>> 11;
            b[i] = midC + (midC << 3);
            c[i] = Long.rotateLeft(midC, 24) + second;
        }
    }

    /** Wherever a plane differs from the threshold's digit, that digit says whether the magnitude is below so far. */
    private void takeTwo(long[] below, long[] tied, int digits, int count) {
        long digit = -(digits & 1);
        long nextDigit = -(digits >>> 2 & 1);
        long zero = ~digit;
        long nextZero = ~nextDigit;
        long change = digit ^ nextDigit;
        for (int i = 0; i < count; i++) {
            long same = plane[i] ^ zero;
            long nextSame = nextPlane[i] ^ nextZero;
            below[i] = ((((below[i] ^ digit) & same) ^ change) & nextSame) ^ nextDigit;
            tied[i] &= same & nextSame;
        }
    }

    private void finish(long[] memory, long side, int out, int count) {
        long[] belowFirst = below[0];
        long[] belowSecond = below[1];
        long[] tiedFirst = tied[0];
        long[] tiedSecond = tied[1];
        for (int i = 0; i < count; i++) {
            long sign = (a[i] + b[i]) ^ side;
            memory[out + i] = sign & belowFirst[i];
            memory[out + SLOT + i] = sign | ~belowFirst[i];
            memory[out + 2 * SLOT + i] = sign & belowSecond[i];
            memory[out + 3 * SLOT + i] = sign | ~belowSecond[i];
            memory[out + SIGNS + i] = sign;
            memory[out + TIES + i] = tiedFirst[i] | tiedSecond[i];
        }
    }
}
