package dev.oriel.internal.cftp;

import static dev.oriel.internal.cftp.ThresholdPair.MASK;
import static dev.oriel.internal.cftp.ThresholdPair.PLANE;
import static dev.oriel.internal.cftp.ThresholdPair.START;

/** The kernel in plain Java, 64 sites at a time. It needs no JVM flag and no warming up. */
final class ScalarKernel implements Kernel {
    @Override
    public void compare(
            long[] memory, int keys, int keyStride, long[] time, long[] masks, long side, int out, int count) {
        for (int i = 0; i < count; i++) {
            Planes planes = new Planes(memory, keys + i, keyStride, time);
            long belowFirst = masks[START];
            long belowSecond = masks[START + MASK];
            long tiedFirst = -1;
            long tiedSecond = -1;
            for (int at = 0; at < START; at += PLANE) {
                long plane = planes.next();
                long agreesFirst = plane ^ masks[at];
                long agreesSecond = plane ^ masks[at + MASK];
                tiedFirst &= agreesFirst;
                tiedSecond &= agreesSecond;
                belowFirst = (belowFirst & agreesFirst) ^ masks[at + 2 * MASK];
                belowSecond = (belowSecond & agreesSecond) ^ masks[at + 3 * MASK];
            }
            long sign = planes.next() ^ side;
            memory[out + i] = sign & belowFirst;
            memory[out + SLOT + i] = sign | ~belowFirst;
            memory[out + 2 * SLOT + i] = sign & belowSecond;
            memory[out + 3 * SLOT + i] = sign | ~belowSecond;
            memory[out + SIGNS + i] = sign;
            memory[out + TIES + i] = tiedFirst | tiedSecond;
        }
    }

    @Override
    public void shift(long[] memory, int out, int low, int right, int high, int left, long mask, int count) {
        for (int i = 0; i < count; i++) {
            memory[out + i] = (memory[low + i] >>> right & mask) | (memory[high + i] << left & ~mask);
        }
    }

    @Override
    public void absorb(long[] memory, int out, int without, int neighbour, int with, int count) {
        for (int i = 0; i < count; i++) {
            memory[out + i] = memory[without + i] | (memory[neighbour + i] & memory[with + i]);
        }
    }

    @Override
    public void select(long[] memory, int out, int[] neighbours, int[] up, long invert, int count) {
        for (int i = 0; i < count; i++) {
            long a = memory[neighbours[0] + i];
            long b = memory[neighbours[1] + i];
            long c = memory[neighbours[2] + i];
            long d = memory[neighbours[3] + i];
            long any = (a | b) | (c | d);
            long two = (a & b) | (c & d) | ((a | b) & (c | d));
            long three = (a & b & (c | d)) | (c & d & (a | b));
            long all = (a & b) & (c & d);
            long chosen = memory[up[0] + i]
                    | (any & memory[up[1] + i])
                    | (two & memory[up[2] + i])
                    | (three & memory[up[3] + i])
                    | (all & memory[up[4] + i]);
            memory[out + i] = chosen ^ invert;
        }
    }
}
