package dev.oriel.internal.block;

import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Schedule}'s blocks, laid over a box: for each phase, those that meet it, in row order. Immutable once made, so
 * runs may share it.
 *
 * <p>On a torus a block that sticks out wraps around, and may overlap another. That is harmless, since each update by
 * itself keeps the Gibbs law. On an infinite lattice such a block makes its variables unknown.
 */
final class Sheet {
    /** The bytes of cuts that are worth keeping for one run, and for all the samples of a finite box. */
    static final long BRIEF_ROOM = 8 << 20;

    static final long LASTING_ROOM = 48 << 20;

    private final Schedule schedule;
    private final Ground ground;
    private final int slots;

    /** The table of each local factor that may be unusual, in the order of the variables. */
    private final @Nullable Weights[] tables;

    /** The values that each variable may have in any state. */
    private final byte[] start;

    /** The blocks of each size and each of its phases. */
    private final List<List<Placement[]>> blocks = new ArrayList<>();

    private final Map<List<Weights>, Weighing> kept = new HashMap<>();
    private long room;

    /**
     * Lays out the blocks.
     *
     * @param room the bytes in which to keep the cuts of unusual blocks; the rest are worked out at each update
     */
    Sheet(Schedule schedule, Ground ground, long room) {
        this.schedule = schedule;
        this.ground = ground;
        this.room = room;
        slots = schedule.encoding().slots();
        tables = new Weights[ground.size(0) * ground.size(1) * slots];
        start = new byte[tables.length];
        Arrays.fill(start, Walker.UNKNOWN);
        for (int y = 1; y < ground.size(1) - 1; y++) {
            Interrupts.check();
            for (int x = 1; x < ground.size(0) - 1; x++) {
                for (int slot = 0; slot < slots; slot++) {
                    prepare(new Variable(x, y, slot));
                }
            }
        }
        for (CompiledBlock size : schedule.sizes()) {
            blocks.add(size.cycle().stream().map(phase -> place(size, phase)).toList());
        }
    }

    private int position(Variable variable) {
        return ground.index(variable.x(), variable.y()) * slots + variable.slot();
    }

    /** Works out a local factor unless it is the usual one, and strikes out the values that it forbids. */
    private void prepare(Variable place) {
        if (!schedule.encoding().exists(place)) {
            start[position(place)] = 0;
        }
        List<Variable> scope =
                ground.isNearUnusual(place.x(), place.y()) ? schedule.encoding().localScope(place) : List.of();
        if (scope.isEmpty()) {
            return;
        }
        Weights table = schedule.encoding().localTable(ground, place);
        tables[position(place)] = table;
        for (int k = 0; k < scope.size(); k++) {
            int values = 0;
            for (long entries = table.allowed(); entries != 0; entries = SpinSets.rest(entries)) {
                values |= 1 << (SpinSets.first(entries) >> k & 1);
            }
            if ((start[position(scope.get(k))] &= (byte) values) == 0) {
                throw Walker.contradiction();
            }
        }
    }

    private Placement[] place(CompiledBlock size, Phase phase) {
        List<Variable> variables = size.diagram().outline.variables();
        int[] offsets = variables.stream()
                .mapToInt(variable -> (variable.y() * ground.size(0) + variable.x()) * slots + variable.slot())
                .toArray();
        List<Placement> placed = new ArrayList<>();
        int left = ground.min(0) - phase.shape().max(0);
        int right = ground.max(0) - phase.shape().min(0);
        int bottom = ground.min(1) - phase.shape().max(1);
        int top = ground.max(1) - phase.shape().min(1);
        for (int y = bottom + phase.rowsToAnchors(ground.absolute(1, bottom)); y <= top; y += phase.height()) {
            Interrupts.check();
            int first = left + phase.columnsToAnchor(ground.absolute(0, left), ground.absolute(1, y));
            for (int x = first; x <= right; x += phase.width()) {
                Weighing weighing = ground.sticksOut(phase.shape(), x, y) ? null : weigh(size, x, y);
                placed.add(
                        ground.wrapsWithin(x, y, Shape.REACH)
                                ? new Placement(x, y, 0, positions(variables, x, y), weighing)
                                : new Placement(x, y, position(new Variable(x, y, 0)), offsets, weighing));
            }
        }
        return placed.toArray(Placement[]::new);
    }

    private int[] positions(List<Variable> variables, int x, int y) {
        return variables.stream()
                .mapToInt(variable -> position(variable.plus(x, y)))
                .toArray();
    }

    private Weighing weigh(CompiledBlock size, int x, int y) {
        List<Variable> places = size.diagram().outline.locals();
        List<Weights> usual = size.usual().tables();
        List<Weights> own = null;
        for (int k = 0; k < places.size(); k++) {
            Weights table = tables[position(places.get(k).plus(x, y))];
            if (table != null && !table.equals(usual.get(k))) {
                own = own == null ? new ArrayList<>(usual) : own;
                own.set(k, table);
            }
        }
        if (own == null) {
            return size.usual();
        }
        long bytes = (long) Long.BYTES * size.diagram().size();
        if (!kept.containsKey(own) && bytes <= room) {
            room -= bytes;
            kept.put(own, new Weighing(own, Cuts.everywhere(size.diagram(), own)));
        }
        return kept.getOrDefault(own, new Weighing(own, null));
    }

    Schedule schedule() {
        return schedule;
    }

    Ground ground() {
        return ground;
    }

    /** Returns the number of variables that the sites of the box own. */
    double variables() {
        return ground.box().volume()
                * (slots == 1 ? 1 : schedule.encoding().lattice().degree() / 2.0);
    }

    /** Returns new sets, which hold every value that each variable may have in any state. */
    byte[] unknown() {
        return start.clone();
    }

    /** Returns the blocks of the phase at a time. The caller does not change them. */
    Placement[] blocksAt(int t) {
        List<Placement[]> cycle = blocks.get(schedule.sizeAt(t));
        return cycle.get(t % cycle.size());
    }
}
