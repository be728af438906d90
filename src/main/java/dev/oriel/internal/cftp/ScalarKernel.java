package dev.oriel.internal.cftp;

/** The kernel in plain Java, 64 sites at a time. It needs no JVM flag and no warming up. */
final class ScalarKernel implements Kernel {
    @Override
    public void compare(long[] memory, int keys, int keyStride, long[] time, long first, long second, int sign, int below, int belowStride, int count) {
        for (int i = 0; i < count; i++) {
            Planes planes = new Planes(memory[keys + i] ^ time[0], memory[keys + keyStride + i] ^ time[1], memory[keys + 2 * keyStride + i] ^ time[2]);
            memory[sign + i] = planes.next();
            long belowFirst = 0;
            long belowSecond = 0;
            long tiedFirst = -1;
            long tiedSecond = -1;
            for (int bit = 0; bit < Planes.MAGNITUDE_BITS && (bit < 8 || (tiedFirst | tiedSecond) != 0); bit++) {
                long plane = planes.next();
                long firstBit = first << (16 + bit) >> 63;
                long secondBit = second << (16 + bit) >> 63;
                belowFirst |= tiedFirst & ~plane & firstBit;
                belowSecond |= tiedSecond & ~plane & secondBit;
                tiedFirst &= ~(plane ^ firstBit);
                tiedSecond &= ~(plane ^ secondBit);
            }
            memory[below + i] = belowFirst;
            memory[below + belowStride + i] = belowSecond;
        }
    }

    @Override
    public void orient(long[] memory, int out, int sign, long side, int below, long invert, int count) {
        for (int i = 0; i < count; i++) {
            memory[out + i] = ((memory[sign + i] ^ side) & memory[below + i]) ^ invert;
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
            long chosen = memory[up[0] + i] | (any & memory[up[1] + i]) | (two & memory[up[2] + i]) | (three & memory[up[3] + i]) | (all & memory[up[4] + i]);
            memory[out + i] = chosen ^ invert;
        }
    }
}
