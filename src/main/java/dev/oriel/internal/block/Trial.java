package dev.oriel.internal.block;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.noise.Noise;
import dev.oriel.run.BeyondReachException;
import java.util.Locale;

/**
 * The pilot's run on one piece of ground, on fixed noise. No ground of a trial has an unknown wall, so what is decided
 * stays so, and one run forwards shows how far back a sample must start.
 *
 * <p>Near the edge of a block's reach, undecided variables can linger for ever on the plane, and yet die out by chance on
 * a small box. So their share must also fall faster than it does there.
 *
 * @param phases how many it took to decide every variable
 * @param work the nodes passed for each site
 */
record Trial(int phases, double work) {
    private static final int MOST_PHASES = 512;

    /** An infinite lattice needs a quicker trial than a finite box, and quicker still if there is a larger radius. */
    private static final int MOST_ON_THE_PLANE = 256;

    private static final int MOST_BELOW_THE_TOP = 128;

    /** The greatest undecided share after 16, 32, ... 256 phases. */
    private static final double[] MOST_UNDECIDED = {0.6, 0.35, 0.15, 0.05, 0.02};

    /** So many undecided variables say nothing of their share. */
    private static final int FEW = 64;

    /** The most nodes that a site may take: about half a millisecond's worth. */
    private static final double MOST_WORK = 24_000;

    private static final double NANOS_PER_NODE = 12;

    /** The phases of a first look. */
    private static final int GLANCE = 12;

    /** Where a glance at radius 1 or 2 leaves more than this share undecided, the next radius fails too. */
    private static final double[] HOPELESS = {0.85, 0.55};

    static Trial run(Schedule schedule, Ground ground, double patience) {
        return run(new Sheet(schedule, ground, Sheet.BRIEF_ROOM), patience);
    }

    /** Runs a sheet until every variable is decided, or throws {@link BeyondReachException}. */
    static Trial run(Sheet sheet, double patience) {
        Run run = new Run(sheet, Noise.ROOT.with(Noise.Purpose.PILOT));
        long budget = budget(sheet, patience);
        for (int phases = 1; ; phases++) {
            boolean affordable = run.phase(MOST_PHASES + 1 - phases, budget);
            int undecided = run.undecided();
            if (affordable && undecided == 0) {
                return new Trial(
                        phases, (double) run.work() / sheet.ground().box().volume());
            }
            if (!affordable || phases == MOST_PHASES || undecided > FEW + mostUndecided(phases) * sheet.variables()) {
                throw new BeyondReachException(String.format(
                        Locale.ROOT,
                        "%.3g%% of the %s were still undecided after %d phases of blocks",
                        100.0 * undecided / sheet.variables(),
                        sheet.schedule().encoding().slots() == 1 ? "sites" : "edges",
                        phases));
            }
        }
    }

    /** Even the weakest model pays for a first few phases with nothing known, so a short pilot gets more than its share. */
    private static long budget(Sheet sheet, double patience) {
        return (long) (Math.sqrt(patience) * MOST_WORK * sheet.ground().box().volume());
    }

    private static double mostUndecided(int phases) {
        return phases >= 16 && Integer.bitCount(phases) == 1
                ? MOST_UNDECIDED[Integer.numberOfTrailingZeros(phases / 16)]
                : 1;
    }

    /** Tells, from a few phases, whether a sheet's blocks come near enough for the next size to be worth building. */
    static boolean isPromising(Sheet sheet, double patience) {
        Run run = new Run(sheet, Noise.ROOT.with(Noise.Purpose.PILOT));
        long budget = budget(sheet, patience);
        for (int phase = 0; phase < GLANCE; phase++) {
            if (!run.phase(MOST_PHASES - phase, budget)) {
                return false;
            }
        }
        return run.undecided() < HOPELESS[sheet.schedule().sizes().size() - 1] * sheet.variables();
    }

    /** Returns this, or throws if it was so slow that a window would need a vast halo, or the next radius is quicker. */
    Trial checkedForThePlane(Schedule schedule) {
        boolean last = schedule.sizes().size() == BlockSizes.of(schedule.encoding()).size();
        if (phases > (last ? MOST_ON_THE_PLANE : MOST_BELOW_THE_TOP)) {
            throw new BeyondReachException("a small piece took " + phases + " phases of blocks to settle");
        }
        return this;
    }

    /** Returns the harder of two trials. */
    Trial max(Trial other) {
        return new Trial(Math.max(phases, other.phases), Math.max(work, other.work));
    }

    Cost cost() {
        return new Cost(phases, work * NANOS_PER_NODE);
    }
}
