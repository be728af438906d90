package dev.oriel.internal.lazy;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.system.Mesh;
import java.util.Arrays;

/** The chunks that {@link FreezeOrder} orders, which are part of the world format; and where a packed site lies in its chunk. */
final class ChunkLayout {
    final Grid grid;

    /** From four dimensions up a chunk would need too many others, and is a single site. */
    final boolean singleSites;

    /** For each site of a chunk in turn, its packed offset from the corner. */
    final long[] offsets;

    /** A chunk in which no site is frozen. Nobody changes it. */
    final byte[] allFree;

    private final long within;
    private final long gatherer;
    private final int gatherShift;

    ChunkLayout(Mesh mesh, Packing packing) {
        int dimension = mesh.lattice().dimension();
        singleSites = dimension > 3;
        grid = singleSites
                ? Grid.cubes(mesh.dimension(), 1)
                : Grid.cubes(dimension, dimension == 1 ? 1024 : dimension == 2 ? 32 : 8)
                        .withSlots(mesh.slots());
        within = packing.withinCell(grid);
        gatherer = packing.gatherer(grid);
        gatherShift = Long.SIZE - Integer.numberOfTrailingZeros(grid.volume());
        offsets = new long[grid.volume()];
        for (int number = 1; number < offsets.length; number++) {
            offsets[number] = ((offsets[number - 1] | ~within) + 1) & within; // Carries skip between the axes.
        }
        allFree = new byte[grid.volume()];
        Arrays.fill(allFree, Ball.FREE);
    }

    long corner(long site) {
        return site & ~within;
    }

    /** Returns a site's number in its chunk. */
    int number(long site) {
        return (int) (((site & within) * gatherer) >>> gatherShift);
    }
}
