package dev.oriel.internal.system;

import dev.oriel.model.FieldMap;
import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A spin system on an infinite periodic graph, as the samplers see it: a lattice, or the line graph of one.
 *
 * <p>Sites are integer points. A line graph has one axis more than its lattice, whose coordinate, the <em>slot</em>,
 * tells apart the edges that leave a lattice site. Sites of one <em>kind</em> have the same surroundings.
 */
public final class Mesh {
    private final Lattice lattice;
    private final int slots;
    private final List<Kind> kinds;
    private final Conditions conditions;

    /** The edges of a site, and its weights where it is not conditioned. */
    public record Kind(List<Link> links, Weights weights) {
        public Coupling[] couplings() {
            return links.stream().map(Link::coupling).toArray(Coupling[]::new);
        }
    }

    /** An edge to the site at an offset. */
    public static final class Link {
        private final long[] offset;
        private final Coupling coupling;

        Link(long[] offset, Coupling coupling) {
            this.offset = offset;
            this.coupling = coupling;
        }

        public long offset(int axis) {
            return offset[axis];
        }

        public Coupling coupling() {
            return coupling;
        }

        /** Returns the site that this edge reaches from another. */
        public long[] from(long[] site) {
            long[] end = site.clone();
            for (int axis = 0; axis < end.length; axis++) {
                end[axis] += offset[axis];
            }
            return end;
        }
    }

    /** Kinds are listed by the parity of x + y (on the honeycomb only), then by slot. A lattice has 0 slots. */
    Mesh(Lattice lattice, int slots, List<Kind> kinds, Conditions conditions) {
        this.lattice = lattice;
        this.slots = slots;
        this.kinds = List.copyOf(kinds);
        this.conditions = conditions;
    }

    /**
     * Compiles a spin system.
     *
     * @param vacancy the spin that a missing neighbour counts as, for models whose spins point along edges; else -1
     */
    public static Mesh of(SpinSystem system, int vacancy) {
        Lattice lattice = system.lattice();
        int q = system.spins().count();
        List<Coupling> couplings = new ArrayList<>();
        for (int direction = 0; direction < lattice.directions(); direction += 2) {
            int forward = direction;
            Coupling coupling = Coupling.of(q, (s, t) -> system.logInteraction(forward, s, t));
            int earlier = couplings.indexOf(coupling);
            couplings.add(earlier < 0 ? coupling : couplings.get(earlier));
            couplings.add(couplings.get(direction).reverse());
        }
        List<Kind> kinds = new ArrayList<>();
        for (long[] site : sitesOfEachKind(lattice)) {
            List<Link> links = new ArrayList<>();
            Weights weights = Weights.of(q, system::logField);
            for (int direction = 0; direction < lattice.directions(); direction++) {
                Coupling coupling = couplings.get(direction);
                if (lattice.hasEdge(site, direction)) {
                    links.add(new Link(lattice.neighbour(new long[site.length], direction), coupling));
                } else if (vacancy >= 0) {
                    weights = weights.plus(s -> coupling.log(s, vacancy));
                }
            }
            kinds.add(new Kind(List.copyOf(links), weights));
        }
        return new Mesh(lattice, 0, kinds, Conditions.NONE);
    }

    static List<long[]> sitesOfEachKind(Lattice lattice) {
        long[] origin = new long[lattice.dimension()];
        return lattice == Lattice.HONEYCOMB ? List.of(origin, new long[] {1, 0}) : List.of(origin);
    }

    /** Returns this mesh with pins and a field map. See {@link Feasibility} for whether they can be met. */
    public Mesh conditioned(SpinSystem system, Pins pins, @Nullable FieldMap map) {
        return pins.count() == 0 && map == null
                ? this
                : new Mesh(lattice, 0, kinds, new SiteConditions(system, pins, map));
    }

    /** Returns this mesh without its pins and field map. */
    public Mesh unconditioned() {
        return isConditioned() ? new Mesh(lattice, slots, kinds, Conditions.NONE) : this;
    }

    public boolean isConditioned() {
        return !conditions.equals(Conditions.NONE);
    }

    public Lattice lattice() {
        return lattice;
    }

    /** Returns the number of coordinates of a site. */
    public int dimension() {
        return lattice.dimension() + (slots > 0 ? 1 : 0);
    }

    /** Returns the number of slots, a power of two; or 0 if this is not a line graph. */
    public int slots() {
        return slots;
    }

    public int spins() {
        return kinds.get(0).weights().count();
    }

    public List<Kind> kinds() {
        return kinds;
    }

    /** Returns the position in {@link #kinds} of a site's kind. */
    public int kindIndex(long[] site) {
        int parity = lattice == Lattice.HONEYCOMB ? (int) (site[0] + site[1]) & 1 : 0;
        return slots == 0 ? parity : parity * slots + (int) site[site.length - 1];
    }

    public Kind kind(long[] site) {
        return kinds.get(kindIndex(site));
    }

    /** Returns a site of a kind, at or beside the origin. */
    public long[] siteOfKind(int kind) {
        long[] site = new long[dimension()];
        site[0] = slots == 0 ? kind : kind / slots;
        if (slots > 0) {
            site[site.length - 1] = kind % slots;
        }
        return site;
    }

    /** Returns the coupling that all edges share in both directions, if there is one. */
    public Optional<Coupling> commonCoupling() {
        List<Coupling> distinct = kinds.stream()
                .flatMap(kind -> kind.links().stream())
                .map(Link::coupling)
                .distinct()
                .toList();
        return distinct.size() == 1 ? Optional.of(distinct.get(0)) : Optional.empty();
    }

    /** Returns a site's weights, with its pin and its entry of the field map. */
    public Weights weightsAt(long[] site) {
        return conditions.at(site, kind(site).weights());
    }

    /** Visits, perhaps more than once, every site of a box whose weights may differ from those of its kind. */
    public void forEachConditioned(Box box, Consumer<long[]> action) {
        conditions.forEachIn(box, action);
    }

    /** Tells whether a field map may reach a box. */
    public boolean hasFieldIn(Box box) {
        return conditions.mapped().flatMap(mapped -> mapped.intersect(box)).isPresent();
    }

    public boolean hasFieldMap() {
        return conditions.mapped().isPresent();
    }

    Conditions conditions() {
        return conditions;
    }

    /** Returns a box with a margin along the lattice's axes, and with all its slots. */
    public Box grow(Box box, int margin) {
        Box grown = box.grow(margin);
        return slots == 0 ? grown : grown.withRange(lattice.dimension(), 0, slots);
    }
}
