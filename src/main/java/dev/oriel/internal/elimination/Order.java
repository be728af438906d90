package dev.oriel.internal.elimination;

import dev.oriel.internal.util.Interrupts;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * An order of elimination as it is being played out. Variables are <em>joined</em> if they share a table, and summing one
 * out joins all its neighbours. That takes a product for each state of it and of them.
 */
final class Order {
    /** The most products in all. The tables that are kept have at most half as many entries. */
    static final double MOST_PRODUCTS = 1 << 25;

    private final Factors factors;
    private final IntSet[] joined;
    private final IntArrayList gone = new IntArrayList();
    private final List<int[]> scopes = new ArrayList<>();
    private double products;

    Order(Factors factors) {
        this.factors = factors;
        joined = new IntSet[factors.size()];
        Arrays.setAll(joined, variable -> new IntOpenHashSet(4));
        factors.tables().forEach(table -> join(table.variables));
    }

    /** Plays out an order of all the free variables, unless it leaves one out or takes too many products. */
    static Optional<Order> of(Factors factors, int[] variables) {
        Order order = new Order(factors);
        for (int variable : variables) {
            if (factors.isFree(variable) && !order.eliminate(variable)) {
                return Optional.empty();
            }
        }
        return Optional.of(order).filter(whole -> variables.length == factors.size());
    }

    /** Plays out an order that crosses each component in waves, from the vertex that is furthest from its first. */
    static Optional<Order> breadthFirst(Factors factors) {
        Order graph = new Order(factors);
        IntSet listed = new IntLinkedOpenHashSet();
        for (int variable = 0; variable < factors.size(); variable++) {
            if (!listed.contains(variable)) {
                listed.addAll(graph.waves(graph.waves(variable).topInt()));
            }
        }
        return of(factors, listed.toIntArray());
    }

    private IntArrayList waves(int start) {
        IntArrayList queue = IntArrayList.of(start);
        IntSet seen = new IntOpenHashSet(queue);
        for (int next = 0; next < queue.size(); next++) {
            joined[queue.getInt(next)].intStream().sorted().filter(seen::add).forEach(queue::add);
        }
        return queue;
    }

    private void join(int[] variables) {
        for (int first : variables) {
            for (int second : variables) {
                if (first != second) {
                    joined[first].add(second);
                }
            }
        }
    }

    /** Returns the variables to which one is joined at present. The caller does not change them. */
    IntSet neighbours(int variable) {
        return joined[variable];
    }

    /** Sums a variable out, unless that takes too many products. */
    boolean eliminate(int variable) {
        Interrupts.check();
        int[] scope = joined[variable].toIntArray();
        double own = factors.states(variable);
        for (int other : scope) {
            own *= factors.states(other);
        }
        products += own;
        if (products > MOST_PRODUCTS) {
            return false;
        }
        Arrays.sort(scope);
        for (int other : scope) {
            joined[other].remove(variable);
        }
        join(scope);
        gone.add(variable);
        scopes.add(scope);
        return true;
    }

    double products() {
        return products;
    }

    int steps() {
        return gone.size();
    }

    int variable(int step) {
        return gone.getInt(step);
    }

    /** Returns the variables to which a step's own was joined when it went, in ascending order. */
    int[] scope(int step) {
        return scopes.get(step);
    }
}
