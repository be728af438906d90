package dev.oriel.internal.dynamics;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.function.Function;

/**
 * Single-site dynamics on a finite box or graph. Immutable.
 *
 * @param sites the box whose sites the vertices are, which gives them their random words; for a graph, a line
 * @param order the vertices in the order of a sweep
 */
@SuppressWarnings("ArrayRecordComponent") // Runs are never compared.
record NetworkRun(Network network, Box sites, int[] order, Function<Noise, byte[]> start, int age) implements Draw {
    @Override
    public byte[] sample(Noise noise) {
        byte[] spins = start.apply(noise);
        long[] words = noise.with(Noise.Purpose.SITE).words(sites);
        SiteLaw law = new SiteLaw(network.spins());
        Coupling[] edges = new Coupling[network.maxDegree()];
        int[] neighbours = new int[edges.length];
        for (int sweep = 1; sweep <= age; sweep++) {
            Interrupts.check();
            long time = noise.with(Noise.Purpose.TIME).word(sweep);
            for (int vertex : order) {
                int degree = network.degree(vertex);
                for (int edge = 0, port = network.firstPort(vertex); edge < degree; edge++, port++) {
                    edges[edge] = network.coupling(port);
                    neighbours[edge] = spins[network.target(port)];
                }
                Weights own = network.weights(vertex);
                spins[vertex] = (byte) law.draw(
                        own.entries(false),
                        own.entries(true),
                        0,
                        edges,
                        neighbours,
                        degree,
                        SiteLaw.uniform(words[vertex], time));
            }
        }
        return spins;
    }

    /** Returns the start in which each vertex is drawn from its own weights. */
    static byte[] independent(Network network, Noise noise) {
        long[] words = noise.with(Noise.Purpose.SITE).words(Box.ofSize(network.size()));
        double[] logs = new double[Math.multiplyExact(network.size(), network.spins())];
        Arrays.setAll(logs, i -> network.weights(i / network.spins()).log(i % network.spins()));
        return Start.drawn(noise, words, logs, network.spins(), network.spins());
    }

    /** Tells whether some vertex has a choice of spins, or else all are pinned. */
    static boolean canMove(Network network, byte[] spins) {
        boolean pinned = true;
        for (int vertex = 0; vertex < spins.length; vertex++) {
            long choices = network.weights(vertex).allowed();
            pinned &= SpinSets.isDecided(choices);
            for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
                choices &= network.coupling(port).compatibleWith(spins[network.target(port)]);
            }
            if (!SpinSets.isDecided(choices)) {
                return true;
            }
        }
        return pinned;
    }
}
