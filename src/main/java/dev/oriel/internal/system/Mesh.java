package dev.oriel.internal.system;

import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.model.Spins;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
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
    private final @Nullable Conditions conditions;
    private final @Nullable Mesh sites;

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

    /**
     * Kinds are listed by the parity of x + y (on the honeycomb only), then by slot.
     *
     * @param sites the mesh whose line graph this is, if it is one; a lattice has 0 slots
     */
    Mesh(Lattice lattice, int slots, List<Kind> kinds, @Nullable Conditions conditions, @Nullable Mesh sites) {
        this.lattice = lattice;
        this.slots = slots;
        this.kinds = List.copyOf(kinds);
        this.conditions = conditions;
        this.sites = sites;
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
            couplings.add(
                    earlier < 0 || couplings.get(earlier).scale() != coupling.scale()
                            ? coupling
                            : couplings.get(earlier));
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
                    weights = weights.beside(coupling, vacancy);
                }
            }
            kinds.add(new Kind(List.copyOf(links), weights));
        }
        return new Mesh(lattice, 0, kinds, null, null);
    }

    static List<long[]> sitesOfEachKind(Lattice lattice) {
        long[] origin = new long[lattice.dimension()];
        return lattice == Lattice.HONEYCOMB ? List.of(origin, new long[] {1, 0}) : List.of(origin);
    }

    /** Returns this mesh with pins and fields. See {@link Feasibility} for whether they can be met. */
    public Mesh conditioned(Spins spins, Pins pins, List<Field> fields) {
        return pins.count() == 0 && fields.isEmpty()
                ? this
                : new Mesh(lattice, 0, kinds, new SiteConditions(spins, pins, List.copyOf(fields)), null);
    }

    /** Returns this mesh without its pins and fields. */
    public Mesh unconditioned() {
        return isConditioned()
                ? new Mesh(lattice, slots, kinds, null, sites == null ? null : sites.unconditioned())
                : this;
    }

    public boolean isConditioned() {
        return conditions != null;
    }

    /** Returns the mesh of the lattice's own sites: this one, unless it is a line graph. */
    public Mesh sites() {
        return sites == null ? this : sites;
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

    /** Tells whether any edge forbids a pair of spins. */
    public boolean hasZeros() {
        return kinds.stream()
                .flatMap(kind -> kind.links().stream())
                .anyMatch(link -> link.coupling().hasZeros());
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

    /** Returns a site's weights, with its pin and its fields. */
    public Weights weightsAt(long[] site) {
        return conditions == null
                ? kind(site).weights()
                : conditions.at(site, kind(site).weights());
    }

    /** Returns {@link #weightsAt} for the sites of a box, by their numbers. A field all over it is read in bulk. */
    IntFunction<Weights> weightsIn(Box box) {
        if (!hasFieldAllOver(box)) {
            return number -> weightsAt(box.site(number));
        }
        SiteConditions own = Objects.requireNonNull(conditions).onSites();
        int q = spins();
        double[] added = Field.sum(own.fields(), box, q);
        return number -> {
            long[] site = box.site(number);
            return own.pinned(site, kind(site).weights().plus(s -> added[number * q + s]));
        };
    }

    /** Returns, in bulk and bit for bit, the logarithms of {@link #weightsAt} over a box, a site's spins adjacent. */
    public double[] logWeights(Box box) {
        int q = spins();
        double[] logs = Field.sum(
                slots == 0 && conditions != null ? conditions.onSites().fields() : List.of(), box, q);
        long[] site = box.corner();
        for (int at = 0; at < logs.length; at += q, box.advance(site)) {
            Weights weights = slots == 0 ? kind(site).weights() : weightsAt(site);
            double top = -Double.MAX_VALUE;
            for (int s = 0; s < q; s++) {
                logs[at + s] += weights.log(s);
                top = logs[at + s] > top ? logs[at + s] : top;
            }
            for (int s = 0; s < q; s++) {
                logs[at + s] = logs[at + s] - top + 0.0;
            }
        }
        if (slots == 0) {
            pins().forEachIn(
                            box,
                            (pinned, spin) -> System.arraycopy(
                                    weightsAt(pinned).entries(true), 0, logs, q * (int) box.indexOf(pinned), q));
        }
        return logs;
    }

    /** Visits, perhaps more than once, every site of a box whose weights may differ from those of its kind. */
    public void forEachConditioned(Box box, Consumer<long[]> action) {
        if (conditions != null) {
            conditions.forEachIn(box, action);
        }
    }

    /** Visits, perhaps more than once, the lattice's sites that are pinned or lie under the field map. */
    public void forEachPinnedOrMapped(Consumer<long[]> action) {
        pins().forEach((site, spin) -> action.accept(site));
        mapped().ifPresent(box -> box.forEach(action));
    }

    /** Returns the pins on the lattice's sites, with spins by value. */
    public Pins pins() {
        return conditions == null ? Pins.none() : conditions.onSites().pins();
    }

    /** Returns the lattice's sites that the field map covers, if there is one. */
    public Optional<Box> mapped() {
        return conditions == null ? Optional.empty() : conditions.onSites().mapped();
    }

    /** Tells whether noise or a function gives every site weights of its own. */
    public boolean hasEndlessField() {
        return conditions != null && conditions.onSites().isEndless();
    }

    /** Returns the fields of the model's noise layers. */
    public List<LayerField> noise() {
        return conditions == null
                ? List.of()
                : conditions.onSites().fields().stream()
                        .filter(LayerField.class::isInstance)
                        .map(LayerField.class::cast)
                        .toList();
    }

    public boolean hasSmoothNoise() {
        return noise().stream().anyMatch(LayerField::isSmooth);
    }

    /** Returns a lattice's mesh with a change to each layer of smooth noise, and its other conditions as they were. */
    public Mesh withSmoothNoise(UnaryOperator<LayerField> change) {
        SiteConditions own = Objects.requireNonNull(conditions).onSites();
        return conditioned(
                own.spins(),
                own.pins(),
                own.fields().stream()
                        .map(field ->
                                field instanceof LayerField layer && layer.isSmooth() ? change.apply(layer) : field)
                        .toList());
    }

    /** Tells whether a user's function is among the fields, and so may forbid spins anywhere. */
    public boolean hasFunction() {
        return conditions != null
                && conditions.onSites().fields().stream()
                        .anyMatch(field -> field.extent().isEmpty() && !(field instanceof LayerField));
    }

    /** Tells whether a field covers a box of the lattice's own sites. */
    public boolean hasFieldAllOver(Box box) {
        return hasEndlessField()
                || mapped().flatMap(box::intersect).filter(box::equals).isPresent();
    }

    /** Tells whether anything but pins conditions this mesh. */
    public boolean hasField() {
        return conditions != null && !conditions.onSites().fields().isEmpty();
    }

    /** Tells whether a field may reach a box. */
    public boolean hasFieldIn(Box box) {
        return conditions != null && conditions.hasFieldIn(box);
    }

    @Nullable
    Conditions conditions() {
        return conditions;
    }

    /** Returns a box with a margin along the lattice's axes, and with all its slots. */
    public Box grow(Box box, int margin) {
        Box grown = box.grow(margin);
        return slots == 0 ? grown : grown.withRange(lattice.dimension(), 0, slots);
    }
}
