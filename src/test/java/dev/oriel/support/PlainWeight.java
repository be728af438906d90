package dev.oriel.support;

import dev.oriel.model.Motif;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A model's weights as the manual gives them, summed without any of the samplers' tables. */
public final class PlainWeight {
    /** Stands for the spin of a deleted site, or of one beyond a free wall. */
    public static final int ABSENT = -1;

    private PlainWeight() {}

    /** Returns the log-weight of the sites in a box, with the edges and squares that meet it, each once. */
    public static double around(SpinSystem system, Box box, ToIntFunction<long[]> spinAt) {
        return of(system, box, box.grow(side(system) + 1), spinAt);
    }

    /** Returns the same for the edges and squares whose first sites lie in another box. On a torus, that is the box itself. */
    public static double of(SpinSystem system, Box box, Box firsts, ToIntFunction<long[]> spinAt) {
        Lattice lattice = system.lattice();
        int side = side(system);
        double[] log = {0};
        firsts.forEach(site -> {
            int spin = spinAt.applyAsInt(site);
            log[0] += spin != ABSENT && box.contains(site) ? system.logField(spin) : 0;
            for (int direction = 0; direction < lattice.directions(); direction += 2) {
                long[] next = lattice.neighbour(site, direction);
                if (lattice.hasEdge(site, direction) && (box.contains(site) || box.contains(next))) {
                    int other = spinAt.applyAsInt(next);
                    log[0] += spin == ABSENT || other == ABSENT ? 0 : system.logInteraction(direction, spin, other);
                }
            }
            if (side > 0 && Box.square(site[0], site[1], side).intersect(box).isPresent()) {
                log[0] += square(
                        system,
                        IntStream.range(0, side * side)
                                .mapToObj(cell ->
                                        spinAt.applyAsInt(new long[] {site[0] + cell % side, site[1] + cell / side}))
                                .toList());
            }
        });
        return log[0];
    }

    private static int side(SpinSystem system) {
        return system.logPatterns().keySet().stream()
                .mapToInt(pattern -> pattern.side(0))
                .findAny()
                .orElse(0);
    }

    /** What is left of a square that has absent cells weighs 1, if it is part of some pattern. */
    private static double square(SpinSystem system, List<Integer> cells) {
        if (!cells.contains(ABSENT)) {
            return system.logPatterns()
                    .getOrDefault(new Motif(Box.square(0, 0, side(system)), cells), Double.NEGATIVE_INFINITY);
        }
        boolean completes = system.logPatterns().keySet().stream()
                .anyMatch(pattern -> IntStream.range(0, cells.size())
                        .allMatch(cell -> cells.get(cell) == ABSENT
                                || cells.get(cell).equals(pattern.spins().get(cell))));
        return completes ? 0 : Double.NEGATIVE_INFINITY;
    }
}
