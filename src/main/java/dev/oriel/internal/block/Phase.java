package dev.oriel.internal.block;

import dev.oriel.space.Lattice;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Blocks of one shape, all over the plane, of which no two share a factor. Their anchors are the points
 * {@code (x, y) + i (width, 0) + j (shear, height)}.
 */
record Phase(Shape shape, int x, int y, int width, int shear, int height) {
    /** Returns a cycle of phases of squares, which move along the diagonal. */
    static List<Phase> squares(Lattice lattice, int side, int period) {
        Shape shape = Shape.square(lattice, side);
        int shift = Math.max(1, (period - 1) / 2);
        return IntStream.range(0, period % shift == 0 ? period / shift : period)
                .mapToObj(t -> new Phase(shape, t * shift, t * shift, period, 0, period))
                .toList();
    }

    /** Returns the three phases whose anchors are {@code i (across, 0) + j (slant, up)}, with i + j + t a multiple of 3. */
    static List<Phase> staggered(Shape shape, int across, int up, int slant) {
        return IntStream.range(0, 3)
                .mapToObj(t -> new Phase(shape, -t * across, 0, 3 * across, slant - across, up))
                .toList();
    }

    /** Returns how far it is from a row up to the next row that has anchors. */
    int rowsToAnchors(long row) {
        return Math.floorMod(y - row, height);
    }

    /** Returns how far it is from a site to the next anchor along its row, which must have some. */
    int columnsToAnchor(long column, long row) {
        int rows = Math.floorMod(Math.floorDiv(row - y, height), width);
        return Math.floorMod(x + rows * shear - column, width);
    }
}
