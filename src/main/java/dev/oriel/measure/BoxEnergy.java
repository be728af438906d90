package dev.oriel.measure;

import dev.oriel.Window;
import dev.oriel.WorldSpec;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Squares;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** Minus the logarithm of the weight of a whole finite box, with its edges that wrap round or reach a fixed boundary. */
final class BoxEnergy {
    private final SpinSystem system;
    private final Boundary boundary;
    private final Box box;
    private final ByteBuffer spins;
    private final Optional<DoubleBuffer> couplings;

    private BoxEnergy(SpinSystem system, Boundary boundary, Window window) {
        this.system = system;
        this.boundary = boundary;
        box = window.box();
        spins = window.indices();
        couplings = window.origin()
                .filter(spec -> spec.finite()
                        .filter(own -> own.box().equals(window.box()))
                        .isPresent())
                .flatMap(WorldSpec::couplingMap);
    }

    static double of(SpinSystem system, Boundary boundary, Window window) {
        return 0 - new BoxEnergy(system, boundary, window).logWeight();
    }

    private double logWeight() {
        Lattice lattice = system.lattice();
        long[] site = box.corner();
        double total = system.hasPatterns() ? logPatterns() : 0;
        for (int at = 0; at < spins.limit(); at++, box.advance(site)) {
            int spin = spins.get(at);
            if (spin != Window.DELETED) {
                double own = system.logField(spin);
                for (int direction = 0; direction < lattice.directions(); direction++) {
                    own += lattice.hasEdge(site, direction) ? shareOfEdge(site, spin, direction) : 0;
                }
                total += own;
            }
        }
        return total;
    }

    private double logPatterns() {
        byte[] indices = new byte[spins.limit()];
        spins.get(0, indices);
        BitSet deleted = new BitSet();
        IntStream.range(0, indices.length)
                .filter(at -> indices[at] == Window.DELETED)
                .forEach(deleted::set);
        Enclosure enclosure = new Enclosure(
                Mesh.of(system, Enclosure.NOTHING),
                box,
                Enclosure.walls(boundary, 2, system.spins()),
                Enclosure.NOTHING,
                deleted);
        return new Squares(enclosure, system.logPatterns()).logWeight(indices);
    }

    /** An edge between two sites of the box is met from both ends, and an edge to a fixed spin from one. */
    private double shareOfEdge(long[] site, int spin, int direction) {
        Boundary.Fixed outside = null;
        long neighbour = 0;
        for (int axis = site.length - 1; axis >= 0; axis--) {
            long side = box.size(axis);
            long offset = site[axis] - box.min(axis) + system.lattice().step(direction, axis);
            if (offset < 0 || offset == side) {
                if (boundary.along(axis) instanceof Boundary.Free) {
                    return 0;
                }
                outside = boundary.along(axis) instanceof Boundary.Fixed fixed ? fixed : outside;
                offset = Math.floorMod(offset, side);
            }
            neighbour = neighbour * side + offset;
        }
        int other = outside != null ? system.spins().indexOf(outside.spin()) : spins.get((int) neighbour);
        long owner = direction % 2 == 0 ? box.indexOf(site) : outside == null ? neighbour : -1;
        double weight = couplings.isEmpty() || owner < 0
                ? 1
                : couplings.get().get((int) owner * (system.lattice().directions() / 2) + direction / 2);
        return other == Window.DELETED || weight == 0
                ? 0
                : weight * system.logInteraction(direction, spin, other) / (outside != null ? 1 : 2);
    }
}
