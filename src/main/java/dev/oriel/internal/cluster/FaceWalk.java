package dev.oriel.internal.cluster;

import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether open bonds join the ends of a bond in the plane, by walking round the two faces beside it. A walker
 * leaves each vertex by the first open bond after the one by which it came. If the bond is a bridge, the walker that set
 * out along it comes back along it, and has then circled one end's cluster; otherwise it comes back by another. The
 * shorter walk decides. That marks nothing and has no branch to mispredict, so it is several times quicker than a search.
 *
 * <p>A walker's <em>state</em> is its heading times 64, plus a bit for each open port of its vertex. Immutable.
 */
final class FaceWalk {
    private static final int HEADING = 6;
    private static final int PORTS = (1 << HEADING) - 1;

    /** The directions of the triangular lattice, round a site. The other planar lattices have some of them. */
    private static final int[] ROUND = {0, 4, 2, 1, 5, 3};

    private static final int STATES = ROUND.length << HEADING;

    private static final int[] STEPS_X = steps(0);
    private static final int[] STEPS_Y = steps(1);

    /** For each state, the next heading times 64. */
    private static final int[] TURNS = turns();

    /** For each state, the distance to the next vertex and then its turn. A torus has a table for each side and corner too. */
    private final long[] moves;

    /** On a torus, where each vertex's table starts. */
    private final char @Nullable [] tables;

    /** No path of fewer steps goes round the torus. */
    private final long girth;

    /** Makes the walk in a box, which may close on itself along any axis if it is a torus. */
    FaceWalk(Box box, boolean isTorus) {
        int width = (int) box.size(0);
        int height = (int) box.size(1);
        girth = isTorus ? Math.min(width, height) : Long.MAX_VALUE;
        moves = new long[(isTorus ? 9 : 1) * STATES];
        for (int entry = 0; entry < moves.length; entry++) {
            int direction = TURNS[entry % STATES] >> HEADING;
            long distance = step(direction, 0, entry / STATES % 3, width)
                    + (long) width * step(direction, 1, entry / STATES / 3, height);
            moves[entry] = distance << 32 | TURNS[entry % STATES];
        }
        tables = isTorus ? new char[width * height] : null;
        for (int vertex = 0; tables != null && vertex < tables.length; vertex++) {
            tables[vertex] = (char) (STATES * (side(vertex % width, width) + 3 * side(vertex / width, height)));
        }
    }

    static boolean serves(Lattice lattice) {
        return lattice.dimension() == 2 && lattice.directions() <= ROUND.length;
    }

    /** Returns 1 on the low side of an axis, 2 on the high side, and 0 between. */
    private static int side(int coordinate, int size) {
        return coordinate == 0 ? 1 : coordinate == size - 1 ? 2 : 0;
    }

    private static int step(int direction, int axis, int side, int size) {
        int step = Lattice.TRIANGULAR.step(direction, axis);
        return (side == 1 && step < 0) || (side == 2 && step > 0) ? step * (1 - size) : step;
    }

    private static int[] steps(int axis) {
        return IntStream.range(0, ROUND.length)
                .map(direction -> step(direction, axis, 0, 0))
                .toArray();
    }

    private static int[] turns() {
        int[] turns = new int[STATES];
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
        int forward = Wiring.place(port) << HEADING;
        int backward = forward ^ 1 << HEADING;
        int first = to;
        int second = from;
        int firstHeading = forward;
        int secondHeading = backward;
        int seen = 0;
        int steps = 0;
        do {
            int firstCell = cells[first];
            int secondCell = cells[second];
            seen |= firstCell | secondCell;
            long firstMove = move(first, firstHeading + Bonds.ports(firstCell, bound));
            long secondMove = move(second, secondHeading + Bonds.ports(secondCell, bound));
            first += (int) (firstMove >> 32);
            second += (int) (secondMove >> 32);
            firstHeading = (int) firstMove;
            secondHeading = (int) secondMove;
            steps++;
        } while (first != from && second != to);
        if (first == from ? firstHeading != backward : secondHeading != forward) {
            return Relation.JOINED;
        }
        int widest = bonds.anchors.widest;
        if (steps > (widest > 0 ? widest : girth)
                && !(first == from
                        ? encloses(bonds, bound, to, forward, steps)
                        : encloses(bonds, bound, from, backward, steps))) {
            return Relation.UNKNOWN;
        }
        return seen < Bonds.ABOVE ? Relation.APART : Relation.APART_BELOW;
    }

    private long move(int vertex, int state) {
        return moves[tables == null ? state : tables[vertex] + state];
    }

    /**
     * Tells whether a walk, up to its step back along the bond, goes round a finite cluster. It may not if it is too wide,
     * and does not if it winds round the torus.
     */
    private boolean encloses(Bonds bonds, int bound, int vertex, int heading, int steps) {
        int x = 0;
        int y = 0;
        int west = 0;
        int east = 0;
        int south = 0;
        int north = 0;
        for (int step = 1; step < steps; step++) {
            long move = move(vertex, heading + Bonds.ports(bonds.cells[vertex], bound));
            vertex += (int) (move >> 32);
            heading = (int) move;
            x += STEPS_X[heading >> HEADING];
            y += STEPS_Y[heading >> HEADING];
            west = Math.min(west, x);
            east = Math.max(east, x);
            south = Math.min(south, y);
            north = Math.max(north, y);
        }
        int widest = bonds.anchors.widest;
        return x == 0 && y == 0 && (widest == 0 || Math.max(east - west, north - south) < widest);
    }
}
