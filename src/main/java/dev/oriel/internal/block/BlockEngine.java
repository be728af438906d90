package dev.oriel.internal.block;

import dev.oriel.internal.chunk.Deepening;
import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Effort;
import dev.oriel.internal.chunk.Piloted;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Places;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The {@code block} method: coupling from the past with heat-bath updates of whole blocks, whose bounds see that
 * neighbours compete. It takes planar models that have an {@link Encoding}: two spins, dimers, or tiles with two labels
 * along each axis. Where single sites suffice, {@code cftp} is far quicker.
 */
public final class BlockEngine implements Engine {
    /** The sides of the pilot's grounds: a first look, the plain lattice, and the surroundings of pins or a field. */
    private static final int GATE = 24;

    private static final int PLAIN = 96;
    private static final int PATCH = 48;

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
    public Optional<String> objection(Problem problem) {
        if (problem instanceof FiniteProblem finite && finite.enclosure().isEmpty()) {
            return Optional.of("needs a lattice, and takes no graph");
        }
        if (problem.traits().lattice().dimension() != 2) {
            return Optional.of("needs a lattice in the plane");
        }
        if (encoding(problem).isEmpty()) {
            return Optional.of("takes only dimers, tiles with two labels along each axis, and two spins of which one"
                    + " may lie beside both");
        }
        return problem.lineGraphObjection();
    }

    @Override
    public Optional<String> objection(Problem problem, int radius) {
        List<List<Phase>> sizes = BlockSizes.of(encoding(problem).orElseThrow());
        if (radius > sizes.size()) {
            return Optional.of("has no radius above " + sizes.size() + " for this model and lattice");
        }
        int span = sizes.get(radius - 1).get(0).shape().span();
        boolean meetsItself = problem instanceof FiniteProblem finite
                && IntStream.range(0, 2).anyMatch(axis -> {
                    Enclosure enclosure = finite.enclosure().orElseThrow();
                    return enclosure.wraps(axis) && enclosure.box().size(axis) <= span;
                });
        return meetsItself
                ? Optional.of("needs more than " + span + " sites along a periodic axis at radius " + radius)
                : Optional.empty();
    }

    /** Climbs the sizes for as long as each schedule comes near to passing. A short pilot builds no large diagram. */
    @Override
    public IntStream defaultRadii(Problem problem, double patience) {
        return IntStream.rangeClosed(1, patience < 1 ? 2 : BlockSizes.MOST_RADII)
                .takeWhile(radius -> radius == 1
                        || (objection(problem, radius).isEmpty()
                                && Trial.isPromising(new Sheet(schedule(problem, radius - 1), gate(problem), 0), patience)
                                && compile(problem, radius).isPresent()));
    }

    @Override
    public Sampler sampler(InfiniteProblem problem, int radius) {
        Schedule schedule = schedule(problem, radius);
        Deepening deepening = new Deepening(problem.mesh(), mesh -> new BlockChain(mesh, schedule), true);
        return new Piloted(deepening, patience -> {
            Trial passed = pilot(problem, schedule, patience);
            deepening.startAt(new Effort(schedule.start(passed.phases() + Math.min(passed.phases() / 2, STRAGGLING)), 1));
            return passed.cost().times(HALO_COST);
        });
    }

    /** Tries the plain lattice and then the hardest places, and returns the trial that stands for most of the world. */
    private static Trial pilot(InfiniteProblem problem, Schedule schedule, double patience) {
        Mesh mesh = problem.mesh();
        Trial usual = Trial.run(schedule, gate(problem), patience);
        if (!mesh.hasEndlessField()) {
            usual = Trial.run(schedule, Ground.torus(mesh, PLAIN), patience).checkedForThePlane(schedule);
        }
        for (long[] place : Places.of(mesh)) {
            Trial there = Trial.run(schedule, Ground.patch(mesh, around(place, PATCH), any -> true), patience);
            usual = mesh.hasEndlessField() ? usual.max(there.checkedForThePlane(schedule)) : usual;
        }
        return usual;
    }

    @Override
    public Draw draw(FiniteProblem problem, int radius) {
        Ground ground = Ground.enclosed(problem.enclosure().orElseThrow(), problem.network());
        return new BlockDraw(new Sheet(schedule(problem, radius), ground, Sheet.LASTING_ROOM), gate(problem));
    }

    /** Returns a small piece of a problem, on which a hopeless chain shows itself at little cost. */
    private static Ground gate(Problem problem) {
        if (problem instanceof FiniteProblem finite) {
            Enclosure enclosure = finite.enclosure().orElseThrow();
            Box box = enclosure.box();
            Box middle = around(new long[] {box.min(0) + box.size(0) / 2, box.min(1) + box.size(1) / 2}, GATE);
            return Ground.patch(enclosure.mesh(), middle.intersect(box).orElseThrow(), enclosure::isPresent);
        }
        Mesh mesh = ((InfiniteProblem) problem).mesh();
        return mesh.hasEndlessField()
                ? Ground.patch(mesh, around(new long[2], GATE), any -> true)
                : Ground.torus(mesh, GATE);
    }

    private static Box around(long[] site, int side) {
        return Box.around(site, side / 2);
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
