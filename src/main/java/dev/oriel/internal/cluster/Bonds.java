package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Wiring.CELL;

import dev.oriel.space.Box;

/**
 * A lower and an upper bound on the open bonds of the random-cluster model: a bond that is open <em>below</em> is surely
 * open, and one that is closed <em>above</em> is surely closed.
 */
final class Bonds {
    /** The bit of a cell that is set if its first port is open below, and so above too. The other ports follow. */
    static final int BELOW = 1;

    /** The same for a port that is open above alone. */
    static final int ABOVE = 1 << 8;

    /** The marks of a vertex with bonds to the outside, and of one whose ghost's bond is open below or above. */
    static final byte RIM = 1;

    static final byte HELD_BELOW = 2;
    static final byte HELD_ABOVE = 4;

    /** The marks that searches leave. */
    static final byte NEAR = 8;

    static final byte FAR = 16;

    final Wiring wiring;
    final Anchors anchors;
    final char[] cells;
    final byte[] marks;

    /** Among mixed anchors, the spins to which each ghost's bond may lead. It surely does if it is open below. */
    private final long[] held;

    private Bonds(Wiring wiring, Anchors anchors) {
        this.wiring = wiring;
        this.anchors = anchors;
        cells = new char[wiring.firstCell(wiring.size())];
        marks = new byte[wiring.size()];
        held = new long[anchors.ghosts != null && Anchors.areMixed(anchors.spins) ? marks.length : 0];
    }

    /** Returns closed bonds with nothing outside. The two bounds stay equal, and are both a lower bound on the truth. */
    static Bonds closed(Wiring wiring, Anchors anchors) {
        return new Bonds(wiring, anchors);
    }

    /** Returns the bounds that hold whatever the bonds are, here and outside. */
    static Bonds unknown(Wiring wiring, Anchors anchors) {
        Bonds bonds = new Bonds(wiring, anchors);
        for (int number = 0; number < wiring.size() / wiring.rowLength(); number++) {
            BondRow row = wiring.row(number);
            int firstPort = wiring.firstCell(number * wiring.rowLength()) << CELL;
            for (int i = 0; i < row.size; i++) {
                bonds.set(firstPort + row.ports[i], firstPort + row.opposites[i], ABOVE);
            }
        }
        wiring.wireRim(bonds);
        Ghost[] ghosts = anchors.ghosts;
        for (int vertex = 0; ghosts != null && vertex < ghosts.length; vertex++) {
            if (ghosts[vertex] != null) {
                bonds.hold(vertex, ghosts[vertex].spins(), ghosts[vertex].isPin());
            }
        }
        return bonds;
    }

    /** Returns the first of some ports of a cell, which are given as bits. */
    static int port(int cell, int ports) {
        return cell << CELL | Integer.numberOfTrailingZeros(ports);
    }

    /** Returns a bit for each port of a cell that is open in a bound, {@link #BELOW} or {@link #ABOVE}. */
    int open(int cell, int bound) {
        return ports(cells[cell], bound);
    }

    /** Returns the same, given the cell's bits. */
    static int ports(int bits, int bound) {
        return (bound == BELOW ? bits : bits | bits >> 8) & 0xFF;
    }

    /** Returns a bit for each port of a cell that is open above alone. */
    int undecided(int cell) {
        return cells[cell] >> 8;
    }

    /** Counts the sites with an undecided bond in a part of the box that is wired. */
    long undecidedIn(Box box, Box part) {
        long[] count = {0};
        part.rowStarts().forEach(start -> {
            int first = (int) box.indexOf(start);
            int sites = 0;
            for (int cell = first, end = first + (int) part.size(0); cell < end; cell++) {
                sites += -undecided(cell) >>> 31;
            }
            count[0] += sites;
        });
        return count[0];
    }

    /** Opens the bond between two ports {@link #BELOW} or only {@link #ABOVE}, or with 0 closes it. */
    void set(int port, int opposite, int state) {
        int bits = cells[port >> CELL];
        int change = (bits >> Wiring.place(port) & (BELOW | ABOVE)) ^ state;
        cells[port >> CELL] = (char) (bits ^ change << Wiring.place(port));
        cells[opposite >> CELL] ^= (char) (change << Wiring.place(opposite));
    }

    /** Sets the spins to which the bond of a vertex's ghost may lead, and whether it surely does. */
    void hold(int vertex, long spins, boolean surely) {
        int mark = spins == 0 ? 0 : surely ? HELD_BELOW | HELD_ABOVE : HELD_ABOVE;
        marks[vertex] = (byte) ((marks[vertex] & ~(HELD_BELOW | HELD_ABOVE)) | mark);
        if (held.length > 0) {
            held[vertex] = spins;
        }
    }

    /** Returns the spins of the anchors that a vertex may have with no bond to another, counting those beyond the rim. */
    long anchorsAt(int vertex) {
        return (marks[vertex] & RIM) != 0 ? anchors.spins : held(vertex);
    }

    /** Returns the spins to which the bond of a vertex's ghost may lead. */
    long held(int vertex) {
        return (marks[vertex] & HELD_ABOVE) == 0 ? 0 : held.length > 0 ? held[vertex] : anchors.spins;
    }
}
