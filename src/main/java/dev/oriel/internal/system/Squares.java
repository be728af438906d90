package dev.oriel.internal.system;

import dev.oriel.model.Motif;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What a model's patterns add to the log-weight of a finite box: a term for each square of sites that meets it. A fixed
 * wall lends its spin. What a free wall or a mask leaves of a square weighs 1, if it is part of some pattern.
 */
public final class Squares {
    private final Enclosure enclosure;
    private final Map<Motif, Double> logPatterns;
    private final Box cells;

    /** For each set of absent cells, the log-weights by spins, with {@link Enclosure#NOTHING} in those cells. */
    private final Map<Integer, Map<List<Integer>, Double>> tables = new ConcurrentHashMap<>();

    /** Takes at least one pattern, by index; and throws {@link InvalidInputException} if one would overlap itself. */
    public Squares(Enclosure enclosure, Map<Motif, Double> logPatterns) {
        this.enclosure = enclosure;
        this.logPatterns = logPatterns;
        cells = logPatterns.keySet().iterator().next().box();
        if (IntStream.range(0, 2)
                .anyMatch(axis -> enclosure.wraps(axis) && enclosure.box().size(axis) < cells.size(axis))) {
            throw new InvalidInputException("a periodic box must be at least as wide as a pattern");
        }
    }

    /** Returns the number of sites in a square. */
    public int cells() {
        return (int) cells.volume();
    }

    /** Hands over each term: a function of the spins of some sites, and those sites' numbers in the box. */
    public void forEach(BiConsumer<ToDoubleFunction<int[]>, int[]> action) {
        Box box = enclosure.box();
        Box corners = box;
        for (int axis = 0; axis < 2; axis++) {
            long overhang = enclosure.wraps(axis) ? 0 : cells.size(axis) - 1;
            corners = corners.withRange(axis, box.min(axis) - overhang, box.size(axis) + overhang);
        }
        corners.forEach(corner -> {
            List<long[]> sites = IntStream.range(0, cells())
                    .mapToObj(cells::site)
                    .map(cell -> enclosure.wrap(new long[] {corner[0] + cell[0], corner[1] + cell[1]}))
                    .toList();
            List<Integer> held = sites.stream().map(enclosure::heldAt).toList();
            int[] present = IntStream.range(0, cells())
                    .filter(cell -> enclosure.isPresent(sites.get(cell)))
                    .toArray();
            int absent = IntStream.range(0, cells())
                    .filter(cell -> held.get(cell) == Enclosure.NOTHING && !enclosure.isPresent(sites.get(cell)))
                    .map(cell -> 1 << cell)
                    .sum();
            Map<List<Integer>, Double> table = tables.computeIfAbsent(absent, this::table);
            action.accept(
                    spins -> {
                        List<Integer> square = new ArrayList<>(held);
                        IntStream.range(0, present.length).forEach(i -> square.set(present[i], spins[i]));
                        return table.getOrDefault(square, Weights.FORBIDDEN);
                    },
                    IntStream.of(present)
                            .map(cell -> (int) box.indexOf(sites.get(cell)))
                            .toArray());
        });
    }

    private Map<List<Integer>, Double> table(int absent) {
        Map<List<Integer>, Double> table = new HashMap<>();
        logPatterns.forEach((pattern, log) -> table.put(
                IntStream.range(0, cells())
                        .mapToObj(cell ->
                                (absent >> cell & 1) == 0 ? pattern.spins().get(cell) : Enclosure.NOTHING)
                        .toList(),
                absent == 0 ? log : 0));
        return table;
    }

    /** Returns the sum of the terms, given each site's spin by index. */
    public double logWeight(byte[] spins) {
        double[] total = {0};
        forEach((term, sites) -> total[0] +=
                term.applyAsDouble(IntStream.of(sites).map(site -> spins[site]).toArray()));
        return total[0];
    }
}
