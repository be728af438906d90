package dev.oriel.internal.system;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The monomer-dimer model as the hard-core model on a line graph: an edge is occupied if it holds a dimer.
 *
 * <p>On sites, the model is rigid, since any neighbour may claim a site; on edges, "empty" goes with everything, which
 * is what the radius-1 samplers need. The edge that leaves a site in direction {@code 2 * slot} is the point (site,
 * slot). Slots without an edge are isolated points that stay empty.
 */
public final class Dimers {
    /** The spin of a site that has no partner. */
    public static final int ALONE = 0;

    /** Two edges that share a site. */
    public static final Coupling EXCLUSION = Coupling.of(2, (s, t) -> s + t == 2 ? Weights.FORBIDDEN : 0);

    /** What no line graph can stand for. */
    public static final String IRREDUCIBLE = "the field forbids a site to be alone without naming its partner";

    private static final Weights EMPTY = Weights.of(2, s -> 0).pinnedTo(0);
    private static final Weights OCCUPIED = Weights.of(2, s -> 0).pinnedTo(1);

    private Dimers() {}

    /** Returns the line graph of a monomer-dimer mesh. */
    public static Mesh lineMesh(Mesh sites) {
        Lattice lattice = sites.lattice();
        int slots = Integer.highestOneBit(lattice.directions() - 1);
        Mesh plain = sites.unconditioned();
        List<Mesh.Kind> kinds = new ArrayList<>();
        for (long[] site : Mesh.sitesOfEachKind(lattice)) {
            for (int slot = 0; slot < slots; slot++) {
                List<Mesh.Link> links = hasEdge(lattice, site, slot) ? adjacentEdges(lattice, site, slot) : List.of();
                kinds.add(new Mesh.Kind(links, edgeWeights(plain, site, slot)));
            }
        }
        Conditions onSites = sites.conditions();
        return new Mesh(
                lattice, slots, kinds, onSites == null ? null : new EdgeConditions(sites, onSites.onSites()), sites);
    }

    /**
     * The line graph of a finite box, and the way back.
     *
     * @param partners does not hold on to the line graph, which is larger
     */
    public record Reduction(LineGraph line, Partners partners) {}

    /** Gives each site's spin from the occupied edges. */
    public static final class Partners implements UnaryOperator<byte[]> {
        private final int sites;
        private final int[] ends;
        private final byte[] pointing;

        /** The ends of the edges are sites, and {@code pointing} has the spin with which each points along its edge. */
        private Partners(int sites, int[] ends, byte[] pointing) {
            this.sites = sites;
            this.ends = ends;
            this.pointing = pointing;
        }

        @Override
        public byte[] apply(byte[] occupied) {
            byte[] spins = new byte[sites];
            for (int end = 0; end < ends.length; end++) {
                spins[ends[end]] += (byte) (occupied[end / 2] * pointing[end]);
            }
            return spins;
        }

        /** Undoes {@link #apply}. */
        public byte[] occupied(byte[] spins) {
            byte[] occupied = new byte[ends.length / 2];
            for (int edge = 0; edge < occupied.length; edge++) {
                occupied[edge] = (byte) (spins[ends[2 * edge]] == pointing[2 * edge] ? 1 : 0);
            }
            return occupied;
        }

        /** Returns the chances of each site's {@code q} spins, given those of each edge's two. */
        public double[] marginals(double[] ofEdges, int q) {
            double[] chances = new double[sites * q];
            Arrays.setAll(chances, entry -> entry % q == ALONE ? 1 : 0);
            for (int end = 0; end < ends.length; end++) {
                int alone = ends[end] * q + ALONE;
                chances[ends[end] * q + pointing[end]] = ofEdges[end | 1];
                chances[alone] = Math.max(0, chances[alone] - ofEdges[end | 1]);
            }
            return chances;
        }
    }

    /** Returns the line graph of a network of monomer-dimer sites, unless it has no edge. */
    public static Optional<Reduction> lineGraph(Network sites) {
        int[] ends = new int[sites.firstPort(sites.size())];
        byte[] pointing = new byte[ends.length];
        Weights[] weights = new Weights[ends.length / 2];
        for (int site = 0, edge = 0; site < sites.size(); site++) {
            for (int port = sites.firstPort(site); port < sites.firstPort(site + 1); port++) {
                int partner = sites.target(port);
                if (site < partner) {
                    int out = spinAlong(sites.coupling(port));
                    int back = spinAlong(sites.coupling(port).reverse());
                    ends[2 * edge] = site;
                    ends[2 * edge + 1] = partner;
                    pointing[2 * edge] = (byte) out;
                    pointing[2 * edge + 1] = (byte) back;
                    Weights own = edgeWeights(sites.weights(site), out, sites.weights(partner), back);
                    weights[edge] = edge > 0 && own.equals(weights[edge - 1]) ? weights[edge - 1] : own;
                    edge++;
                }
            }
        }
        return ends.length == 0
                ? Optional.empty()
                : Optional.of(new Reduction(
                        LineGraph.of(sites.size(), ends, weights), new Partners(sites.size(), ends, pointing)));
    }

