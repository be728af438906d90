package dev.oriel.internal.lazy;

import dev.oriel.internal.chunk.Grid;

/**
 * Packs a site's offset from a nearby origin into one {@code long}, so that a step is an addition and a site is a map
 * key. Each axis has a field of bits that counts from the middle of its range; the top bit of a field stays clear unless
 * the site has strayed out of range.
 */
final class Packing {
    private final int dimension;
    private final int bits;
    private final long origin;
    private final long guards;

    Packing(int dimension) {
        this.dimension = dimension;
        bits = Math.min(32, Long.SIZE / dimension);
        long ones = 0;
        for (int axis = 0; axis < dimension; axis++) {
            ones |= 1L << (bits * axis);
        }
        origin = ones << (bits - 2);
        guards = ones << (bits - 1);
    }

    /** Returns the origin itself. */
    long origin() {
        return origin;
    }

    /** Returns what to add to a site to move it by an offset. */
    long step(long[] offset) {
        long step = 0;
        for (int axis = 0; axis < dimension; axis++) {
            step += offset[axis] << (bits * axis);
        }
        return step;
    }

    /** Returns a site's offset from the origin along an axis. */
    long offset(long site, int axis) {
        return (site >>> (bits * axis) & ((1L << bits) - 1)) - (1L << (bits - 2));
    }

    /** Returns a site's coordinates, given the origin's. */
    long[] unpack(long site, long[] from) {
        long[] coordinates = new long[dimension];
        for (int axis = 0; axis < dimension; axis++) {
            coordinates[axis] = from[axis] + offset(site, axis);
        }
        return coordinates;
    }

    boolean hasStrayed(long site) {
        return (site & guards) != 0;
    }

    /** Returns the bits that tell apart the sites of one cell of a grid, if the origin is a cell's corner. */
    long withinCell(Grid grid) {
        long mask = 0;
        for (int axis = 0; axis < dimension; axis++) {
            mask |= (grid.side(axis) - 1L) << (bits * axis);
        }
        return mask;
    }

    /**
     * Returns a number that, times a site's bits {@link #withinCell}, has the site's number within its cell in the top
     * bits of the product: each axis's bits are moved up to their place, and the other terms fall below or overflow.
     */
    long gatherer(Grid grid) {
        int place = Long.SIZE - Integer.numberOfTrailingZeros(grid.volume());
        long gatherer = 0;
        for (int axis = 0; axis < dimension; axis++) {
            gatherer |= grid.shift(axis) == 0 ? 0 : 1L << (place - bits * axis);
            place += grid.shift(axis);
        }
        return gatherer;
    }
}
