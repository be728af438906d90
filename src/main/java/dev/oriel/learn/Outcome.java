package dev.oriel.learn;

import dev.oriel.model.Aging;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a fit ended, as seen in the later half of its rounds.
 *
 * @param changes what was added to the first guess, by family
 * @param wanted the share that each piece should have
 * @param seen the share that it had
 * @param memory the share of sites that still show their start's piece, beyond what chance would give
 */
record Outcome(Aging aging, List<Double> changes, List<Double> wanted, List<Double> seen, double memory) {
    /** Returns the share of sites that would have to change for each piece to have its own. */
    double distance() {
        return IntStream.range(0, seen.size())
                .mapToDouble(piece -> Math.abs(seen.get(piece) - wanted.get(piece)) / 2)
                .sum();
    }

    /** Returns the pieces that were wanted, and did not appear. */
    int[] missing() {
        return IntStream.range(0, seen.size())
                .filter(piece -> wanted.get(piece) > 0 && seen.get(piece) == 0)
                .toArray();
    }

    /** Adds up what would spoil a picture: wrong shares, missing pieces, and traces of the start, which show most. */
    double flaws() {
        return distance() + (double) missing().length / seen.size() + 2 * memory;
    }
}
