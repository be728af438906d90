package dev.oriel.internal.lazy;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes the lazy sampler a pure function of the site. All sites stand in one order, whatever is asked of the world, and
 * a site's spin is drawn given <em>every</em> earlier site, on noise of its own. A draw reads only a few of those, each
 * computed on demand by the same rule, so evicting a spin loses nothing but time.
 *
 * <p>Chunks are ordered by the parities of their coordinates, then by a hash, then by the coordinates; the sites of a
 * chunk follow in rows. So a chunk needs a few of its neighbours, and seldom more. From four dimensions up a chunk would
 * need too many, and is a single site, ordered by the hash alone.
 *
 * <p>An instance serves one request on one thread, and holds on to every chunk that the request touches, so that a
 * tiny cache cannot multiply the work.
 */
final class FreezeOrder {
    /** A site may take any number of calls, and as many nested ones as fit in about 100 MB. */
    private static final DepthFirst.Budget BUDGET = new DepthFirst.Budget(Long.MAX_VALUE / 2, 1 << 20);

    private final Mesh mesh;
    private final Zones zones;
    private final Packing packing;
    private final Grid grid;
    private final Layer world;
    private final Noise noise;
    private final long[] origin;
    private final long withinChunk;
    private final long gatherer;
    private final int gatherShift;
    private final boolean singleSites;
    private final Function<LongToIntFunction, Context> contexts;
    private final Long2ObjectOpenHashMap<Chunk> held = new Long2ObjectOpenHashMap<>();

    /** For each site of a chunk in turn, its packed offset from the corner. */
    private final long[] inChunk;

    private final byte[] allFree;
    private int mostHeld;

    /** Prepares to serve sites near a box. */
    FreezeOrder(Mesh mesh, Zones zones, Layer world, Box near, Function<LongToIntFunction, Context> contexts) {
        this.mesh = mesh;
        this.zones = zones;
        this.world = world;
        this.contexts = contexts;
        packing = zones.packing();
        grid = chunks(mesh);
        noise = world.noise().with(Noise.Purpose.SITE);
        withinChunk = packing.withinCell(grid);
        singleSites = withinChunk == 0;
        gatherer = packing.gatherer(grid);
        gatherShift = Long.SIZE - Integer.numberOfTrailingZeros(grid.volume());
        inChunk = new long[grid.volume()];
        for (int number = 1; number < inChunk.length; number++) {
            inChunk[number] =
                    ((inChunk[number - 1] | ~withinChunk) + 1) & withinChunk; // Carries skip between the axes.
        }
        allFree = new byte[grid.volume()];
        Arrays.fill(allFree, Ball.FREE);
        origin = new long[mesh.dimension()];
        for (int axis = 0; axis < mesh.lattice().dimension(); axis++) {
            origin[axis] = (near.min(axis) + near.size(axis) / 2) & -grid.side(axis);
        }
    }

    /** Returns the chunks that are ordered. They are part of the world format. */
    static Grid chunks(Mesh mesh) {
        int dimension = mesh.lattice().dimension();
        return dimension > 3
                ? Grid.cubes(mesh.dimension(), 1)
                : Grid.cubes(dimension, dimension == 1 ? 1024 : dimension == 2 ? 32 : 8)
                        .withSlots(mesh.slots());
    }

    /** Returns the spins of the chunk with this lowest corner, which may need so many others that are not yet held. */
    byte[] spinsOfChunkAt(long[] corner, int mostNeeded) {
        mostHeld = held.size() + mostNeeded;
        long[] offset = new long[corner.length];
        Arrays.setAll(offset, axis -> corner[axis] - origin[axis]);
        return chunkOf(packing.origin() + packing.step(offset)).spins();
    }

    private Chunk chunkOf(long site) {
        long corner = site & ~withinChunk;
        Chunk chunk = held.get(corner);
        if (chunk == null) {
            if (packing.hasStrayed(site)) {
                throw new BeyondReachException("the recursion for one site strayed too far from it");
            }
            if (held.size() > mostHeld) {
                throw new BeyondReachException("one site depends on too many earlier ones");
            }
            chunk = new Chunk(corner);
            held.put(corner, chunk);
        }
        return chunk;
    }

    private final class Chunk {
        private final long corner;
        private final long[] coordinates;
        private final int parities;
        private final Noise key;
        private byte @Nullable [] pinned;
        private byte @Nullable [] frozen;

        /** The other chunk that this one read last, as this one sees it. */
        private long seenCorner;

        private byte[] seen = allFree;

        Chunk(long corner) {
            this.corner = corner;
            seenCorner = corner;
            coordinates = packing.unpack(corner, origin);
            int bits = 0;
            for (int axis = 0; !singleSites && axis < coordinates.length; axis++) {
                bits |= (int) (coordinates[axis] >> grid.shift(axis) & 1) << axis;
            }
            parities = bits;
            key = noise.with(coordinates, 0);
        }

        boolean precedes(Chunk other) {
            if (parities != other.parities) {
                return parities < other.parities;
            }
            return key.low() != other.key.low()
                    ? key.low() < other.key.low()
                    : Arrays.compare(coordinates, other.coordinates) < 0;
        }

        /** Returns the spins of the sites that are pinned, and so frozen from the start, and FREE for the others. */
        byte[] pins() {
            if (pinned == null) {
                byte[] spins = allFree.clone();
                if (mesh.isConditioned()) {
                    mesh.forEachConditioned(grid.cover(Box.around(coordinates, 0)), site -> {
                        Weights weights = mesh.weightsAt(site);
                        if (weights.isPinned()
                                && !weights.equals(mesh.kind(site).weights())) {
                            spins[grid.indexInCell(site)] = (byte) SpinSets.first(weights.allowed());
                        }
                    });
                }
                pinned = spins;
            }
            return pinned;
        }

        /** Returns the chunk's spins. A single site is quicker to draw again than to find in the cache. */
        byte[] spins() {
            if (frozen == null && !singleSites) {
                frozen = world.cached(grid, coordinates);
            }
            if (frozen == null) {
                frozen = freeze();
                if (!singleSites) {
                    world.cache(grid, coordinates, frozen);
                }
            }
            return frozen;
        }

        private byte[] freeze() {
            Interrupts.check();
            byte[] spins = pins().clone();
            Context context = contexts.apply(site -> earlierSpin(site, spins));
            DepthFirst sampler = new DepthFirst(context, site -> zones.first(site, origin), BUDGET);
            Zone common = zones.common();
            for (int number = 0; number < spins.length; number++) {
                number = common == null ? number : sampler.drawWhileCovered(common, key, spins, number);
                if (number < spins.length && spins[number] == Ball.FREE) {
                    spins[number] = (byte) sampler.draw(corner | inChunk[number], key, number);
                }
            }
            world.store().count(spins.length, sampler.calls(), sampler.deepest());
            return spins;
        }

        /** Returns a site's spin if it is frozen while this chunk, with these spins so far, is being drawn. */
        private int earlierSpin(long site, byte[] own) {
            int index = (int) (((site & withinChunk) * gatherer) >>> gatherShift);
            if ((site & ~withinChunk) == corner) {
                return own[index];
            }
            if ((site & ~withinChunk) != seenCorner) {
                Chunk other = chunkOf(site);
                seen = other.precedes(this) ? other.spins() : mesh.isConditioned() ? other.pins() : allFree;
                seenCorner = other.corner;
            }
            return seen[index];
        }
    }
}
