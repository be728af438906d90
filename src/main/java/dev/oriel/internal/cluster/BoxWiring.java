package dev.oriel.internal.cluster;

import dev.oriel.internal.noise.Noise;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A box of an infinite lattice, in its own order, whose outermost sites are its rim. A vertex has one cell, with a port
 * for each direction, and owns the forward ones. Bonds between two sites of the rim belong to the outside.
 */
final class BoxWiring implements Wiring {
    private final Lattice lattice;
    private final Box box;
    private final int[] strides;
    private final BondRow[] rows;

    /** Wires a box with at least three sites a side, given a rule for each forward direction. */
    BoxWiring(Lattice lattice, Box box, Rule[] rules) {
        this.lattice = lattice;
        this.box = box;
        strides = new int[lattice.directions()];
        Arrays.setAll(strides, direction -> (int) box.indexOf(lattice.neighbour(box.corner(), direction)));
        rows = new BondRow[size() / rowLength()];
        Map<Long, BondRow> alike = new HashMap<>();
        Box starts = box.rowStarts();
        long[] start = starts.corner();
        for (int row = 0; row < rows.length; row++, starts.advance(start)) {
            rows[row] = alike.computeIfAbsent(kindOfRow(start), kind -> wireRow(start.clone(), rules));
        }
    }

    /** A row's bonds depend on whether it lies on or beside each face, and on the honeycomb also on its parity. */
    private long kindOfRow(long[] start) {
        long kind = lattice.hasEdge(start, 2) ? 1 : 0;
        for (int axis = 1; axis < start.length; axis++) {
            kind = 9 * kind + 3 * Math.min(2, start[axis] - box.min(axis)) + Math.min(2, box.max(axis) - start[axis]);
        }
        return kind;
    }

    private BondRow wireRow(long[] site, Rule[] rules) {
        Box inner = box.grow(-1);
        BondRow row = new BondRow(rowLength() * rules.length);
        for (int x = 0; x < rowLength(); x++, site[0]++) {
            boolean isInner = inner.contains(site);
            for (int direction = 0; direction < strides.length; direction += 2) {
                if (lattice.hasEdge(site, direction)
                        && (isInner || inner.contains(lattice.neighbour(site, direction)))) {
                    row.add(x, port(x, direction), opposite(x, direction), direction, rules[direction / 2]);
                }
            }
        }
        return row;
    }

    private static int port(int vertex, int direction) {
        return vertex << CELL | direction;
    }

    private int opposite(int vertex, int direction) {
        return port(vertex + strides[direction], direction ^ 1);
    }

    @Override
    public int size() {
        return (int) box.volume();
    }

    @Override
    public int firstCell(int vertex) {
        return vertex;
    }

    @Override
    public int target(int vertex, int port) {
        return vertex + strides[Wiring.place(port)];
    }

    @Override
    public int rowLength() {
        return (int) box.size(0);
    }

    @Override
    public BondRow row(int row) {
        return rows[row];
    }

    @Override
    public Noise rowKey(Noise sites, int row) {
        return sites.with(box.site((long) row * rowLength()), 1);
    }

    @Override
    public long firstInRow() {
        return box.min(0);
    }

    /** In the plane, a ring of bonds that stay open above shows a {@link FaceWalk} that all the rim may be joined. */
    @Override
    public void wireRim(Bonds bonds) {
        for (int axis = 0; axis < box.dimension(); axis++) {
            int along = 1 - axis;
            for (long end : new long[] {box.min(axis), box.max(axis)}) {
                box.withRange(axis, end, 1).forEach(site -> {
                    int vertex = (int) box.indexOf(site);
                    bonds.marks[vertex] |= Bonds.RIM;
                    if (FaceWalk.serves(lattice) && site[along] < box.max(along)) {
                        bonds.set(port(vertex, 2 * along), opposite(vertex, 2 * along), Bonds.ABOVE);
                    }
                });
            }
        }
    }

    @Override
    public int width(int[] vertices, int count) {
        int width = 0;
        for (int axis = 0; axis < box.dimension(); axis++) {
            int stride = (int) box.stride(axis);
            int side = (int) box.size(axis);
            int low = side;
            int high = 0;
            for (int i = 0; i < count; i++) {
                int coordinate = vertices[i] / stride % side;
                low = Math.min(low, coordinate);
                high = Math.max(high, coordinate);
            }
            width = Math.max(width, high - low + 1);
        }
        return width;
    }

    @Override
    public @Nullable FaceWalk faceWalk() {
        return FaceWalk.serves(lattice) ? new FaceWalk(box, false) : null;
    }

    @Override
    public @Nullable Plane plane() {
        return lattice.equals(Lattice.Z2) ? new Plane(rowLength(), rows.length, false, false, true) : null;
    }
}
