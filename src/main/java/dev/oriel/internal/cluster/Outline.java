package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Wiring.CELL;

import dev.oriel.space.Lattice;

/**
 * Tells whether open bonds join the ends of a bond in the plane, by walking round the two faces beside it. A walker
 * leaves each vertex by the first open bond after the one by which it came. If the bond is a bridge, the walker that set
 * out along it comes back along it, and has then circled one end's cluster; otherwise it comes back by another. The
 * shorter walk decides. That marks nothing and has no branch to mispredict, so it is several times quicker than a search.
 *
 * <p>A walker's <em>state</em> is its heading times 64, plus a bit for each open port of its vertex. Immutable.
 */
final class Outline {
    private static final int HEADING = 6;
    private static final int PORTS = (1 << HEADING) - 1;

    /** The directions of the triangular lattice, round a site. The other planar lattices have some of them. */
    private static final int[] ROUND = {0, 4, 2, 1, 5, 3};

    /** The step in each direction, with y in the upper half. */
    private static final long[] SHIFTS = {1, -1, 1L << 32, -1L << 32, (1L << 32) + 1, (-1L << 32) - 1};

    /** For each state, the next heading times 64. */
    private static final int[] TURNS = turns();

    /** For each state, how far the next vertex is; or on a torus, where the far end of each port is. */
    private final int[] moves;

    private final boolean isTorus;
    private final int girth;

    private Outline(int[] moves, boolean isTorus, int girth) {
        this.moves = moves;
        this.isTorus = isTorus;
        this.girth = girth;
    }

    static boolean serves(Lattice lattice) {
        return lattice.dimension() == 2 && lattice.directions() <= ROUND.length;
    }

    /** Returns the outlines in a box, where a step in each direction adds a stride to the vertex. */
    static Outline inBox(int[] strides) {
        int[] moves = new int[strides.length << HEADING];
        for (int state = 0; state < moves.length; state++) {
            moves[state] = strides[(TURNS[state] >> HEADING) % strides.length];
        }
        return new Outline(moves, false, Integer.MAX_VALUE);
    }

    /** Returns the outlines in a box that may close on itself, where no path of fewer steps than the girth goes round. */
    static Outline onTorus(int[] targets, int girth) {
        return new Outline(targets, true, girth);
    }

    private static int[] turns() {
        int[] turns = new int[ROUND.length << HEADING];
        for (int back = 0; back < ROUND.length; back++) {
            for (int open = 1; open <= PORTS; open++) {
                int next = back;
                do {
                    next = (next + 1) % ROUND.length;
                } while ((open >> ROUND[next] & 1) == 0);
                turns[(ROUND[back] ^ 1) << HEADING | open] = ROUND[next] << HEADING;
            }
        }
        return turns;
    }

    /** Relates the ends of a bond, which must be open, by the other bonds of one bound. It sees no ghosts. */
    Relation relate(Bonds bonds, int from, int to, int port, int bound) {
        char[] cells = bonds.cells;
        int shift = Bonds.shift(bound);
        int forward = Wiring.place(port) << HEADING;
        int backward = forward ^ 1 << HEADING;
        int first = to;
        int second = from;
        int firstHeading = forward;
        int secondHeading = backward;
        int undecided = 0;
        int steps = 0;
        do {
            int firstCell = cells[first];
            int secondCell = cells[second];
            undecided |= (firstCell ^ firstCell >> 8) | (secondCell ^ secondCell >> 8);
            int firstState = firstHeading | (firstCell >> shift & PORTS);
            int secondState = secondHeading | (secondCell >> shift & PORTS);
            first = move(first, firstState);
            second = move(second, secondState);
            firstHeading = TURNS[firstState];
            secondHeading = TURNS[secondState];
            steps++;
        } while (first != from && second != to);
        if (first == from ? firstHeading != backward : secondHeading != forward) {
            return Relation.JOINED;
        }
        int widest = bonds.anchors.widest;
        if ((widest > 0 && steps > widest)
                || (steps > girth
                        && (first == from
                                ? goesRound(cells, shift, to, forward, steps)
                                : goesRound(cells, shift, from, backward, steps)))) {
            return Relation.UNKNOWN;
        }
        return (undecided & PORTS) == 0 ? Relation.APART : Relation.APART_BELOW;
    }

    private int move(int vertex, int state) {
        return isTorus ? moves[vertex << CELL | TURNS[state] >> HEADING] : vertex + moves[state];
    }

    /** Tells whether a walk, up to its step back along the bond, winds round the torus, and so encloses nothing. */
    private boolean goesRound(char[] cells, int shift, int vertex, int heading, int steps) {
        long shifted = 0;
        for (int step = 1; step < steps; step++) {
            int state = heading | (cells[vertex] >> shift & PORTS);
            vertex = move(vertex, state);
            heading = TURNS[state];
            shifted += SHIFTS[heading >> HEADING];
        }
        return shifted != 0;
    }
}
