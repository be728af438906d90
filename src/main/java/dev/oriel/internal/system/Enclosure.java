package dev.oriel.internal.system;

import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.BitSet;
import java.util.List;

/**
 * A finite box of a lattice, with its boundary and with some sites deleted.
 *
 * @param periodic whether the box is a torus
 * @param outside the spin that the sites just outside hold, or {@link #NOTHING}
 * @param vacancy the spin that a missing neighbour counts as, or {@link #NOTHING}
 * @param deleted the deleted sites, by their numbers in the box
 */
public record Enclosure(Mesh mesh, Box box, boolean periodic, int outside, int vacancy, BitSet deleted) {
    /** No spin: the edge is simply absent. */
    public static final int NOTHING = -1;

    public Enclosure {
        for (int axis = 0; periodic && axis < box.dimension(); axis++) {
            if (box.size(axis) < 3) {
                throw new InvalidInputException("a periodic box needs at least 3 sites along each axis");
            }
            if (mesh.lattice() == Lattice.HONEYCOMB && box.size(axis) % 2 != 0) {
                throw new InvalidInputException("a periodic box of the honeycomb needs even sides");
            }
        }
    }

    /** Moves a site, in place, into the box if that is a torus; returns it. */
    public long[] wrap(long[] site) {
        for (int axis = 0; periodic && axis < site.length; axis++) {
            site[axis] = box.min(axis) + Math.floorMod(site[axis] - box.min(axis), box.size(axis));
        }
        return site;
    }

    /** Tells whether a site is in the box and not deleted. */
    public boolean isPresent(long[] site) {
        return box.contains(site) && !deleted.get((int) box.indexOf(site));
    }

    /** Returns the sites in the box's order. A deleted site stays as a vertex, without edges and without a field. */
    public Network network() {
        int size = (int) box.volume();
        Weights[] weights = new Weights[size];
        int[] firstPort = new int[size + 1];
        int[] target = new int[size * mesh.lattice().degree()];
        Coupling[] coupling = new Coupling[target.length];
        Weights unused = Weights.of(mesh.spins(), s -> 0);
        long[] site = box.corner();
        int port = 0;
        for (int vertex = 0; vertex < size; vertex++, box.advance(site)) {
            Interrupts.check();
            weights[vertex] = deleted.get(vertex) ? unused : mesh.weightsAt(site);
            for (Mesh.Link link :
                    deleted.get(vertex) ? List.<Mesh.Link>of() : mesh.kind(site).links()) {
                long[] end = wrap(link.from(site));
                int standIn = outside != NOTHING && !box.contains(end) ? outside : vacancy;
                if (isPresent(end)) {
                    target[port] = (int) box.indexOf(end);
                    coupling[port++] = link.coupling();
                } else if (standIn != NOTHING) {
                    weights[vertex] = weights[vertex].plus(s -> link.coupling().log(s, standIn));
                }
            }
            firstPort[vertex + 1] = port;
        }
        return new Network(weights, firstPort, target, coupling);
    }
}
