package dev.oriel.internal.chunk;

import dev.oriel.internal.noise.Noise;
import org.jspecify.annotations.Nullable;

/** One replica of a world, as a sampler sees it: its noise, and its share of the store. */
public record Layer(Noise noise, Store store) {
    /** Returns the cached chunk that holds a site. Callers must not change it. */
    public byte @Nullable [] cached(Grid grid, long[] site) {
        return store.get(this, grid, site);
    }

    /** Caches the chunk that holds a site. Nobody may change it afterwards. */
    public void cache(Grid grid, long[] site, byte[] spins) {
        store.put(this, grid, site, spins);
    }
}
