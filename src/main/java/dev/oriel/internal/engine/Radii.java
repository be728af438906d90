package dev.oriel.internal.engine;

import dev.oriel.run.InvalidInputException;

/**
 * The radii that a method takes.
 *
 * @param unnamed what a spec holds when the method has used no particular radius
 */
public record Radii(int least, int most, int unnamed) {
    /** For a method that takes no radius. */
    public static final Radii NONE = new Radii(1, 0, 0);

    public static Radii between(int least, int most) {
        return new Radii(least, most, least);
    }

    /** Tells whether a user may name this radius. */
    public boolean contains(int radius) {
        return radius >= least && radius <= most;
    }

    /** Throws {@link InvalidInputException} unless a method with these radii can have this one. */
    public void check(String method, int radius) {
        if (!contains(radius) && radius != unnamed) {
            throw new InvalidInputException("the method " + method + " takes "
                    + (least > most ? "no radius" : "a radius from " + least + " to " + most) + ", so not " + radius);
        }
    }
}
