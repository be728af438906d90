package dev.oriel.internal.gibbs;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A spin system on a finite graph that can be edited in place. A vertex's arrays are replaced, never changed. */
public final class Instance implements Ball.Surroundings {
    private final Weights[] weights;
    private final int[][] neighbours;
    private final Coupling[][] couplings;

    public Instance(Network network) {
        weights = IntStream.range(0, network.size()).mapToObj(network::weights).toArray(Weights[]::new);
        neighbours =
                IntStream.range(0, network.size()).mapToObj(network::neighbours).toArray(int[][]::new);
        couplings =
                IntStream.range(0, network.size()).mapToObj(network::couplings).toArray(Coupling[][]::new);
    }

    public int size() {
        return weights.length;
    }

    @Override
    public Weights weights(long vertex) {
        return weights[(int) vertex];
    }

    @Override
    public Coupling[] couplings(long vertex) {
        return couplings[(int) vertex];
    }

    @Override
    public long neighbour(long vertex, int which) {
        return neighbours[(int) vertex][which];
    }

    int[] neighbours(int vertex) {
        return neighbours[vertex];
    }

    /** Changes a vertex's weights, and returns the way to undo that. */
    Runnable setWeights(int vertex, Weights changed) {
        Weights old = weights[vertex];
        weights[vertex] = changed;
        return () -> weights[vertex] = old;
    }

    /** Changes or adds an edge, and returns the way to undo that. */
    Runnable setCoupling(int from, int to, Coupling coupling) {
        Runnable undoOut = setPort(from, to, coupling);
        Runnable undoBack = setPort(to, from, coupling.reverse());
        return () -> {
            undoOut.run();
            undoBack.run();
        };
    }

    private Runnable setPort(int from, int to, Coupling coupling) {
        int[] oldNeighbours = neighbours[from];
        Coupling[] oldCouplings = couplings[from];
        int port = 0;
        while (port < oldNeighbours.length && oldNeighbours[port] != to) {
            port++;
        }
        neighbours[from] = Arrays.copyOf(oldNeighbours, Math.max(oldNeighbours.length, port + 1));
        couplings[from] = Arrays.copyOf(oldCouplings, neighbours[from].length);
        neighbours[from][port] = to;
        couplings[from][port] = coupling;
        return () -> {
            neighbours[from] = oldNeighbours;
            couplings[from] = oldCouplings;
        };
    }

    /** Returns a vertex that is not sure to have a spin left whatever its neighbours hold, or -1 if all are. */
    public int firstNotPermissive() {
        return IntStream.range(0, size())
                .filter(vertex -> !isPermissive(vertex))
                .findFirst()
                .orElse(-1);
    }

    /** Returns the spins of a vertex that go with its pinned neighbours. */
    long besidePins(int vertex) {
        long spins = weights[vertex].allowed();
        for (int port = 0; port < neighbours[vertex].length; port++) {
            Weights far = weights[neighbours[vertex][port]];
            spins &= far.isPinned() ? couplings[vertex][port].compatibleWithAny(far.allowed()) : -1;
        }
        return spins;
    }

    /** A vertex is safe if one of its spins goes with everything, or if it has more than its neighbours can block. */
    boolean isPermissive(int vertex) {
        long spins = besidePins(vertex);
        long neutral = spins;
        int blockable = 0;
        for (int port = 0; port < neighbours[vertex].length && !weights[vertex].isPinned(); port++) {
            int most = 0;
            for (long far = weights[neighbours[vertex][port]].allowed(); far != 0; far = SpinSets.rest(far)) {
                long blocked = spins & ~couplings[vertex][port].compatibleWith(SpinSets.first(far));
                neutral &= ~blocked;
                most = Math.max(most, Long.bitCount(blocked));
            }
            blockable += most;
        }
        return neutral != 0 || blockable < Long.bitCount(spins);
    }
}
