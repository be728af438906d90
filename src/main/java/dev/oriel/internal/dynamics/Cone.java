package dev.oriel.internal.dynamics;

import dev.oriel.internal.chunk.Sampler;
import dev.oriel.space.Box;
import java.util.OptionalDouble;

/**
 * Dynamics on an infinite lattice. A box at some age depends on a wider box one phase earlier, and so on back to the start.
 * That <em>cone</em> is finite, so running it gives the infinite lattice's own spins, in a time that no seed can lengthen.
 */
interface Cone extends Sampler {
    int age();

    /** Returns a box around all the sites, before a phase, on which a box depends after it. */
    Box before(int phase, Box box);

    /** Returns a rough time for a site and phase. It sets the greatest age. */
    double nanosPerUpdate();

    /** Returns a box around the sites of the start on which a box depends. */
    default Box base(Box box) {
        Box base = box;
        for (int phase = age(); phase > 0; phase--) {
            base = before(phase, base);
        }
        return base;
    }

    /** Returns the most updates of sites that a box takes. */
    default double updates(Box box) {
        double updates = 0;
        Box section = box;
        for (int phase = age(); phase > 0; phase--) {
            section = before(phase, section);
            updates += section.volume();
        }
        return updates;
    }

    @Override
    default OptionalDouble mostUpdatesInChunk() {
        return OptionalDouble.of(updates(chunks().sitesOf(new long[chunks().dimension()])));
    }

    /** Returns the spins of a part of a box. */
    static byte[] cut(Box whole, byte[] spins, Box part) {
        byte[] own = new byte[(int) part.volume()];
        whole.copyOverlap(spins, part, own);
        return own;
    }
}
