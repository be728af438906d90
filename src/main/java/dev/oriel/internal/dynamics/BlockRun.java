package dev.oriel.internal.dynamics;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.noise.Noise;
import dev.oriel.space.Box;

/**
 * Block dynamics on a finite box, on the infinite lattice's own grid. A block is cut off at a wall, and wraps around a
 * periodic axis as far as it can without meeting its own rim. Blocks may then overlap, so they take turns. Immutable.
 */
record BlockRun(Tiles tiles, BlockGrid grid, Start start, int age) implements Draw {
    @Override
    public byte[] sample(Noise noise) {
        Domain domain = start.domain();
        Box box = domain.enclosure().orElseThrow().box();
        byte[] spins = start.over(noise, box);
        Region region = new Region(domain, box, spins, tiles, BlockLaw.of(tiles));
        Box corners = grid.cornersMeeting(box);
        for (int axis = 0; axis < box.dimension(); axis++) {
            corners = domain.wraps(axis) ? corners.withRange(axis, box.min(axis), box.size(axis)) : corners;
        }
        for (int phase = 1; phase <= age; phase++) {
            grid.acting(noise, phase, corners)
                    .forEach(placed -> region.redraw(fitted(placed.block(), box), placed.word()));
        }
        return spins;
    }

    private Box fitted(Box block, Box box) {
        Box room = box;
        for (int axis = 0; axis < box.dimension(); axis++) {
            room = start.domain().wraps(axis)
                    ? room.withRange(axis, block.min(axis), box.size(axis) - grid.gap())
                    : room;
        }
        return block.intersect(room).orElseThrow();
    }
}
