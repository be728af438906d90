package dev.oriel.internal.lazy;

import dev.oriel.internal.bounds.Ball;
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
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes the lazy sampler a pure function of the site. All sites stand in one order, whatever is asked of the world, and
 * a site's spin is drawn given <em>every</em> earlier site, on noise of its own. A draw reads only a few of those, each
 * computed on demand by the same rule, so evicting a spin loses nothing but time.
 *
 * <p>Chunks are ordered by the parities of their coordinates, then by a hash, then by the coordinates; the sites of a
 * chunk follow in rows. So a chunk needs a few of its neighbours, and seldom more. Chunks of a single site are ordered
 * by the hash alone.
 *
 * <p>An instance serves one request on one thread, and holds on to every chunk that the request touches, so that a
 * tiny cache cannot multiply the work.
 */
final class FreezeOrder {
    /** A site may take any number of calls, and as many nested ones as fit in about 100 MB. */
    private static final DepthFirst.Budget BUDGET = new DepthFirst.Budget(Long.MAX_VALUE / 2, 1 << 20);

    /** A lone site that needs more earlier sites than this is left to its chunk. That also bounds the stack. */
    private static final int MOST_FOR_ONE = 128;

    private final Mesh mesh;
    private final Zones zones;
    private final Packing packing;
    private final ChunkLayout layout;
    private final Layer world;
    private final Noise noise;
    private final long[] origin;
    private final Function<LongToIntFunction, Context> contexts;
    private final Long2ObjectOpenHashMap<Chunk> held = new Long2ObjectOpenHashMap<>(4);
    private int mostHeld = Integer.MAX_VALUE;
    private int drawnAlone;

    /** Prepares to serve sites near a box. */
    FreezeOrder(Mesh mesh, Zones zones, Layer world, Box near, Function<LongToIntFunction, Context> contexts) {
        this.mesh = mesh;
        this.zones = zones;
        this.world = world;
        this.contexts = contexts;
        packing = zones.packing();
        layout = zones.layout();
        noise = world.noise().with(Noise.Purpose.SITE);
        origin = new long[mesh.dimension()];
        for (int axis = 0; axis < mesh.lattice().dimension(); axis++) {
            origin[axis] = (near.min(axis) + near.size(axis) / 2) & -layout.grid.side(axis);
        }
    }

    /** Returns the spins of the chunk with this lowest corner, which may need so many others that are not yet held. */
    byte[] spinsOfChunkAt(long[] corner, int mostNeeded) {
        mostHeld = held.size() + mostNeeded;
        return chunkOf(pack(corner)).spins();
    }

    /** Returns a site's spin, having drawn only the earlier sites that it reads; unless those are many. */
    OptionalInt spinAlone(long[] site) {
        try {
            long packed = pack(site);
            return OptionalInt.of(chunkOf(packed).spinAlone(layout.number(packed)));
        } catch (BeyondReachException tooMany) {
            return OptionalInt.empty();
        }
    }

    private long pack(long[] site) {
        long[] offset = new long[site.length];
        Arrays.setAll(offset, axis -> site[axis] - origin[axis]);
        return packing.origin() + packing.step(offset);
    }

    private Chunk chunkOf(long site) {
        long corner = layout.corner(site);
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

        /** The spins that have been drawn alone. */
        private byte @Nullable [] some;

        Chunk(long corner) {
            this.corner = corner;
            coordinates = packing.unpack(corner, origin);
            int bits = 0;
            for (int axis = 0; !layout.singleSites && axis < coordinates.length; axis++) {
                bits |= (int) (coordinates[axis] >> layout.grid.shift(axis) & 1) << axis;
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
                byte[] spins = mesh.isConditioned() ? layout.allFree.clone() : layout.allFree;
                if (mesh.isConditioned()) {
                    mesh.forEachConditioned(layout.grid.cover(Box.around(coordinates, 0)), site -> {
                        Weights weights = mesh.weightsAt(site);
                        if (weights.isPinned()
                                && !weights.equals(mesh.kind(site).weights())) {
                            spins[layout.grid.indexInCell(site)] = (byte) SpinSets.first(weights.allowed());
                        }
                    });
                }
                pinned = spins;
            }
            return pinned;
        }

        /** Returns the chunk's spins. A single site is quicker to draw again than to find in the cache. */
        byte[] spins() {
            if (frozen == null && !layout.singleSites) {
                frozen = world.cached(layout.grid, coordinates);
            }
            if (frozen == null) {
                frozen = freeze();
                if (!layout.singleSites) {
                    world.cache(layout.grid, coordinates, frozen);
                }
            }
            return frozen;
        }

        private byte[] freeze() {
            Interrupts.check();
            byte[] spins = pins().clone();
            Earlier earlier = new Earlier(this, spins, false);
            DepthFirst sampler = earlier.sampler();
            for (int number : sampler.drawCovered(zones.common(), key, spins)) {
                earlier.drawing = number;
                spins[number] = (byte) sampler.draw(corner | layout.offsets[number], key, number);
            }
            world.store().count(spins.length, sampler.calls(), sampler.deepest());
            return spins;
        }

        int spinAlone(int number) {
            some = some != null ? some : pins().clone();
            byte[] spins = some;
            if (spins[number] == Ball.FREE) {
                if (++drawnAlone > MOST_FOR_ONE) {
                    throw new BeyondReachException("one site depends on too many earlier ones");
                }
                Earlier earlier = new Earlier(this, spins, true);
                earlier.drawing = number;
                DepthFirst sampler = earlier.sampler();
                spins[number] = (byte) sampler.draw(corner | layout.offsets[number], key, number);
                world.store().count(1, sampler.calls(), sampler.deepest());
            }
            return spins[number];
        }
    }

    /** The spins that are frozen while a site of a chunk is being drawn. Earlier ones are drawn a chunk at a time, or alone. */
    private final class Earlier implements LongToIntFunction {
        private final Chunk chunk;
        private final long corner;
        private final byte[] own;
        private final byte[] pins;
        private final boolean alone;
        private int drawing;

        /** The other chunk that was read last, as this one sees it. */
        private long seenCorner;

        private byte[] seen;

        Earlier(Chunk chunk, byte[] own, boolean alone) {
            this.chunk = chunk;
            this.own = own;
            this.alone = alone;
            corner = chunk.corner;
            pins = chunk.pins();
            seenCorner = corner;
            seen = pins;
        }

        DepthFirst sampler() {
            Zone common = zones.common();
            return new DepthFirst(
                    contexts.apply(this), common != null ? site -> common : site -> zones.first(site, origin), BUDGET);
        }

        @Override
        public int applyAsInt(long site) {
            int number = layout.number(site);
            if (layout.corner(site) == corner && !alone) {
                return (number < drawing ? own : pins)[number];
            }
            return layout.corner(site) == seenCorner && !alone ? seen[number] : fetch(chunkOf(site), number);
        }

        private int fetch(Chunk other, int number) {
            boolean earlier = other.corner == corner ? number < drawing : other.precedes(chunk);
            if (alone && earlier) {
                return other.spinAlone(number);
            }
            seen = earlier ? other.spins() : other.pins();
            seenCorner = other.corner;
            return seen[number];
        }
    }
}
