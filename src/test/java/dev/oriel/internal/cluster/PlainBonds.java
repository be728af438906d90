package dev.oriel.internal.cluster;

import static dev.oriel.internal.noise.Noise.GAMMA;
import static dev.oriel.internal.noise.Noise.mix;
import static dev.oriel.internal.noise.Noise.uniform;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One trajectory of the dynamics that docs/world-format.md gives for {@code cluster}, with no bounds and no short cuts, for
 * couplings that are not negative. It starts closed. Whatever a fast run settles must agree with it.
 */
final class PlainBonds {
    private static final int NONE = -1;

    private final Box box;
    private final Network network;
    private final int q;
    private final int radius;
    private final int phase;
    private final Noise noise;
    private final long[] words;
    private final int[] ghostBonds;
    private final List<Edge> edges = new ArrayList<>();
    private final List<List<Edge>> edgesAt = new ArrayList<>();

    private static final class Edge {
        int from;
        int to;
        int number;
        double coupling;
        boolean isOpen;
    }

    /** Takes a box as a finite system or, if {@code isInfinite}, as a part of its lattice with nothing beyond it. */
    PlainBonds(Enclosure enclosure, boolean isInfinite, int radius, int phase, Noise noise) {
        this.radius = radius;
        this.phase = phase;
        this.noise = noise;
        box = enclosure.box();
        network = enclosure.network();
        q = network.spins();
        words = new long[network.size()];
        ghostBonds = new int[words.length];
        Noise sites = noise.with(Noise.Purpose.SITE);
        for (int vertex = 0; vertex < words.length; vertex++) {
            long[] site = box.site(vertex);
            words[vertex] = isInfinite ? sites.with(site, 1).word(site[0]) : sites.word(vertex);
            ghostBonds[vertex] = network.weights(vertex).isPinned()
                    ? Long.numberOfTrailingZeros(network.weights(vertex).allowed())
                    : NONE;
            edgesAt.add(new ArrayList<>());
        }
        for (int vertex = 0; vertex < words.length; vertex++) {
            for (int k = 0; k < network.degree(vertex); k++) {
                Edge edge = new Edge();
                int port = network.firstPort(vertex) + k;
                edge.from = vertex;
                edge.to = network.target(port);
                edge.number = isInfinite ? direction(enclosure, vertex, edge.to) : k;
                edge.coupling = network.coupling(port).log(0, 0)
                        - network.coupling(port).log(0, 1);
                if (isInfinite ? edge.number % 2 == 0 : vertex < edge.to) {
                    edges.add(edge);
                    edgesAt.get(edge.from).add(edge);
                    edgesAt.get(edge.to).add(edge);
                }
            }
        }
    }

    private int direction(Enclosure enclosure, int from, int to) {
        return IntStream.iterate(0, direction -> direction + 1)
                .filter(direction ->
                        Arrays.equals(enclosure.mesh().lattice().neighbour(box.site(from), direction), box.site(to)))
                .findFirst()
                .orElseThrow();
    }

    /** Runs so many sweeps up to the present, and returns the spins. */
    byte[] run(int sweeps) {
        for (int t = sweeps; t > 0; t--) {
            long time = noise.with(Noise.Purpose.TIME).word(t);
            edges.forEach(edge -> update(edge, uniform(mix((words[edge.from] ^ time) + edge.number * GAMMA))));
            for (int vertex = 0; vertex < words.length; vertex++) {
                if (!network.weights(vertex).isPinned()) {
                    updateGhost(vertex, uniform(mix((words[vertex] ^ time) - GAMMA)));
                }
            }
        }
        byte[] spins = new byte[words.length];
        Arrays.fill(spins, (byte) NONE);
        for (int least = 0; least < spins.length; least++) {
            if (spins[least] == NONE) {
                BitSet cluster = cluster(least);
                int anchor = anchor(cluster);
                long word = words[least] ^ noise.with(Noise.Purpose.COLOUR).word(0);
                byte spin = (byte) (anchor != NONE ? anchor : (int) (q * uniform(mix(word))));
                cluster.stream().forEach(vertex -> spins[vertex] = spin);
            }
        }
        return spins;
    }

    private void update(Edge edge, double u) {
        double p = 1 - Math.exp(-edge.coupling);
        edge.isOpen = false;
        if (u < p) {
            BitSet near = cluster(edge.from);
            int first = near.get(edge.to) ? 0 : anchor(near);
            int second = near.get(edge.to) ? 0 : anchor(cluster(edge.to));
            edge.isOpen = (first == NONE || second == NONE) ? u < p / (p + q * (1 - p)) : first == second;
        }
    }

    private void updateGhost(int vertex, double u) {
        Weights weights = network.weights(vertex);
        double[] w = weights.entries(false);
        double least = Arrays.stream(w).min().orElseThrow();
        ghostBonds[vertex] = NONE;
        if (u >= 1 - least) {
            return;
        }
        int anchor = anchor(cluster(vertex));
        if (anchor != NONE) {
            ghostBonds[vertex] = u < 1 - least / w[anchor] ? anchor : NONE;
            return;
        }
        double sum = 0;
        for (int s = 0; s < q && ghostBonds[vertex] == NONE; s++) {
            sum += w[s] - least;
            ghostBonds[vertex] = u < sum / Arrays.stream(w).sum() ? s : NONE;
        }
    }

    private BitSet cluster(int start) {
        BitSet cluster = new BitSet();
        int[] queue = new int[words.length];
        cluster.set(start);
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (Edge edge : edgesAt.get(queue[head])) {
                int far = edge.from + edge.to - queue[head];
                if (edge.isOpen && !cluster.get(far)) {
                    cluster.set(far);
                    queue[tail++] = far;
                }
            }
        }
        return cluster;
    }

    private int anchor(BitSet cluster) {
        int held = cluster.stream().map(vertex -> ghostBonds[vertex]).max().orElseThrow();
        for (int axis = 0; radius > 0 && held == NONE && axis < box.dimension(); axis++) {
            long stride = box.stride(axis);
            long side = box.size(axis);
            var coordinates =
                    cluster.stream().mapToLong(vertex -> vertex / stride % side).summaryStatistics();
            held = coordinates.getMax() - coordinates.getMin() + 1 > radius ? phase : NONE;
        }
        return held;
    }
}
