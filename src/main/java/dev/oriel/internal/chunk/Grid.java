package dev.oriel.internal.chunk;

import dev.oriel.space.Box;
import java.util.Arrays;

/** A tiling of space by equal boxes, its <em>cells</em>, whose sides are powers of two and divide their corners. */
public final class Grid {
    private final int[] shifts;

    private Grid(int[] shifts) {
        this.shifts = shifts;
    }

    /** Returns the grid whose cells have these sides, each a power of two. */
    public static Grid of(int... sides) {
        return new Grid(Arrays.stream(sides).map(Integer::numberOfTrailingZeros).toArray());
    }

    /** Returns the grid of cubes with a side. */
    public static Grid cubes(int dimension, int side) {
        int[] sides = new int[dimension];
        Arrays.fill(sides, side);
        return of(sides);
    }

    /** Returns this grid with one more axis for the slots of a line graph, or this grid if there are none. */
    public Grid withSlots(int slots) {
        if (slots == 0) {
            return this;
        }
        int[] longer = Arrays.copyOf(shifts, shifts.length + 1);
        longer[shifts.length] = Integer.numberOfTrailingZeros(slots);
        return new Grid(longer);
    }

    public int dimension() {
        return shifts.length;
    }

    /** Returns the base-2 logarithm of a cell's side. */
    public int shift(int axis) {
        return shifts[axis];
    }

    public int side(int axis) {
        return 1 << shifts[axis];
    }

    /** Returns the number of sites in a cell. */
    public int volume() {
        return 1 << Arrays.stream(shifts).sum();
    }

    /** Returns the number, within its cell, of a site. */
    public int indexInCell(long[] site) {
        int index = 0;
        for (int axis = shifts.length - 1; axis >= 0; axis--) {
            index = index << shifts[axis] | ((int) site[axis] & (side(axis) - 1));
        }
        return index;
    }

    /** Returns the coordinates of all cells that meet a box. */
    public Box cellsOver(Box sites) {
        Box cells = sites;
        for (int axis = 0; axis < shifts.length; axis++) {
            long first = sites.min(axis) >> shifts[axis];
            cells = cells.withRange(axis, first, (sites.max(axis) >> shifts[axis]) - first + 1);
        }
        return cells;
    }

    /** Returns the sites of a box of cells. */
    public Box sitesOf(Box cells) {
        Box sites = cells;
        for (int axis = 0; axis < shifts.length; axis++) {
            sites = sites.withRange(axis, cells.min(axis) << shifts[axis], cells.size(axis) << shifts[axis]);
        }
        return sites;
    }

    /** Returns the sites of one cell. */
    public Box sitesOf(long[] cell) {
        Box sites = Box.ofSize(1);
        for (int axis = 0; axis < shifts.length; axis++) {
            sites = sites.withRange(axis, cell[axis] << shifts[axis], side(axis));
        }
        return sites;
    }

    /** Returns the smallest box of whole cells that holds a box. */
    public Box cover(Box sites) {
        return sitesOf(cellsOver(sites));
    }
}
