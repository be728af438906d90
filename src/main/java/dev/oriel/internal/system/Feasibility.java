package dev.oriel.internal.system;

import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * Finds models and pins that no configuration can satisfy, before any sampling, and says where. The general question
 * is undecidable, so a contradiction that only shows over a long distance is left for a sampler to run into.
 */
public final class Feasibility {
    private static final int SEARCH_STEPS = 20_000;
    private static final int SITES_NAMED = 6;

    private Feasibility() {}

    /** Throws {@link InvalidInputException} if even a small box of a lattice has no configuration. */
    public static void checkModel(Mesh mesh) {
        if (hasNeutralSpin(mesh)) {
            return;
        }
        long[] size = new long[mesh.dimension()];
        Arrays.fill(size, size.length == 1 ? mesh.spins() + 1 : size.length == 2 ? 5 : 2);
        Network patch = new Enclosure(
                        mesh.unconditioned(),
                        Box.ofSize(size),
                        false,
                        Enclosure.NOTHING,
                        Enclosure.NOTHING,
                        new BitSet())
                .network();
        long[] domains = domains(patch);
        if (narrow(patch, domains) >= 0 || !extend(patch, domains, 0, new int[] {SEARCH_STEPS})) {
            throw new InvalidInputException("the model has no feasible configuration on the " + mesh.lattice()
                    + " lattice: the zeros in its field and interaction forbid them all");
        }
    }

    /** A spin that may lie beside itself everywhere fills the lattice. */
    private static boolean hasNeutralSpin(Mesh mesh) {
        long candidates = -1;
        for (Mesh.Kind kind : mesh.kinds()) {
            candidates &= kind.weights().allowed();
            for (Mesh.Link link : kind.links()) {
                for (int s = 0; s < mesh.spins(); s++) {
                    candidates &= ~(1L << s) | link.coupling().compatibleWith(s);
                }
            }
        }
        return candidates != 0;
    }

    /** Backtracks, and gives the benefit of the doubt when its steps run out. */
    private static boolean extend(Network network, long[] domains, int vertex, int[] steps) {
        if (vertex == network.size() || --steps[0] < 0) {
            return true;
        }
        long before = domains[vertex];
        for (long left = supported(network, domains, vertex); left != 0; left = SpinSets.rest(left)) {
            domains[vertex] = Long.lowestOneBit(left);
            if (extend(network, domains, vertex + 1, steps)) {
                return true;
            }
        }
        domains[vertex] = before;
        return false;
    }

    /** Throws {@link InvalidInputException} if the conditions leave no spin for a site or for one of its neighbours. */
    public static void checkConditionsAt(Mesh mesh, long[] site) {
        Weights weights = mesh.weightsAt(site);
        if (weights.allowed() != mesh.kind(site).weights().allowed()) {
            checkSite(mesh, site);
            mesh.kind(site).links().forEach(link -> checkSite(mesh, link.from(site)));
        }
    }

    private static void checkSite(Mesh mesh, long[] site) {
        long domain = mesh.weightsAt(site).allowed();
        List<String> culprits = new ArrayList<>();
        for (Mesh.Link link : mesh.kind(site).links()) {
            long[] neighbour = link.from(site);
            long narrowed = domain
                    & link.coupling()
                            .compatibleWithAny(mesh.weightsAt(neighbour).allowed());
            if (narrowed != domain) {
                culprits.add(Box.format(neighbour));
            }
            domain = narrowed;
        }
        if (domain == 0) {
            throw contradiction("the site " + Box.format(site), culprits);
        }
    }

    /** Throws {@link InvalidInputException} if striking out spins that no neighbour can match leaves a vertex none. */
    public static void check(Network network, String noun, IntFunction<String> name) {
        long[] domains = domains(network);
        int stuck = narrow(network, domains);
        if (stuck >= 0) {
            IntArrayList culprits = new IntArrayList();
            for (int port = network.firstPort(stuck); port < network.firstPort(stuck + 1); port++) {
                long matched = network.coupling(port).compatibleWithAny(domains[network.target(port)]);
                if ((network.weights(stuck).allowed() & ~matched) != 0) {
                    culprits.add(network.target(port));
                }
            }
            throw contradiction(
                    noun + " " + name.apply(stuck),
                    culprits.intStream().mapToObj(name).toList());
        }
    }

    private static InvalidInputException contradiction(String place, List<String> culprits) {
        String cause = culprits.isEmpty()
                ? "the model, its pin and its field forbid them all"
                : culprits.stream()
                        .limit(SITES_NAMED)
                        .collect(Collectors.joining(" and ", "none goes with what is allowed at ", ""));
        return new InvalidInputException(
                "contradictory pins or constraints: no spin is feasible at " + place + "; " + cause);
    }

    private static long[] domains(Network network) {
        long[] domains = new long[network.size()];
        Arrays.setAll(domains, vertex -> network.weights(vertex).allowed());
        return domains;
    }

    /** Makes the domains arc consistent, and returns a vertex whose domain emptied, or -1. */
    private static int narrow(Network network, long[] domains) {
        IntArrayFIFOQueue queue = new IntArrayFIFOQueue();
        for (int vertex = 0; vertex < network.size(); vertex++) {
            if (domains[vertex] == 0) {
                return vertex;
            }
            queue.enqueue(vertex);
        }
        while (!queue.isEmpty()) {
            Interrupts.check();
            int vertex = queue.dequeueInt();
            for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
                int neighbour = network.target(port);
                long narrowed =
                        domains[neighbour] & network.coupling(port).reverse().compatibleWithAny(domains[vertex]);
                if (narrowed == 0) {
                    return neighbour;
                }
                if (narrowed != domains[neighbour]) {
                    domains[neighbour] = narrowed;
                    queue.enqueue(neighbour);
                }
            }
        }
        return -1;
    }

    private static long supported(Network network, long[] domains, int vertex) {
        long domain = domains[vertex];
        for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
            domain &= network.coupling(port).compatibleWithAny(domains[network.target(port)]);
        }
        return domain;
    }
}
