package dev.oriel.internal.cftp;

/** The kernel in plain Java, 64 sites at a time. It needs no JVM flag and no warming up. */
final class ScalarKernel implements Kernel {
    @Override
    public void compare(
            long[] memory, int keys, int keyStride, long[] time, int digits, long side, int out, int count) {
        for (int i = 0; i < count; i++) {
            Planes planes = new Planes(memory, keys + i, keyStride, time);
            long atLeastFirst = -1;
            long atLeastSecond = -1;
            long aboveFirst = 0;
            long aboveSecond = 0;
            for (int left = digits; left != 1; left >>>= 2) {
                long plane = planes.next();
                if ((left & 1) != 0) {
                    atLeastFirst &= plane;
                    aboveFirst &= plane;
                } else {
                    atLeastFirst |= plane;
                    aboveFirst |= plane;
                }
                if ((left & 2) != 0) {
                    atLeastSecond &= plane;
                    aboveSecond &= plane;
                } else {
                    atLeastSecond |= plane;
                    aboveSecond |= plane;
                }
            }
            long sign = planes.next() ^ side;
            memory[out + i] = sign & ~atLeastFirst;
            memory[out + SLOT + i] = sign | atLeastFirst;
            memory[out + 2 * SLOT + i] = sign & ~atLeastSecond;
            memory[out + 3 * SLOT + i] = sign | atLeastSecond;
            memory[out + SIGNS + i] = sign;
            memory[out + TIES + i] = (atLeastFirst ^ aboveFirst) | (atLeastSecond ^ aboveSecond);
        }
    }

    @Override
    public void shift(long[] memory, int out, int source, Shift shift, int count) {
        for (int i = 0; i < count; i++) {
            memory[out + i] = shifted(memory, source + i, shift);
        }
    }

    private static long shifted(long[] memory, int word, Shift shift) {
        long entering = memory[word + shift.high()] << shift.left();
        return entering ^ ((entering ^ memory[word + shift.low()] >>> shift.right()) & shift.mask());
    }

    @Override
    public void absorb(long[] memory, int out, int without, int neighbour, int with, int count) {
        for (int i = 0; i < count; i++) {
            memory[out + i] = memory[without + i] | (memory[neighbour + i] & memory[with + i]);
        }
    }

    @Override
    public void select(
            long[] memory, int out, int[] neighbours, Shift third, Shift fourth, int[] up, long invert, int count) {
        for (int i = 0; i < count; i++) {
            long a = memory[neighbours[0] + i];
            long b = memory[neighbours[1] + i];
            long c = shifted(memory, neighbours[2] + i, third);
            long d = shifted(memory, neighbours[3] + i, fourth);
            long oneOfEach = (a | b) & (c | d);
            long wholePair = (a & b) | (c & d);
            long chosen = memory[up[0] + i]
                    | ((a | b | c | d) & memory[up[1] + i])
                    | ((oneOfEach | wholePair) & memory[up[2] + i])
                    | (oneOfEach & wholePair & memory[up[3] + i])
                    | (a & b & c & d & memory[up[4] + i]);
            memory[out + i] = chosen ^ invert;
        }
    }
}
