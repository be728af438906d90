package dev.oriel.internal.reach;

import dev.oriel.run.BeyondReachException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A run of a bounding chain that a {@link Pilot} watches, a step at a time. For use by one thread, once. */
public interface Trial {
    /**
     * How far a trial has come.
     *
     * @param size how many sites are watched
     * @param work what its {@link Limit} counts: the work so far, or that of the last attempt if each step starts afresh
     * @param nextWork the same after one more step
     */
    record Reading(int sweeps, long undecided, long size, double work, double nextWork) {
        /** Returns the reading of a run whose result has a negative mark for each undecided site. */
        public static Reading of(byte[] spins, int sweeps, double work, double nextWork) {
            long undecided = 0;
            for (byte spin : spins) {
                undecided += spin < 0 ? 1 : 0;
            }
            return new Reading(sweeps, undecided, spins.length, work, nextWork);
        }

        public double share() {
            return (double) undecided / size;
        }
    }

    /** Runs further, given the readings so far, of which the latest is first. */
    Reading step(List<Reading> earlier);

    /**
     * Steps until no site is undecided, and returns the readings, the latest first.
     *
     * @param where what a failure starts with: a {@linkplain HardPlaces#near place}, or nothing
     * @throws BeyondReachException if the limit is reached before that
     */
    static List<Reading> run(String where, Limit limit, Trial trial) {
        List<Reading> readings = new ArrayList<>();
        while (true) {
            Reading now = trial.step(readings);
            readings.add(0, now);
            if (now.undecided == 0) {
                return readings;
            }
            if (limit.isReached(now, readings)) {
                throw new BeyondReachException(String.format(
                        Locale.ROOT,
                        "%s%.3g%% of sites were still undecided after %d sweeps",
                        where,
                        100 * now.share(),
                        now.sweeps));
            }
        }
    }
}
