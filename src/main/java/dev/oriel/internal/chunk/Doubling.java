package dev.oriel.internal.chunk;

import dev.oriel.internal.noise.Noise;
import dev.oriel.run.BeyondReachException;

/**
 * Coupling from the past on a finite system (Propp and Wilson, "Exact sampling with coupled Markov chains and
 * applications to statistical mechanics"): starts twice as far back, on the same noise, until every site is settled.
 * The depth of the first attempt is learnt from sample to sample, and affects speed alone.
 */
public final class Doubling {
    private final double sweepCost;

    private final Attempt attempt;
    private final double budget;

    /** From this depth on, the attempts are the same whatever was learnt, and so is the decision to give up. */
    private final int firstRung;

    private volatile double first = 4;

    /** One run of a bounding chain. */
    public interface Attempt {
        /** Returns each site's spin, or a negative mark where that is undecided. */
        byte[] run(Noise noise, int sweeps);
    }

    /**
     * Doubles a chain.
     *
     * @param sweepCost the site updates in a sweep
     * @param budget how many site updates take a second or two
     */
    public Doubling(Attempt attempt, double sweepCost, double budget) {
        this.attempt = attempt;
        this.sweepCost = Math.max(16, sweepCost);
        this.budget = budget;
        firstRung = (int) Math.max(16, Math.min(1 << 28, 0.6 * budget / this.sweepCost));
    }

    /** Returns the sample that this noise determines. */
    public byte[] sample(Noise noise) {
        int start = Math.min(firstRung, (int) Math.ceil(first));
        int before = Integer.MAX_VALUE;
        for (int sweeps = start; ; sweeps = sweeps < firstRung ? Math.min(firstRung, 2 * sweeps) : 2 * sweeps) {
            byte[] spins = attempt.run(noise, sweeps);
            int undecided = 0;
            for (byte spin : spins) {
                undecided += spin < 0 ? 1 : 0;
            }
            if (undecided == 0) {
                first = Math.max(1, sweeps == start ? first * 0.98 : Math.max(first * 1.1, sweeps / 3.0));
                return spins;
            }
            if (sweeps > firstRung && isHopeless(sweeps, undecided, before, spins.length)) {
                throw new BeyondReachException(
                        undecided + " of " + spins.length + " sites were still undecided after " + sweeps + " sweeps");
            }
            before = undecided;
        }
    }

    /** Past the budget, the undecided sites must keep falling; a few stragglers of a large system get longer. */
    private boolean isHopeless(int sweeps, int undecided, int before, int sites) {
        double spent = sweeps * sweepCost / budget;
        boolean stalled = undecided > 0.75 * before;
        return sweeps >= 1 << 29 || (stalled && (undecided > sites / 8 ? spent > 1 : spent > 8 && sweeps >= 1024));
    }
}
