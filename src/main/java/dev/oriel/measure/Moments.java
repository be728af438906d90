package dev.oriel.measure;

import java.util.Arrays;

/**
 * Sums over whole replicas of a finite box, and over pairs of them. See {@link BoxObservables} for what follows from them.
 * Immutable.
 */
final class Moments {
    static final Moments NONE = new Moments();

    /** What is summed; after these comes the structure factor at each wave vector. */
    private enum Sum {
        REPLICAS,
        SITES,
        ABS_M,
        M2,
        M4,
        E,
        E2,
        ABS_STAGGERED,
        PAIRS,
        Q2,
        Q4
    }

    private static final int WAVES = Sum.values().length;

    /** Sums that are left off the end are 0. */
    private final double[] sums;

    private Moments(double... sums) {
        this.sums = sums;
    }

    /** Returns the sums over one replica. Its overlap is NaN unless it is the first of a pair. */
    static Moments of(double sites, double m, double e, double staggered, double overlap, double[] structure) {
        double pairs = Double.isNaN(overlap) ? 0 : 1;
        double q2 = pairs == 0 ? 0 : overlap * overlap;
        double[] own = {1, sites, Math.abs(m), m * m, m * m * m * m, e, e * e, Math.abs(staggered), pairs, q2, q2 * q2};
        double[] sums = Arrays.copyOf(own, WAVES + structure.length);
        System.arraycopy(structure, 0, sums, WAVES, structure.length);
        return new Moments(sums);
    }

    /** Returns these sums plus a multiple of others. */
    Moments plus(Moments other, int times) {
        double[] total = Arrays.copyOf(sums, Math.max(sums.length, other.sums.length));
        for (int i = 0; i < other.sums.length; i++) {
            total[i] += times * other.sums[i];
        }
        return new Moments(total);
    }

    @SuppressWarnings("EnumOrdinal")
    private double sum(Sum which) {
        return sums.length == 0 ? 0 : sums[which.ordinal()];
    }

    double replicas() {
        return sum(Sum.REPLICAS);
    }

    double absMagnetisation() {
        return sum(Sum.ABS_M) / replicas();
    }

    double susceptibility() {
        return sitesTimesVariance(sum(Sum.ABS_M), sum(Sum.M2));
    }

    double energy() {
        return sum(Sum.E) / replicas();
    }

    double specificHeat() {
        return sitesTimesVariance(sum(Sum.E), sum(Sum.E2));
    }

    double binder() {
        return binder(replicas(), sum(Sum.M2), sum(Sum.M4));
    }

    double absStaggeredMagnetisation() {
        return sum(Sum.ABS_STAGGERED) / replicas();
    }

    double squaredOverlap() {
        return sum(Sum.Q2) / sum(Sum.PAIRS);
    }

    double overlapBinder() {
        return binder(sum(Sum.PAIRS), sum(Sum.Q2), sum(Sum.Q4));
    }

    double structureFactor(int wave) {
        return sums[WAVES + wave] / replicas();
    }

    private static double binder(double count, double squares, double fourths) {
        return count < 2 ? Double.NaN : 1 - count * fourths / (3 * squares * squares);
    }

    private double sitesTimesVariance(double sum, double squares) {
        return sum(Sum.SITES) / replicas() * Math.max(0, squares - sum * sum / replicas()) / (replicas() - 1);
    }
}
