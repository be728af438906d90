package dev.oriel.internal.dynamics;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.space.Box;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Block dynamics on an infinite lattice. Going back from the last phase, it lists the blocks on which a box depends; then
 * it redraws them, going forwards from the start.
 *
 * <p>A block's new spins depend on its rim and not on its old ones. They are cached if the cone of a neighbouring box may
 * hold the block too, and a cached block depends on nothing. So a walk pays for each block about once.
 */
final class BlockCone implements Cone {
    private final Tiles tiles;
    private final BlockGrid grid;
    private final Start start;
    private final int age;
    private final int dimension;

    /** A block to redraw, and the layer in which it is to be cached, if any; or one whose spins were cached. */
    @SuppressWarnings("ArrayRecordComponent") // Updates are never compared.
    private record Update(Box block, long word, @Nullable Layer layer, byte @Nullable [] cached) {}

    BlockCone(Tiles tiles, BlockGrid grid, Start start, int age) {
        this.tiles = tiles;
        this.grid = grid;
        this.start = start;
        this.age = age;
        dimension = tiles.lattice().dimension();
    }

    @Override
    public Grid chunks() {
        return Grid.cubes(dimension, dimension == 2 ? 32 : 8);
    }

    @Override
    public Grid blocks() {
        return Grid.cubes(dimension, dimension == 2 ? 256 : 64);
    }

    @Override
    public Box before(int phase, Box box) {
        return grid.before(phase, box);
    }

    @Override
    public int age() {
        return age;
    }

    @Override
    public double nanosPerUpdate() {
        return 1024;
    }

    /** A chunk lies anyhow on the grid, but one more period covers every case. */
    @Override
    public OptionalDouble mostUpdatesInChunk() {
        return OptionalDouble.of(updates(chunks().sitesOf(new long[dimension]).grow(grid.period() / 2)));
    }

    @Override
    public byte[] fill(Layer world, Box box) {
        Box base = base(box);
        byte[] spins = start.over(world.noise(), base);
        Region region = new Region(start.domain(), base, spins, tiles, BlockLaw.of(tiles));
        Grid sites = Grid.cubes(dimension, 1);
        long updates = 0;
        for (Update update : trace(world, box, base)) {
            Box block = update.block();
            if (update.cached() != null) {
                block.copyOverlap(update.cached(), base, spins);
            } else {
                region.redraw(block, update.word());
                updates += block.volume();
            }
            if (update.cached() == null && update.layer() != null) {
                update.layer().cache(sites, block.corner(), Cone.cut(base, spins, block));
            }
        }
        world.store().count(box.volume(), updates, age);
        return Cone.cut(base, spins, box);
    }

    /** Returns the updates that a box needs, earliest first. */
    private Deque<Update> trace(Layer world, Box box, Box base) {
        Deque<Update> updates = new ArrayDeque<>();
        BitSet needed = new BitSet((int) base.volume());
        Grid sites = Grid.cubes(dimension, 1);
        mark(needed, base, box, true);
        Box section = box;
        for (int phase = age; phase > 0; section = before(phase--, section)) {
            Layer layer = new Layer(world.noise().with(-phase), world.store());
            long depth = box.min(0) - section.min(0) + 2L * grid.period();
            for (BlockGrid.Placed placed : grid.acting(world.noise(), phase, grid.cornersMeeting(section))) {
                Box block = placed.block();
                if (mark(needed, base, block, false)) {
                    byte[] cached = layer.cached(sites, block.corner());
                    if (cached == null) {
                        tiles.felt(block).forEach(rim -> mark(needed, base, rim, true));
                        mark(needed, base, block, false);
                    }
                    boolean shared = !box.hull(block.grow(depth)).equals(box);
                    updates.addFirst(new Update(block, placed.word(), shared ? layer : null, cached));
                }
            }
        }
        return updates;
    }

    /** Sets whether the sites of a box are needed, and tells whether any was. */
    private static boolean mark(BitSet needed, Box base, Box box, boolean value) {
        boolean any = false;
        Box rows = box.rowStarts();
        long[] row = rows.corner();
        do {
            for (int site = (int) base.indexOf(row), end = site + (int) box.size(0); site < end; site++) {
                any |= needed.get(site);
                needed.set(site, value);
            }
        } while (rows.advance(row));
        return any;
    }
}
