package dev.oriel.internal.block;

import dev.oriel.internal.block.Residuals.Scope;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/**
 * Builds a block's {@link Diagram}, a layer at a time. A node is what is left of the problem once the earlier variables
 * have values: for each scope, the product of the shared factors that have shrunk to it, scaled to a maximum of 1. Two
 * paths meet in one node exactly when those tables are equal.
 *
 * <p>Logarithms are first rounded to multiples of 2^-46, which makes their sums exact whatever the order. So tables are
 * compared without any tolerance, and the diagram is the same on every JVM.
 */
final class DiagramBuilder {
    private static final int FRACTION_BITS = 46;

    private final Outline outline;
    private final int maxNodes;
    private final IntArrayList children = new IntArrayList();
    private final IntArrayList terms = new IntArrayList();
    private final Map<Diagram.Term, Integer> termNumbers = new LinkedHashMap<>();
    private final IntArrayList firstNodes = IntArrayList.of(0);
    private List<Residuals> open = new ArrayList<>();
    private LongArrayList nodes = LongArrayList.of(0L);
    private double range;

    /** The bits of a node that nothing has claimed. */
    private long spare;

    private boolean outOfBits;

    /** What a value does to the factors that its variable touches: their new codes, and the arc's term. */
    private record Outcome(long codes, int term) {
        static final Outcome FORBIDDEN = new Outcome(0, -1);
    }

    private DiagramBuilder(Outline outline, int maxNodes) {
        this.outline = outline;
        this.maxNodes = maxNodes;
    }

    /** Returns the diagram of a block, unless it would have too many nodes. */
    static Optional<Diagram> build(Outline outline, int maxNodes) {
        return new DiagramBuilder(outline, maxNodes).build();
    }

    private Optional<Diagram> build() {
        for (Term factor : outline.shared()) {
            IntToDoubleFunction rounded = entry ->
                    Math.scalb(Math.rint(Math.scalb(factor.log().applyAsDouble(entry), FRACTION_BITS)), -FRACTION_BITS);
            range += Weights.of(1 << factor.scope().size(), rounded).range();
            add(factor.scope(), Residuals.SHARED, rounded);
        }
        for (int local = 0; local < outline.locals().size(); local++) {
            add(outline.encoding().localScope(outline.locals().get(local)), local, entry -> entry);
        }
        for (int layer = 0; layer < outline.variables().size(); layer++) {
            if (!addLayer(layer)) {
                return Optional.empty();
            }
        }
        return Optional.of(new Diagram(
                outline,
                firstNodes.toIntArray(),
                children.toIntArray(),
                terms.toIntArray(),
                List.copyOf(termNumbers.keySet()),
                range));
    }

    /** Adds a factor, with its table's bits put in the order of the layers. */
    private void add(List<Variable> scope, int local, IntToDoubleFunction byEntry) {
        List<Integer> own = scope.stream().map(outline.variables()::indexOf).toList();
        List<Integer> layers = own.stream().sorted().toList();
        double[] table = new double[1 << own.size()];
        for (int entry = 0; entry < table.length; entry++) {
            int sorted = 0;
            for (int k = 0; k < own.size(); k++) {
                sorted |= (entry >> k & 1) << layers.indexOf(own.get(k));
            }
            table[sorted] = byEntry.applyAsDouble(entry);
        }
        Residuals whole = new Residuals(new Scope(layers, local));
        whole.code(table, this::claimBit);
        open.add(whole);
    }

    private long claimBit() {
        long bit = Long.lowestOneBit(spare);
        outOfBits |= bit == 0;
        spare &= ~bit;
        return bit;
    }

