package dev.oriel.internal.cluster;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Network;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/**
 * The graph on which bonds live. A bond has a <em>port</em> at each end, and is updated from the port that
 * <em>owns</em> it. Vertices come in rows of equal length, each row with a key of its own.
 */
abstract class Wiring {
    abstract int size();

    /** Returns a vertex's first port; its last is just before the next vertex's first. */
    abstract int firstPort(int vertex);

    /** Returns the vertex at the far end of a port; if the port has no bond, the number means nothing. */
    abstract int target(int vertex, int port);

    /** Returns the other port of the same bond. */
    abstract int opposite(int vertex, int port);

    /** Marks the ports that own a bond, and the vertices that have bonds to the unknown outside. */
    abstract void mark(byte[] ports, byte owner, byte[] vertices, byte rim);

    /** Tells whether {@link PlanarSweep} can sweep this. */
    abstract boolean isSquareGrid();

    abstract int rowLength();

    abstract Noise rowKey(Noise sites, int row);

    /** Returns the number, within a row's key, of the word for the row's first vertex. */
    abstract long firstInRow();

    /** A box of a lattice, in its own order. A vertex has a port for each direction, and owns the forward ones. */
    static final class OfBox extends Wiring {
        private final Lattice lattice;
        private final Box box;
        private final int directions;
        private final int[] strides;

        OfBox(Lattice lattice, Box box) {
            this.lattice = lattice;
            this.box = box;
            directions = lattice.directions();
            strides = new int[directions];
            Arrays.setAll(strides, direction -> (int) box.indexOf(lattice.neighbour(box.corner(), direction)));
        }

        @Override
        int size() {
            return (int) box.volume();
        }

        @Override
        int firstPort(int vertex) {
            return vertex * directions;
        }

        @Override
        int target(int vertex, int port) {
            return vertex + strides[port - vertex * directions];
        }

        @Override
        int opposite(int vertex, int port) {
            return target(vertex, port) * directions + ((port - vertex * directions) ^ 1);
        }

        @Override
        void mark(byte[] ports, byte owner, byte[] vertices, byte rim) {
            Box inner = box.grow(-1);
            long[] site = box.corner();
            for (int vertex = 0; vertex < vertices.length; vertex++, box.advance(site)) {
                boolean onRim = !inner.contains(site);
                vertices[vertex] = onRim ? rim : 0;
                for (int direction = 0; direction < directions; direction += 2) {
                    if (lattice.hasEdge(site, direction)
                            && (!onRim || box.contains(lattice.neighbour(site, direction)))) {
                        ports[firstPort(vertex) + direction] = owner;
                    }
                }
            }
        }

        @Override
        boolean isSquareGrid() {
            return box.dimension() == 2 && lattice.isBipartite() && Loops.fits(box.size(0));
        }

        @Override
        int rowLength() {
            return (int) box.size(0);
        }

        @Override
        Noise rowKey(Noise sites, int row) {
            return sites.with(box.site((long) row * rowLength()), 1);
        }

        @Override
        long firstInRow() {
            return box.min(0);
        }
    }

    /** A finite network, as a single row. The lower end of an edge owns it. */
    static final class OfNetwork extends Wiring {
        private final Network network;
        private final int[] opposite;

        OfNetwork(Network network) {
            this.network = network;
            opposite = new int[network.firstPort(network.size())];
            Long2IntOpenHashMap unmatched = new Long2IntOpenHashMap();
            for (int vertex = 0; vertex < network.size(); vertex++) {
                for (int port = firstPort(vertex); port < firstPort(vertex + 1); port++) {
                    int target = network.target(port);
                    if (vertex < target) {
                        unmatched.put((long) vertex << 32 | target, port);
                    } else {
                        opposite[port] = unmatched.remove((long) target << 32 | vertex);
                        opposite[opposite[port]] = port;
                    }
                }
            }
        }

        @Override
        int size() {
            return network.size();
        }

        @Override
        int firstPort(int vertex) {
            return network.firstPort(vertex);
        }

        @Override
        int target(int vertex, int port) {
            return network.target(port);
        }

        @Override
        int opposite(int vertex, int port) {
            return opposite[port];
        }

        @Override
        void mark(byte[] ports, byte owner, byte[] vertices, byte rim) {
            for (int port = 0; port < ports.length; port++) {
                ports[port] = port < opposite[port] ? owner : 0;
            }
        }

        @Override
        boolean isSquareGrid() {
            return false;
        }

        @Override
        int rowLength() {
            return network.size();
        }

        @Override
        Noise rowKey(Noise sites, int row) {
            return sites;
        }

        @Override
        long firstInRow() {
            return 0;
        }
    }
}
