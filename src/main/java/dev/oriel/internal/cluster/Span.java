package dev.oriel.internal.cluster;

import java.util.ArrayList;
import java.util.List;

/**
 * Consecutive bonds of one row. Their verdicts are hashed together, so that a branch on one does not wait for its hash.
 *
 * @param firstPort the port from which the row's ports are counted
 */
record Span(int row, BondRow bonds, int firstPort, int first, int end) {
    /** The most bonds, and the most vertices, in a span. */
    static final int LONGEST = 2048;

    /** Returns the spans of a sweep, in order, with up to so many bonds each. */
    static List<Span> of(Wiring wiring, int longest) {
        List<Span> spans = new ArrayList<>();
        for (int row = 0; row < wiring.size() / wiring.rowLength(); row++) {
            BondRow bonds = wiring.row(row);
            int firstPort = wiring.firstCell(row * wiring.rowLength()) << Wiring.CELL;
            for (int first = 0, end; first < bonds.size; first = end) {
                end = Math.min(bonds.size, first + longest);
                while (bonds.vertices[end - 1] - bonds.vertices[first] >= LONGEST) {
                    end = (first + end) / 2;
                }
                spans.add(new Span(row, bonds, firstPort, first, end));
            }
        }
        return spans;
    }

    int size() {
        return end - first;
    }
}