    /** Gives the present nodes their arcs, and moves on to their children. Returns false if there are too many. */
    private boolean addLayer(int layer) {
        Interrupts.check();
        Map<Residuals, List<Residuals>> sources = regroup(layer);
        long kept = ~spare;
        long touched = 0;
        for (List<Residuals> group : sources.values()) {
            touched |= group.stream().mapToLong(Residuals::mask).reduce(0, (first, second) -> first | second);
        }
        int first = firstNodes.topInt() + nodes.size();
        Long2ObjectMap<Outcome[]> outcomes = new Long2ObjectOpenHashMap<>();
        Long2IntOpenHashMap numbers = new Long2IntOpenHashMap(nodes.size());
        LongArrayList next = new LongArrayList();
        for (int i = 0; i < nodes.size() && first + next.size() <= maxNodes; i++) {
            long node = nodes.getLong(i);
            Outcome[] both = outcomes.get(node & touched);
            if (both == null) {
                both = new Outcome[] {assign(sources, layer, node, 0), assign(sources, layer, node, 1)};
                outcomes.put(node & touched, both);
            }
            for (Outcome outcome : both) {
                long child = (node & kept) | outcome.codes();
                int number = outcome.term() < 0 ? Diagram.NONE : numbers.getOrDefault(child, first + next.size());
                if (number == first + next.size()) {
                    numbers.put(child, number);
                    next.add(child);
                }
                children.add(number);
                terms.add(outcome.term());
            }
        }
        sources.keySet().stream()
                .filter(residuals -> !residuals.scope.layers().isEmpty())
                .forEach(open::add);
        nodes = next;
        firstNodes.add(first);
        return !outOfBits && first + next.size() <= maxNodes;
    }

    /**
     * Takes out of {@link #open} the residuals that a layer's variable touches, and those that they then join, and frees
     * their bits. Returns them, each under the one that it becomes part of.
     */
    private Map<Residuals, List<Residuals>> regroup(int layer) {
        Map<Scope, Residuals> shrunk = new LinkedHashMap<>();
        for (Residuals residuals : open) {
            if (residuals.scope.layers().get(0) == layer) {
                shrunk.computeIfAbsent(residuals.scope.afterFirst(), Residuals::new);
            }
        }
        Map<Residuals, List<Residuals>> sources = new LinkedHashMap<>();
        List<Residuals> untouched = new ArrayList<>();
        spare = -1;
        for (Residuals residuals : open) {
            Scope scope = residuals.scope;
            Residuals target = shrunk.get(scope.layers().get(0) == layer ? scope.afterFirst() : scope);
            if (target == null) {
                untouched.add(residuals);
                spare &= ~residuals.mask();
            } else {
                sources.computeIfAbsent(target, any -> new ArrayList<>()).add(residuals);
            }
        }
        open = untouched;
        return sources;
    }

    private Outcome assign(Map<Residuals, List<Residuals>> sources, int layer, long node, int value) {
        long codes = 0;
        double log = 0;
        List<Diagram.Entry> completed = new ArrayList<>();
        for (Map.Entry<Residuals, List<Residuals>> group : sources.entrySet()) {
            Scope scope = group.getKey().scope;
            double[] table = new double[1 << scope.layers().size()];
            for (Residuals source : group.getValue()) {
                double[] part = source.table(node);
                for (int entry = 0; entry < table.length; entry++) {
                    table[entry] += part[part.length == table.length ? entry : 2 * entry + value];
                }
            }
            if (scope.local() == Residuals.SHARED) {
                double top = Arrays.stream(table).max().orElseThrow();
                if (top == Weights.FORBIDDEN) {
                    return Outcome.FORBIDDEN;
                }
                Arrays.setAll(table, entry -> table[entry] - top);
                log += top;
            } else if (scope.layers().isEmpty()) {
                completed.add(new Diagram.Entry(scope.local(), (int) table[0]));
                continue;
            }
            codes |= group.getKey().code(table, this::claimBit);
        }
        Diagram.Term term = new Diagram.Term(layer < outline.boundary() ? 0 : log, completed);
        return new Outcome(codes, termNumbers.computeIfAbsent(term, any -> termNumbers.size()));
    }
}
