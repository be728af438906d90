package dev.oriel.run;

/**
 * A snapshot of the work that a world and its replicas have done. Unlike the spins, it depends on the order of queries.
 *
 * @param sites sites computed, counting again those recomputed after an eviction
 * @param calls calls of the lazy sampler or, for coupling from the past, single-site updates
 * @param depth the deepest recursion of the lazy sampler or, for coupling from the past, the most sweeps
 * @param cacheHits look-ups that found their chunk in the cache
 * @param cacheMisses look-ups that did not
 * @param evictions chunks dropped to keep the cache within its size
 */
public record Work(long sites, long calls, long depth, long cacheHits, long cacheMisses, long evictions) {
    /** Returns the mean number of calls for each site computed, or 0 before any was. */
    public double callsPerSite() {
        return sites == 0 ? 0 : (double) calls / sites;
    }
}
