package dev.oriel.internal.cftp;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.space.Box;
import java.util.List;

/**
 * Where each site of a region lies among the bits.
 *
 * <p>A site's <em>class</em> is the parities of its coordinates, x lowest. No two sites of a class are neighbours on
 * any lattice. Space is cut into cells that hold 64 sites of each class: one word a class, whose lanes are those sites
 * in order. Cells are nearly cubic (16 x 16 in the plane), so that a halo wastes little in any direction.
 */
final class Lanes {
    private static final List<Grid> CELLS =
            List.of(Grid.of(128), Grid.of(16, 16), Grid.of(8, 8, 8), Grid.of(8, 8, 4, 4));

    private final Grid cells;
    private final Box words;
    private final int firstWord;

    /** Lays out the smallest box of whole cells around a box, numbering its words from a first. */
    Lanes(Box box, int firstWord) {
        cells = cells(box.dimension());
        words = cells.cellsOver(box);
        this.firstWord = firstWord;
    }

    static Grid cells(int dimension) {
        return CELLS.get(dimension - 1);
    }

    int firstWord() {
        return firstWord;
    }

    /** Returns the cells' coordinates; words are numbered in the order of this box. */
    Box words() {
        return words;
    }

    /** Returns the number of lanes along an axis of a word. */
    int span(int axis) {
        return cells.side(axis) / 2;
    }

    /** Returns the difference between lanes that are adjacent along an axis. */
    int stride(int axis) {
        return axis == 0 ? 1 : stride(axis - 1) * span(axis - 1);
    }

    /** Returns the lanes at a position along an axis. */
    long layer(int axis, int position) {
        int stride = stride(axis);
        long lanes = (-1L >>> -stride) << (position * stride);
        for (int period = stride * span(axis); period < Long.SIZE; period *= 2) {
            lanes |= lanes << period;
        }
        return lanes;
    }

    int classOf(long[] site) {
        int parities = 0;
        for (int axis = 0; axis < site.length; axis++) {
            parities |= ((int) site[axis] & 1) << axis;
        }
        return parities;
    }

    int wordOf(long[] site) {
        long word = 0;
        for (int axis = site.length - 1; axis >= 0; axis--) {
            word = word * words.size(axis) + ((site[axis] >> cells.shift(axis)) - words.min(axis));
        }
        return firstWord + (int) word;
    }

    int laneOf(long[] site) {
        int lane = 0;
        for (int axis = site.length - 1; axis >= 0; axis--) {
            lane = lane * span(axis) + ((int) site[axis] >> 1 & (span(axis) - 1));
        }
        return lane;
    }
}
