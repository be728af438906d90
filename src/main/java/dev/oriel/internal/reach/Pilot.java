package dev.oriel.internal.reach;

import dev.oriel.internal.noise.Noise;
import dev.oriel.run.BeyondReachException;

/**
 * Decides whether a sampler will finish soon enough, by {@link Trial}s on noise that no seed affects. It is the one place
 * where sampling may give up. To give up on the user's own noise would bias the law, since quick runs are not a fair sample.
 */
public interface Pilot {
    Noise NOISE = Noise.ROOT.with(Noise.Purpose.PILOT);

    /**
     * Returns what a site should take. Whatever passes with some patience passes with more.
     *
     * @param patience the share of its usual budget, a second or two of work, that it may spend
     * @throws BeyondReachException if that is not enough, with the cause as a clause
     */
    Cost run(double patience);
}
