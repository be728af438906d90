package dev.oriel.internal.past;

import dev.oriel.space.Box;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The sites that an attempt left undecided, gathered into boxes that are worth trying again one at a time. */
final class Undecided {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long SIGN_BITS = 0x8080808080808080L;

    /** A group stays within this many halos across, so that one that can never be settled fails quickly. */
    private static final int WIDEST = 24;

    private final long cellSide;
    private final Map<Long, Group> cells = new LinkedHashMap<>();
    private long count;

    /** A box around some undecided sites. */
    record Group(Box box, boolean needsMargin) {
        Group plus(Group other) {
            return new Group(box.hull(other.box), needsMargin || other.needsMargin);
        }
    }

    private Undecided(long cellSide) {
        this.cellSide = cellSide;
    }

    /** Finds the marks among a box's spins. The halo sets the scale on which they are grouped. */
    static Undecided in(Box box, byte[] spins, long halo) {
        Undecided undecided = new Undecided(Math.max(8, halo));
        int width = (int) box.size(0);
        for (int start = nextMark(spins, 0), end; start < spins.length; start = nextMark(spins, end)) {
            long limit = Math.min(start - start % width + width, start + undecided.cellSide);
            for (end = start + 1; end < limit && spins[end] == spins[start]; ) {
                end++;
            }
            undecided.add(box, start, end - start, spins[start] == Chain.NEEDS_MARGIN);
        }
        return undecided;
    }

    static int nextMark(byte[] spins, int from) {
        int index = from;
        while (index + 8 <= spins.length && ((long) EIGHT_BYTES.get(spins, index) & SIGN_BITS) == 0) {
            index += 8;
        }
        while (index < spins.length && spins[index] >= 0) {
            index++;
        }
        return index;
    }

    private void add(Box box, int start, int length, boolean needsMargin) {
        long[] site = box.site(start);
        Box run = box;
        long cell = 0;
        for (int axis = 0; axis < site.length; axis++) {
            run = run.withRange(axis, site[axis], axis == 0 ? length : 1);
            cell = cell * box.size(axis) + (site[axis] - box.min(axis)) / cellSide;
        }
        cells.merge(cell, new Group(run, needsMargin), Group::plus);
        count += length;
    }

    long count() {
        return count;
    }

    boolean needsMargin() {
        return cells.values().stream().anyMatch(Group::needsMargin);
    }

    /** Returns boxes that cover the sites, joining two wherever that costs less than trying them apart. */
    List<Group> groups(ToDoubleFunction<Box> cost) {
        List<Group> groups = new ArrayList<>();
        for (Group cell : cells.values()) {
            Group grown = cell;
            // Cells come in the order of the last axis, so only the latest groups can be near.
            for (int i = groups.size() - 1; i >= 0 && !isFarBehind(groups.get(i).box(), cell.box()); i--) {
                if (isWorthJoining(groups.get(i).box(), grown.box(), cost)) {
                    grown = grown.plus(groups.remove(i));
                }
            }
            groups.add(grown);
        }
        return groups;
    }

    private boolean isFarBehind(Box earlier, Box later) {
        int last = later.dimension() - 1;
        return later.min(last) - earlier.max(last) > 3 * cellSide;
    }

    private boolean isWorthJoining(Box first, Box second, ToDoubleFunction<Box> cost) {
        for (int axis = 0; axis < first.dimension(); axis++) {
            long gap = Math.max(first.min(axis), second.min(axis)) - Math.min(first.max(axis), second.max(axis));
            long span = Math.max(first.max(axis), second.max(axis)) - Math.min(first.min(axis), second.min(axis));
            if (gap > 2 * cellSide || span > WIDEST * cellSide) {
                return false;
            }
        }
        return cost.applyAsDouble(first.hull(second)) <= cost.applyAsDouble(first) + cost.applyAsDouble(second);
    }
}
