package dev.oriel.internal.elimination;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds an order greedily: next goes the variable whose going joins the fewest new pairs; of equals, the one with the
 * fewest neighbours, and then the lowest. One with more neighbours than any table could hold waits, which spares a hub
 * the counting of its pairs.
 */
final class MinFill {
    private static final int MOST_NEIGHBOURS = 24;
    private static final long WAITING = Long.MAX_VALUE;

    private final Order order;

    /** Each variable's rank: its new pairs, its neighbours and its number, from the top bits down. */
    private final long[] ranks;

    /** Holds each variable's present rank, among stale ones. */
    private final LongHeapPriorityQueue queue = new LongHeapPriorityQueue();

    private MinFill(Factors factors) {
        order = new Order(factors);
        ranks = new long[factors.size()];
        Arrays.fill(ranks, WAITING);
    }

    /** Returns the order, unless it takes too many products. */
    static Optional<Order> order(Factors factors) {
        MinFill search = new MinFill(factors);
        int[] free = IntStream.range(0, factors.size()).filter(factors::isFree).toArray();
        Arrays.stream(free).forEach(search::rank);
        while (!search.queue.isEmpty()) {
            long rank = search.queue.dequeueLong();
            if (rank == search.ranks[(int) rank] && !search.eliminate((int) rank)) {
                return Optional.empty();
            }
        }
        return Optional.of(search.order).filter(whole -> whole.steps() == free.length);
    }

    private boolean eliminate(int variable) {
        int[] scope = order.neighbours(variable).toIntArray();
        IntSet affected = new IntOpenHashSet(scope);
        newPairs(scope, (first, second) -> {
            IntSet one = order.neighbours(first);
            IntSet other = order.neighbours(second);
            (one.size() < other.size() ? one : other).forEach(common -> {
                if (one.contains(common) && other.contains(common)) {
                    affected.add(common);
                }
            });
        });
        if (!order.eliminate(variable)) {
            return false;
        }
        affected.remove(variable);
        ranks[variable] = WAITING;
        affected.forEach(this::rank);
        return true;
    }

    private void rank(int variable) {
        IntSet neighbours = order.neighbours(variable);
        long rank = neighbours.size() > MOST_NEIGHBOURS
                ? WAITING
                : newPairs(neighbours.toIntArray(), (first, second) -> {}) << 40
                        | (long) neighbours.size() << 32
                        | variable;
        if (rank != WAITING && rank != ranks[variable]) {
            queue.enqueue(rank);
        }
        ranks[variable] = rank;
    }

    private interface PairAction {
        void accept(int first, int second);
    }

    /** Visits and counts the pairs of some variables that are not yet joined. */
    private long newPairs(int[] variables, PairAction action) {
        long pairs = 0;
        for (int i = 0; i < variables.length; i++) {
            for (int j = 0; j < i; j++) {
                if (!order.neighbours(variables[i]).contains(variables[j])) {
                    action.accept(variables[i], variables[j]);
                    pairs++;
                }
            }
        }
        return pairs;
    }
}
