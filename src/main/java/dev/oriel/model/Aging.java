package dev.oriel.model;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * Asks for a model's state after some phases of heat-bath dynamics, in place of its equilibrium. That is another law than
 * the Gibbs measure, but every model has one, and it is sampled exactly in bounded time.
 *
 * @param age the number of phases; without one, worlds are in equilibrium
 * @param radius the side of the blocks that a phase redraws, unless a builder names another; by default a fixed rule
 *     picks it
 * @param start the state at age 0, by value, which is repeated in every direction; by default a fixed rule picks it
 */
public record Aging(OptionalInt age, OptionalInt radius, Optional<Motif> start) {
    /** Equilibrium. */
    public static final Aging NONE = new Aging(OptionalInt.empty(), OptionalInt.empty(), Optional.empty());

    /** The greatest age. On an infinite lattice, the size of a site's cone sets a lower limit. */
    public static final int MAX_AGE = 1_000_000;

    /** The greatest side of a block. */
    public static final int MAX_RADIUS = 16;

    /** Throws {@link dev.oriel.run.InvalidInputException} for a number that is out of range. */
    public Aging {
        age.ifPresent(phases -> Ranges.check("the age", phases, 0, MAX_AGE));
        radius.ifPresent(side -> Ranges.check("the radius", side, 1, MAX_RADIUS));
    }

    /** Returns this with an age. */
    public Aging withAge(int phases) {
        return new Aging(OptionalInt.of(phases), radius, start);
    }

    /** Returns this with a radius. */
    public Aging withRadius(int side) {
        return new Aging(age, OptionalInt.of(side), start);
    }

    /** Returns this with a start. */
    public Aging withStart(Motif period) {
        return new Aging(age, radius, Optional.of(period));
    }

    /** Says which law this asks for. */
    @Override
    public String toString() {
        return age.isEmpty()
                ? "equilibrium"
                : "not equilibrium: the state at age " + age.getAsInt() + " of heat-bath dynamics";
    }
}
