package dev.oriel.internal.monotone;

import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.HardPlaces;
import dev.oriel.internal.reach.Limit;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.reach.Trial;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * Decides whether a {@link MonotoneChain} is within reach, on noise that no seed affects.
 *
 * <p>The two copies can stay apart for thousands of sweeps and still meet, and a rim that holds them apart is felt far
 * inside. So the pilot runs them forwards, once, on finite patches without a rim: a torus of the plain lattice, and free
 * boxes at the {@link HardPlaces} of pins and fields. The time to meet has the same law forwards as from the past.
 */
record MonotonePilot(Mesh mesh, MonotoneChain chain, double patience) {
    /** The side of a patch, by dimension. */
    private static final int[] PATCH = {1024, 96, 28, 12};

    /** A patch may have this share of a pilot's usual time. A hopeless model fails on the first. */
    private static final double SHARE = 0.5;

    /** An endless field has far slower places than the pilot can find, so its patches get less. */
    private static final double ENDLESS_SHARE = 0.2;

    /** A first attempt should leave about this share of sites to deeper ones. */
    private static final double LEFT_OVER = 0.002;

    /** Returns how many sweeps settle most sites, or throws {@link BeyondReachException}. */
    int usualSweeps() {
        double nanos = patience * (mesh.hasEndlessField() ? ENDLESS_SHARE : SHARE) * Cost.BUDGET_NANOS;
        long[] origin = new long[mesh.dimension()];
        int usual = mesh.hasEndlessField()
                ? sweepsAround(origin, nanos)
                : sweepsOnTorus(HardPlaces.cube(origin, PATCH), nanos);
        if (mesh.isConditioned()) {
            HardPlaces.slowest(mesh, (box, region, sweeps) -> chain.run(Pilot.NOISE, box, region, sweeps))
                    .forEach(place -> sweepsAround(place, nanos));
        }
        return usual;
    }

    private int sweepsAround(long[] place, double nanos) {
        Enclosure patch = Enclosure.free(mesh, HardPlaces.cube(place, PATCH), Enclosure.NOTHING);
        return sweepsToMeet(HardPlaces.near(mesh, place), patch, Integer.MAX_VALUE, nanos);
    }

    /** Given longer than the square of its side, even a torus past a transition may be crossed from phase to phase. */
    private int sweepsOnTorus(Box box, double nanos) {
        List<Integer> walls = Collections.nCopies(mesh.dimension(), Enclosure.WRAPS);
        Enclosure torus = new Enclosure(mesh.unconditioned(), box, walls, Enclosure.NOTHING, new BitSet());
        return sweepsToMeet("", torus, (int) (box.size(0) * box.size(0)), nanos);
    }

    /** Runs a patch until it is settled, and returns the sweeps after which few sites were left. */
    private static int sweepsToMeet(String where, Enclosure patch, int mostSweeps, double nanos) {
        Frame frame = Frame.of(patch.network());
        Sandwich sandwich = Sandwich.onNetwork(frame, ExtremeSpins.of(frame), Pilot.NOISE);
        Limit limit = Limit.ofWork(Math.min(mostSweeps, nanos / (frame.size() * frame.nanosPerUpdate())));
        return Trial.run(where, limit, earlier -> {
                    int done = earlier.isEmpty() ? 0 : earlier.get(0).sweeps();
                    int now = after(done);
                    return Trial.Reading.of(sandwich.sweep(now, done + 1), now, now, after(now));
                })
                .stream()
                .filter(reading -> reading.share() <= LEFT_OVER)
                .mapToInt(Trial.Reading::sweeps)
                .min()
                .orElseThrow();
    }

    private static int after(int sweeps) {
        return sweeps + Math.max(2, sweeps / 8);
    }
}
