package dev.oriel.internal.system;

import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * Finds models and pins that no configuration can satisfy, before any sampling, and says where. The general question
 * is undecidable, so a contradiction that only shows over a long distance is left for a sampler to run into.
 */
public final class Feasibility {
    private static final int SEARCH_STEPS = 20_000;
    private static final int MOST_NARROWED = 1 << 17;
    private static final int SITES_NAMED = 6;

    private Feasibility() {}

    /** Throws {@link InvalidInputException} if even a small box of a lattice has no configuration. */
    public static void checkModel(Mesh mesh) {
        if (hasNeutralSpin(mesh)) {
            return;
        }
        long[] size = new long[mesh.dimension()];
        Arrays.fill(size, size.length == 1 ? mesh.spins() + 1 : size.length == 2 ? 5 : 2);
        Network patch = Enclosure.free(mesh.unconditioned(), Box.ofSize(size), Enclosure.NOTHING)
                .network();
        long[] domains = domains(patch);
        if (narrow(patch, domains) >= 0 || !extend(patch, domains, 0, new int[] {SEARCH_STEPS})) {
            throw new InvalidInputException("the model has no feasible configuration on the " + mesh.lattice()
                    + " lattice: the zeros in its field and interaction forbid them all");
        }
    }

    /** A spin that may lie beside itself everywhere fills the lattice. */
    public static boolean hasNeutralSpin(Mesh mesh) {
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

    /** Throws {@link InvalidInputException} if the pins and the field map of a lattice leave some site no spin. */
    public static void checkConditions(Mesh mesh) {
        Map<Box, Long> narrowed = new HashMap<>();
        Deque<long[]> waiting = new ArrayDeque<>();
        boolean hard = mesh.hasZeros();
        mesh.forEachPinnedOrMapped(site -> {
            if (mesh.weightsAt(site).allowed() != mesh.kind(site).weights().allowed()) {
                Interrupts.check();
                narrowAt(mesh, site, narrowed);
                if (hard) {
                    mesh.kind(site).links().forEach(link -> waiting.add(link.from(site)));
                }
                // What one condition forces may spread for ever, as with two colours, so the search is bounded.
                while (!waiting.isEmpty()) {
                    long[] next = waiting.remove();
                    if (narrowAt(mesh, next, narrowed) && narrowed.size() < MOST_NARROWED) {
                        mesh.kind(next).links().forEach(link -> waiting.add(link.from(next)));
                    }
                }
            }
        });
    }

    /** Strikes out a site's spins that no neighbour can match, and tells whether there were any. */
    private static boolean narrowAt(Mesh mesh, long[] site, Map<Box, Long> narrowed) {
        long before = domain(mesh, site, narrowed);
        long own = mesh.weightsAt(site).allowed();
        long domain = before;
        List<long[]> culprits = new ArrayList<>();
        for (Mesh.Link link : mesh.kind(site).links()) {
            long[] neighbour = link.from(site);
            long matched = link.coupling().compatibleWithAny(domain(mesh, neighbour, narrowed));
            if ((own & ~matched) != 0) {
                culprits.add(neighbour);
            }
            domain &= matched;
        }
        if (domain == 0) {
            throw contradiction(
                    "the site " + Box.format(site),
                    culprits.stream().map(Box::format).toList());
        }
        if (domain != before && narrowed.size() < MOST_NARROWED) {
            narrowed.put(Box.around(site, 0), domain);
        }
        return domain != before;
    }

    private static long domain(Mesh mesh, long[] site, Map<Box, Long> narrowed) {
        Long known = narrowed.get(Box.around(site, 0));
        return known != null ? known : mesh.weightsAt(site).allowed();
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

    /**
     * Looks deeper than {@link #check}, and throws {@link InvalidInputException} if every spin of some vertex leads to
     * a contradiction, as an odd cycle does with two colours.
     */
    public static void probe(Network network) {
        long[] domains = domains(network);
        if (narrow(network, domains) >= 0) {
            throw none();
        }
        int first = 0;
        while (first < domains.length && SpinSets.isDecided(domains[first])) {
            first++;
        }
        for (long left = first < domains.length ? domains[first] : 0; left != 0; left = SpinSets.rest(left)) {
            long[] tried = domains.clone();
            tried[first] = Long.lowestOneBit(left);
            if (narrow(network, tried) < 0) {
                return;
            }
            if (SpinSets.isDecided(left)) {
                throw none();
            }
        }
    }

    /** Returns the error for a finite system that has been shown to have no configuration. */
    public static InvalidInputException none() {
        return new InvalidInputException(
                "no configuration exists: the model's constraints, with any pins and fields, forbid them all");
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
            int port = network.firstPort(vertex);
            for (int neighbour : network.neighbours(vertex)) {
                long narrowed =
                        domains[neighbour] & network.coupling(port++).reverse().compatibleWithAny(domains[vertex]);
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
