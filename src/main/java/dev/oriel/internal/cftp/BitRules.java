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
    private final long invert;
    private final double usualField;
    private final TwoSpinRule usual;
    private final long[] thresholds;
    private final ThresholdPair[] pairs;

    BitRules(Mesh mesh) {
        coupling = mesh.commonCoupling().orElseThrow();
        degree = mesh.lattice().degree();
        invert = coupling.isAttractive() ? 0 : -1;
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

    /**
     * Compares some words' noise with the usual thresholds, a pair at a time; see {@link Kernel#compare}. There is always a
     * pair, since comparing also draws the signs. Each pair overwrites the signs and ties of the pair before.
     */
    void drawNoise(Kernel kernel, long[] memory, int keys, int keyStride, long[] time, int firstOut, int count) {
        int out = firstOut;
        for (ThresholdPair pair : pairs) {
            kernel.compare(memory, keys, keyStride, time, pair.digits(), ~invert, out, count);
            for (int i = nextTie(memory, out, 0, count); i < count; i = nextTie(memory, out, i + 1, count)) {
                pair.breakTies(memory, keys + i, keyStride, time, out + i);
            }
            out += Kernel.SIGNS;
        }
    }

    private static int nextTie(long[] memory, int out, int from, int count) {
        int ties = out + Kernel.TIES;
        int skipped =
                Arrays.mismatch(memory, ties + from, ties + count, memory, Kernel.ZEROS, Kernel.ZEROS + count - from);
        return skipped < 0 ? count : from + skipped;
    }

    /** Returns the strip in which {@link #drawNoise} leaves the lanes that become 1 if so many neighbours are. */
    int strip(int ones, int firstOut) {
        if (ones > degree) {
            return Kernel.ZEROS;
        }
        boolean mostlySet = usual.oneIsLikelier(ones) == (invert == 0);
        int which = LongArrayList.wrap(thresholds).indexOf(usual.threshold(ones));
        if (which >= 0) {
            return firstOut + (2 * which + (mostlySet ? 1 : 0)) * Kernel.SLOT;
        }
        int signs = firstOut + pairs.length * Kernel.SIGNS;
        return usual.threshold(ones) == TwoSpinRule.EVEN ? signs : mostlySet ? Kernel.ONES : Kernel.ZEROS;
    }

    int degree() {
        return degree;
    }

    /** Returns all ones for a repulsive model, whose strips hold complements, and otherwise 0. */
    long invert() {
        return invert;
    }
}
