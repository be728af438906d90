package dev.oriel.internal.monotone;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Decides whether a {@link MonotoneChain} is within reach, on noise that no seed affects.
 *
 * <p>The two copies can stay apart for thousands of sweeps and still meet, and a rim that holds them apart is felt far
 * inside. So the pilot runs them forwards, once, on finite patches without a rim: a torus of the plain lattice, and free
 * boxes at the {@link SlowPlaces} of pins and fields. The time to meet has the same law forwards as from the past.
 */
final class MonotonePilot {
    static final Noise NOISE = Noise.ROOT.with(Noise.Purpose.PILOT);

    /** The side of a patch, by dimension. */
    private static final int[] PATCH = {1024, 96, 28, 12};

    /** A patch may have this share of a pilot's usual time. A hopeless model fails on the first. */
    private static final double SHARE = 0.5;

    /** An endless field has far slower places than the pilot can find, so its patches get less. */
    private static final double ENDLESS_SHARE = 0.2;

    /** A first attempt should leave about this share of sites to deeper ones. */
    private static final double STRAGGLERS = 0.002;

    private final Mesh mesh;
    private final MonotoneChain chain;
    private final double nanosPerPatch;

    MonotonePilot(Mesh mesh, MonotoneChain chain, double patience) {
        this.mesh = mesh;
        this.chain = chain;
        nanosPerPatch = patience * (mesh.hasEndlessField() ? ENDLESS_SHARE : SHARE) * Cost.BUDGET_NANOS;
    }

    /** Returns how many sweeps settle most sites, or throws {@link BeyondReachException}. */
    int usualSweeps() {
        long[] origin = new long[mesh.dimension()];
        int usual = mesh.hasEndlessField() ? sweepsAround(origin) : sweepsOnTorus();
        if (mesh.isConditioned()) {
            new SlowPlaces(mesh, chain).find().forEach(this::sweepsAround);
        }
        return usual;
    }

    private int sweepsAround(long[] place) {
        return sweepsToMeet(
                Enclosure.free(mesh, SlowPlaces.cube(place, PATCH), Enclosure.NOTHING),
                Integer.MAX_VALUE,
                mesh.hasEndlessField() ? "" : "near " + Box.format(place) + ", ");
    }

    /** Given longer than the square of its side, even a torus past a transition may be crossed from phase to phase. */
    private int sweepsOnTorus() {
        Box box = SlowPlaces.cube(new long[mesh.dimension()], PATCH);
        List<Integer> walls = Collections.nCopies(mesh.dimension(), Enclosure.WRAPS);
        return sweepsToMeet(
                new Enclosure(mesh.unconditioned(), box, walls, Enclosure.NOTHING, new BitSet()),
                (int) (box.size(0) * box.size(0)),
                "");
    }

    /** Runs a patch until it is settled, and returns the sweeps after which only stragglers were left. */
    private int sweepsToMeet(Enclosure patch, int mostSweeps, String where) {
        Frame frame = Frame.of(patch.network());
        Sandwich sandwich = Sandwich.onNetwork(frame, ExtremeSpins.of(frame), NOISE);
        int limit = (int) Math.min(mostSweeps, nanosPerPatch / (frame.size() * frame.nanosPerUpdate()));
        int usual = 0;
        int done = 0;
        int undecided = frame.size();
        while (undecided > 0) {
            int next = done + Math.max(2, done / 8);
            if (next > limit) {
                throw new BeyondReachException(String.format(
                        Locale.ROOT,
                        "%s%.3g%% of sites were still undecided after %d sweeps",
                        where,
                        100.0 * undecided / frame.size(),
                        done));
            }
            undecided = SpinRanges.undecided(sandwich.sweep(next, done + 1));
            done = next;
            usual = usual == 0 && undecided <= STRAGGLERS * frame.size() ? done : usual;
        }
        return usual;
    }
}
