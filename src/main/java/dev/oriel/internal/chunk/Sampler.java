package dev.oriel.internal.chunk;

import dev.oriel.space.Box;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Computes the spins of a world and of its replicas, a box at a time. Safe to share between threads. */
public interface Sampler {
    /** Returns the chunks in which spins are computed and cached. */
    Grid chunks();

    /** Returns a grid whose cells have about the size of box that {@link #fill} handles best. */
    Grid blocks();

    /** Returns the spins of a box of whole chunks, as indices in the box's order. */
    byte[] fill(Layer world, Box box);

    /** Returns the least box around some chunks that costs not much more for a site than a large window does. */
    default Box worthItsHalo(Box box) {
        return box;
    }

    /** Returns the index of one site's spin, if that can be had for much less than its chunk. */
    default OptionalInt spinAlone(Layer world, long[] site) {
        return OptionalInt.empty();
    }

    /** Returns a bound on the updates of sites that any chunk takes, if there is one that no seed can pass. */
    default OptionalDouble mostUpdatesInChunk() {
        return OptionalDouble.empty();
    }
}
