package dev.oriel.internal.past;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.Limit;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.reach.Trial;

/**
 * Coupling from the past on a finite system (Propp and Wilson, "Exact sampling with coupled Markov chains and
 * applications to statistical mechanics"): starts twice as far back, on the same noise, until every site is settled.
 * The depth of the first attempt comes from the pilot and is learnt from sample to sample; it affects speed alone.
 */
public final class Doubling implements Draw {
    private static final int LEAST_SWEEPS = 4;

    /** One run of a small system may be lucky, so the pilot makes up to this many while they are cheap. */
    private static final int PILOT_RUNS = 6;

    private final Attempt attempt;
    private final double sweepCost;
    private final double budget;
    private volatile double first = LEAST_SWEEPS;

    /** A depth that was enough on the pilot's noise, or 0 if none is known. No seed affects it. */
    private volatile int enough;

    /** One run of a bounding chain. */
    public interface Attempt {
        /** Returns each site's spin, or a negative mark where that is undecided. */
        byte[] run(Noise noise, int sweeps);

        /** Replaces those marks of a run that can be settled cheaply, by starting further back only near them. */
        default void mend(Noise noise, int sweeps, byte[] spins) {}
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
    }

    /** Runs the chain once, and returns each site's spin or mark. */
    public byte[] attempt(Noise noise, int sweeps) {
        return attempt.run(noise, sweeps);
    }

    /** Sets the depth of the next first attempt, for an engine with a pilot of its own. */
    public void startAt(int sweeps) {
        first = sweeps;
    }

    @Override
    public byte[] sample(Noise noise) {
        int start = (int) Math.ceil(first);
        for (int sweeps = start; ; sweeps = Math.multiplyExact(2, sweeps)) {
            byte[] spins = mended(noise, sweeps);
            if (!Chain.hasMarks(spins)) {
                first = Math.max(1, sweeps == start ? first * 0.98 : Math.max(first * 1.1, sweeps / 3.0));
                return spins;
            }
        }
    }

    private byte[] mended(Noise noise, int sweeps) {
        byte[] spins = attempt.run(noise, sweeps);
        attempt.mend(noise, sweeps, spins);
        return spins;
    }

    /** Tells whether all sites settle on the pilot's noise for the cost of a few sweeps, so that none is hard. */
    public boolean settlesAtOnce() {
        return !Chain.hasMarks(mended(Pilot.NOISE, LEAST_SWEEPS))
                || !Chain.hasMarks(mended(Pilot.NOISE, 2 * LEAST_SWEEPS));
    }

    /** Tells whether a pilot has found this a depth, or it has taken one from another. */
    public boolean hasDepth() {
        return enough > 0;
    }

    /**
     * Tells whether this settles, on the pilot's noise, within twice the depth that was enough for another chain. For a
     * slightly changed model, that does the pilot's work at the cost of about one sample.
     */
    public boolean settlesLike(Doubling earlier) {
        for (int sweeps = earlier.enough; sweeps > 0 && sweeps <= 2 * earlier.enough; sweeps *= 2) {
            if (!Chain.hasMarks(attempt.run(Pilot.NOISE.with(0), sweeps))) {
                enough = earlier.enough;
                first = earlier.first;
                return true;
            }
        }
        return false;
    }

    /** Returns this with the usual pilot. A chain may stall unless it is monotone. */
    public Piloted<Draw> piloted(boolean mayStall) {
        return new Piloted<>(this, patience -> {
            double total = 0;
            int runs = 0;
            Trial.Reading last;
            do {
                Noise noise = Pilot.NOISE.with(runs++);
                last = Trial.run("", Limit.ofDoubling(budget, patience, mayStall), earlier -> {
                            int sweeps = LEAST_SWEEPS << earlier.size();
                            return Trial.Reading.of(
                                    attempt.run(noise, sweeps), sweeps, sweeps * sweepCost, 2 * sweepCost * sweeps);
                        })
                        .get(0);
                total += last.sweeps();
            } while (runs < PILOT_RUNS && total * sweepCost < budget / 256);
            first = total / runs;
            enough = enough > 0 ? enough : (int) Math.ceil(total / runs);
            return Cost.ofUpdates(total / runs * sweepCost / last.size(), budget);
        });
    }
}
