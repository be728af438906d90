package dev.oriel.internal.dynamics;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A search for values of a group of vertices, with all others held, that keeps the candidates arc consistent. Only a fault,
 * or a vertex that has lost its start from among its candidates, needs a choice: arc consistency then lets all the rest
 * keep theirs. It takes the first such vertex, and the value that disturbs the fewest neighbours.
 *
 * <p>A line that may not end can wall itself in long before that shows, and undoing the last choices then never helps. So
 * every few dead ends the search <em>retreats</em>: it undoes many choices at once, and breaks ties afresh.
 */
final class Backtracking {
    /** It gives up after so many dead ends, and one more for every few vertices. */
    private static final int DEAD_ENDS = 200;

    private static final int DEAD_ENDS_TO_A_RETREAT = 4;

    private final Constraints constraints;
    private final IntList group;
    private final IntSet faults;
    private final Int2IntMap changed;

    /** Members of the group go by their places in it. */
    private final Int2IntMap members = new Int2IntOpenHashMap();

    private final BitSet[] candidates;
    private final IntSortedSet undecided = new IntRBTreeSet();
    private final IntLinkedOpenHashSet narrowed = new IntLinkedOpenHashSet();
    private final Deque<Change> trail = new ArrayDeque<>();
    private final Deque<Decision> decisions = new ArrayDeque<>();
    private int retreats;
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
        boolean consistent = Arrays.stream(candidates).noneMatch(BitSet::isEmpty) && propagate();
        for (int deadEnds = 0; !consistent || !undecided.isEmpty(); ) {
            Interrupts.check();
            if (consistent) {
                int member = undecided.firstInt();
                decisions.push(new Decision(member, choice(member), trail.size()));
                narrow(member, Constraints.only(decisions.getFirst().value()));
            } else if (decisions.isEmpty() || ++deadEnds > DEAD_ENDS + group.size() / 16) {
                return false;
            } else if (deadEnds % DEAD_ENDS_TO_A_RETREAT == 0) {
                retreat();
            } else {
                refute(decisions.getFirst());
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

    /** Most retreats are short, and ever fewer go ever further back. */
    private void retreat() {
        long length = 2L * Integer.lowestOneBit(++retreats);
        for (long undone = 0; undone < length * length && !decisions.isEmpty(); undone++) {
            undoLastDecision();
        }
    }

    private void undoLastDecision() {
        for (int length = decisions.pop().trailLength(); trail.size() > length; ) {
            Change change = trail.pop();
            set(change.member(), change.before());
        }
        narrowed.clear();
    }

    private void refute(Decision decision) {
        undoLastDecision();
        BitSet others = (BitSet) candidates[decision.member()].clone();
        others.clear(decision.value());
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
        Noise ties = Noise.ROOT.with(retreats).with(member);
        List<Integer> values = candidates[member].stream().boxed().toList();
        return values.get(IntStream.range(0, values.size())
                .boxed()
                .min(Comparator.comparing(values::get, byDisturbance)
                        .thenComparingLong(place -> retreats == 0 ? place : ties.word(place)))
                .orElseThrow());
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
        undecided.remove(member);
        candidates[member] = values;
        if (values.cardinality() > 1 && (!keepsItsValue(member) || faults.contains(group.getInt(member)))) {
            undecided.add(member);
        }
    }
}
