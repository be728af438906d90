package dev.oriel.internal.cftp;

import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import java.util.stream.LongStream;

/**
 * The arithmetic of {@link TableRace}: logarithms as whole units, rounded outward, in the four 16-bit lanes of a {@code
 * long}. A <em>pair</em> of spins takes one long, with their two lowest scores and then their two highest. Scores are
 * raised to be positive, which no comparison notices, so that their lanes can be moved about.
 *
 * <p><em>Flags</em> are bits that are combined by AND, over a vertex's field, its factors and its duels: from the bottom,
 * the spins that may win; those of them that do not owe that to rounding; and whether all tips are decided.
 */
final class Scores {
    static final int MOST_SPINS = 6;
    static final int LANES = 4;

    /** Stands for a set that finer bounds may make smaller. */
    static final byte IN_DOUBT = 0;

    private static final int SHARP = MOST_SPINS;
    private static final int DECIDED = 1 << (2 * MOST_SPINS);

    /** The top bit of each lane. It is added to highest scores, so that it stays set unless a lead is negative. */
    private static final long SIGNS = 0x8000_8000_8000_8000L;

    /** A spin that survives by less than this may owe that to rounding. */
    static final long CLOSE = 0x0005_0005_0005_0005L;

    /** With this unit and these limits, one unbounded factor outweighs all the rest, and no lane overflows. */
    private static final int UNIT = 160;

    private static final int LEAST_FIELD = -8 * UNIT;
    private static final int LEAST_BOUND = -4 * UNIT;
    private static final int UNBOUNDED = 30 * UNIT;

    /** A lowest score with this field beats nothing. It stands for any field below the least. */
    private static final int HOPELESS = -34 * UNIT;

    /**
     * For each duel, the spin in each lane and then its rival. Up to four spins need three duels.
     * Together they have every two spins both ways round, and the rivals are always a turn of the lowest scores.
     */
    private static final String[] DUELS = {
        "0123:1230", "0123:2301", "0123:3012", "0123:4545", "0123:5454", "4545:0123", "4545:1230", "4545:5454"
    };

    private static final int BUCKET_BITS = 11;

    /** For each bucket of uniform numbers, its Gumbel variate as the first of a pair. */
    private static final long[] GUMBEL = LongStream.range(0, 1 << BUCKET_BITS)
            .map(bucket ->
                    bracket(raisedGumbel(bucket << -BUCKET_BITS), raisedGumbel(((bucket + 1) << -BUCKET_BITS) - 1)))
            .toArray();

    private static final byte[] VERDICTS = verdicts();

    /** A vertex's own weights, as three pairs. */
    record Field(long first, long second, long third, int flags) {
        static Field of(Weights weights) {
            long[] pairs = new long[MOST_SPINS / 2];
            long sharp = 0;
            for (int spin = 0; spin < MOST_SPINS; spin++) {
                double field = spin < weights.count() ? UNIT * weights.log(spin) : Weights.FORBIDDEN;
                sharp |= field >= LEAST_FIELD ? 1L << spin : 0;
                double low = field >= LEAST_FIELD ? field : HOPELESS;
                pairs[spin / 2] +=
                        bracket(low - HOPELESS, Math.max(LEAST_FIELD, field) - HOPELESS) << (16 * (spin % 2));
            }
            long flags = DECIDED | sharp << SHARP | weights.allowed();
            return new Field(pairs[0], pairs[1], pairs[2], (int) flags);
        }
    }

