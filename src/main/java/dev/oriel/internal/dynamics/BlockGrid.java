package dev.oriel.internal.dynamics;

import dev.oriel.internal.noise.Noise;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Which blocks are redrawn in each phase. They lie on a grid, too far apart to feel each other.
 *
 * <p>The grid's offset follows a low-discrepancy sequence, since with random offsets some positions are seldom inside a
 * block. Early on only some blocks act: otherwise whatever forms in the first phase stays, and its grid shows.
 *
 * @param side the number of sites along a block
 * @param gap the number of sites between two blocks
 */
record BlockGrid(int side, int gap) {
    /** From this phase on, every block acts. */
    static final int RAMP = 16;

    /** The steps of the offset along each axis, over 2^32: the inverse powers of the plastic number, and the root of 2. */
    private static final int[] STEPS = {0xC13FA9A9, 0x91E10DA5, 0x6A09E667};

    /** A block of some phase, with its random word. */
    record Placed(Box block, long word) {}

    int period() {
        return side + gap;
    }

    /** Returns the least coordinate, from one on, at which a phase's blocks have their corners along an axis. */
    private long cornerFrom(long coordinate, int axis, int phase) {
        long offset = (Integer.toUnsignedLong(phase * STEPS[axis]) * period()) >>> 32;
        return coordinate + Math.floorMod(offset - coordinate, period());
    }

    /** Lists in row order the blocks that act in a phase and whose corners lie in a box. */
    List<Placed> acting(Noise noise, int phase, Box corners) {
        List<Placed> blocks = new ArrayList<>();
        long[] first = new long[corners.dimension()];
        long[] counts = new long[first.length];
        long[] sides = new long[first.length];
        Arrays.setAll(first, axis -> cornerFrom(corners.min(axis), axis, phase));
        Arrays.setAll(counts, axis -> Math.floorDiv(corners.max(axis) - first[axis], period()) + 1);
        Arrays.fill(sides, side);
        if (Arrays.stream(counts).anyMatch(count -> count == 0)) {
            return blocks;
        }
        Noise sites = noise.with(Noise.Purpose.SITE);
        long time = noise.with(Noise.Purpose.TIME).word(phase);
        Box atOrigin = Box.ofSize(sides);
        long[] corner = new long[first.length];
        Box.ofSize(counts).forEach(number -> {
            Arrays.setAll(corner, axis -> first[axis] + number[axis] * period());
            long word = sites.with(corner, 1).word(corner[0]) ^ time;
            if (Noise.uniform(Noise.mix(word - Noise.GAMMA)) * RAMP < phase) {
                Box block = atOrigin;
                for (int axis = 0; axis < corner.length; axis++) {
                    block = block.withRange(axis, corner[axis], side);
                }
                blocks.add(new Placed(block, word));
            }
        });
        return blocks;
    }

    /** Returns the sites at which a block that meets a box may have its corner. */
    Box cornersMeeting(Box box) {
        Box corners = box;
        for (int axis = 0; axis < box.dimension(); axis++) {
            corners = corners.withRange(axis, box.min(axis) - side + 1, box.size(axis) + side - 1);
        }
        return corners;
    }

    /** Returns a box around all the sites, before a phase, on which a box depends after it. */
    Box before(int phase, Box box) {
        Box wider = box;
        for (int axis = 0; axis < box.dimension(); axis++) {
            long low = Math.min(box.min(axis), cornerFrom(box.min(axis) - side + 1, axis, phase) - gap);
            long high = Math.max(box.max(axis), cornerFrom(box.max(axis) + 1, axis, phase) - 1);
            wider = wider.withRange(axis, low, high - low + 1);
        }
        return wider;
    }
}
