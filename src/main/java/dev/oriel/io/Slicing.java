package dev.oriel.io;

import dev.oriel.space.Box;
import java.util.function.IntToLongFunction;

/**
 * A box cut into bands, each a run of consecutive sites in array order.
 *
 * @param axis the axis that is cut; a band is whole along lower axes, and one site thick along higher ones
 * @param step a band's thickness, a power of two. Bands start at its multiples, so that no chunk is sampled twice.
 */
record Slicing(Box box, int axis, long step) {
    /** Cuts the highest axis that allows bands of at most so many sites, about as thickly as is liked along it. */
    static Slicing of(Box box, long mostSites, IntToLongFunction likedThickness) {
        int axis = box.dimension() - 1;
        while (box.stride(axis) > mostSites) {
            axis--;
        }
        return new Slicing(
                box,
                axis,
                Long.highestOneBit(Math.min(likedThickness.applyAsLong(axis), mostSites / box.stride(axis))));
    }

    /** Cuts bands as large as they may be. */
    static Slicing of(Box box, long mostSites) {
        return of(box, mostSites, axis -> Long.MAX_VALUE);
    }

    long count() {
        return box.volume() / slab() * across();
    }

    /** Returns the number of sites that come before a band. */
    long before(long number) {
        return number / across() * slab() + from(number) * box.stride(axis);
    }

    Box band(long number) {
        long to = Math.min(box.size(axis), (number % across() + 1) * step - offset());
        long[] corner = box.site(before(number));
        Box band = box;
        for (int outer = axis; outer < corner.length; outer++) {
            band = band.withRange(outer, corner[outer], outer == axis ? to - from(number) : 1);
        }
        return band;
    }

    private long from(long number) {
        return Math.max(0, number % across() * step - offset());
    }

    private long offset() {
        return box.size(axis) <= step ? 0 : box.min(axis) & (step - 1);
    }

    private long across() {
        return (offset() + box.size(axis) + step - 1) / step;
    }

    private long slab() {
        return box.stride(axis) * box.size(axis);
    }
}
