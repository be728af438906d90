package dev.oriel.internal.cftp;

/** The kernel in plain Java, 64 sites at a time. It needs no JVM flag and no warming up. */
final class ScalarKernel implements Kernel {
    /** With fewer words, a {@link StripComparison} spends too much of each loop on its ends. */
    private static final int LONG_STRIP = 48;

    private static final ThreadLocal<StripComparison> STRIPS = ThreadLocal.withInitial(StripComparison::new);

    @Override
    public void compare(
            long[] memory, int keys, int keyStride, long[] time, int digits, long side, int out, int count) {
        if (count >= LONG_STRIP) {
            STRIPS.get().compare(memory, keys, keyStride, time, digits, side, out, count);
            return;
        }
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
            memory[out + i] = shift.of(memory[source + shift.low() + i], memory[source + shift.high() + i]);
        }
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
        int first = neighbours[0];
        int second = neighbours[1];
        int thirdLow = neighbours[2] + third.low();
        int thirdHigh = neighbours[2] + third.high();
        int fourthLow = neighbours[3] + fourth.low();
        int fourthHigh = neighbours[3] + fourth.high();
        int none = up[0];
        int one = up[1];
        int two = up[2];
        int three = up[3];
        int all = up[4];
        for (int i = 0; i < count; i++) {
            long a = memory[first + i];
            long b = memory[second + i];
            long c = third.of(memory[thirdLow + i], memory[thirdHigh + i]);
            long d = fourth.of(memory[fourthLow + i], memory[fourthHigh + i]);
            long chosen = byCount(
                    a, b, c, d, memory[none + i], memory[one + i], memory[two + i], memory[three + i], memory[all + i]);
            memory[out + i] = chosen ^ invert;
        }
    }

    /** Takes each lane from one of five words, each of which holds the one before, by how many of four words are 1 there. */
    static long byCount(long a, long b, long c, long d, long none, long one, long two, long three, long all) {
        long oneOfEach = (a | b) & (c | d);
        long wholePair = (a & b) | (c & d);
        return none
                | (((a | b) | (c | d)) & one)
                | ((oneOfEach | wholePair) & two)
                | (oneOfEach & wholePair & three)
                | ((a & b) & (c & d) & all);
    }
}
