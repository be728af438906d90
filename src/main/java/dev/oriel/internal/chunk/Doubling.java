package dev.oriel.internal.chunk;

import dev.oriel.internal.noise.Noise;
import dev.oriel.run.BeyondReachException;

/**
 * Coupling from the past on a finite system (Propp and Wilson, "Exact sampling with coupled Markov chains and
 * applications to statistical mechanics"): starts twice as far back, on the same noise, until every site is settled.
 * The depth of the first attempt comes from the pilot and is learnt from sample to sample; it affects speed alone.
 */
public final class Doubling implements Draw {
    private static final int LEAST_SWEEPS = 4;

    /** One run of a small system may be lucky, so the pilot makes up to this many while they are cheap. */
    private static final int PILOT_RUNS = 6;

    /** No chain is judged on fewer sweeps, however large its system. */
    private static final int FAIR_TRIAL = 64;

    /** A chain that may stall has this share of the budget in which to get its undecided sites falling. */
    private static final double STALL_SHARE = 1 / 16.0;

    private final double sweepCost;
    private final Attempt attempt;
    private final double budget;
    private final boolean mayStall;

    private volatile double first = LEAST_SWEEPS;

    /** One run of a bounding chain. */
    public interface Attempt {
        /** Returns each site's spin, or a negative mark where that is undecided. */
        byte[] run(Noise noise, int sweeps);
    }

    /**
     * Doubles a monotone chain, which can sit on a plateau and still finish.
     *
     * @param sweepCost the site updates in a sweep
     * @param budget how many site updates take a second or two
     */
    public Doubling(Attempt attempt, double sweepCost, double budget) {
        this(attempt, sweepCost, budget, false);
    }

    private Doubling(Attempt attempt, double sweepCost, double budget, boolean mayStall) {
        this.attempt = attempt;
        this.sweepCost = Math.max(16, sweepCost);
        this.budget = budget;
        this.mayStall = mayStall;
    }

    /** Returns this for a chain that is not monotone, so that a plateau shows that it will not finish. */
    public Doubling thatMayStall() {
        return new Doubling(attempt, sweepCost, budget, true);
    }

    /** Sets the depth of the next first attempt, for an engine with a pilot of its own. */
    public void startAt(int sweeps) {
        first = sweeps;
    }

    @Override
    public byte[] sample(Noise noise) {
        int start = (int) Math.ceil(first);
        for (int sweeps = start; ; sweeps = Math.multiplyExact(2, sweeps)) {
            byte[] spins = attempt.run(noise, sweeps);
            if (undecided(spins) == 0) {
                first = Math.max(1, sweeps == start ? first * 0.98 : Math.max(first * 1.1, sweeps / 3.0));
                return spins;
            }
        }
    }

    @Override
    public Cost pilot(double patience) {
        double total = 0;
        int runs = 0;
        Trial trial;
        do {
            trial = trial(Noise.ROOT.with(Noise.Purpose.PILOT).with(runs++), patience);
            total += trial.sweeps;
        } while (runs < PILOT_RUNS && total * sweepCost < budget / 256);
        first = total / runs;
        return Cost.ofUpdates(total / runs * sweepCost / trial.sites, budget);
    }

    private record Trial(int sweeps, int sites) {}

    private Trial trial(Noise noise, double patience) {
        int before = Integer.MAX_VALUE;
        for (int sweeps = LEAST_SWEEPS; ; sweeps *= 2) {
            byte[] spins = attempt.run(noise, sweeps);
            int undecided = undecided(spins);
            if (undecided == 0) {
                return new Trial(sweeps, spins.length);
            }
            // Past the budget the undecided sites must keep falling; a few stragglers of a large system get longer.
            boolean stalled = mayStall && undecided > 0.98 * before && undecided > spins.length / 50;
            boolean many = stalled || undecided > spins.length / 8;
            if (undecided > 0.75 * before
                    && sweeps >= (many ? FAIR_TRIAL : 8 * FAIR_TRIAL) * Math.min(1, 4 * patience)
                    && sweeps * sweepCost > Math.min(patience / 2, stalled ? STALL_SHARE : 1) * budget) {
                throw new BeyondReachException(
                        undecided + " of " + spins.length + " spins were still undecided after " + sweeps + " sweeps");
            }
            before = undecided;
        }
    }

    private static int undecided(byte[] spins) {
        int undecided = 0;
        for (byte spin : spins) {
            undecided += spin < 0 ? 1 : 0;
        }
        return undecided;
    }
}
