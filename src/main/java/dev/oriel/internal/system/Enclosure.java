package dev.oriel.internal.system;

import dev.oriel.internal.util.Interrupts;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A finite box of a lattice, with its boundary and with some sites deleted.
 *
 * @param walls what lies beyond each axis: the index of a fixed spin, {@link #NOTHING} or {@link #WRAPS}
 * @param vacancy the spin that a missing neighbour counts as, or {@link #NOTHING}
 * @param deleted the deleted sites, by their numbers in the box
 */
public record Enclosure(Mesh mesh, Box box, List<Integer> walls, int vacancy, BitSet deleted) {
    /** No spin: the edge is simply absent. */
    public static final int NOTHING = -1;

    /** The wall of a periodic axis. */
    public static final int WRAPS = -2;

    public Enclosure {
        for (int axis = 0; axis < box.dimension(); axis++) {
            if (walls.get(axis) == WRAPS && box.size(axis) < 3) {
                throw new InvalidInputException("a periodic box needs at least 3 sites along each periodic axis");
            }
            if (walls.get(axis) == WRAPS && mesh.lattice() == Lattice.HONEYCOMB && box.size(axis) % 2 != 0) {
                throw new InvalidInputException("a periodic box of the honeycomb needs even sides");
            }
        }
    }

    /** Returns a whole box with nothing beyond it. */
    public static Enclosure free(Mesh mesh, Box box, int vacancy) {
        return new Enclosure(mesh, box, Collections.nCopies(box.dimension(), NOTHING), vacancy, new BitSet());
    }

    /** Returns the walls of a boundary. */
    public static List<Integer> walls(Boundary boundary, int dimension, Spins spins) {
        return IntStream.range(0, dimension)
                .mapToObj(boundary::along)
                .map(wall -> wall instanceof Boundary.Fixed fixed
                        ? spins.indexOf(fixed.spin())
                        : wall instanceof Boundary.Periodic ? WRAPS : NOTHING)
                .toList();
    }

    /** Tells whether the box closes on itself along an axis. */
    public boolean wraps(int axis) {
        return walls.get(axis) == WRAPS;
    }

    /** Tells whether any wall holds a spin. */
    public boolean hasFixedWall() {
        return walls.stream().anyMatch(wall -> wall >= 0);
    }

    /** Moves a site, in place, into the box along its periodic axes; returns it. */
    public long[] wrap(long[] site) {
        for (int axis = 0; axis < site.length; axis++) {
            if (wraps(axis)) {
                site[axis] = box.min(axis) + Math.floorMod(site[axis] - box.min(axis), box.size(axis));
            }
        }
        return site;
    }

    /**
     * Returns the spin that a wall holds at a wrapped site, or {@link #NOTHING}. Beyond a corner, a free wall prevails,
     * and otherwise that of the lowest axis.
     */
    public int heldAt(long[] site) {
        int held = NOTHING;
        for (int axis = site.length - 1; axis >= 0; axis--) {
            if (site[axis] < box.min(axis) || site[axis] > box.max(axis)) {
                held = walls.get(axis);
                if (held < 0) {
                    return NOTHING;
                }
            }
        }
        return held;
    }

    /** Tells whether a site is in the box and not deleted. */
    public boolean isPresent(long[] site) {
        return box.contains(site) && !deleted.get((int) box.indexOf(site));
    }

    /** Gives an edge its coupling. An edge belongs to the site from which it leads forwards, unless that is in a wall. */
    public interface EdgeRule {
        /** Takes the number of the site that the edge belongs to, and the direction in which the edge is seen. */
        Coupling coupling(int site, int direction, Coupling usual);
    }

    /** Returns the sites in the box's order. A deleted site stays as a vertex, without edges and without a field. */
    public Network network() {
        return network((site, direction, usual) -> usual);
    }

    /** Returns the same with other couplings. */
    public Network network(EdgeRule rule) {
        int size = (int) box.volume();
        Weights[] weights = new Weights[size];
        int[] firstPort = new int[size + 1];
        int[] target = new int[size * mesh.lattice().degree()];
        Coupling[] coupling = new Coupling[target.length];
        Weights unused = Weights.of(mesh.spins(), s -> 0);
        IntFunction<Weights> own = mesh.weightsIn(box);
        long[] site = box.corner();
        int port = 0;
        for (int vertex = 0; vertex < size; vertex++, box.advance(site)) {
            Interrupts.check();
            weights[vertex] = deleted.get(vertex) ? unused : own.apply(vertex);
            int direction = -1;
            for (Mesh.Link link :
                    deleted.get(vertex) ? List.<Mesh.Link>of() : mesh.kind(site).links()) {
                long[] end = wrap(link.from(site));
                do {
                    direction++;
                } while (!mesh.lattice().hasEdge(site, direction));
                boolean forward = direction % 2 == 0;
                if (isPresent(end)) {
                    target[port] = (int) box.indexOf(end);
                    coupling[port] = rule.coupling(forward ? vertex : target[port], direction, link.coupling());
                    port++;
                } else {
                    int standIn = heldAt(end) != NOTHING ? heldAt(end) : vacancy;
                    weights[vertex] = standIn == NOTHING
                            ? weights[vertex]
                            : weights[vertex].beside(
                                    forward ? rule.coupling(vertex, direction, link.coupling()) : link.coupling(),
                                    standIn);
                }
            }
            firstPort[vertex + 1] = port;
        }
        return new Network.Listed(weights, firstPort, target, coupling);
    }
}
