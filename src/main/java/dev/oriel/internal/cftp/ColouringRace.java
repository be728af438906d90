package dev.oriel.internal.cftp;

import dev.oriel.internal.system.SpinSets;
import java.util.Arrays;

/** The sets of the {@link Race} for colourings, in closed form, so that many colours or neighbours need no memo. */
final class ColouringRace {
    private final long[] sets;
    private final double[] scores;

    /** By the number of colours that a star has left: the log of how much more it is worth if the racer takes none. */
    private final double[] bonus;

    private final long[] taken;
    private final long[] mayBeTaken;
    private final double[] gains;

    /** Shares the race's sets, and the scores of the vertex being updated. */
    ColouringRace(long[] sets, double[] scores, int maxDegree) {
        this.sets = sets;
        this.scores = scores;
        bonus = new double[scores.length + 1];
        Arrays.setAll(bonus, left -> StrictMath.log(left / (left - 1.0)));
        taken = new long[maxDegree];
        mayBeTaken = new long[maxDegree];
        gains = new double[maxDegree];
    }

    long survivors(int vertex, Node node, Racer racer) {
        return racer.centres.length == 0 ? overEdges(vertex, node) : overStars(vertex, racer);
    }

    /**
     * Radius 1: the winner is the best colour that no neighbour has. A neighbour blocks only one colour, so the search
     * ends once there are more better colours than undecided neighbours that could block them. That starts the chain
     * from total ignorance, which ratio bounds never do.
     */
    private long overEdges(int vertex, Node node) {
        long left = node.weights.allowed();
        long blockable = 0;
        for (int offset : node.offsets) {
            long set = sets[vertex + offset];
            left &= ~set | undecided(set);
            blockable |= set;
        }
        long kept = 0;
        int last = 0;
        while (left != 0
                && (kept == 0 || ((kept & ~blockable) == 0 && blockers(vertex, node, kept) >= Long.bitCount(kept)))) {
            last = Race.favourite(scores, left);
            kept |= 1L << last;
            left &= ~kept;
        }
        // A colour that is only just behind the last may in truth be ahead.
        for (; left != 0; left = SpinSets.rest(left)) {
            kept |= (long) Race.isNegative(scores[last] - Race.SLACK - scores[SpinSets.first(left)])
                    << SpinSets.first(left);
        }
        return kept;
    }

    /** Returns all ones if a set has several spins, and else 0. */
    private static long undecided(long set) {
        return (-SpinSets.rest(set) | SpinSets.rest(set)) >> 63;
    }

    /** Counts the neighbours that may hold one of some colours. */
    private int blockers(int vertex, Node node, long colours) {
        int blockers = 0;
        for (int offset : node.offsets) {
            blockers += Math.min(1, Long.bitCount(sets[vertex + offset] & colours));
        }
        return blockers;
    }

    /** Radius 2: a star is worth the number of colours that its tips leave, so a colour that a tip has earns a bonus. */
    private long overStars(int vertex, Racer racer) {
        for (int star = 0; star < racer.centres.length; star++) {
            survey(star, vertex + racer.node.offsets[star], racer.centres[star]);
        }
        long kept = SpinSets.all(scores.length);
        for (long rivals = kept; rivals != 0 && !SpinSets.isDecided(kept); rivals &= kept) {
            int rival = Race.favourite(scores, rivals);
            rivals &= ~(1L << rival);
            kept &= ~beaten(rival, kept, vertex, racer);
        }
        return kept;
    }

    private void survey(int star, int vertex, Node centre) {
        long sure = 0;
        long any = 0;
        for (int offset : centre.offsets) {
            long set = sets[vertex + offset];
            sure |= set & ~undecided(set);
            any |= set;
        }
        taken[star] = sure;
        mayBeTaken[star] = any;
    }

    private long beaten(int j, long candidates, int vertex, Racer racer) {
        int stars = racer.centres.length;
        double handicap = Race.SLACK - scores[j];
        double mostGain = 0;
        for (int star = 0; star < stars; star++) {
            int left = scores.length - Long.bitCount(taken[star]);
            long others = mayBeTaken[star] & ~taken[star] & ~(1L << j);
            if (SpinSets.has(taken[star], j)) {
                handicap -= bonus[left];
            } else if (others != 0) {
                left -= Math.min(
                        Long.bitCount(others),
                        blockers(vertex + racer.node.offsets[star], racer.centres[star], others));
            }
            gains[star] = bonus[left];
            mostGain += bonus[left];
        }
        long beaten = 0;
        for (long left = candidates & ~(1L << j); left != 0; left = SpinSets.rest(left)) {
            int c = SpinSets.first(left);
            double lead = scores[c] + handicap;
            for (int star = 0; lead + mostGain >= 0 && star < stars; star++) {
                lead += gains[star] * (int) (mayBeTaken[star] >>> c & 1);
            }
            beaten |= (long) Race.isNegative(lead) << c;
        }
        return beaten;
    }
}
