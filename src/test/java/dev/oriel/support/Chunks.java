package dev.oriel.support;

import dev.oriel.World;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Samples 32x32 chunks in scattered places, as a player would meet them, to see how uneven their work is. */
public final class Chunks {
    /** No chunk of an accepted terrain should take more than so many times the median's work. */
    public static final int LIMIT = 1000;

    private Chunks() {}

    /** Returns the work of the dearest of so many chunks over that of the median. */
    public static double worstOverMedian(World world, int count) {
        SplittableRandom random = new SplittableRandom(1);
        long[] work = new long[count];
        for (int chunk = 0; chunk < count; chunk++) {
            long before = world.work().calls();
            world.window(
                    Box.square(32 * random.nextLong(-1 << 24, 1 << 24), 32 * random.nextLong(-1 << 24, 1 << 24), 32));
            work[chunk] = world.work().calls() - before;
        }
        Arrays.sort(work);
        return (double) work[count - 1] / work[count / 2];
    }
}
