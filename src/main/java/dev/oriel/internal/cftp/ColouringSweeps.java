package dev.oriel.internal.cftp;

import dev.oriel.internal.cftp.ColouringSystem.Surroundings;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One run of the {@link Race} for colourings where a site has both direct neighbours and summed-out ones.
 *
 * <p>Colour c can win only if every colour that is sure to beat it is blocked. A neighbour blocks one colour at most, so
 * c is struck out unless the undecided neighbours could hold all of those at once. The true winner is therefore always
 * kept, and the bounds affect speed alone.
 */
final class ColouringSweeps {
    private static final int MAX_DEGREE = 8;

    private final ColouringSystem system;
    private final long[] sets;
    private final double[] scores;
    private final ColouringStar[] stars = new ColouringStar[MAX_DEGREE];

    /** The sets of the racer's undecided direct neighbours, and the colour matched to each, or -1. */
    private final long[] blockers = new long[MAX_DEGREE + 1];

    private final int[] matched = new int[MAX_DEGREE];
    private int blockerCount;
    private int tried;

    /** Starts with every site unknown. */
    ColouringSweeps(ColouringSystem system) {
        this.system = system;
        sets = Arrays.stream(system.weights).mapToLong(Weights::allowed).toArray();
        scores = new double[system.weights[0].count()];
        Arrays.setAll(stars, star -> new ColouringStar(system.weights[0]));
    }

    /** Runs sweeps {@code sweeps} down to 1, then draws the summed-out sites; returns each colour, or a mark. */
    byte[] run(Noise noise, long[] words, int sweeps) {
        Noise clock = noise.with(Noise.Purpose.TIME);
        for (int sweep = sweeps; sweep >= 0; sweep--) {
            Interrupts.check();
            sweep(sweep > 0 ? system.racers : system.centres, words, clock.word(sweep));
        }
        byte[] colours = new byte[sets.length];
        for (int site = 0; site < sets.length; site++) {
            colours[site] = SpinSets.isDecided(sets[site]) ? (byte) SpinSets.first(sets[site]) : Chain.NEEDS_DEPTH;
        }
        return colours;
    }

    private void sweep(@Nullable Surroundings[] sites, long[] words, long time) {
        for (int site = 0; site < sites.length; site++) {
            Surroundings around = sites[site];
            if (around != null && (sets[site] = update(site, around, words[site] ^ time)) == 0) {
                throw new InvalidInputException(
                        "there is no feasible configuration: the model, its pins and its fields contradict one another");
            }
        }
    }

    private long update(int site, Surroundings around, long noise) {
        Weights own = system.weights[site];
        long left = own.allowed();
        long blockable = 0;
        int count = 0;
        for (int offset : around.direct()) {
            long set = sets[site + offset];
            long several = (-SpinSets.rest(set) | SpinSets.rest(set)) >> 63;
            left &= ~set | several;
            blockable |= set & several;
            blockers[count] = set;
            count -= (int) several;
        }
        blockerCount = count;
        long candidates = contenders(own, left, blockable, around.sway(), noise);
        if (SpinSets.isDecided(candidates)) {
            return candidates;
        }
        boolean decided = count == 0;
        for (int star = 0; star < around.stars().length; star++) {
            stars[star].survey(system.weights, sets, site, around.stars()[star]);
            decided &= stars[star].isDecided();
        }
        long kept = candidates;
        for (long rest = candidates; rest != 0; rest = SpinSets.rest(rest)) {
            long better = sureToBeat(SpinSets.first(rest), candidates, around);
            kept &= (better & ~blockable) == 0 && canBlock(better) ? -1 : ~Long.lowestOneBit(rest);
        }
        return decided && !SpinSets.isDecided(kept) ? winner(own, kept, around, noise) : kept;
    }

    /** Scores some colours, and drops those too far behind one that must be unblocked for any star to make up. */
    private long contenders(Weights own, long colours, long blockable, double sway, long noise) {
        if (colours == 0) {
            return 0;
        }
        for (long left = colours; left != 0; left = SpinSets.rest(left)) {
            int colour = SpinSets.first(left);
            scores[colour] = own.log(colour) + Gumbel.quick(Race.word(noise, colour));
        }
        int last = Race.favourite(scores, colours);
        long behind = colours & ~(1L << last);
        for (int blocked = 0; blocked < blockerCount && behind != 0 && SpinSets.has(blockable, last); blocked++) {
            last = Race.favourite(scores, behind);
            behind &= ~(1L << last);
        }
        double floor = scores[last] - sway - Race.SLACK;
        long kept = 0;
        for (long left = colours; left != 0; left = SpinSets.rest(left)) {
            kept |= (long) Race.isNegative(floor - scores[SpinSets.first(left)]) << SpinSets.first(left);
        }
        return kept;
    }

    /** Returns the rivals that beat a colour whatever the stars' tips hold, unless a neighbour blocks them. */
    private long sureToBeat(int colour, long rivals, Surroundings around) {
        long better = 0;
        for (long left = rivals & ~(1L << colour); left != 0; left = SpinSets.rest(left)) {
            int rival = SpinSets.first(left);
            double lead = scores[colour] - scores[rival] + Race.SLACK;
            if (Math.abs(lead) <= around.sway()) {
                for (int star = 0; star < around.stars().length; star++) {
                    lead += stars[star].lead(colour, rival);
                }
            }
            better |= lead < 0 ? 1L << rival : 0;
        }
        return better;
    }

    /** Tells whether some colours, each in a blocker's set, can be matched to distinct blockers. */
    private boolean canBlock(long colours) {
        if (SpinSets.isDecided(colours) || Long.bitCount(colours) > blockerCount) {
            return SpinSets.isDecided(colours);
        }
        Arrays.fill(matched, -1);
        for (long left = colours; left != 0; left = SpinSets.rest(left)) {
            tried = 0;
            if (!match(SpinSets.first(left))) {
                return false;
            }
        }
        return true;
    }

    /** Finds a blocker for a colour, moving other colours along an augmenting path if need be. */
    private boolean match(int colour) {
        for (int blocker = 0; blocker < blockerCount; blocker++) {
            if (SpinSets.has(blockers[blocker], colour) && !SpinSets.has(tried, blocker)) {
                tried |= 1 << blocker;
                if (matched[blocker] < 0 || match(matched[blocker])) {
                    matched[blocker] = colour;
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the winner as a set, by exact scores, given that all around is decided. Ties go to the lower colour. */
    private long winner(Weights own, long colours, Surroundings around, long noise) {
        long winner = 0;
        double best = Weights.FORBIDDEN;
        for (long left = colours; left != 0; left = SpinSets.rest(left)) {
            int colour = SpinSets.first(left);
            double score = own.log(colour);
            for (int star = 0; star < around.stars().length; star++) {
                score += stars[star].logWorth(colour);
            }
            score += Gumbel.exact(Race.word(noise, colour));
            winner = score > best ? 1L << colour : winner;
            best = Math.max(best, score);
        }
        return winner;
    }
}
