package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Edges;
import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A part of a racer's weight that depends on at most {@value #TIPS} other vertices, its tips, and so fits a table. */
sealed interface Factor {
    int TIPS = 3;

    /** Returns the edge that leads to each tip. */
    List<Coupling> toTips();

    /** Bounds the factor, given the sets that its tips hold. */
    Ratios ratios(long[] tips, int q);

    /** Returns sets that give the same bounds, so that few are ever bounded. Sets beyond the last tip are dropped. */
    default long[] plainest(long[] sets) {
        long[] tips = new long[toTips().size()];
        Arrays.setAll(tips, tip -> toTips().get(tip).distinguishable(sets[tip]));
        Arrays.sort(tips, 0, hasTipsAlike() ? tips.length : 0);
        return tips;
    }

    /** Returns how many lists of sets {@link #plainest} may give. */
    default int mostRows(int q) {
        int rows = 1;
        for (int tip = 0; tip < toTips().size(); tip++) {
            int sets = 1 << Long.bitCount(toTips().get(tip).distinguishable(SpinSets.all(q)));
            rows = hasTipsAlike() ? rows * (sets + tip) / (tip + 1) : rows * sets;
        }
        return rows;
    }

    private boolean hasTipsAlike() {
        return toTips().isEmpty() || Collections.frequency(toTips(), toTips().get(0)) == toTips().size();
    }

    /** Some of the racer's own edges. */
    record OfEdges(List<Coupling> toTips) implements Factor {
        @Override
        public Ratios ratios(long[] tips, int q) {
            double[] sums = new double[q * q];
            for (int i = 0; i < sums.length; i++) {
                for (int tip = 0; tip < tips.length && sums[i] > Weights.FORBIDDEN; tip++) {
                    double ratio = Edges.logRatio(toTips.get(tip), tips[tip], i / q, i % q);
                    sums[i] = ratio == Weights.FORBIDDEN ? ratio : sums[i] + ratio;
                }
            }
            return new Ratios(sums, q);
        }
    }

    /** A neighbour that is summed out, with its weights and its edge to the racer. */
    record OfStar(Weights weights, Coupling toRacer, List<Coupling> toTips, boolean anyRange) implements Factor {
        @Override
        public Ratios ratios(long[] tips, int q) {
            Coupling[] edges = toTips.toArray(new Coupling[tips.length + 1]);
            edges[tips.length] = toRacer;
            long[] sets = Arrays.copyOf(tips, edges.length);
            return new Ratios(new Star(weights, edges, anyRange).logRatios(tips.length, sets, StrictMath::log), q);
        }
    }
}
