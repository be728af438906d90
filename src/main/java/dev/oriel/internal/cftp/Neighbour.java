package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Where a class of sites finds one of its neighbours: in another class, after up to two shifts, the one along x last. */
record Neighbour(int parities, Shift first, Shift last) {
    private static final Neighbour MISSING = new Neighbour(-1, Shift.NONE, Shift.NONE);

    /** Returns a class's neighbours, made up to four. The third and fourth are shifted if any are. */
    static Neighbour[] of(Mesh mesh, Lanes lanes, int parities) {
        long[] site = new long[mesh.dimension()];
        Arrays.setAll(site, axis -> parities >> axis & 1);
        List<Neighbour> neighbours = new ArrayList<>();
        for (Mesh.Link link : mesh.kind(site).links()) {
            neighbours.add(at(link.from(site), lanes));
        }
        while (neighbours.size() < 4) {
            neighbours.add(MISSING);
        }
        neighbours.sort(Comparator.comparing(Neighbour::isShifted));
        Collections.rotate(neighbours, 4);
        return neighbours.toArray(Neighbour[]::new);
    }

    private static Neighbour at(long[] end, Lanes lanes) {
        Shift first = Shift.NONE;
        Shift last = Shift.NONE;
        for (int axis = end.length - 1; axis >= 0; axis--) {
            if (end[axis] < 0 || end[axis] > 1) {
                int word = (int) lanes.words().stride(axis);
                int step = lanes.stride(axis);
                int top = lanes.span(axis) - 1;
                first = last;
                last = end[axis] > 1
                        ? new Shift(0, step, word, top * step, ~lanes.layer(axis, top))
                        : new Shift(-word, top * step, 0, step, lanes.layer(axis, 0));
            }
        }
        return new Neighbour(lanes.classOf(end), first, last);
    }

    boolean isMissing() {
        return parities < 0;
    }

    boolean isShifted() {
        return last.mask() != -1;
    }

    boolean isDiagonal() {
        return first.mask() != -1;
    }
}
