package dev.oriel.io;

import dev.oriel.run.InvalidInputException;
import java.util.Optional;

/**
 * How sites become pixels. From a scale of 4 up, dimers are drawn as dominoes.
 *
 * @param scale the pixels from a site to its neighbour or, with a tileset, how many times its tiles are magnified
 * @param trueGeometry whether the triangular and honeycomb lattices are drawn with equal edges and angles, and not on
 *     their square coordinates
 * @param tileset the sprites to draw in place of the spins' colours, if any
 */
public record Style(int scale, boolean trueGeometry, Optional<Tileset> tileset) {
    /** The greatest scale. */
    public static final int MAX_SCALE = 256;

    /** A pixel a site. */
    public static final Style PLAIN = new Style(1, false);

    /** Throws {@link InvalidInputException} if the scale is out of range, or the settings conflict. */
    public Style {
        if (scale < (trueGeometry ? 2 : 1) || scale > MAX_SCALE) {
            throw new InvalidInputException("the scale must be from " + (trueGeometry ? "2 (for true geometry)" : "1")
                    + " to " + MAX_SCALE + ", not " + scale);
        }
        if (trueGeometry && tileset.isPresent()) {
            throw new InvalidInputException("a tileset's tiles are squares, so they cannot be drawn in true geometry");
        }
    }

    /** Makes a style that draws the spins' colours. */
    public Style(int scale, boolean trueGeometry) {
        this(scale, trueGeometry, Optional.empty());
    }

    /** Returns the style that draws each site as its spin's tile. */
    public static Style of(Tileset tileset) {
        return new Style(1, false, Optional.of(tileset));
    }
}
