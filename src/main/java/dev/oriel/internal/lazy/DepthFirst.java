package dev.oriel.internal.lazy;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.BeyondReachException;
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
        Zone zone = firstZone.apply(site);
        // Most sites are settled by their frozen neighbours or by nothing at all, and need no stack and no stream.
        while (!zone.covers(uniform) && !zone.draws()) {
            zone = zone.after(context.spinAt(site + zone.step()));
        }
        return zone.covers(uniform)
                ? zone.spinAt(uniform)
                : recurse(new Call(null, site, uniform, context.mark(), zone), key.with(number).stream());
    }

    private int recurse(Call call, UniformRandomProvider stream) {
        long lastAllowed = calls + budget.calls();
        while (true) {
            if (call.zone.covers(call.uniform)) {
                int spin = call.zone.spinAt(call.uniform);
                context.forgetSince(call.mark);
                if (call.caller == null) {
                    return spin;
                }
                context.freeze(call.site, spin);
                call = call.caller;
                call.zone = call.zone.after(spin);
            } else {
                long next = call.site + call.zone.step();
                int spin = context.spinAt(next);
                if (spin == Ball.FREE && call.zone.draws()) {
                    call = new Call(
                            call, next, Noise.uniform(stream.nextLong()), context.mark(), firstZone.apply(next));
                    charge(call, lastAllowed);
                } else {
                    call.zone = call.zone.after(spin);
                }
            }
        }
    }

    private void charge(Call call, long lastAllowed) {
        deepest = Math.max(deepest, call.depth);
        if (++calls > lastAllowed || call.depth > budget.depth()) {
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
