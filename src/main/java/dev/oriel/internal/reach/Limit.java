package dev.oriel.internal.reach;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * When a {@link Trial} gives up. A verdict picks the method, and so the spins of a bare seed. Every number here is therefore
 * frozen, and none is tuning.
 */
public interface Limit {
    /** An undecided share below this is a few stragglers, which a deeper start will settle. */
    double STRAGGLERS = 0.02;

    /** No chain is judged on fewer sweeps, however large its system. */
    int FAIR_TRIAL = 64;

    int MOST_PHASES = 512;

    /** Tells whether to give up, given the latest reading, and all of them from the latest back. */
    boolean isReached(Trial.Reading now, List<Trial.Reading> readings);

    /** For a monotone chain, which can sit on a plateau and still finish. */
    static Limit ofWork(double budget) {
        return (now, readings) -> now.nextWork() > budget;
    }

    /**
     * For ever deeper attempts at a box within a halo.
     *
     * @param mayStall whether the chain is not monotone, so that a plateau shows that it will not finish
     */
    static Limit inHalo(double budget, boolean mayStall) {
        return (now, readings) -> now.nextWork() > budget
                || (now.share() > 0.9 && now.work() > budget / 16)
                || (mayStall && now.share() > STRAGGLERS && now.sweeps() >= 48 && isLevel(readings, 2));
    }

    /** Tells whether none of so many latest steps has lowered the undecided share. */
    static boolean isLevel(List<Trial.Reading> readings, int steps) {
        return readings.size() > steps
                && IntStream.range(0, steps)
                        .allMatch(i -> readings.get(i).undecided()
                                >= readings.get(i + 1).undecided());
    }

    /** For doubling attempts at a finite system. Past the budget the undecided sites must keep falling. */
    static Limit ofDoubling(double budget, double patience, boolean mayStall) {
        return (now, readings) -> {
            double kept = readings.size() < 2
                    ? 0
                    : (double) now.undecided() / readings.get(1).undecided();
            boolean stalled = mayStall && kept > 0.98 && now.undecided() > now.size() / 50;
            boolean many = stalled || now.undecided() > now.size() / 8;
            return kept > 0.75
                    && now.sweeps() >= (many ? FAIR_TRIAL : 8 * FAIR_TRIAL) * Math.min(1, 4 * patience)
                    && now.work() > Math.min(patience / 2, stalled ? 1 / 16.0 : 1) * budget;
        };
    }

    /** For bonds among anchors of several spins. A patch that has always been mostly undecided will stay so. */
    static Limit amongAnchors(double budget) {
        return (now, readings) -> now.sweeps() >= FAIR_TRIAL && (now.share() > 0.6 || now.work() > budget);
    }

    /**
     * For phases of blocks. Near the edge of their reach, undecided variables can linger for ever on the plane, and yet die
     * out by chance on a small box. So after 16, 32, ... 256 phases their share must be below what it is there.
     */
    static Limit ofBlocks(double budget) {
        Map<Integer, Double> most = Map.of(16, 0.6, 32, 0.35, 64, 0.15, 128, 0.05, 256, STRAGGLERS);
        return (now, readings) -> now.work() > budget
                || now.sweeps() == MOST_PHASES
                || now.undecided() > 64 + most.getOrDefault(now.sweeps(), 1.0) * now.size();
    }
}
