package dev.oriel.internal.chunk;

import dev.oriel.internal.noise.Noise;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.Locale;

/** The pilot of a {@link Chain}: settles one chunk's worth of sites on fixed noise, at rising effort. */
final class ChainPilot {
    /** A map must not make a few sites far dearer than a large window, so a place gets only a share of the budget. */
    static final double PATIENCE_WITH_CONDITIONS = 0.25;

    /** Still, a place gets several times what the plain lattice took, since that passed with other luck. */
    private static final double ROOM_TO_GROW = 4;

    /**
     * A chain has stalled if, from this depth on, two deeper starts in a row leave just as many sites undecided, and
     * those are more than a few stragglers.
     */
    private static final int STALL_SWEEPS = 48;

    private static final double STRAGGLERS = 0.02;

    private ChainPilot() {}

    /** Returns the first effort, from a least one up, that settles a box; or throws {@link BeyondReachException}. */
    static Effort settle(Chain chain, Box box, Effort least, double patience, boolean mayStall) {
        double budget = Math.max(patience * chain.budget(), ROOM_TO_GROW * Deepening.cost(chain, box, least));
        Effort effort = least;
        double share = 1;
        int levelRuns = 0;
        int tried = 0;
        while (Deepening.cost(chain, box, effort) <= budget
                && chain.region(box, effort).volume() <= chain.maxRegion()) {
            byte[] spins = chain.run(Noise.ROOT.with(Noise.Purpose.PILOT), box, effort);
            Undecided undecided = Undecided.in(box, spins, box.size(0));
            if (undecided.count() == 0) {
                return effort;
            }
            double now = (double) undecided.count() / spins.length;
            boolean stalled = now >= share && tried > 0;
            levelRuns = stalled ? levelRuns + 1 : 0;
            share = now;
            tried = effort.sweeps();
            if ((mayStall && levelRuns >= 2 && share > STRAGGLERS && tried >= STALL_SWEEPS)
                    || (share > 0.9 && Deepening.cost(chain, box, effort) > budget / 16)) {
                break;
            }
            effort = undecided.needsMargin() || (stalled && share < 1)
                    ? effort.further(undecided.needsMargin())
                    : effort.scaled(Effort.DEEPER, 1);
        }
        throw new BeyondReachException(
                String.format(Locale.ROOT, "%.3g%% of sites were still undecided after %d sweeps", 100 * share, tried));
    }
}
