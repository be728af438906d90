package dev.oriel.internal.inference;

import java.util.Arrays;
import java.util.function.LongFunction;

/** How often each site holds each spin, in weighted samples. A site's spins are adjacent. */
public final class Frequencies {
    private static final int SPINS_AT_A_TIME = 1 << 16;

    private final double[] sums;
    private double weights;
    private double squares;

    /** Spins by index, of which a negative one is no spin. */
    @SuppressWarnings("ArrayRecordComponent")
    record Weighted(byte[] spins, double weight) {}

    Frequencies(int entries) {
        sums = new double[entries];
    }

    /** Returns chances that are known exactly. */
    static Frequencies exact(double[] chances) {
        Frequencies exact = new Frequencies(chances.length);
        System.arraycopy(chances, 0, exact.sums, 0, chances.length);
        exact.weights = 1;
        return exact;
    }

    /** Counts so many exact samples, by number, of some sites with {@code q} spins. */
    public static Frequencies of(int sites, int q, long count, int threads, LongFunction<byte[]> sample) {
        Frequencies seen = new Frequencies(Math.multiplyExact(sites, q));
        seen.add(0, count, threads, number -> new Weighted(sample.apply(number), 1));
        return seen;
    }

    void add(long from, long to, int threads, LongFunction<Weighted> sample) {
        Averages.inOrder(from, to, threads * (1 + SPINS_AT_A_TIME / sums.length), threads, sample, one -> {
            int q = sums.length / one.spins.length;
            for (int site = 0; site < one.spins.length; site++) {
                if (one.spins[site] >= 0) {
                    sums[site * q + one.spins[site]] += one.weight;
                }
            }
            weights += one.weight;
            squares += one.weight * one.weight;
        });
    }

    public double[] chances() {
        return Arrays.stream(sums).map(sum -> sum / weights).toArray();
    }

    /** Returns how many samples of equal weight these are worth, which is infinite if the chances are exact. */
    public double samples() {
        return weights == 0 ? 0 : weights * weights / squares;
    }
}
