package dev.oriel.internal.cluster;

import org.jspecify.annotations.Nullable;

/**
 * What can give a cluster its spin: a vertex's bond to a ghost, or being so wide that it counts as infinite.
 *
 * <p>The spins of some anchors are summed up in one number: {@link #NONE}, the one spin's index, or {@link #SEVERAL}.
 */
final class Anchors {
    static final int NONE = -1;
    static final int SEVERAL = -2;

    /** Each vertex's ghost, if any vertex has one. */
    final @Nullable Ghost @Nullable [] ghosts;

    /** The spins of all the system's anchors, also of those beyond the rim. */
    final int spins;

    /** The longest side that a finite cluster's bounding box may have; 0 if there is no limit. */
    final int widest;

    Anchors(@Nullable Ghost @Nullable [] ghosts, int spins, int widest) {
        this.ghosts = ghosts;
        this.spins = spins;
        this.widest = widest;
    }

    /** Sums up two sets of anchors. */
    static int union(int first, int second) {
        return first == NONE || first == second ? second : second == NONE ? first : SEVERAL;
    }

    /** Tells whether an anchor of one set and an anchor of another can have different spins. */
    static boolean mayOppose(int first, int second) {
        return first != NONE && second != NONE && union(first, second) == SEVERAL;
    }

    boolean areMixed() {
        return spins == SEVERAL;
    }

    /** Returns the spin to which a vertex is pinned, or {@link #NONE}. */
    int pinAt(int vertex) {
        Ghost ghost = ghosts == null ? null : ghosts[vertex];
        return ghost != null && ghost.isPin() ? ghost.spins() : NONE;
    }
}
