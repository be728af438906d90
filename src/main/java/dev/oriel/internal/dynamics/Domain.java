package dev.oriel.internal.dynamics;

import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;
import java.util.Optional;

/** Where the dynamics runs: a whole lattice, or a finite box of one. */
record Domain(Mesh mesh, Optional<Enclosure> enclosure) {
    /** What {@link #held} returns for a site whose spin is its own. */
    static final int FREE = -1;

    static Domain of(Mesh mesh) {
        return new Domain(mesh, Optional.empty());
    }

    static Domain of(Enclosure box) {
        return new Domain(box.mesh(), Optional.of(box));
    }

    /** Returns the index that stands for no spin at all, at a deleted site or beyond a free wall. */
    int absent() {
        return mesh.spins();
    }

    boolean wraps(int axis) {
        return enclosure.isPresent() && enclosure.get().wraps(axis);
    }

    /** Moves a site, in place, into the box along its periodic axes; returns it. */
    long[] wrap(long[] site) {
        return enclosure.isPresent() ? enclosure.get().wrap(site) : site;
    }

    /** Returns what a wall or a mask holds at a wrapped site: a spin, {@link #absent}, or else {@link #FREE}. */
    int held(long[] site) {
        if (enclosure.isEmpty() || enclosure.get().isPresent(site)) {
            return FREE;
        }
        int wall = enclosure.get().heldAt(site);
        int standIn = wall != Enclosure.NOTHING ? wall : enclosure.get().vacancy();
        return standIn != Enclosure.NOTHING ? standIn : absent();
    }

    /** Tells whether every site of a box is free as it stands, without wrapping. It may say no in error. */
    boolean isClear(Box box) {
        return enclosure.isEmpty()
                || (enclosure.get().deleted().isEmpty()
                        && enclosure
                                .get()
                                .box()
                                .hull(box)
                                .equals(enclosure.get().box()));
    }
}
