package dev.oriel.internal.cluster;

import dev.oriel.internal.system.SpinSets;
import org.jspecify.annotations.Nullable;

/**
 * What can give a cluster its spin: a vertex's bond to a ghost, or being so wide that it counts as infinite. Throughout
 * the package, the spins of anchors are held as {@link SpinSets}.
 */
final class Anchors {
    /** No anchors at all. */
    static final Anchors NONE = new Anchors(null, 0, 0);

    /** Each vertex's ghost, if any vertex has one. */
    final @Nullable Ghost @Nullable [] ghosts;

    /** The spins of all the system's anchors, also of those beyond the rim. */
    final long spins;

    /** The longest side that a finite cluster's bounding box may have; 0 if there is no limit. */
    final int widest;

    Anchors(@Nullable Ghost @Nullable [] ghosts, long spins, int widest) {
        this.ghosts = ghosts;
        this.spins = spins;
        this.widest = widest;
    }

    /** Tells whether a set has several spins. */
    static boolean areMixed(long spins) {
        return !SpinSets.isDecided(spins);
    }

    /** Tells whether an anchor of one set and an anchor of another can have different spins. */
    static boolean mayOppose(long first, long second) {
        return first != 0 && second != 0 && areMixed(first | second);
    }

    boolean isPinned(int vertex) {
        Ghost ghost = ghosts == null ? null : ghosts[vertex];
        return ghost != null && ghost.isPin();
    }
}
