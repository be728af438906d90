package dev.oriel.internal.block;

import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.HardPlaces;
import dev.oriel.internal.reach.Limit;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.reach.Trial;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The trials of blocks. No ground of a trial has an unknown wall, so what is decided stays so, and one run forwards shows how
 * far back a sample must start. Each pilot begins on a <em>preview</em>: a piece so small that a hopeless chain costs little.
 */
final class BlockPilot {
    /** The sides of a preview, of the plain lattice's torus, and of the surroundings of pins or a field. */
    private static final int PREVIEW = 24;

    private static final int PLAIN = 96;
    private static final int PATCH = 48;

    /** An infinite lattice needs fewer phases than a finite box may take, and fewer still if there is a larger radius. */
    private static final int MOST_ON_THE_PLANE = 256;

    private static final int MOST_BELOW_THE_TOP = 128;

    /** The most nodes that a site may take: about half a millisecond's worth. */
    private static final double MOST_WORK = 24_000;

    private static final double NANOS_PER_NODE = 12;

    /** Where so many phases at radius 1 or 2 leave more than these shares undecided, the next radius fails too. */
    private static final int FIRST_PHASES = 12;

    private static final double[] HOPELESS = {0.85, 0.55};

    private BlockPilot() {}

    /** Returns the phases, and the time, that a site of a finite box takes. */
    static Cost onBox(Ground preview, Sheet sheet, double patience) {
        run(sheet.schedule(), preview, patience);
        return run(sheet, patience);
    }

    /** Tries the plain lattice and then the hardest places, and returns the same for most of the world. */
    static Cost onLattice(InfiniteProblem problem, Schedule schedule, double patience) {
        Mesh mesh = problem.mesh();
        Cost usual = run(schedule, preview(problem), patience);
        if (!mesh.hasEndlessField()) {
            usual = checkForThePlane(run(schedule, Ground.torus(mesh, PLAIN), patience), schedule);
        }
        for (long[] place : HardPlaces.of(mesh)) {
            Cost there = run(schedule, Ground.patch(mesh, Box.around(place, PATCH / 2), any -> true), patience);
            if (mesh.hasEndlessField()) {
                checkForThePlane(there, schedule);
                usual = new Cost(Math.max(usual.work(), there.work()), Math.max(usual.nanos(), there.nanos()));
            }
        }
        return usual;
    }

    /** Tells, from a few phases, whether a schedule's blocks come near enough for the next size to be worth building. */
    static boolean isPromising(Problem problem, Schedule schedule, double patience) {
        Sheet sheet = new Sheet(schedule, preview(problem), 0);
        Run run = new Run(sheet, Pilot.NOISE);
        return IntStream.range(0, FIRST_PHASES)
                        .allMatch(phase -> run.phase(Limit.MOST_PHASES - phase, budget(sheet, patience)))
                && run.undecided() < HOPELESS[schedule.sizes().size() - 1] * sheet.variables();
    }

    static Ground preview(Problem problem) {
        if (problem instanceof FiniteProblem finite) {
            Enclosure whole = finite.enclosure().orElseThrow();
            Box middle = Box.around(HardPlaces.centre(whole.box()), PREVIEW / 2);
            return Ground.patch(whole.mesh(), middle.intersect(whole.box()).orElseThrow(), whole::isPresent);
        }
        Mesh mesh = ((InfiniteProblem) problem).mesh();
        return mesh.hasEndlessField()
                ? Ground.patch(mesh, Box.around(new long[2], PREVIEW / 2), any -> true)
                : Ground.torus(mesh, PREVIEW);
    }

    private static Cost run(Schedule schedule, Ground ground, double patience) {
        return run(new Sheet(schedule, ground, Sheet.BRIEF_ROOM), patience);
    }

    private static Cost run(Sheet sheet, double patience) {
        Run run = new Run(sheet, Pilot.NOISE);
        long budget = budget(sheet, patience);
        List<Trial.Reading> phases = Trial.run("", Limit.ofBlocks((double) budget), earlier -> {
            boolean finished = run.phase(Limit.MOST_PHASES - earlier.size(), budget);
            double work = (double) run.work();
            return new Trial.Reading(
                    earlier.size() + 1,
                    Math.max(finished ? 0 : 1, run.undecided()),
                    (long) sheet.variables(),
                    work,
                    work);
        });
        return new Cost(
                phases.size(),
                NANOS_PER_NODE * phases.get(0).work() / sheet.ground().box().volume());
    }

    /** Even the weakest model pays for a first few phases with nothing known, so a short pilot gets more than its share. */
    private static long budget(Sheet sheet, double patience) {
        return (long) (Math.sqrt(patience) * MOST_WORK * sheet.ground().box().volume());
    }

    /** Throws if a trial was so slow that a window would need a vast halo, or the next radius is quicker. */
    private static Cost checkForThePlane(Cost cost, Schedule schedule) {
        boolean last =
                schedule.sizes().size() == BlockSizes.of(schedule.encoding()).size();
        if (cost.work() > (last ? MOST_ON_THE_PLANE : MOST_BELOW_THE_TOP)) {
            throw new BeyondReachException("a small piece took " + (int) cost.work() + " phases of blocks to settle");
        }
        return cost;
    }
}
