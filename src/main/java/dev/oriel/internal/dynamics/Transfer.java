package dev.oriel.internal.dynamics;

import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lists the tilings of a box of up to three dimensions as the paths of a graph: a sparse transfer matrix.
 *
 * <p>Places are filled in row order. A <em>state</em> is the labels that the filled places show to the unfilled, and only
 * those that occur are kept. Along each axis, a place reads the label behind it from a <em>slot</em> of the state, and writes
 * its own into the same. An <em>arc</em> is a tile, which leads from a state to one at the next place. For use by one thread.
 */
final class Transfer {
    private static final int WORDS = Frontiers.WORDS;

    private final int mostArcs;
    private final Adjacency[] axes;
    private final int labelBits;
    private final long labelMask;
    private final Frontiers[] frontiers = {new Frontiers(), new Frontiers()};

    /** For each tile, its labels where the present place writes them into a state. */
    private final long[] written;

    private final Tilings tilings;

    /** The label that a place reads along an axis, at a bit of the state. */
    private record Slot(Adjacency axis, int bit) {}

    Transfer(Tiles tiles, int mostArcs, Tilings tilings) {
        this.mostArcs = mostArcs;
        this.tilings = tilings;
        axes = new Adjacency[tiles.lattice().dimension()];
        Arrays.setAll(axes, axis -> tiles.along(2 * axis));
        int labels = Arrays.stream(axes).mapToInt(Adjacency::labels).max().orElseThrow();
        labelBits = Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(labels - 1));
        labelMask = (1L << labelBits) - 1;
        written = new long[WORDS * tiles.count()];
    }

    /** Lists the paths, given the set of tiles that each place may take. Tells whether their states and arcs found room. */
    boolean list(Box box, long[][] candidates) {
        Interrupts.check();
        tilings.clear(candidates.length);
        frontiers[0].clear(0);
        frontiers[0].number(0, 0, 0);
        boolean fits = true;
        for (int place = 0; place < candidates.length && fits; place++) {
            fits = step(box, place, candidates[place]);
        }
        return fits;
    }

    private boolean step(Box box, int place, long[] candidates) {
        @Nullable Slot[] read = new Slot[3];
        long[] kept = {-1, -1, -1};
        int[] writing = {-1, -1, -1};
        for (int axis = 0, reads = 0, first = 0, stride = 1, perWord = Long.SIZE / labelBits;
                axis < axes.length;
                axis++) {
            int side = (int) box.size(axis);
            if (first + stride > WORDS * perWord) {
                return false;
            }
            int slot = first + place % stride;
            int bit = slot / perWord * Long.SIZE + slot % perWord * labelBits;
            kept[bit >> 6] &= ~(labelMask << bit);
            if (place / stride % side > 0) {
                read[reads++] = new Slot(axes[axis], bit);
            }
            writing[axis] = place / stride % side < side - 1 ? bit : -1;
            first += stride;
            stride *= side;
        }
        int choices = 0;
        for (int word = 0; word < candidates.length; word++) {
            for (long left = candidates[word]; left != 0; left &= left - 1, choices++) {
                int tile = word << 6 | Long.numberOfTrailingZeros(left);
                written[WORDS * tile] = written[WORDS * tile + 1] = written[WORDS * tile + 2] = 0;
                for (int axis = 0; axis < writing.length; axis++) {
                    if (writing[axis] >= 0) {
                        written[WORDS * tile + (writing[axis] >> 6)] |= (long) axes[axis].label(tile) << writing[axis];
                    }
                }
            }
        }
        return addArcs(place, read[0], read[1], read[2], kept, candidates, choices);
    }

    private boolean addArcs(
            int place,
            @Nullable Slot first,
            @Nullable Slot second,
            @Nullable Slot third,
            long[] kept,
            long[] candidates,
            int choices) {
        Frontiers now = frontiers[place & 1];
        Frontiers next = frontiers[~place & 1];
        next.clear(now.count());
        tilings.begin(place, now.count());
        boolean soft = axes[0].isSoft() || axes[1].isSoft() || axes[axes.length - 1].isSoft();
        for (int from = 0; from < now.count() && tilings.arcs() <= mostArcs; from++) {
            tilings.reserve(choices);
            long[] fitting = first == null ? Adjacency.sparse(candidates) : first.axis.fitting(label(now, from, first));
            for (int i = 0; i < fitting.length; i += 2) {
                int word = (int) fitting[i];
                long left = fitting[i + 1]
                        & candidates[word]
                        & fitting(now, from, second, word)
                        & fitting(now, from, third, word);
                for (; left != 0; left &= left - 1) {
                    int tile = word << 6 | Long.numberOfTrailingZeros(left);
                    int to = next.number(
                            (now.word(from, 0) & kept[0]) | written[WORDS * tile],
                            (now.word(from, 1) & kept[1]) | written[WORDS * tile + 1],
                            (now.word(from, 2) & kept[2]) | written[WORDS * tile + 2]);
                    double log = soft
                            ? log(now, from, first, tile) + log(now, from, second, tile) + log(now, from, third, tile)
                            : 0;
                    tilings.add(from, to, tile, log);
                }
            }
        }
        return tilings.arcs() <= mostArcs;
    }

    private int label(Frontiers states, int state, Slot slot) {
        return (int) (states.word(state, slot.bit >> 6) >>> slot.bit & labelMask);
    }

    private long fitting(Frontiers states, int state, @Nullable Slot slot, int word) {
        return slot == null ? -1 : slot.axis.fitting(label(states, state, slot), word);
    }

    private double log(Frontiers states, int state, @Nullable Slot slot, int tile) {
        return slot == null ? 0 : slot.axis.log(label(states, state, slot), tile);
    }
}
