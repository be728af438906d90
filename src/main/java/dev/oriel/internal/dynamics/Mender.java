package dev.oriel.internal.dynamics;

import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.InvalidInputException;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Changes a start as little as it can, until it breaks no constraint. A <em>fault</em> is a vertex whose value is not allowed,
 * or does not fit a neighbour's. The vertices near the faults are searched with all others held, each connected group of
 * them on its own; where that fails, the neighbourhood widens. No seed enters.
 */
final class Mender {
    /** The farthest that a change may lie from a fault. */
    static final int FARTHEST = 64;

    /** The most vertices that are searched at once: so many for each fault, and so many more. */
    private static final int MOST_FOR_EACH = 256;

    private static final int MOST_BESIDES = 1 << 15;

    private Mender() {}

    /** Returns the new values, or throws {@link InvalidInputException}. Every fault must be among the suspects. */
    static Int2IntMap mend(Constraints constraints, IntStream suspects) {
        Int2IntMap changed = new Int2IntOpenHashMap();
        IntSet faults = new IntLinkedOpenHashSet();
        suspects.filter(constraints::isFault).forEach(faults::add);
        for (int radius = 0; !faults.isEmpty(); radius += Math.max(1, Integer.highestOneBit(radius) / 2)) {
            IntSet near = within(constraints, faults, radius);
            if (radius > FARTHEST || near.size() > MOST_BESIDES + (long) MOST_FOR_EACH * faults.size()) {
                throw failure(constraints, faults.iterator().nextInt());
            }
            for (IntList group : groups(constraints, near)) {
                Backtracking search = new Backtracking(constraints, group, faults, changed);
                if (search.succeeds()) {
                    group.forEach(faults::remove);
                } else if (search.isClosed()) {
                    throw failure(constraints, group.getInt(0));
                }
            }
        }
        return changed;
    }

    private static InvalidInputException failure(Constraints constraints, int fault) {
        return new InvalidInputException("the start cannot be mended around " + constraints.name(fault)
                + ": a search found no way to join what pins, fields and walls allow there to the spins around it;"
                + " loosen those, or name another start");
    }

    private static IntSet within(Constraints constraints, IntSet faults, int radius) {
        IntSet near = new IntLinkedOpenHashSet(faults);
        IntList shell = new IntArrayList(faults);
        for (int distance = 0; distance < radius; distance++) {
            IntList next = new IntArrayList();
            shell.forEach(vertex -> IntStream.of(constraints.neighbours(vertex))
                    .filter(near::add)
                    .forEach(next::add));
            shell = next;
        }
        return near;
    }

    /** Splits vertices into connected groups, each in breadth-first order from its earliest. It empties the set. */
    private static List<IntList> groups(Constraints constraints, IntSet vertices) {
        List<IntList> groups = new ArrayList<>();
        for (int first : vertices.toIntArray()) {
            if (vertices.remove(first)) {
                IntList group = IntArrayList.of(first);
                for (int i = 0; i < group.size(); i++) {
                    Interrupts.check();
                    IntStream.of(constraints.neighbours(group.getInt(i)))
                            .filter(vertices::remove)
                            .forEach(group::add);
                }
                groups.add(group);
            }
        }
        return groups;
    }
}
