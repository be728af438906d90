package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/** The heat-bath rules of a two-spin mesh: the usual one, laid out for the {@link Kernel}, and any other. Immutable. */
final class BitRules {
    private final Coupling coupling;
    private final int degree;
    private final double usualField;
    private final TwoSpinRule usual;
    private final long[] thresholds;
    private final ThresholdPair[] pairs;

    BitRules(Mesh mesh) {
        coupling = mesh.commonCoupling().orElseThrow();
        degree = mesh.lattice().degree();
        usualField = field(mesh.kinds().get(0).weights());
        usual = rule(usualField, degree);
        thresholds = usual.distinctThresholds();
        long[] padded = Arrays.copyOf(thresholds, Math.max(1, thresholds.length));
        pairs = new ThresholdPair[(padded.length + 1) / 2];
        Arrays.setAll(pairs, i -> new ThresholdPair(padded[2 * i], padded[Math.min(2 * i + 1, padded.length - 1)]));
    }

    /** Returns the log-odds of spin 1 at a site with no neighbours, which are infinite if it is pinned. */
    static double field(Weights weights) {
        return weights.log(1) - weights.log(0);
    }

    /** Returns the rule of a site with a {@link #field} and so many neighbours. */
    TwoSpinRule rule(double field, int neighbours) {
        return new TwoSpinRule(field, coupling, neighbours, degree);
    }

    boolean isUsual(double field, int neighbours) {
        return field == usualField && neighbours == degree;
    }

    /** Returns the rule of the sites that have none of their own. */
    TwoSpinRule usual() {
        return usual;
    }

    /** Returns its distinct thresholds in pairs. There is always a pair, since comparing also draws the signs. */
    ThresholdPair[] pairs() {
        return pairs;
    }

    /** Returns the position among the pairs of the usual threshold for a count, or -1 if it needs no comparison. */
    int position(int ones) {
        return LongArrayList.wrap(thresholds).indexOf(usual.threshold(ones));
    }

    int degree() {
        return degree;
    }

    boolean isAttractive() {
        return coupling.isAttractive();
    }
}
