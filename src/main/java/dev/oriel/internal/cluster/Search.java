package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Bonds.BELOW;
import static dev.oriel.internal.cluster.Bonds.FAR;
import static dev.oriel.internal.cluster.Bonds.HELD_ABOVE;
import static dev.oriel.internal.cluster.Bonds.HELD_BELOW;
import static dev.oriel.internal.cluster.Bonds.NEAR;
import static dev.oriel.internal.cluster.Bonds.RIM;

import dev.oriel.internal.system.SpinSets;
import java.util.Arrays;

/** A breadth-first search along the open bonds of one bound, which notes the anchors and doubts that it meets. */
final class Search {
    /** Stands among the marks met for a cluster that is too wide to be finite. */
    private static final int WIDE = 1 << 8;

    private final Bonds bonds;
    private final Wiring wiring;
    private final byte[] marks;
    private final byte own;
    private final int widest;
    private int[] found = new int[64];
    private int head;
    private int cellsDone;
    private int size;
    private int bound;
    private int anchoring;
    private int met;
    private int undecided;
    private int measured;

    /** Makes a search that leaves a mark, {@link Bonds#NEAR} or {@link Bonds#FAR}. */
    Search(Bonds bonds, byte own) {
        this.bonds = bonds;
        this.own = own;
        wiring = bonds.wiring;
        marks = bonds.marks;
        widest = bonds.anchors.widest > 0 ? bonds.anchors.widest : Integer.MAX_VALUE;
    }

    void start(int vertex, int bound) {
        this.bound = bound;
        anchoring = WIDE | (bound == BELOW ? HELD_BELOW : HELD_ABOVE | RIM);
        found[0] = vertex;
        size = 1;
        head = 0;
        cellsDone = 0;
        undecided = 0;
        measured = 0;
        met = marks[vertex];
        marks[vertex] |= own;
    }

    /** Finds the neighbours of the next vertex. */
    void visit() {
        for (int visited = head; head == visited; ) {
            step();
        }
    }

    /** Follows the ports of one cell, so that a vertex with very many edges does not hold up the other search. */
    void step() {
        int vertex = found[head];
        int cell = wiring.firstCell(vertex) + cellsDone;
        int tail = size;
        int seen = met;
        if (tail + 8 >= found.length) {
            found = Arrays.copyOf(found, 2 * found.length);
        }
        for (int left = bonds.open(cell, bound); left != 0; left &= left - 1) {
            int target = wiring.target(vertex, Bonds.port(cell, left));
            int mark = marks[target];
            seen |= mark;
            marks[target] = (byte) (mark | own);
            found[tail] = target;
            tail += ((mark & own) - 1) >>> 31;
        }
        size = tail;
        met = seen;
        undecided |= bonds.undecided(cell);
        if (cell + 1 < wiring.firstCell(vertex + 1)) {
            cellsDone++;
        } else {
            cellsDone = 0;
            head++;
        }
        if (size > widest) {
            measure();
        }
    }

    /** Looks at the width when the cluster ends, and before that whenever it has grown fourfold. */
    private void measure() {
        if (!isAnchored() && (isOver() || size / 4 > measured)) {
            measured = size;
            met |= width() > widest ? WIDE : 0;
        }
    }

    /** Passes over the next vertex. */
    void skip() {
        head++;
    }

    /** Searches until an anchor is found or the cluster ends, and removes the marks. */
    void seekAnchor(int vertex, int bound) {
        start(vertex, bound);
        while (!isAnchored() && !isOver()) {
            step();
        }
        unmark();
    }

    /** Finds a vertex's whole cluster, and leaves it marked. */
    void flood(int vertex, int bound) {
        start(vertex, bound);
        while (!isOver()) {
            step();
        }
    }

    boolean isOver() {
        return head == size;
    }

    /** Tells whether the cluster has an anchor; above, the rim may lead to one. */
    boolean isAnchored() {
        return (met & anchoring) != 0;
    }

    /** Tells whether the whole cluster has been found, and has no anchor. */
    boolean isLoose() {
        return isOver() && !isAnchored();
    }

    boolean metTheOther() {
        return (met & (NEAR | FAR) & ~own) != 0;
    }

    boolean metTheRim() {
        return (met & RIM) != 0;
    }

    /** Tells whether a loose cluster below may have an anchor of its own above. */
    boolean mayBeAnchored() {
        return (met & (RIM | HELD_ABOVE)) != 0;
    }

    /** Tells whether a loose cluster below has the same bonds above, and no anchor there. */
    boolean isSameAbove() {
        return undecided == 0 && !mayBeAnchored();
    }

    /** Tells whether a bond that is open above leads out of the marked cluster. */
    boolean leaks() {
        for (int i = 0; undecided != 0 && i < size; i++) {
            for (int cell = wiring.firstCell(found[i]); cell < wiring.firstCell(found[i] + 1); cell++) {
                for (int left = bonds.undecided(cell); left != 0; left &= left - 1) {
                    if ((marks[wiring.target(found[i], Bonds.port(cell, left))] & own) == 0) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Returns the spin of a cluster that is anchored below. */
    int spin() {
        if (!Anchors.areMixed(bonds.anchors.spins)) {
            return SpinSets.first(bonds.anchors.spins);
        }
        int last = size - 1;
        while ((marks[found[last]] & HELD_BELOW) == 0) {
            last--;
        }
        return SpinSets.first(bonds.held(found[last]));
    }

    /** Returns the longest side of the bounding box of the vertices found. */
    int width() {
        return wiring.width(found, size);
    }

    /** Returns how many vertices have been found. */
    int size() {
        return size;
    }

    int found(int number) {
        return found[number];
    }

    /** Returns the vertex that the next step visits. */
    int next() {
        return found[head];
    }

    void unmark() {
        for (int i = 0; i < size; i++) {
            marks[found[i]] &= (byte) ~own;
        }
    }
}
