package dev.oriel.internal.dynamics;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Weights;
import dev.oriel.run.LimitException;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The exact law of a block of sites, given the spins around it. The block and those spins make a <em>patch</em>, in which
 * the sites to be drawn are {@link Domain#FREE}. This finds the tiles that each place may take, and leaves the sums to
 * {@link Transfer}. For use by one thread.
 */
final class BlockLaw {
    /** Sixteen times what a radius may take in its trial. */
    private static final int MOST_ARCS = 1 << 25;

    private final Tiles tiles;
    private final int q;
    private final boolean weighted;
    private final Tilings tilings;
    private final Transfer transfer;
    private final Map<Box, Layout> layouts = new HashMap<>();

    private BlockLaw(Tiles tiles, boolean weighted, int mostArcs) {
        this.tiles = tiles;
        q = tiles.system().spins().count();
        this.weighted = weighted;
        tilings = new Tilings(tiles.count());
        transfer = new Transfer(tiles, mostArcs, tilings);
    }

    static BlockLaw of(Tiles tiles) {
        return new BlockLaw(tiles, true, MOST_ARCS);
    }

    /** Returns the law in which all that is allowed weighs 1, with a lower limit on a block's work. */
    static BlockLaw counting(Tiles tiles, int mostArcs) {
        return new BlockLaw(tiles, false, mostArcs);
    }

    /** Where the tiles of a block of some size lie. Those are its <em>places</em>, in row order. */
    private final class Layout {
        final Box places;
        final int[] inPatch;
        final int[] inBlock;
        final int[] cellOffsets;

        /** By place, the block's site in the tile's last cell. That is the one cell that the earlier places leave open. */
        final int[] lastInBlock;

        /** By place and direction: the neighbouring place or, if there is none, minus one less its number in the patch. */
        final int[][] neighbours;

        Layout(Box block) {
            Box patch = block.grow(tiles.range());
            places = tiles.covering(block);
            inPatch = new int[(int) places.volume()];
            inBlock = new int[inPatch.length];
            lastInBlock = new int[inPatch.length];
            neighbours = new int[inPatch.length][tiles.lattice().directions()];
            for (int place = 0; place < inPatch.length; place++) {
                long[] site = places.site(place);
                inPatch[place] = (int) patch.indexOf(site);
                inBlock[place] = (int) block.indexOf(site);
                lastInBlock[place] = (int) block.indexOf(tiles.site(site, tiles.cells() - 1));
                Arrays.setAll(neighbours[place], direction -> {
                    long[] next = tiles.lattice().neighbour(site, direction);
                    return (int) (places.contains(next) ? places.indexOf(next) : -1 - Math.max(0, patch.indexOf(next)));
                });
            }
            cellOffsets = new int[tiles.cells()];
            Arrays.setAll(cellOffsets, cell -> (int) patch.indexOf(tiles.site(patch.corner(), cell)));
        }
    }

    /**
     * Fills in the free sites of a patch. Each in turn takes the first spin at which the cumulative probability,
     * given the earlier spins, exceeds its uniform number.
     *
     * @param own the log-weights of each spin at each of the block's sites
     * @throws LimitException if that would take more arcs than are allowed
     */
    void draw(Box block, byte[] patch, double[] own, long word) {
        Layout layout = layouts.computeIfAbsent(Box.ofSize(block.size()), Layout::new);
        if (!transfer.list(layout.places, candidates(layout, patch, own))) {
            throw new LimitException("the block " + block + " has too many states; name a smaller radius");
        }
        if (!weighted) {
            tilings.flatten();
        }
        tilings.weigh((place, tile) -> weighted ? log(layout, patch, own, place, tile) : 0);
        double[] uniforms = new double[layout.inPatch.length];
        Arrays.setAll(uniforms, place -> Noise.uniform(Noise.mix(word + layout.lastInBlock[place] * Noise.GAMMA)));
        int[] drawn = tilings.draw(uniforms);
        for (int place = 0; place < drawn.length; place++) {
            patch[layout.inPatch[place]] = (byte) tiles.spin(drawn[place], 0);
        }
    }

    /** Returns the set of tiles at each place that agree with the patch, and that something ahead could follow. */
    private long[][] candidates(Layout layout, byte[] patch, double[] own) {
        long[][] sets = new long[layout.inPatch.length][];
        for (int place = sets.length - 1; place >= 0; place--) {
            int first = layout.inPatch[place];
            long[] set = tiles.having(0, patch[first]).clone();
            for (int cell = 1; cell < layout.cellOffsets.length; cell++) {
                retain(set, tiles.having(cell, patch[first + layout.cellOffsets[cell]]));
            }
            for (int s = 0; patch[first] == Domain.FREE && s < q; s++) {
                if (own[layout.inBlock[place] * q + s] == Weights.FORBIDDEN) {
                    long[] forbidden = tiles.having(0, s);
                    Arrays.setAll(set, word -> set[word] & ~forbidden[word]);
                }
            }
            for (int direction = 0; direction < layout.neighbours[place].length; direction++) {
                int next = layout.neighbours[place][direction];
                if (next > place) {
                    retain(set, tiles.along(direction ^ 1).fittingAny(sets[next]));
                } else if (next < 0 && !tiles.hasPatterns() && patch[first] == Domain.FREE) {
                    retain(set, tiles.along(direction ^ 1).fittingAny(tiles.having(0, patch[-1 - next])));
                }
            }
            sets[place] = set;
        }
        return sets;
    }

    private static void retain(long[] set, long[] other) {
        for (int word = 0; word < set.length; word++) {
            set[word] &= other[word];
        }
    }

    /** Returns a tile's log-weight at a place, with its site's field and its edges to the rim. */
    private double log(Layout layout, byte[] patch, double[] own, int place, int tile) {
        boolean free = patch[layout.inPatch[place]] == Domain.FREE;
        double log = tiles.log(tile) + (free ? own[layout.inBlock[place] * q + tiles.spin(tile, 0)] : 0);
        for (int direction = 0; !tiles.hasPatterns() && direction < layout.neighbours[place].length; direction++) {
            int next = layout.neighbours[place][direction];
            Adjacency back = tiles.along(direction ^ 1);
            if (next < 0 && back.isSoft()) {
                log += back.log(back.label(patch[-1 - next]), tile);
            }
        }
        return log;
    }

    /** Returns the tilings of the last block. */
    Tilings tilings() {
        return tilings;
    }
}
