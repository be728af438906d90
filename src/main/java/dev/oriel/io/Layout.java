package dev.oriel.io;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;

/** Where the sites of a flat box lie in a picture. Sites are counted from the box's corner, and lengths are in edges. */
final class Layout {
    private static final double SINE = Math.sqrt(3) / 2;

    private final long columns;
    private final long rows;
    private final int scale;
    private final double columnStep;
    private final double rowStep;

    /** How far each row lies to the left of the row above. */
    private final double shear;

    /** How far a honeycomb site lies from its row's line, towards its neighbour in the next or the previous row. */
    private final double zigzag;

    private final long parity;
    private final double margin;

    Layout(Lattice lattice, Box box, Style style) {
        lattice.checkDimension(box.dimension(), "the box");
        if (!box.equals(box.slice())) {
            throw new InvalidInputException(
                    "a picture shows a flat slice, so its size beyond x and y must be 1, unlike " + box);
        }
        boolean triangular = style.trueGeometry() && lattice == Lattice.TRIANGULAR;
        boolean honeycomb = style.trueGeometry() && lattice == Lattice.HONEYCOMB;
        if (style.trueGeometry() && !triangular && !honeycomb) {
            throw new InvalidInputException(
                    "true geometry is for the triangular and honeycomb lattices, not for " + lattice);
        }
        columns = box.size(0);
        rows = box.dimension() > 1 ? box.size(1) : 1;
        scale = style.scale() * style.tileset().map(Tileset::tileSize).orElse(1);
        columnStep = honeycomb ? SINE : 1;
        rowStep = honeycomb ? 1.5 : triangular ? SINE : 1;
        shear = triangular ? 0.5 : 0;
        zigzag = honeycomb ? 0.25 : 0;
        parity = honeycomb ? box.min(0) + box.min(1) : 0;
        margin = honeycomb ? SINE : 0.5;
        if (Math.max(exactWidth(), exactHeight()) > Png.MAX_SIDE) {
            throw new InvalidInputException(
                    "a picture has at most " + Png.MAX_SIDE + " pixels a side; a pyramid of tiles can be larger");
        }
    }

    private double exactWidth() {
        return Math.ceil(scale * ((columns - 1) * columnStep + (rows - 1) * shear + 2 * margin));
    }

    private double exactHeight() {
        return Math.ceil(scale * (rows * rowStep + 2 * tip()));
    }

    /** A hexagon's tip pokes out of its row. */
    private double tip() {
        return shear > 0 ? SINE / 6 : 0;
    }

    int width() {
        return (int) exactWidth();
    }

    int height() {
        return (int) exactHeight();
    }

    int columns() {
        return (int) columns;
    }

    /** Returns where the centre of a pixel lies. */
    double centre(int pixel) {
        return (pixel + 0.5) / scale;
    }

    double x(int column, int row) {
        return margin + column * columnStep + (rows - 1 - row) * shear;
    }

    double y(int column, int row) {
        return tip() + (row + 0.5) * rowStep + (((parity + column + row) & 1) == 0 ? zigzag : -zigzag);
    }

    /** Returns the last row whose line is above a height. */
    int rowAbove(double y) {
        return (int) Math.floor((y - tip()) / rowStep - 0.5);
    }

    /** Returns the last column of a row that is left of a point. */
    int columnLeftOf(double x, int row) {
        return (int) Math.floor((x - x(0, row)) / columnStep);
    }
}
