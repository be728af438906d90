package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Bonds.ABOVE;
import static dev.oriel.internal.cluster.Bonds.BELOW;

import org.jspecify.annotations.Nullable;

/**
 * Updates a bond whose {@link Rule} leaves it to the other bonds.
 *
 * <p>With anchors of one spin, more open bonds can only open more, and each bound simply follows the rule. With anchors
 * of several, a bond between clusters of different spins must close, whatever its number. It then closes above if its ends
 * are surely opposed, and opens below only if they surely are not.
 */
final class Bond {
    private final Bonds bonds;
    private final @Nullable FaceWalk faceWalk;
    private final @Nullable AnchorBounds reach;
    private final boolean hasGhosts;
    private final Search near;
    private final Search far;

    private int from;
    private int to;
    private int port;
    private int opposite;

    Bond(Bonds bonds, @Nullable AnchorBounds reach) {
        this.bonds = bonds;
        this.reach = reach;
        faceWalk = bonds.wiring.faceWalk();
        hasGhosts = bonds.anchors.ghosts != null;
        near = new Search(bonds, Bonds.NEAR);
        far = new Search(bonds, Bonds.FAR);
    }

    /** Updates a bond, which has been opened in both bounds, given a verdict that does not close it. */
    void update(int owner, int ownPort, int farPort, int verdict) {
        from = owner;
        to = bonds.wiring.target(owner, ownPort);
        port = ownPort;
        opposite = farPort;
        if (reach == null) {
            set(boundsThatJoin(hasGhosts));
            return;
        }
        int bounds = verdict == Rule.OPEN ? boundsThatDoNotOppose(reach) : boundsThatJoinOneSpin(reach);
        set(bounds);
        if (bounds != 0) {
            reach.widen(to, reach.at(from));
            reach.widen(from, reach.at(to));
        }
    }

    private void set(int bounds) {
        bonds.set(port, opposite, bounds);
    }

    /** One question usually answers for both bounds: if the ends are joined below, or apart where the bounds agree. */
    private int boundsThatJoin(boolean ghostsMatter) {
        Relation below = relate(BELOW, ghostsMatter);
        if (below == Relation.APART_BELOW) {
            return relate(ABOVE, ghostsMatter) == Relation.JOINED ? ABOVE : 0;
        }
        return below == Relation.JOINED ? BELOW : 0;
    }

    private int boundsThatJoinOneSpin(AnchorBounds reach) {
        int bounds = boundsThatJoin(hasGhosts && reach.at(from) != 0 && reach.at(to) != 0);
        if (bounds != ABOVE || !Anchors.mayOppose(reach.at(from), reach.at(to))) {
            return bounds;
        }
        set(0);
        long first = reach.narrow(from, from);
        long second = first == 0 ? 0 : reach.narrow(to, from);
        return second != 0 && (first & second) == 0 ? 0 : ABOVE;
    }

    private int boundsThatDoNotOppose(AnchorBounds reach) {
        if (!Anchors.mayOppose(reach.at(from), reach.at(to))) {
            return BELOW;
        }
        Relation below = relate(BELOW, hasGhosts);
        if (below != Relation.APART_BELOW) {
            return below == Relation.OPPOSED ? 0 : BELOW;
        }
        set(0);
        long anchors = reach.narrow(from, from);
        return anchors != 0 && Anchors.mayOppose(anchors, reach.narrow(to, from)) ? ABOVE : BELOW;
    }

    /** Relates the ends in a bound. Above, any two anchors count as joined. */
    private Relation relate(int bound, boolean ghostsMatter) {
        if (faceWalk != null) {
            Relation walked = faceWalk.relate(bonds, from, to, port, bound);
            if ((!ghostsMatter && walked != Relation.UNKNOWN) || walked == Relation.JOINED) {
                return walked;
            }
        }
        set(0);
        Relation searched = search(bound);
        set(BELOW);
        return searched;
    }

    /** Searches from both ends in turn, so that the cost is that of the smaller side. */
    private Relation search(int bound) {
        near.start(from, bound);
        far.start(to, bound);
        while (!near.isLoose() && !far.isLoose() && !(near.isAnchored() && far.isAnchored()) && !haveMet()) {
            if (!near.isAnchored()) {
                near.step();
            }
            if (!far.isAnchored()) {
                far.step();
            }
        }
        near.unmark();
        far.unmark();
        if (haveMet()) {
            return Relation.JOINED;
        }
        if (near.isLoose() || far.isLoose()) {
            return (near.isLoose() ? near : far).isSameAbove() ? Relation.APART : Relation.APART_BELOW;
        }
        return bound == BELOW && near.spin() != far.spin() ? Relation.OPPOSED : Relation.JOINED;
    }

    private boolean haveMet() {
        return near.metTheOther() || far.metTheOther();
    }
}
