package dev.oriel.space;

import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** What lies beyond the edge of a finite box. Its {@code toString} is text that {@link #parse} reads. */
public sealed interface Boundary {
    /** Nothing: sites on the edge have fewer neighbours. */
    Boundary FREE = new Free();

    /** The opposite side: the box is a torus. */
    Boundary PERIODIC = new Periodic();

    /** Returns the boundary on which every site just outside the box holds this spin, given as it is written out. */
    static Boundary fixed(int spin) {
        return new Fixed(spin);
    }

    /** Returns a boundary for each axis, x first. One boundary alone holds along every axis. */
    static Boundary perAxis(Boundary... axes) {
        return axes.length == 1 ? axes[0] : new PerAxis(List.of(axes));
    }

    /**
     * Reads {@code free}, {@code periodic} or {@code fixed:SPIN}, or one of them for each axis with commas between.
     *
     * @param spins gives the value of a spin from its text, as {@code spins::parse} or {@code Integer::parseInt} does
     */
    static Boundary parse(String text, ToIntFunction<String> spins) {
        // A spin's name may hold a comma, so a comma ends a boundary only if another one follows.
        return perAxis(Arrays.stream(text.split("(?i),(?=\\s*(free|periodic|fixed:))", -1))
                .map(axis -> parseOne(axis.strip(), spins))
                .toArray(Boundary[]::new));
    }

    private static Boundary parseOne(String text, ToIntFunction<String> spins) {
        int colon = text.indexOf(':');
        return switch ((colon < 0 ? text : text.substring(0, colon + 1)).toLowerCase(Locale.ROOT)) {
            case "free" -> FREE;
            case "periodic" -> PERIODIC;
            case "fixed:" -> fixed(spins.applyAsInt(text.substring(colon + 1)));
            default ->
                throw new InvalidInputException(
                        "unknown boundary '" + text
                                + "'; a finite box takes free, periodic or fixed:SPIN, or one for each axis as in periodic,free");
        };
    }

    /** Returns the boundary along one axis (0 is x), which is free, periodic or fixed. */
    Boundary along(int axis);

    /**
     * Returns this boundary in its simplest form for a lattice, so that {@code free,free} becomes {@code free}.
     *
     * @throws InvalidInputException if the boundary's axes are not the lattice's
     */
    Boundary on(Lattice lattice);

    /** A boundary that is the same along every axis. */
    sealed interface Uniform extends Boundary {
        @Override
        default Boundary along(int axis) {
            return this;
        }

        @Override
        default Boundary on(Lattice lattice) {
            return this;
        }
    }

    /** See {@link #FREE}. */
    record Free() implements Uniform {
        @Override
        public String toString() {
            return "free";
        }
    }

    /** See {@link #PERIODIC}. */
    record Periodic() implements Uniform {
        @Override
        public String toString() {
            return "periodic";
        }
    }

    /** See {@link #fixed}. */
    record Fixed(int spin) implements Uniform {
        @Override
        public String toString() {
            return "fixed:" + spin;
        }
    }

    /** See {@link #perAxis}. */
    record PerAxis(List<Boundary> axes) implements Boundary {
        public PerAxis {
            axes = List.copyOf(axes);
            if (axes.isEmpty() || axes.stream().anyMatch(PerAxis.class::isInstance)) {
                throw new InvalidInputException("each axis takes one boundary, which is free, periodic or fixed");
            }
        }

        @Override
        public Boundary along(int axis) {
            return axes.get(axis);
        }

        @Override
        public Boundary on(Lattice lattice) {
            lattice.checkDimension(axes.size(), "the boundary " + this);
            return axes.stream().distinct().count() == 1 ? axes.get(0) : this;
        }

        @Override
        public String toString() {
            return axes.stream().map(Boundary::toString).collect(Collectors.joining(","));
        }
    }
}
