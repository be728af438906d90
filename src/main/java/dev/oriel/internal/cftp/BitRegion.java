package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.Int2ObjectRBTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectSortedMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A region of a two-spin lattice, ready to be swept: its layout, its sites with rules of their own, and what lies
 * beyond it. Once set up it is only read, so any number of {@link BitSweep}s may share it.
 */
final class BitRegion {
    private final Mesh mesh;
    private final Coupling coupling;
    private final Lanes lanes;
    private final List<Int2ObjectSortedMap<UnevenWord>> uneven = new ArrayList<>();
    private final List<IntArrayList> ghosts = new ArrayList<>();
    private final boolean unknownBeyond;
    private final HeatBath usualRule;
    private final ThresholdPair[] usualPairs;

    /**
     * Lays out the whole cells around a box.
     *
     * @param unknownBeyond whether the outermost sites stand for the unknown rest of an infinite lattice
     */
    BitRegion(Mesh mesh, Box box, boolean unknownBeyond) {
        this.mesh = mesh;
        this.unknownBeyond = unknownBeyond;
        coupling = mesh.commonCoupling().orElseThrow();
        lanes = new Lanes(box);
        usualRule = rule(mesh.kinds().get(0).weights(), mesh.lattice().degree());
        long[] thresholds =
                Arrays.copyOf(usualRule.distinctThresholds(), Math.max(1, usualRule.distinctThresholds().length));
        usualPairs = new ThresholdPair[(thresholds.length + 1) / 2];
        Arrays.setAll(
                usualPairs,
                i -> new ThresholdPair(thresholds[2 * i], thresholds[Math.min(2 * i + 1, thresholds.length - 1)]));
        for (int i = 0; i < lanes.classes(); i++) {
            uneven.add(new Int2ObjectRBTreeMap<>());
            ghosts.add(new IntArrayList());
        }
    }

    /** Returns the rule of a site with these weights and so many neighbours. */
    HeatBath rule(Weights weights, int degree) {
        return new HeatBath(weights, coupling, degree, mesh.lattice().degree());
    }

    /** Gives a site its own rule; a site keeps the first that it is given. */
    void setRule(long[] site, HeatBath rule) {
        int counts = mesh.lattice().degree() + 1;
        uneven.get(lanes.classOf(site))
                .computeIfAbsent(lanes.wordOf(site), word -> new UnevenWord(counts))
                .set(lanes.laneOf(site), rule);
    }

    /** Makes a site a ghost that mirrors another of its class, as the sites just outside a torus do. */
    void mirror(long[] ghost, long[] original) {
        IntArrayList pairs = ghosts.get(lanes.classOf(ghost));
        pairs.add(lanes.wordOf(ghost) * 64 + lanes.laneOf(ghost));
        pairs.add(lanes.wordOf(original) * 64 + lanes.laneOf(original));
    }

    Mesh mesh() {
        return mesh;
    }

    /** Returns the rule of the sites that have none of their own. */
    HeatBath usualRule() {
        return usualRule;
    }

    /** Returns its distinct thresholds in pairs. There is always a pair, since comparing also draws the signs. */
    ThresholdPair[] usualPairs() {
        return usualPairs;
    }

    Lanes lanes() {
        return lanes;
    }

    boolean isAttractive() {
        return coupling.isAttractive();
    }

    boolean isUnknownBeyond() {
        return unknownBeyond;
    }

    /** Returns a class's uneven words, by word number. */
    Int2ObjectSortedMap<UnevenWord> uneven(int parities) {
        return uneven.get(parities);
    }

    /** Returns a class's ghosts, each followed by its original, as word number times 64 plus lane. */
    int[] ghosts(int parities) {
        return ghosts.get(parities).toIntArray();
    }
}
