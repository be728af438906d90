package dev.oriel.internal.cluster;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Network;
import dev.oriel.space.Lattice;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A finite network, as a single row. The lower end of an edge owns it. A vertex's ports are in the network's order; in a
 * planar box each has the place of its direction. Immutable.
 */
final class NetworkWiring implements Wiring {
    private final int[] firstCell;
    private final int[] target;
    private final BondRow bonds;
    private final @Nullable FaceWalk faceWalk;
    private final @Nullable Plane whole;

    /**
     * Wires a network.
     *
     * @param enclosure the box that it is, if it is one
     * @param ruleAt the rule of each of the network's own ports
     */
    NetworkWiring(Network network, @Nullable Enclosure enclosure, IntFunction<Rule> ruleAt) {
        Enclosure plane = enclosure != null && FaceWalk.serves(enclosure.mesh().lattice()) ? enclosure : null;
        int size = network.size();
        firstCell = new int[size + 1];
        for (int vertex = 0; vertex < size; vertex++) {
            firstCell[vertex + 1] = firstCell[vertex] + Math.max(1, (network.degree(vertex) + 7) >> CELL);
        }
        target = new int[firstCell[size] << CELL];
        bonds = new BondRow(network.firstPort(size) / 2);
        Long2IntOpenHashMap unmatched = new Long2IntOpenHashMap();
        for (int vertex = 0; vertex < size; vertex++) {
            for (int number = 0; number < network.degree(vertex); number++) {
                int own = network.firstPort(vertex) + number;
                int far = network.target(own);
                int port = (firstCell[vertex] << CELL) + (plane == null ? number : direction(plane, vertex, far));
                target[port] = far;
                if (vertex < far) {
                    unmatched.put((long) vertex << 32 | far, bonds.size);
                    bonds.add(vertex, port, 0, number, ruleAt.apply(own));
                } else {
                    bonds.opposites[unmatched.remove((long) far << 32 | vertex)] = port;
                }
            }
        }
        faceWalk = plane == null ? null : new FaceWalk(plane.box(), plane.wraps(0) || plane.wraps(1));
        whole = plane == null ? null : whole(plane, bonds.size);
    }

    private static @Nullable Plane whole(Enclosure box, int edges) {
        int width = (int) box.box().size(0);
        int height = (int) box.box().size(1);
        int all = 2 * width * height - (box.wraps(0) ? 0 : height) - (box.wraps(1) ? 0 : width);
        return box.mesh().lattice().equals(Lattice.Z2) && edges == all
                ? new Plane(width, height, box.wraps(0), box.wraps(1), false)
                : null;
    }

    private static int direction(Enclosure plane, int from, int to) {
        int width = (int) plane.box().size(0);
        int alongX = step(to % width - from % width);
        int alongY = step(to / width - from / width);
        Lattice lattice = plane.mesh().lattice();
        int direction = 0;
        while (lattice.step(direction, 0) != alongX || lattice.step(direction, 1) != alongY) {
            direction++;
        }
        return direction;
    }

    /** A neighbour whose coordinate differs by more than 1 lies across the seam of a torus. */
    private static int step(int difference) {
        return Math.abs(difference) > 1 ? -Integer.signum(difference) : difference;
    }

    @Override
    public int size() {
        return firstCell.length - 1;
    }

    @Override
    public int firstCell(int vertex) {
        return firstCell[vertex];
    }

    @Override
    public int target(int vertex, int port) {
        return target[port];
    }

    @Override
    public int rowLength() {
        return size();
    }

    @Override
    public BondRow row(int row) {
        return bonds;
    }

    @Override
    public Noise rowKey(Noise sites, int row) {
        return sites;
    }

    @Override
    public long firstInRow() {
        return 0;
    }

    @Override
    public @Nullable FaceWalk faceWalk() {
        return faceWalk;
    }

    @Override
    public @Nullable Plane plane() {
        return whole;
    }
}
