package dev.oriel.internal.chunk;

import dev.oriel.internal.system.Mesh;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Tells each site its partner, given a sampler of the occupied edges of a line graph. */
public final class DimerSampler implements Sampler {
    private final Mesh line;
    private final Sampler edges;

    public DimerSampler(Mesh line, Sampler edges) {
        this.line = line;
        this.edges = edges;
    }

    @Override
    public Grid chunks() {
        return withoutSlots(edges.chunks());
    }

    @Override
    public Grid blocks() {
        return withoutSlots(edges.blocks());
    }

    private Grid withoutSlots(Grid grid) {
        return Grid.of(
                IntStream.range(0, line.lattice().dimension()).map(grid::side).toArray());
    }

    /** A chunk's edges lie in up to two chunks along each axis, and in three on the king's lattice. */
    @Override
    public OptionalDouble mostUpdatesInChunk() {
        double chunks = line.lattice() == Lattice.KING ? 9 : 1 << line.lattice().dimension();
        return edges.mostUpdatesInChunk().stream()
                .map(updates -> chunks * updates)
                .findAny();
    }

    @Override
    public byte[] fill(Layer world, Box box) {
        Lattice lattice = line.lattice();
        // A site's edges belong to it or to a site behind it; only the king's second diagonal also goes up.
        Box around = box.withRange(lattice.dimension(), 0, line.slots());
        for (int axis = 0; axis < lattice.dimension(); axis++) {
            around = around.withRange(axis, box.min(axis) - 1, box.size(axis) + (lattice == Lattice.KING ? 2 : 1));
        }
        // Chunks of edges have one coordinate more than chunks of sites, so the two never meet in the cache.
        byte[] occupied = new Reader(edges, world).read(around, 1, Progress.NONE);
        byte[] spins = new byte[(int) box.volume()];
        long[] edge = around.corner();
        for (int number = 0; number < occupied.length; number++, around.advance(edge)) {
            if (occupied[number] != 0) {
                int direction = 2 * (int) edge[lattice.dimension()];
                pair(box, Arrays.copyOf(edge, lattice.dimension()), direction, spins);
                pair(box, lattice.neighbour(edge, direction), direction + 1, spins);
            }
        }
        return spins;
    }

    private static void pair(Box box, long[] site, int direction, byte[] spins) {
        if (box.contains(site)) {
            spins[(int) box.indexOf(site)] = (byte) (direction + 1);
        }
    }
}
