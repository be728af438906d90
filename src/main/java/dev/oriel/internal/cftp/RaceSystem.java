package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.system.Network;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A spin system arranged for the race: which vertices race in each sweep and in what order, and which are summed out, to
 * be drawn once at the end. Any others stay unknown. Immutable, so runs may share it.
 */
final class RaceSystem {
    private static final int USUAL_STARS = 16;

    /** A network is regular enough for tables if so many vertices share the average kind of node. */
    private static final int ALIKE = 8;

    final Node[] nodes;
    final List<Batch> sweep;
    final List<Batch> finish;
    final StarMemo memo;
    final int maxDegree;

    /**
     * At radius 2 every neighbour of a racer is summed out, and at radius 1 none is.
     *
     * @param racers adds the vertices that race to a batcher, as {@code summedOut} adds the others
     */
    RaceSystem(
            Node[] nodes,
            int maxDegree,
            Consumer<Batcher> racers,
            Consumer<Batcher> summedOut,
            StarMemo memo,
            FactorTable.Shelf tables) {
        this.nodes = nodes;
        this.maxDegree = maxDegree;
        this.memo = memo;
        sweep = Batcher.of(nodes, racers, vertex -> new Racer(nodes, vertex, memo.hasStars(), false, tables));
        finish = Batcher.of(nodes, summedOut, vertex -> new Racer(nodes, vertex, false, true, tables));
    }

    private RaceSystem(RaceSystem whole, BitSet part) {
        nodes = whole.nodes;
        maxDegree = whole.maxDegree;
        memo = whole.memo;
        sweep = Batch.within(whole.sweep, part);
        finish = Batch.within(whole.finish, part);
    }

    /** Returns this system with all but some vertices left unknown. */
    RaceSystem only(BitSet vertices) {
        return new RaceSystem(this, vertices);
    }

    /** Arranges a whole finite network: its vertices race in order, less the odd ones. */
    static RaceSystem whole(Network network, boolean[] odd, boolean anyRange) {
        return whole(network, odd, anyRange, ALIKE);
    }

    /** Does the same, with tables if at least so many vertices share the average kind of node. */
    static RaceSystem whole(Network network, boolean[] odd, boolean anyRange, double alike) {
        int[] summedOut =
                IntStream.range(0, network.size()).filter(vertex -> odd[vertex]).toArray();
        List<Star> commonest = Arrays.stream(summedOut)
                .mapToObj(vertex -> new Star(network.weights(vertex), network.couplings(vertex), anyRange))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<Star, Long>comparingByValue().reversed())
                .limit(USUAL_STARS)
                .map(Map.Entry::getKey)
                .toList();
        StarMemo memo = new StarMemo(network.spins(), commonest, anyRange);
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
        // Tables hold nothing of a racer's own weights, so a field matters to them only where it is summed out.
        long kinds = summedOut.length > 0
                ? distinct.size()
                : distinct.keySet().stream()
                        .map(node -> List.of(IntList.of(node.offsets), List.of(node.couplings)))
                        .distinct()
                        .count();
        return new RaceSystem(
                nodes,
                network.maxDegree(),
                batcher -> IntStream.range(0, nodes.length)
                        .filter(vertex -> !odd[vertex])
                        .forEach(batcher::add),
                batcher -> Arrays.stream(summedOut).forEach(batcher::add),
                memo,
                kinds * alike <= nodes.length ? new FactorTable.Shelf() : FactorTable.Shelf.full());
    }
}
