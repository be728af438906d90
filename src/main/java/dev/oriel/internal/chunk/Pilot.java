package dev.oriel.internal.chunk;

/**
 * A trial run on noise that no seed affects, and the one place where a sampler may give up. Its verdict is the same for
 * every seed. To give up on the user's own noise would bias the law, since quick runs are not a fair sample.
 */
public interface Pilot {
    /**
     * Runs the trial. Whatever passes with some patience passes with more.
     *
     * @param patience the share of its usual budget, a second or two of work, that it may spend
     * @throws dev.oriel.run.BeyondReachException if that is not enough, with the cause as a clause
     */
    Cost pilot(double patience);
}
