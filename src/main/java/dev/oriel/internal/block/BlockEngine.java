package dev.oriel.internal.block;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.past.Deepening;
import dev.oriel.internal.past.Doubling;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.run.BeyondReachException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The {@code block} method: coupling from the past with heat-bath updates of whole blocks, whose bounds see that
 * neighbours compete. It takes planar models that have an {@link Encoding}: two spins, dimers, or tiles with two labels
 * along each axis. Where single sites suffice, {@code cftp} is far quicker.
 */
public final class BlockEngine implements Engine {
    /** The stragglers of a large window take up to so many phases more than a trial's. */
    private static final int STRAGGLING = 48;

    /** A halo and its unknown wall about double the work. */
    private static final double HALO_COST = 2;

    @Override
    public String name() {
        return "block";
    }

    @Override
    public String merit() {
        return "updating whole blocks sees that neighbours compete, which the bounds on single sites cannot";
    }

    @Override
    public Radii radii() {
        return Radii.between(1, BlockSizes.MOST_RADII);
    }

    @Override
    public void check(Problem problem) {
        Objection.unless(!problem.isGraph(), "needs a lattice, and takes no graph");
        Objection.unless(problem.traits().lattice().dimension() == 2, "needs a lattice in the plane");
        Objection.unless(
                encoding(problem).isPresent(),
                "takes only dimers, tiles with two labels along each axis, and two spins of which one may lie beside both");
        Objection.raise(problem.lineGraphObjection());
    }

    @Override
    public void check(Problem problem, int radius) {
        Objection.raise(misfit(problem, radius));
    }

    private static Optional<String> misfit(Problem problem, int radius) {
        List<List<Phase>> sizes = BlockSizes.of(encoding(problem).orElseThrow());
        if (radius > sizes.size()) {
            return Optional.of("has no radius above " + sizes.size() + " for this model and lattice");
        }
        int span = sizes.get(radius - 1).get(0).shape().span();
        Optional<Enclosure> box = problem instanceof FiniteProblem finite ? finite.enclosure() : Optional.empty();
        return box.filter(torus -> IntStream.range(0, 2)
                        .anyMatch(axis -> torus.wraps(axis) && torus.box().size(axis) <= span))
                .map(torus -> "needs more than " + span + " sites along a periodic axis at radius " + radius);
    }

    /** Tries larger blocks for as long as each size comes near to passing. A short pilot builds no large diagram. */
    @Override
    public IntStream defaultRadii(Problem problem, double patience) {
        return IntStream.rangeClosed(1, patience < 1 ? 2 : BlockSizes.MOST_RADII)
                .takeWhile(radius -> radius == 1
                        || (misfit(problem, radius).isEmpty()
                                && BlockPilot.isPromising(problem, schedule(problem, radius - 1), patience)
                                && compile(problem, radius).isPresent()));
    }

    @Override
    public Piloted<Sampler> sampler(InfiniteProblem problem, int radius) {
        Schedule schedule = schedule(problem, radius);
        Deepening deepening = new Deepening(new BlockChain(problem.mesh(), schedule));
        return new Piloted<>(deepening, patience -> {
            Cost cost = BlockPilot.onLattice(problem, schedule, patience);
            int phases = (int) cost.work();
            deepening.startAt(new Effort(schedule.start(phases + Math.min(phases / 2, STRAGGLING)), 1));
            return cost.times(HALO_COST);
        });
    }

    @Override
    public Piloted<Draw> draw(FiniteProblem problem, int radius) {
        Ground ground = Ground.enclosed(problem.enclosure().orElseThrow(), problem.network());
        Sheet sheet = new Sheet(schedule(problem, radius), ground, Sheet.LASTING_ROOM);
        // The costs matter only to the usual pilot.
        Doubling doubling = new Doubling((noise, depth) -> Run.sample(sheet, noise, depth, ground.box()), 1, 1);
        doubling.startAt(sheet.schedule().start(32));
        Ground preview = BlockPilot.preview(problem);
        return new Piloted<>(doubling, patience -> {
            Cost cost = BlockPilot.onBox(preview, sheet, patience);
            doubling.startAt((int) cost.work());
            return cost;
        });
    }

    private static Optional<Encoding> encoding(Problem problem) {
        return Encoding.of(problem.traits().mesh(), problem.traits().isDimers());
    }

    private static Optional<Schedule> compile(Problem problem, int radius) {
        return Schedule.compile(problem.traits().mesh(), encoding(problem).orElseThrow(), radius);
    }

    private static Schedule schedule(Problem problem, int radius) {
        return compile(problem, radius)
                .orElseThrow(() -> new BeyondReachException(
                        "a block of radius " + radius + " has too many kinds of boundary to tabulate"));
    }
}
