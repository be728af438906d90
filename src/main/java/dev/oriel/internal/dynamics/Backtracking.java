package dev.oriel.internal.dynamics;

import dev.oriel.internal.util.Interrupts;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A search for values of a group of vertices, with all others held, that keeps the candidates arc consistent. Only a fault,
 * or a vertex that has lost its start from among its candidates, needs a choice: arc consistency then lets all the rest
 * keep theirs. It takes the vertex with the fewest candidates, and the value that disturbs the fewest neighbours.
 */
final class Backtracking {
    /** It gives up after so many dead ends, and one more for every few vertices. */
    private static final int DEAD_ENDS = 200;

    private final Constraints constraints;
    private final IntList group;
    private final IntSet faults;
    private final Int2IntMap changed;

    /** Members of the group go by their places in it. */
    private final Int2IntMap members = new Int2IntOpenHashMap();

    private final BitSet[] candidates;
    private final TreeSet<Long> undecided = new TreeSet<>();
    private final IntLinkedOpenHashSet narrowed = new IntLinkedOpenHashSet();
    private final Deque<Change> trail = new ArrayDeque<>();
    private boolean closed = true;

    private record Change(int member, BitSet before) {}

    private record Decision(int member, int value, int trailLength) {}

    Backtracking(Constraints constraints, IntList group, IntSet faults, Int2IntMap changed) {
        this.constraints = constraints;
        this.group = group;
        this.faults = faults;
        this.changed = changed;
        members.defaultReturnValue(-1);
        group.forEach(vertex -> members.put(vertex, members.size()));
        candidates = new BitSet[group.size()];
        Arrays.fill(candidates, new BitSet());
        for (int member = 0; member < candidates.length; member++) {
            set(member, besideTheHeld(group.getInt(member)));
            narrowed.add(member);
        }
    }

    private BitSet besideTheHeld(int vertex) {
        BitSet values = constraints.allowed(vertex);
        for (int held : constraints.neighbours(vertex)) {
            if (!members.containsKey(held)) {
                closed = false;
                int[] back = constraints.neighbours(held);
                IntStream.range(0, back.length)
                        .filter(edge -> back[edge] == vertex)
                        .forEach(edge -> values.and(constraints.fitting(held, edge, Constraints.only(present(held)))));
            }
        }
        return values;
    }

    private int present(int vertex) {
        return changed.getOrDefault(vertex, constraints.start(vertex));
    }

    /** Tells whether the group has no neighbours, so that it cannot widen. */
    boolean isClosed() {
        return closed;
    }

    /** Searches, and records the new values if it finds them. */
    boolean succeeds() {
        Deque<Decision> decisions = new ArrayDeque<>();
        boolean consistent = Arrays.stream(candidates).noneMatch(BitSet::isEmpty) && propagate();
        for (int deadEnds = 0; !consistent || !undecided.isEmpty(); ) {
            Interrupts.check();
            if (consistent) {
                int member = undecided.first().intValue();
                decisions.push(new Decision(member, choice(member), trail.size()));
                narrow(member, Constraints.only(decisions.getFirst().value()));
            } else if (decisions.isEmpty() || ++deadEnds > DEAD_ENDS + group.size() / 16) {
                return false;
            } else {
                refute(decisions.pop());
            }
            consistent = propagate();
        }
        for (int member = 0; member < candidates.length; member++) {
            if (!keepsItsValue(member)) {
                changed.put(group.getInt(member), candidates[member].nextSetBit(0));
            }
        }
        return true;
    }

    private void refute(Decision decision) {
        while (trail.size() > decision.trailLength()) {
            Change change = trail.pop();
            set(change.member(), change.before());
        }
        BitSet others = (BitSet) candidates[decision.member()].clone();
        others.clear(decision.value());
        narrowed.clear();
        narrow(decision.member(), others);
    }

    private int choice(int member) {
        int vertex = group.getInt(member);
        int[] neighbours = constraints.neighbours(vertex);
        Comparator<Integer> byDisturbance = Comparator.comparingLong(value -> IntStream.range(0, neighbours.length)
                .filter(edge -> members.containsKey(neighbours[edge])
                        && keepsItsValue(members.get(neighbours[edge]))
                        && !constraints
                                .fitting(vertex, edge, Constraints.only(value))
                                .get(present(neighbours[edge])))
                .count());
        return candidates[member].stream().boxed().min(byDisturbance).orElseThrow();
    }

    private boolean keepsItsValue(int member) {
        int value = present(group.getInt(member));
        return value >= 0 && candidates[member].get(value);
    }

    private boolean propagate() {
        while (!narrowed.isEmpty()) {
            int member = narrowed.removeFirstInt();
            int[] neighbours = constraints.neighbours(group.getInt(member));
            for (int edge = 0; edge < neighbours.length; edge++) {
                int other = members.get(neighbours[edge]);
                if (other >= 0) {
                    BitSet left = constraints.fitting(group.getInt(member), edge, candidates[member]);
                    left.and(candidates[other]);
                    if (left.isEmpty()) {
                        return false;
                    }
                    narrow(other, left);
                }
            }
        }
        return true;
    }

    private void narrow(int member, BitSet left) {
        if (!left.equals(candidates[member])) {
            trail.push(new Change(member, candidates[member]));
            set(member, left);
            narrowed.add(member);
        }
    }

    private void set(int member, BitSet values) {
        undecided.remove((long) candidates[member].cardinality() << Integer.SIZE | member);
        candidates[member] = values;
        if (values.cardinality() > 1 && (!keepsItsValue(member) || faults.contains(group.getInt(member)))) {
            undecided.add((long) values.cardinality() << Integer.SIZE | member);
        }
    }
}
