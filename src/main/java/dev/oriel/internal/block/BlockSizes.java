package dev.oriel.internal.block;

import dev.oriel.space.Lattice;
import java.util.List;
import java.util.stream.IntStream;

/** The sizes of block that a radius chooses among, from the smallest up. Each is a cycle of phases. */
final class BlockSizes {
    static final int MOST_RADII = 3;

    private BlockSizes() {}

    static List<List<Phase>> of(Encoding encoding) {
        Lattice lattice = encoding.lattice();
        // Blocks of edges need no gap, as the edges between them are their boundary.
        if (encoding instanceof TileSet) {
            return squares(lattice, 0, 2, 3);
        }
        if (encoding instanceof Matching) {
            return switch (lattice) {
                case HONEYCOMB -> List.of(Phase.squares(lattice, 4, 4), Phase.staggered(Shape.rosette(), 4, 2, -2));
                case KING -> squares(lattice, 0, 3, 4);
                default -> squares(lattice, 0, 3, 4, 5);
            };
        }
        return switch (lattice) {
            case TRIANGULAR ->
                IntStream.rangeClosed(1, 3)
                        .mapToObj(steps -> Phase.staggered(Shape.hexagon(steps), steps + 1, steps + 1, 0))
                        .toList();
            case KING -> squares(lattice, 1, 3, 5, 6);
            default -> squares(lattice, 1, 3, 5);
        };
    }

    private static List<List<Phase>> squares(Lattice lattice, int gap, int... sides) {
        return IntStream.of(sides)
                .mapToObj(side -> Phase.squares(lattice, side, side + gap))
                .toList();
    }
}
