package dev.oriel.internal.lazy;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.bounds.Block;
import dev.oriel.internal.noise.Noise;
import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One step in narrowing a site's zone of indecision: what is known so far of the sites around it, the intervals that
 * this knowledge lays along [0, 1), and which site to ask about next. Steps form a tree, grown on demand and shared by
 * all sites with the same surroundings, so that a common pattern costs one array look-up.
 *
 * <p>The order of questions is part of the world format. First the neighbours are <em>looked at</em>, to see whether
 * they are frozen, and radius-1 bounds are laid after each. Then, for each larger radius, the sites that frozen ones do
 * not cut off are looked at, and its bounds are laid. Last, the free sites of the outermost sphere are <em>drawn</em>,
 * the most influential first, with bounds laid after each.
 *
 * <p>Threads may race to grow the tree. All fields are final, and rivals build equal steps, so no lock is needed.
 */
final class Zone {
    private final Zones.Shape shape;
    private final byte[] pattern;
    private final boolean[] lookedAt;
    private final double[] lower;

    /** For each spin, where the interval that this step lays for it ends. The last is where the zone begins. */
    private final double[] ends;

    private final double firstEnd;
    private final double covered;
    private final int radius;
    private final int next;
    private final long step;
    private final boolean draws;
    private final @Nullable Zone[] children;

    /** Returns the first step, at which nothing is known. */
    static Zone first(Zones.Shape shape) {
        Ball ball = shape.ball();
        return new Zone(shape, ball.freePattern(), new boolean[ball.size()], 1, new double[ball.spins()], 0);
    }

    private Zone(
            Zones.Shape shape, byte[] pattern, boolean[] lookedAt, int leastRadius, double[] laid, double laidUpTo) {
        this.shape = shape;
        this.pattern = pattern;
        this.lookedAt = lookedAt;
        int reached = leastRadius;
        Block block = new Block(shape.ball(), reached, pattern);
        int unseen = firstUnseen(block, lookedAt);
        double[] bounds = reached == 1 || unseen < 0 ? raise(laid, shape.lower(reached, pattern)) : laid;
        while (unseen < 0 && reached < shape.radius()) {
            block = new Block(shape.ball(), ++reached, pattern);
            unseen = firstUnseen(block, lookedAt);
            bounds = unseen < 0 ? raise(bounds, shape.lower(reached, pattern)) : bounds;
        }
        radius = reached;
        lower = bounds;
        draws = unseen < 0;
        next = draws ? shape.mostInfluentialFree(block, pattern) : unseen;
        step = next < 0 ? 0 : shape.step(next);
        ends = lay(laidUpTo, laid, bounds, next < 0);
        firstEnd = ends[0];
        covered = ends[ends.length - 1];
        children = new Zone[next < 0 ? 0 : bounds.length + 1];
    }

    private static int firstUnseen(Block block, boolean[] lookedAt) {
        for (int site = 1; site < lookedAt.length; site++) {
            if (!lookedAt[site] && !block.isCutOff(site)) {
                return site;
            }
        }
        return -1;
    }

    private static double[] raise(double[] old, double[] bounds) {
        double[] raised = old.clone();
        for (int s = 0; s < raised.length; s++) {
            raised[s] = bounds[s] > old[s] ? bounds[s] : old[s];
        }
        return raised;
    }

    /** Lays each bound's increment. If the bounds are exact, what rounding leaves goes to the last possible spin. */
    private static double[] lay(double start, double[] before, double[] after, boolean exact) {
        int lastPossible = after.length - 1;
        while (lastPossible >= 0 && after[lastPossible] == 0) {
            lastPossible--;
        }
        if (exact && lastPossible < 0) {
            throw new InvalidInputException(
                    "no spin is feasible at some site: the model, its pins and its field map contradict one another");
        }
        double[] ends = new double[after.length];
        double end = start;
        for (int s = 0; s < ends.length; s++) {
            end += after[s] - before[s];
            ends[s] = exact && s >= lastPossible ? Double.POSITIVE_INFINITY : end;
        }
        return ends;
    }

    /** Tells whether the intervals laid so far cover a number. */
    boolean covers(double uniform) {
        return uniform < covered;
    }

    /** Returns the spin whose interval covers a number that this step covers and no earlier one did. */
    int spinAt(double uniform) {
        if (uniform < firstEnd) {
            return 0;
        }
        int spin = 1;
        while (uniform >= ends[spin]) {
            spin++;
        }
        return spin;
    }

    /** Gives each site of a chunk the spin that covers its number, or {@link Ball#FREE}. This must be a first step. */
    void cover(Noise key, byte[] spins) {
        long[] limits = new long[Math.max(2, ends.length)];
        Arrays.setAll(limits, spin -> (long) Math.ceil(ends[Math.min(spin, ends.length - 1)] * 0x1p53) - 1);
        int last = limits.length - 1;
        long first = limits[0];
        long all = limits[last];
        for (int number = 0; number < spins.length; number++) {
            long units = key.word(number) >>> 11;
            long spin = (first - units) >>> 63;
            for (int middle = 1; middle < last; middle++) {
                spin += (limits[middle] - units) >>> 63;
            }
            spins[number] = (byte) (spin | (all - units) >> 63);
        }
    }

    /** Returns what to add to the centre to reach the site to ask about next. */
    long step() {
        return step;
    }

    /** Tells whether that site must be drawn if it is not frozen. */
    boolean draws() {
        return draws;
    }

    /** Returns the next step, given that site's spin or {@link Ball#FREE}. */
    Zone after(int spin) {
        Zone child = children[spin + 1];
        return child != null ? child : grow(spin);
    }

    private Zone grow(int spin) {
        byte[] known = pattern.clone();
        known[next] = (byte) spin;
        boolean[] seen = draws ? lookedAt : lookedAt.clone();
        if (!draws) {
            seen[next] = true;
        }
        Zone child = new Zone(shape, known, seen, radius, lower, covered);
        if (shape.hasRoomForStep()) {
            children[spin + 1] = child;
        }
        return child;
    }
}
