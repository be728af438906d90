package dev.oriel.internal.chunk;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.stats.CacheStats;
import dev.oriel.internal.noise.Noise;
import dev.oriel.run.Work;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The size-bounded cache of frozen chunks that a world shares with its replicas, and the tally of their work.
 *
 * <p>Chunks are computed outside the cache, never in a loader, since one chunk may need others. Two threads may
 * therefore compute the same chunk; being pure, they agree.
 */
public final class Store {
    /** What a cached chunk costs beyond its spins: its key, its array's header and Caffeine's node. */
    private static final int ENTRY_BYTES = 192;

    /** A key for each thread to look chunks up with, so that a hit allocates nothing. */
    private static final ThreadLocal<Key> PROBE = ThreadLocal.withInitial(Key::new);

    private static final int MISS_BITS = 10;

    private final int[] recentMisses = new int[1 << MISS_BITS];
    private final long capacity;
    private final Consumer<Box> onHardPlace;
    private final Cache<Key, byte[]> chunks;
    private final LongAdder sites = new LongAdder();
    private final LongAdder calls = new LongAdder();
    private final LongAccumulator depth = new LongAccumulator(Math::max, 0);

    public Store(long capacity) {
        this(capacity, place -> {});
    }

    /** Makes a store whose samplers tell a listener of the hard places that they meet. */
    public Store(long capacity, Consumer<Box> onHardPlace) {
        this.capacity = capacity;
        this.onHardPlace = onHardPlace;
        chunks = Caffeine.newBuilder()
                .maximumWeight(capacity)
                .weigher((Key key, byte[] spins) -> spins.length + ENTRY_BYTES)
                .executor(Runnable::run)
                .recordStats()
                .build();
    }

    /** Returns the most bytes that the cache holds. */
    long capacity() {
        return capacity;
    }

    /** Returns the cached chunk that holds a site. Callers must not change it. */
    byte @Nullable [] get(Layer layer, Grid grid, long[] site) {
        return chunks.getIfPresent(PROBE.get().set(layer.noise(), grid, site));
    }

    /** Notes that the chunk of a site was missed, and tells whether that is new of late. A wrong answer costs only time. */
    boolean isFirstMiss(Layer layer, Grid grid, long[] site) {
        int hash = PROBE.get().set(layer.noise(), grid, site).hash;
        int slot = hash >>> -MISS_BITS;
        boolean first = recentMisses[slot] != hash;
        recentMisses[slot] = hash;
        return first;
    }

    void put(Layer layer, Grid grid, long[] site, byte[] spins) {
        chunks.put(new Key().set(layer.noise(), grid, site), spins);
    }

    /** Adds to the tally; see {@link Work}. */
    public void count(long newSites, long newCalls, long deepest) {
        sites.add(newSites);
        calls.add(newCalls);
        depth.accumulate(deepest);
    }

    /** Reports that some sites are about to take a second or more, which is far longer than their neighbours did. */
    public void reportHardPlace(Box sites) {
        onHardPlace.accept(sites);
    }

    public Work work() {
        CacheStats stats = chunks.stats();
        return new Work(
                sites.sum(), calls.sum(), depth.get(), stats.hitCount(), stats.missCount(), stats.evictionCount());
    }

    /** A replica's noise, then a chunk's coordinates. Only a thread's probe ever changes, and it is never stored. */
    private static final class Key {
        private long[] words = {};
        private int hash;

        Key set(Noise noise, Grid grid, long[] site) {
            int dimension = grid.dimension();
            if (words.length != dimension + 2) {
                words = new long[dimension + 2];
            }
            words[dimension] = noise.low();
            words[dimension + 1] = noise.high();
            long mixed = noise.low();
            for (int axis = 0; axis < dimension; axis++) {
                words[axis] = site[axis] >> grid.shift(axis);
                mixed = (mixed + words[axis]) * Noise.GAMMA;
            }
            hash = Long.hashCode(mixed);
            return this;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && Arrays.equals(words, key.words);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
