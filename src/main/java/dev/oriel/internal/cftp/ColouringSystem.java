package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A box of the triangular or the king lattice, arranged for {@link ColouringSweeps}: an independent set of sites is
 * summed out, and each other site knows its direct neighbours and its stars. Immutable, so runs may share it.
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody changes the offsets, and sites are shared by their key.
final class ColouringSystem {
    /** Worths are rounded down to so many parts, so that sites under a field can share their surroundings. */
    private static final int PARTS = 4;

    final Weights[] weights;

    /** The sites that race in each sweep, in row order; null elsewhere. */
    final @Nullable Surroundings[] racers;

    /** The sites that are summed out, and drawn once at the end; null elsewhere. */
    final @Nullable Surroundings[] centres;

    /**
     * A summed-out neighbour, by offsets from the racer.
     *
     * @param near its other neighbours, or <em>tips</em>, that are next to the racer too
     * @param far the rest of its tips
     */
    record Spokes(int centre, int[] near, int[] far) {}

    /**
     * What a site's update reads.
     *
     * @param direct the offsets of its neighbours that are not summed out
     * @param sway the most that its stars can add to the difference of two colours' scores
     */
    record Surroundings(int[] direct, Spokes[] stars, double sway) {}

    /** Arranges a box. Only the sites of {@code swept} race, and any others stay unknown. */
    ColouringSystem(Enclosure enclosure, Network network, Box swept) {
        weights = new Weights[network.size()];
        Arrays.setAll(weights, network::weights);
        boolean[] summed = summedOut(enclosure, network);
        racers = new Surroundings[weights.length];
        centres = new Surroundings[weights.length];
        Map<IntArrayList, Surroundings> shared = new HashMap<>();
        swept.forEach(site -> {
            Interrupts.check();
            int vertex = (int) enclosure.box().indexOf(site);
            if (!weights[vertex].isPinned()) {
                (summed[vertex] ? centres : racers)[vertex] =
                        shared.computeIfAbsent(key(network, summed, vertex), any -> survey(network, summed, vertex));
            }
        });
    }

    /** Where a torus does not fit the pattern, the earlier of two neighbours is summed out. */
    private static boolean[] summedOut(Enclosure enclosure, Network network) {
        boolean[] summed = new boolean[network.size()];
        long[] site = enclosure.box().corner();
        for (int vertex = 0; vertex < summed.length; vertex++, enclosure.box().advance(site)) {
            boolean chosen = enclosure.mesh().lattice() == Lattice.KING
                    ? (site[0] & site[1] & 1) == 1
                    : (site[0] % 3 + site[1] % 3) % 3 == 0;
            for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
                chosen &= !summed[network.target(port)];
            }
            summed[vertex] = chosen && !network.weights(vertex).isPinned();
        }
        return summed;
    }

    /** Returns numbers that are equal for two sites only if their surroundings are. */
    private IntArrayList key(Network network, boolean[] summed, int vertex) {
        IntArrayList key = new IntArrayList(64);
        for (int neighbour : network.neighbours(vertex)) {
            key.add(neighbour - vertex);
            key.add(summed[neighbour] ? network.degree(neighbour) : 0);
            if (summed[neighbour]) {
                key.add(leastWorth(network, neighbour));
                for (int port = network.firstPort(neighbour); port < network.firstPort(neighbour + 1); port++) {
                    key.add(network.target(port) - vertex);
                }
            }
        }
        return key;
    }

    /** Returns the least weight that a centre's neighbours can leave it, in parts of its heaviest colour's. */
    private int leastWorth(Network network, int centre) {
        int left = Math.max(0, network.spins() - network.degree(centre));
        return weights[centre].isUniform()
                ? PARTS * left
                : (int) (PARTS
                        * Arrays.stream(weights[centre].entries(false))
                                .sorted()
                                .limit(left)
                                .sum());
    }

    private Surroundings survey(Network network, boolean[] summed, int vertex) {
        IntArrayList neighbours = IntArrayList.wrap(network.neighbours(vertex));
        IntArrayList direct = new IntArrayList();
        List<Spokes> stars = new ArrayList<>();
        double sway = 0;
        for (int neighbour : neighbours) {
            if (!summed[neighbour]) {
                direct.add(neighbour - vertex);
                continue;
            }
            IntArrayList near = new IntArrayList();
            IntArrayList far = new IntArrayList();
            for (int tip : network.neighbours(neighbour)) {
                if (tip != vertex) {
                    (neighbours.contains(tip) ? near : far).add(tip - vertex);
                }
            }
            stars.add(new Spokes(neighbour - vertex, near.toIntArray(), far.toIntArray()));
            sway += StrictMath.log1p((double) PARTS / leastWorth(network, neighbour));
        }
        return new Surroundings(direct.toIntArray(), stars.toArray(Spokes[]::new), sway);
    }
}
