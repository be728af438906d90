package dev.oriel.internal.block;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Weights;
import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Updates blocks of one shape, by walking down their {@link Diagram} with a <em>frontier</em> of nodes.
 *
 * <p>At a boundary variable the frontier follows every value in its set. At a variable of the block, each node follows
 * the one value that the variable's uniform number picks from its cut. A known boundary gives one path, which is the
 * chain rule for the block's conditional law. Otherwise the frontier holds the path of every feasible boundary, so the
 * new sets are exactly the values that the update could give. Not safe to share between threads.
 */
final class Walker {
    /** The set of a variable that may have either value. The set of value s alone is s + 1. */
    static final byte UNKNOWN = 3;

    private final Diagram diagram;
    private final int[] children;
    private final int[] firstNodes;
    private final int boundary;

    /** For no node, and then for each node of the next layer, the step at which it last joined the frontier. */
    private final int[] joined;

    private final int[] frontier;
    private final int[] reached;
    private int step;
    private int size;
    private long work;
    private @Nullable Cuts ownCuts;

    Walker(Diagram diagram) {
        this.diagram = diagram;
        children = diagram.children;
        firstNodes = diagram.firstNodes;
        boundary = diagram.outline.boundary();
        joined = new int[diagram.width() + 1];
        frontier = new int[joined.length];
        reached = new int[2 * diagram.width()];
    }

    /** Returns how many nodes the walks so far have passed. */
    long work() {
        return work + (ownCuts == null ? 0 : ownCuts.work());
    }

    /** Updates a block's sets in place, on its noise for this phase. */
    void update(Placement block, byte[] sets, long noise) {
        if (step > Integer.MAX_VALUE / 2) {
            Arrays.fill(joined, 0);
            step = 0;
        }
        int base = block.base();
        int[] offsets = block.offsets();
        Weighing weighing = block.weighing();
        if (weighing == null) {
            for (int layer = boundary; layer < offsets.length; layer++) {
                sets[base + offsets[layer]] = UNKNOWN;
            }
            return;
        }
        read(base, offsets, sets);
        long[] cuts = weighing.cuts();
        draw(base, offsets, sets, feasible(cuts != null ? cuts : cutsFor(weighing.tables())), noise);
    }

    private void read(int base, int[] offsets, byte[] sets) {
        int layer = 0;
        int node = 0;
        for (int set; layer < boundary && node >= 0 && (set = sets[base + offsets[layer]]) != UNKNOWN; layer++) {
            node = children[2 * node + set - 1];
        }
        work += layer;
        frontier[0] = node;
        size = node == Diagram.NONE ? 0 : 1;
        for (; layer < boundary; layer++) {
            branch(layer, sets[base + offsets[layer]]);
        }
    }

    private void branch(int layer, int set) {
        int count = 0;
        for (int value = 1 - (set & 1); value <= set >> 1; value++) {
            for (int i = 0; i < size; i++) {
                reached[count + i] = children[2 * frontier[i] + value];
            }
            count += size;
        }
        advance(layer, count);
    }

    /** Makes the frontier the distinct nodes that a layer's arcs reached. Doing this apart lets their loads overlap. */
    private void advance(int layer, int arcs) {
        int before = firstNodes[layer + 1] - 1;
        int now = ++step;
        int count = 0;
        joined[0] = now;
        for (int i = 0; i < arcs; i++) {
            int child = reached[i];
            int place = (child - before) & ~(child >> 31);
            frontier[count] = child;
            count += (joined[place] - now) >>> 31;
            joined[place] = now;
        }
        work += size;
        size = count;
    }

    private long[] cutsFor(List<Weights> tables) {
        ownCuts = ownCuts == null ? new Cuts(diagram) : ownCuts;
        return ownCuts.below(frontier, size, tables);
    }

    /** Drops the boundaries that leave the block no configuration, since no feasible state has them. */
    private long[] feasible(long[] cuts) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            frontier[count] = frontier[i];
            count += cuts[frontier[i]] == Cuts.INFEASIBLE ? 0 : 1;
        }
        if (count == 0) {
            throw contradiction();
        }
        size = count;
        return cuts;
    }

    static InvalidInputException contradiction() {
        return new InvalidInputException(
                "there is no feasible configuration: the model, its pins and its fields contradict one another");
    }

    private void draw(int base, int[] offsets, byte[] sets, long[] cuts, long noise) {
        int layer = boundary;
        for (; size > 1; layer++) {
            sets[base + offsets[layer]] = follow(layer, cuts, uniform(noise, layer));
        }
        work += offsets.length - layer;
        for (int node = frontier[0]; layer < offsets.length; layer++) {
            int value = value(cuts[node], uniform(noise, layer));
            sets[base + offsets[layer]] = (byte) (value + 1);
            node = children[2 * node + value];
        }
    }

    /** Moves each node of the frontier along the value that a number picks, and returns the set of those values. */
    private byte follow(int layer, long[] cuts, long uniform) {
        int set = 0;
        for (int i = 0; i < size; i++) {
            int value = value(cuts[frontier[i]], uniform);
            reached[i] = children[2 * frontier[i] + value];
            set |= value + 1;
        }
        advance(layer, size);
        return (byte) set;
    }

    private long uniform(long noise, int layer) {
        return Noise.mix(noise + (layer - boundary) * Noise.GAMMA) >>> 11;
    }

    /** Returns 0 below the cut and else 1, without a branch. */
    private static int value(long cut, long uniform) {
        return (int) ((cut - 1 - uniform) >>> 63);
    }
}
