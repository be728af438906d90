package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A small picture made of spins: a pattern, or one period of a start.
 *
 * @param box its sites, whose lowest corner is the origin
 * @param spins the spin of each site, in the box's order
 */
public record Motif(Box box, List<Integer> spins) {
    /** The most sites that a motif may have. */
    public static final int MAX_SITES = 1 << 16;

    /** Throws {@link InvalidInputException} unless there is a spin for each site. */
    public Motif {
        if (box.volume() != spins.size() || spins.size() > MAX_SITES) {
            throw new InvalidInputException("a picture of " + box.volume() + " sites has " + spins.size()
                    + " spins, but it needs one for each, and at most " + MAX_SITES);
        }
        box = Box.ofSize(box.size());
        spins = List.copyOf(spins);
    }

    /** Returns the motif of a single site. */
    public static Motif of(int spin) {
        return new Motif(Box.ofSize(1), List.of(spin));
    }

    /** Returns the motif with these rows. In pictures, the first is at the top. */
    public static Motif of(int[][] rows) {
        if (rows.length == 0 || Arrays.stream(rows).anyMatch(row -> row.length == 0 || row.length != rows[0].length)) {
            throw new InvalidInputException("its rows must be of one length, and not empty");
        }
        return new Motif(
                Box.ofSize(rows[0].length, rows.length),
                Arrays.stream(rows).flatMapToInt(Arrays::stream).boxed().toList());
    }

    /** Returns the number of sites along an axis, which is 1 along any that the box lacks. */
    public int side(int axis) {
        return axis < box.dimension() ? (int) box.size(axis) : 1;
    }

    /** Returns the spin at any site, where copies of this motif tile all space. */
    public int spinAt(long... site) {
        int index = 0;
        for (int axis = Math.min(site.length, box.dimension()) - 1; axis >= 0; axis--) {
            index = index * side(axis) + Math.floorMod(site[axis], side(axis));
        }
        return spins.get(index);
    }

    /** Returns this motif with each spin replaced. */
    public Motif map(IntUnaryOperator replacement) {
        return new Motif(box, spins.stream().map(replacement::applyAsInt).toList());
    }
}
