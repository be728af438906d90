package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.system.Network;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A spin system arranged for the race: which vertices race in each sweep and in what order, and which are summed out, to
 * be drawn once at the end. Any others stay unknown. Immutable, so runs may share it.
 */
final class RaceSystem {
    private static final int USUAL_STARS = 16;

    final Node[] nodes;
    final Heat sweep;
    final Heat finish;
    final StarMemo memo;
    final int maxDegree;

    /** Some vertices in order, each with its racer. */
    static final class Heat {
        final int[] vertices;
        final Racer[] racers;

        private Heat(Node[] nodes, int[] order, boolean overStars, StarMemo memo) {
            vertices = Arrays.stream(order)
                    .filter(vertex -> !nodes[vertex].weights.isPinned())
                    .toArray();
            racers = new Racer[vertices.length];
            for (int i = 0; i < racers.length; i++) {
                racers[i] = i > 0 && racers[i - 1].serves(nodes, vertices[i])
                        ? racers[i - 1]
                        : new Racer(nodes, vertices[i], overStars, memo);
            }
        }
    }

    /** At radius 2 every neighbour of a racer is summed out, and at radius 1 none is. */
    RaceSystem(Node[] nodes, int maxDegree, int[] racers, int[] summedOut, StarMemo memo) {
        this.nodes = nodes;
        this.maxDegree = maxDegree;
        this.memo = memo;
        sweep = new Heat(nodes, racers, summedOut.length > 0, memo);
        finish = new Heat(nodes, summedOut, false, memo);
    }

    /** Arranges a whole finite network: its vertices race in order, less the odd ones. */
    static RaceSystem whole(Network network, boolean[] odd) {
        int[] racers = IntStream.range(0, network.size())
                .filter(vertex -> !odd[vertex])
                .toArray();
        int[] summedOut =
                IntStream.range(0, network.size()).filter(vertex -> odd[vertex]).toArray();
        List<Star> commonest = Arrays.stream(summedOut)
                .mapToObj(vertex -> new Star(network.weights(vertex), network.couplings(vertex)))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<Star, Long>comparingByValue().reversed())
                .limit(USUAL_STARS)
                .map(Map.Entry::getKey)
                .toList();
        StarMemo memo = new StarMemo(network.spins(), commonest);
        Map<Node, Node> distinct = new HashMap<>();
        Node[] nodes = new Node[network.size()];
        for (int vertex = 0; vertex < nodes.length; vertex++) {
            int[] offsets = network.neighbours(vertex);
            for (int port = 0; port < offsets.length; port++) {
                offsets[port] -= vertex;
            }
            nodes[vertex] = distinct.computeIfAbsent(
                    new Node(network.weights(vertex), offsets, network.couplings(vertex), memo), node -> node);
        }
        return new RaceSystem(nodes, network.maxDegree(), racers, summedOut, memo);
    }
}
