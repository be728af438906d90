package dev.oriel.internal.block;

import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * The sites of a block, as offsets from its anchor.
 *
 * @param sites from the rim inwards, and in row order among those equally far from the centre
 * @param bounds the least box that holds them
 */
record Shape(List<Variable> sites, Box bounds) {
    /** No block, with its boundary, reaches further from its anchor. */
    static final int REACH = 6;

    /** Returns the square whose lowest corner is its anchor. */
    static Shape square(Lattice lattice, int side) {
        return of(site -> Math.min(site.x(), site.y()) >= 0 && Math.max(site.x(), site.y()) < side, site -> {
            int x = 2 * site.x() - (side - 1);
            int y = 2 * site.y() - (side - 1);
            return x * x + y * y - (lattice == Lattice.TRIANGULAR ? x * y : 0);
        });
    }

    /** Returns the sites of the triangular lattice within some steps of the anchor. */
    static Shape hexagon(int steps) {
        ToIntFunction<Variable> distance = site -> site.x() * site.x() + site.y() * site.y() - site.x() * site.y();
        return of(site -> distance.applyAsInt(site) <= steps * steps, distance);
    }

    /** Returns the 24 sites of a face of the honeycomb and the six around it. The anchor is that face's lowest corner. */
    static Shape rosette() {
        ToIntFunction<Variable> distance = site -> {
            int x = site.x() - 1;
            int y = 6 * site.y() - 2 - 2 * ((site.x() + site.y()) & 1);
            return 12 * x * x + y * y;
        };
        return of(site -> distance.applyAsInt(site) <= 112, distance);
    }

    private static List<Variable> everySite() {
        List<Variable> sites = new ArrayList<>();
        for (int y = -REACH; y <= REACH; y++) {
            for (int x = -REACH; x <= REACH; x++) {
                sites.add(new Variable(x, y, 0));
            }
        }
        return sites;
    }

    private static Shape of(Predicate<Variable> member, ToIntFunction<Variable> squaredDistance) {
        List<Variable> sites = everySite().stream()
                .filter(member)
                .sorted(Comparator.comparingInt(squaredDistance).reversed())
                .toList();
        return new Shape(
                sites,
                sites.stream()
                        .map(site -> Box.square(site.x(), site.y(), 1))
                        .reduce(Box::hull)
                        .orElseThrow());
    }

    int min(int axis) {
        return (int) bounds.min(axis);
    }

    int max(int axis) {
        return (int) bounds.max(axis);
    }

    /** Returns the most sites along either axis. */
    int span() {
        return (int) Math.max(bounds.size(0), bounds.size(1));
    }

    /** Returns the sites of the block and some more around it, by the angle at which they lie from its centre. */
    List<Variable> surroundings() {
        int twiceX = min(0) + max(0);
        int twiceY = min(1) + max(1);
        return everySite().stream()
                .sorted(Comparator.comparingDouble(
                        site -> StrictMath.atan2(2 * site.y() - twiceY, 2 * site.x() - twiceX)))
                .toList();
    }
}