    /** A factor's bounds in each of the {@link #DUELS}, and the ratios that they were rounded from. */
    record Row(
            int flags,
            long duel0,
            long duel1,
            long duel2,
            long duel3,
            long duel4,
            long duel5,
            long duel6,
            long duel7,
            Ratios ratios) {
        /** A row that allows no spin, and so leaves its race in doubt. */
        static final Row MISSING = new Row(0, 0, 0, 0, 0, 0, 0, 0, 0, new Ratios(new double[0], 0));

        static Row of(Ratios ratios, int q, boolean decided) {
            long[] duels = new long[DUELS.length];
            long sharp = SpinSets.all(q);
            for (int duel = 0; duel < duels.length; duel++) {
                for (int lane = 0; lane < LANES; lane++) {
                    int spin = entrant(duel, lane, q);
                    int rival = entrant(duel, LANES + 1 + lane, q);
                    double bound = Math.max(spin, rival) < q ? UNIT * (double) ratios.against[rival * q + spin] : 0;
                    sharp &= bound < LEAST_BOUND ? ~(1L << spin) : -1;
                    duels[duel] += (long) Math.ceil(Math.max(LEAST_BOUND, Math.min(UNBOUNDED, bound))) << (16 * lane);
                }
            }
            int flags = (int) ((decided ? DECIDED : 0) | sharp << SHARP | ratios.possible);
            return new Row(
                    flags, duels[0], duels[1], duels[2], duels[3], duels[4], duels[5], duels[6], duels[7], ratios);
        }
    }

    private Scores() {}

    /** Returns the spin at a place in a duel. Of five spins the last takes the sixth's places too, which spares three duels. */
    private static int entrant(int duel, int place, int q) {
        return Math.min(DUELS[duel].charAt(place) - '0', Math.max(LANES, q - 1));
    }

    private static double raisedGumbel(long word) {
        return UNIT * (Gumbel.exact(word) + 4);
    }

    private static long bracket(double low, double high) {
        return (long) Math.ceil(high) << 32 | (long) Math.floor(low);
    }

    /** Returns the Gumbel variates of a spin and the next, as a pair. A spin that the model lacks has none. */
    static long gumbel(long noise, int spin, int q) {
        return (spin < q ? gumbel(noise, spin) : 0) | (spin + 1 < q ? gumbel(noise, spin + 1) << 16 : 0);
    }

    private static long gumbel(long noise, int spin) {
        return GUMBEL[(int) (Race.word(noise, spin) >>> -BUCKET_BITS)];
    }

    /** Returns a pair in which the first spin stands for the second too. */
    static long firstTwice(long pair) {
        return (pair & 0x0000_FFFF_0000_FFFFL) * 0x0001_0001L;
    }

    static long lowest(long pair, long nextPair) {
        return (pair & 0xFFFF_FFFFL) | nextPair << 32;
    }

    static long highest(long pair, long nextPair) {
        return pair >>> 32 | (nextPair & ~0xFFFF_FFFFL) | SIGNS;
    }

    /** Gives each lane the value of the one so many places above it, round the end. */
    static long turn(long lanes, int places) {
        return Long.rotateRight(lanes, 16 * places);
    }

    /** Turns the top bits of each lane, before and after taking off {@link #CLOSE}, into the flags of spin 0. */
    static long tops(long leads, long lessClose) {
        return (leads & SIGNS) >>> 15 | (lessClose & SIGNS) >>> (15 - SHARP);
    }

    /**
     * Returns the spins that may win, or {@link #IN_DOUBT}.
     *
     * @param tops those of the first four spins' duels
     * @param lastTops those of the last two spins', each of which has two lanes
     */
    static long verdict(int flags, long tops, long lastTops) {
        long lanes = tops | (lastTops & lastTops >>> 32) << LANES;
        int gathered = (int) ((lanes * 0x0001_0002_0004_0008L) >>> 48);
        return VERDICTS[flags & (gathered | DECIDED) & (VERDICTS.length - 1)];
    }

    /** A set is in doubt if it is empty, or if it has several spins although one is a close call or all tips are decided. */
    private static byte[] verdicts() {
        byte[] verdicts = new byte[2 * DECIDED];
        for (int flags = 0; flags < verdicts.length; flags++) {
            long kept = flags & SpinSets.all(MOST_SPINS);
            boolean suspect = (kept & ~(flags >>> SHARP)) != 0 || flags >= DECIDED;
            verdicts[flags] = suspect && !SpinSets.isDecided(kept) ? IN_DOUBT : (byte) kept;
        }
        return verdicts;
    }
}
