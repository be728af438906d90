package dev.oriel.internal.envelope;

import dev.oriel.internal.elimination.Factors;
import dev.oriel.internal.elimination.Table;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * The orders in which an envelope may take the free variables. Breadth first, a free square box goes by diagonals, and a
 * torus outwards from a point. Which is best depends on the couplings too, so each is tried with small tables.
 */
final class Orderings {
    static final int TRIAL_RADIUS = 8;
    private static final int MOST_JOINED = 6;

    private final int[] free;
    private final int[][] neighbours;

    private Orderings(Factors factors) {
        free = IntStream.range(0, factors.size()).filter(factors::isFree).toArray();
        IntSet[] joined = new IntSet[factors.size()];
        Arrays.setAll(joined, variable -> new IntLinkedOpenHashSet(4));
        for (Table table : factors.tables()) {
            for (int variable : table.variables) {
                Arrays.stream(table.variables)
                        .filter(other -> other != variable)
                        .forEach(joined[variable]::add);
            }
        }
        neighbours = Arrays.stream(joined).map(IntSet::toIntArray).toArray(int[][]::new);
    }

    /** Returns the order that gives the least bound; of equals, the first. */
    static int[] best(Factors factors) {
        Orderings orderings = new Orderings(factors);
        List<int[]> orders = List.of(orderings.breadthFirst(), orderings.free, orderings.fewestFirst());
        List<Double> bounds = orders.stream()
                .map(order ->
                        LimitedBuckets.eliminate(factors, order, TRIAL_RADIUS).scaledBound())
                .toList();
        return orders.get(bounds.indexOf(Collections.min(bounds)));
    }

    /** Each component starts from its first variable with the fewest neighbours, which in a free box is a corner. */
    private int[] breadthFirst() {
        int[] roots = Arrays.stream(free)
                .boxed()
                .sorted(Comparator.comparingInt(variable -> neighbours[variable].length))
                .mapToInt(Integer::intValue)
                .toArray();
        int[] order = new int[free.length];
        boolean[] seen = new boolean[neighbours.length];
        int head = 0;
        int tail = 0;
        for (int root : roots) {
            if (!seen[root]) {
                seen[root] = true;
                order[tail++] = root;
            }
            while (head < tail) {
                for (int other : neighbours[order[head++]]) {
                    if (!seen[other]) {
                        seen[other] = true;
                        order[tail++] = other;
                    }
                }
            }
        }
        return order;
    }

    /** Next goes the variable with the fewest neighbours, and its first few are then joined. That suits sparse graphs. */
    private int[] fewestFirst() {
        IntSet[] joined =
                Arrays.stream(neighbours).map(IntLinkedOpenHashSet::new).toArray(IntSet[]::new);
        IntToLongFunction rank = variable -> (long) joined[variable].size() << 32 | variable;
        TreeSet<Long> waiting =
                new TreeSet<>(Arrays.stream(free).mapToLong(rank).boxed().toList());
        int[] order = new int[free.length];
        for (int step = 0; step < order.length; step++) {
            order[step] = waiting.first().intValue();
            waiting.remove(waiting.first());
            int[] others = joined[order[step]].toIntArray();
            for (int i = 0; i < others.length; i++) {
                waiting.remove(rank.applyAsLong(others[i]));
                joined[others[i]].remove(order[step]);
                for (int j = 0; i < MOST_JOINED && j < Math.min(MOST_JOINED, others.length); j++) {
                    if (j != i) {
                        joined[others[i]].add(others[j]);
                    }
                }
                waiting.add(rank.applyAsLong(others[i]));
            }
        }
        return order;
    }
}
