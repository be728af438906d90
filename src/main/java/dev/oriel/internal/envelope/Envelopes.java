package dev.oriel.internal.envelope;

import dev.oriel.internal.elimination.Factors;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.system.Weights;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.HeapTooSmallError;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The envelopes of one system, and the verdict on each. That comes from the <em>deficit</em>, minus the logarithm of the
 * acceptance, as measured on fixed noise. The heap can stop a build, but plays no part in any verdict.
 */
final class Envelopes {
    static final int MOST_RADIUS = 22;
    private static final double NANOS_PER_ENTRY = 40;
    private static final double MOST_ENTRIES = 1 << 28;

    /** The most states that the proposals for one sample may draw, on average. */
    private static final double MOST_DRAWN = 1 << 22;

    /** A measurement draws about so many states, in at least 64 proposals and at most 4096. */
    private static final int DRAWN_TO_MEASURE = 1 << 20;

    /** It ends sooner once the ratios add up to this. */
    private static final double ENOUGH_ACCEPTED = 48;

    /** Tables grow until to fill them takes about as long as so many samples. */
    private static final double SAMPLES = 256;

    private final Factors factors;
    private final int variables;
    private final int states;
    private final int proposals;
    private final int[] order;

    /** Only the newest is held, since the next may need all the room. */
    private @Nullable Envelope newest;

    private double deficit = Double.NaN;

    Envelopes(Factors factors) {
        this.factors = factors;
        variables =
                (int) IntStream.range(0, factors.size()).filter(factors::isFree).count();
        states = Math.max(
                2, IntStream.range(0, factors.size()).map(factors::states).max().orElseThrow());
        proposals = Math.max(64, Math.min(4096, DRAWN_TO_MEASURE / factors.size()));
        checkRoom(Orderings.TRIAL_RADIUS);
        order = Orderings.best(factors);
    }

    /** Returns the envelope whose tables have at most 2^radius rows. */
    Envelope at(int radius) {
        if (newest == null || newest.radius() != radius) {
            checkRoom(radius);
            newest = null;
            deficit = Double.NaN;
            newest = LimitedBuckets.eliminate(factors, order, radius);
        }
        return newest;
    }

    /** Grows the tables about fourfold at a time while that pays and there is hope, and returns the last radius. */
    int search(double patience) {
        int step = states == 2 ? 2 : 1;
        int most = 1;
        while (most < variables - 1
                && radius(most + 1) <= MOST_RADIUS
                && entries(radius(most + 1)) <= patience * MOST_ENTRIES) {
            most++;
        }
        double before = Double.POSITIVE_INFINITY;
        for (int parents = Math.min(most, 2 * step); ; parents = Math.min(most, parents + step)) {
            int radius = at(radius(parents)).radius();
            boolean enough =
                    deficit() <= Math.min(mostDeficit(patience), StrictMath.log(Math.max(2, rows(radius) / SAMPLES)));
            if (enough || isHopeless(radius, before, (double) (most - parents) / step, patience) || parents == most) {
                return radius;
            }
            before = deficit();
        }
    }

    /** Foretells the deficit after some more steps from how it has just fallen, the more hopefully the cheaper it is to go on. */
    private boolean isHopeless(int radius, double before, double steps, double patience) {
        double fall = Math.min(entries(radius) < 1 << 24 ? 0.5 : 0.8, deficit() / before);
        return entries(radius) >= 1 << 20 && !(deficit() * StrictMath.pow(fall, steps) <= 1.4 * mostDeficit(patience));
    }

    /** Returns the acceptance of the newest envelope, or throws {@link BeyondReachException} if that is too small. */
    synchronized double judge(double patience) {
        if (deficit() > mostDeficit(patience)) {
            throw new BeyondReachException(
                    Double.isInfinite(deficit())
                            ? "no proposal is accepted"
                            : String.format(
                                    Locale.ROOT,
                                    "about one proposal in 10^%.0f is accepted",
                                    deficit() / StrictMath.log(10)));
        }
        return StrictMath.exp(-deficit());
    }

    double nanosToFill(int radius) {
        return NANOS_PER_ENTRY * entries(radius);
    }

    /** Returns the least radius at which a variable can have so many parents. */
    private int radius(int parents) {
        return Long.SIZE - Long.numberOfLeadingZeros((long) StrictMath.pow(states, parents) - 1);
    }

    private double rows(int radius) {
        double rows = 1;
        for (int parents = 1; parents < variables && rows * states <= 1L << radius; parents++) {
            rows *= states;
        }
        return rows;
    }

    private double entries(int radius) {
        return rows(radius) * states * variables;
    }

    private void checkRoom(int radius) {
        if (entries(radius) > MOST_ENTRIES) {
            throw new BeyondReachException("its tables at radius " + radius + " could need more than 2^28 entries");
        }
        // Collectors keep up to a third of the heap for young objects.
        double heap = 1.5 * Float.BYTES * entries(radius);
        if (heap > Runtime.getRuntime().maxMemory()) {
            throw new HeapTooSmallError(String.format(
                    Locale.ROOT,
                    "the envelope's tables at radius %d need a heap of %.0f MB; raise it, as with -Xmx2g in JAVA_TOOL_OPTIONS, or name a smaller radius",
                    radius,
                    Math.ceil(heap / (1 << 20))));
        }
    }

    private double deficit() {
        if (Double.isNaN(deficit)) {
            byte[] spins = new byte[factors.vertices()];
            double logSum = Weights.FORBIDDEN;
            int proposal = 0;
            for (; proposal < proposals && logSum < StrictMath.log(ENOUGH_ACCEPTED); proposal++) {
                logSum = Weights.logSum(
                        logSum, Objects.requireNonNull(newest).propose(Pilot.NOISE.with(proposal), spins));
            }
            deficit = StrictMath.log(proposal) - logSum;
        }
        return deficit;
    }

    /** An acceptance far below one in all the proposals would be a guess. */
    private double mostDeficit(double patience) {
        return StrictMath.log(Math.max(2, patience * Math.min(4.0 * proposals, MOST_DRAWN / factors.size())));
    }
}
