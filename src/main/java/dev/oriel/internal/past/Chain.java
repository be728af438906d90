package dev.oriel.internal.past;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.reach.Limit;
import dev.oriel.space.Box;
import java.util.List;

/**
 * A bounding chain on an infinite lattice: it runs the world's dynamics on a box and its halo, from a start at which
 * every site is unknown. Any site that it settles has the world's own spin. Safe to share between threads.
 *
 * <p>A {@link ChainPilot} reads the chunks, the least effort, the budget, the region and its limit, so those are frozen like a
 * {@link Limit}. The blocks, the patches and the margin that {@link Deepening} learns affect speed alone.
 */
public interface Chain {
    /** In more dimensions a halo would dwarf its box. */
    int MAX_DIMENSION = 4;

    /** Marks a site that an earlier start may settle. */
    byte NEEDS_DEPTH = -1;

    /** Marks a site that a wider margin may settle. */
    byte NEEDS_MARGIN = -2;

    /** Tells whether any of some spins is a mark. */
    static boolean hasMarks(byte[] spins) {
        return Undecided.nextMark(spins, 0) < spins.length;
    }

    /** Returns the chunks in which spins are computed and cached. */
    Grid chunks();

    /** Returns a grid whose cells have about the size of box that {@link #run} handles best. */
    Grid blocks(Effort effort);

    /** Returns the effort from which a pilot starts. */
    Effort leastEffort();

    /** Tells whether theory puts the model within reach at about the least effort, so that no pilot is needed. */
    default boolean isKnownToFinish() {
        return false;
    }

    /** Returns how many site updates take a second or two. */
    double budget();

    /** Returns the most sites that a region may have. */
    long maxRegion();

    /** Returns the box and its halo: the sites that {@link #run} updates. */
    Box region(Box box, Effort effort);

    /** Returns, for each site of a box, its spin's index or a mark. */
    byte[] run(Noise noise, Box box, Effort effort);

    /** Returns the sites that {@link #retry} updates for a box. Its halo may be thinner, since failing again is cheap. */
    default Box patch(Box box, Effort effort) {
        return region(box, effort);
    }

    /** Returns one site's spin, if the chain has a very cheap way to try for it, given a window's effort; or else a mark. */
    default byte tryAlone(Layer world, long[] site, Effort usual) {
        return NEEDS_DEPTH;
    }

    /** Does as {@link #run} for each of many small boxes, around the sites that an earlier attempt left undecided. */
    default List<byte[]> retry(Noise noise, List<Box> boxes, Effort effort) {
        return boxes.stream().map(box -> run(noise, box, effort)).toList();
    }
}
