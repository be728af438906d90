package dev.oriel.internal.lazy;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.BeyondReachException;
import java.util.Arrays;
import java.util.function.LongFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * The lazy depth-first sampler of Anand and Jerrum, "Perfect sampling in infinite spin systems via strong spatial
 * mixing". It draws one site's spin from its exact law given a context:
 *
 * <pre>
 * draw(v):
 *   take a fresh uniform number
 *   lay along [0, 1) a lower bound on each spin's probability; if one covers the number, return its spin
 *   for each unfrozen w on the sphere around v:          (the number is in the zone of indecision)
 *     freeze w at draw(w)
 *     raise the bounds, and lay the increments; if the number is now covered, stop
 *   forget the sphere's spins, and return the spin that covers the number
 * </pre>
 *
 * <p>Where the intervals lie never depends on the number, and each spin's intervals add up to its probability given a
 * sphere that was itself drawn exactly. Averaged over spheres, that is its exact probability. The cost is constant in
 * expectation while a call makes less than one further call on average.
 *
 * <p>{@link Zone} holds the bounds and the order of the sphere. An instance serves one thread.
 */
final class DepthFirst {
    private final Context context;
    private final LongFunction<Zone> firstZone;
    private final Budget budget;
    private long calls;
    private int deepest;

    /** The most calls, and the most nested ones, that a single site may take. */
    record Budget(long calls, int depth) {}

    /** A call of {@code draw}; each links to its caller, and that is the stack. */
    private static final class Call {
        final @Nullable Call caller;
        final int depth;
        final long site;
        final double uniform;
        final int mark;
        Zone zone;

        Call(@Nullable Call caller, long site, double uniform, int mark, Zone zone) {
            this.caller = caller;
            this.depth = caller == null ? 1 : caller.depth + 1;
            this.site = site;
            this.uniform = uniform;
            this.mark = mark;
            this.zone = zone;
        }
    }

    DepthFirst(Context context, LongFunction<Zone> firstZone, Budget budget) {
        this.context = context;
        this.firstZone = firstZone;
        this.budget = budget;
    }

    /** Draws a site's spin, on the noise that a key holds for the site with this number. */
    int draw(long site, Noise key, int number) {
        calls++;
        double uniform = Noise.uniform(key.word(number));
        Zone zone = look(site, uniform);
        // A site that its frozen neighbours settle needs no stack and no stream.
        return zone.covers(uniform)
                ? zone.spinAt(uniform)
                : recurse(new Call(null, site, uniform, context.mark(), zone), key.with(number).stream());
    }

    /**
     * Draws the free sites of a chunk whose numbers a common first zone covers, so that no context matters. That is most
     * sites. Returns the numbers of the others. No branch here depends on the noise, since it would often be mispredicted.
     */
    int[] drawCovered(@Nullable Zone first, Noise key, byte[] spins) {
        int[] left = new int[spins.length];
        int count = 0;
        if (first != null) {
            first.cover(key, spins);
        }
        for (int number = 0; number < spins.length; number++) {
            left[count] = number;
            count += spins[number] >>> 31;
        }
        calls += spins.length - count;
        return Arrays.copyOf(left, count);
    }

    /** Looks at the sites around one until its number is covered, or until only free sites are left to draw. */
    private Zone look(long site, double uniform) {
        Zone zone = firstZone.apply(site);
        while (!zone.covers(uniform) && !zone.draws()) {
            zone = zone.after(context.spinAt(site + zone.step()));
        }
        return zone;
    }

    private int recurse(Call top, UniformRandomProvider stream) {
        long lastAllowed = calls + budget.calls();
        for (Call call = top; ; ) {
            long site = call.site + call.zone.step();
            double uniform = Noise.uniform(stream.nextLong());
            charge(call.depth + 1, lastAllowed);
            Zone zone = look(site, uniform);
            if (!zone.covers(uniform)) {
                call = new Call(call, site, uniform, context.mark(), zone);
                continue;
            }
            int spin = zone.spinAt(uniform);
            // The spin may settle its caller, and that its own.
            for (call.zone = call.zone.after(spin); call.zone.covers(call.uniform); call.zone = call.zone.after(spin)) {
                site = call.site;
                spin = call.zone.spinAt(call.uniform);
                context.forgetSince(call.mark);
                if (call.caller == null) {
                    return spin;
                }
                call = call.caller;
            }
            context.freeze(site, spin);
        }
    }

    private void charge(int depth, long lastAllowed) {
        deepest = Math.max(deepest, depth);
        if (++calls > lastAllowed || depth > budget.depth()) {
            throw new BeyondReachException("the recursion for one site was still growing after "
                    + (calls - lastAllowed + budget.calls()) + " calls");
        }
        if (calls % 256 == 0) {
            Interrupts.check();
        }
    }

    /** Returns the calls made so far. */
    long calls() {
        return calls;
    }

    /** Returns the depth of the deepest call so far. */
    int deepest() {
        return Math.max(1, deepest);
    }
}