    /** Tells whether a line graph can stand for a site: it may be alone, or else its partner is named. */
    public static boolean isReducible(Weights site) {
        return site.isPinned() || SpinSets.has(site.allowed(), ALONE);
    }

    private static boolean hasEdge(Lattice lattice, long[] site, int slot) {
        return 2 * slot < lattice.directions() && lattice.hasEdge(site, 2 * slot);
    }

    /** Lists the other edges at an edge's own site, then those at its far end, each in order of direction. */
    private static List<Mesh.Link> adjacentEdges(Lattice lattice, long[] site, int slot) {
        List<Mesh.Link> links = new ArrayList<>();
        for (int end = 0; end < 2; end++) {
            long[] shared = end == 0 ? site : lattice.neighbour(site, 2 * slot);
            for (int direction = 0; direction < lattice.directions(); direction++) {
                if (direction != 2 * slot + end && lattice.hasEdge(shared, direction)) {
                    long[] owner = direction % 2 == 0 ? shared : lattice.neighbour(shared, direction);
                    long[] offset = new long[site.length + 1];
                    for (int axis = 0; axis < site.length; axis++) {
                        offset[axis] = owner[axis] - site[axis];
                    }
                    offset[site.length] = direction / 2L - slot;
                    links.add(new Mesh.Link(offset, EXCLUSION));
                }
            }
        }
        return List.copyOf(links);
    }

    private static Weights edgeWeights(Mesh sites, long[] site, int slot) {
        if (!hasEdge(sites.lattice(), site, slot)) {
            return EMPTY;
        }
        long[] partner = sites.lattice().neighbour(site, 2 * slot);
        return edgeWeights(sites.weightsAt(site), 2 * slot + 1, sites.weightsAt(partner), 2 * slot + 2);
    }

    /** Returns an edge's weights, given its ends' weights and the spins with which they point at each other. */
    public static Weights edgeWeights(Weights first, int firstSpin, Weights second, int secondSpin) {
        if (!SpinSets.has(first.allowed(), firstSpin) || !SpinSets.has(second.allowed(), secondSpin)) {
            return EMPTY;
        }
        if (first.isPinned() || second.isPinned()) {
            return OCCUPIED;
        }
        if (!isReducible(first) || !isReducible(second)) {
            throw new InvalidInputException(IRREDUCIBLE + ", which only cftp at radius 2 can honour");
        }
        double dimer = (first.log(firstSpin) - first.log(ALONE)) + (second.log(secondSpin) - second.log(ALONE));
        return Weights.of(2, s -> s == 0 ? 0 : dimer);
    }

    /** Returns the spin with which the near end of a monomer-dimer edge points along it. */
    public static int spinAlong(Coupling edge) {
        return SpinSets.first(~edge.compatibleWith(ALONE));
    }

    /** The conditions on sites, carried over to the edges that touch them. */
    private record EdgeConditions(Mesh sites, @Override SiteConditions onSites) implements Conditions {
        @Override
        public Weights at(long[] edge, Weights usual) {
            long[] site = Arrays.copyOf(edge, edge.length - 1);
            Weights weights = edgeWeights(sites, site, (int) edge[site.length]);
            return weights.equals(usual) ? usual : weights;
        }

        @Override
        public void forEachIn(Box box, Consumer<long[]> action) {
            sites.forEachConditioned(box.firstAxes(sites.dimension()).grow(1), site -> {
                for (int direction = 0; direction < sites.lattice().directions(); direction++) {
                    long[] owner = direction % 2 == 0 ? site : sites.lattice().neighbour(site, direction);
                    long[] edge = Arrays.copyOf(owner, site.length + 1);
                    edge[site.length] = direction / 2;
                    if (box.contains(edge)) {
                        action.accept(edge);
                    }
                }
            });
        }

        @Override
        public boolean hasFieldIn(Box box) {
            return sites.hasFieldIn(box.firstAxes(sites.dimension()).grow(1));
        }
    }
}
