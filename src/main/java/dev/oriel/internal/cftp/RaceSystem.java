package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.system.Network;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A network arranged for the race: which vertices race in each sweep and in what order, and which are summed out, to be
 * drawn once at the end. Any others stay unknown. Immutable, so runs may share it.
 */
final class RaceSystem {
    private final Network network;
    private final int[] racers;
    private final int[] summedOut;
    private final @Nullable Star[] stars;
    private final boolean[] plainColouring;
    private final StarMemo memo;

    /**
     * Arranges a network. At radius 2 every neighbour of a racer is summed out, and at radius 1 none is.
     *
     * @param memo remembers the stars' bounds, perhaps from other systems
     */
    RaceSystem(Network network, int[] racers, int[] summedOut, StarMemo memo) {
        this.network = network;
        this.racers = Arrays.stream(racers).filter(vertex -> !network.weights(vertex).isPinned()).toArray();
        this.summedOut = summedOut;
        this.memo = memo;
        stars = new Star[network.size()];
        Map<Star, Star> distinct = new HashMap<>(memo.usualStars());
        int previous = -1;
        for (int vertex : summedOut) {
            stars[vertex] = previous >= 0 && network.looksLike(vertex, previous)
                    ? stars[previous]
                    : distinct.computeIfAbsent(new Star(network.weights(vertex), network.couplings(vertex)), star -> star);
            previous = vertex;
        }
        plainColouring = new boolean[network.size()];
        for (int vertex : this.racers) {
            plainColouring[vertex] = isColouring(vertex, summedOut.length > 0);
        }
        for (int vertex : summedOut) {
            plainColouring[vertex] = isColouring(vertex, false);
        }
    }

    /** Arranges a whole finite network: its vertices race in order, less the odd ones if those are given. */
    static RaceSystem whole(Network network, boolean[] odd) {
        int[] racers = IntStream.range(0, network.size()).filter(vertex -> !odd[vertex]).toArray();
        int[] summedOut = IntStream.range(0, network.size()).filter(vertex -> odd[vertex]).toArray();
        return new RaceSystem(network, racers, summedOut, new StarMemo(Map.of()));
    }

    private boolean isColouring(int vertex, boolean overStars) {
        for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
            if (overStars ? !star(network.target(port)).isPlainColouring() : !network.coupling(port).isColouring()) {
                return false;
            }
        }
        return !overStars || network.weights(vertex).isUniform();
    }

    Network network() {
        return network;
    }

    int[] racers() {
        return racers;
    }

    int[] summedOut() {
        return summedOut;
    }

    Star star(int vertex) {
        return Objects.requireNonNull(stars[vertex]);
    }

    StarMemo memo() {
        return memo;
    }

    /** Tells whether {@link ColouringRace} can update a vertex. */
    boolean isPlainColouring(int vertex) {
        return plainColouring[vertex];
    }
}
