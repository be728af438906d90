package dev.oriel.io;

import dev.oriel.run.InvalidInputException;

/**
 * How sites become pixels. From a scale of 4 up, dimers are drawn as dominoes.
 *
 * @param scale the pixels from a site to its neighbour
 * @param trueGeometry whether the triangular and honeycomb lattices are drawn with equal edges and angles, and not on
 *     their square coordinates
 */
public record Style(int scale, boolean trueGeometry) {
    /** The greatest scale. */
    public static final int MAX_SCALE = 256;

    /** A pixel a site. */
    public static final Style PLAIN = new Style(1, false);

    /** Throws {@link InvalidInputException} if the scale is out of range. */
    public Style {
        if (scale < (trueGeometry ? 2 : 1) || scale > MAX_SCALE) {
            throw new InvalidInputException("the scale must be from " + (trueGeometry ? "2 (for true geometry)" : "1")
                    + " to " + MAX_SCALE + ", not " + scale);
        }
    }
}
