package dev.oriel.internal.dynamics;

import dev.oriel.internal.cftp.BitChain;
import dev.oriel.internal.cftp.BitDynamics;
import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Network;
import dev.oriel.model.Aging;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Samples the state after so many phases of heat-bath dynamics. That is exact, and takes a bounded time for any model, but
 * it is not the Gibbs measure. At radius 1 a phase is a sweep of single sites; otherwise, and for patterns, it redraws
 * blocks. There are no bounds, no retries and no pilot.
 */
public final class DynamicsEngine implements Engine {
    private static final int MOST_DIMENSIONS = 4;

    /** The cone of one site may have a base of so many sites, and take about so many nanoseconds. */
    private static final long MOST_BASE = 1 << 26;

    private static final double MOST_NANOS = 0x1p37;

    @Override
    public String name() {
        return "dynamics";
    }

    @Override
    public String merit() {
        return "an age was asked for";
    }

    @Override
    public Radii radii() {
        return Radii.between(1, Aging.MAX_RADIUS);
    }

    @Override
    public boolean takesPatterns() {
        return true;
    }

    @Override
    public void check(Problem problem) {
        Objection.unless(problem.traits().model().aging().age().isPresent(), "needs an age");
        Objection.unless(
                problem instanceof FiniteProblem || problem.traits().lattice().dimension() <= MOST_DIMENSIONS,
                "needs a finite box in more than four dimensions");
    }

    @Override
    public void check(Problem problem, int radius) {
        if (radius == 1) {
            Objection.raise(problem.lineGraphObjection().map(why -> why + ", unless its radius is 2 or more"));
        } else {
            Objection.unless(
                    !problem.isGraph() && Defaults.hasBlocks(problem.traits().lattice()),
                    "has blocks on the square and cubic lattices alone, so here its radius is 1");
        }
    }

    @Override
    public IntStream defaultRadii(Problem problem, double patience) {
        Aging aging = problem.traits().model().aging();
        boolean sites = problem.isGraph()
                || (problem.traits().isDimers() && problem.lineGraphObjection().isEmpty());
        return IntStream.of(aging.radius()
                .orElseGet(() -> sites ? 1 : problem.traits().isDimers() ? 3 : new Origin(problem).radius()));
    }

    @Override
    public boolean vouches(Problem problem, int radius) {
        return true;
    }

    @Override
    public Aging settle(Problem problem, int radius) {
        return new Aging(OptionalInt.of(age(problem)), OptionalInt.empty(), new Origin(problem).start(radius));
    }

    private static int age(Problem problem) {
        return problem.traits().model().aging().age().orElseThrow();
    }

    @Override
    public Piloted<Sampler> sampler(InfiniteProblem problem, int radius) {
        Origin origin = new Origin(problem);
        if (origin.tiles().needBlocks(radius)) {
            Tiles tiles = origin.tiles();
            Start start = origin.laidOn(Domain.of(problem.mesh()), tiles);
            Cone cone = checked(new BlockCone(tiles, new BlockGrid(radius, tiles.range()), start, age(problem)));
            return new Piloted<>(cone, patience -> cost(cone, origin.nanosPerUpdate(radius)));
        }
        return problem.reduced(mesh -> {
            Cone cone = checked(new SweepCone(origin.laidOn(Domain.of(mesh), origin.tiles()), age(problem)));
            return new Piloted<>(cone, patience -> cost(cone, cone.nanosPerUpdate()));
        });
    }

    private static Cost cost(Cone cone, double nanosPerUpdate) {
        Box block = cone.blocks().sitesOf(new long[cone.blocks().dimension()]);
        double updates = Math.max(1, cone.updates(block) / block.volume());
        return new Cost(updates, updates * nanosPerUpdate);
    }

    /** Throws {@link InvalidInputException}, with the greatest age that would do, if a cone is past the limit. */
    private static Cone checked(Cone cone) {
        Box section = Box.around(new long[cone.chunks().dimension()], 0);
        double updates = 0;
        for (int phase = 1; phase <= cone.age(); phase++) {
            section = cone.before(phase, section);
            updates += section.volume();
            if (section.volume() > MOST_BASE || updates * cone.nanosPerUpdate() > MOST_NANOS) {
                throw new InvalidInputException(
                        "at age " + cone.age() + " each site depends on too large a cone of earlier"
                                + " ones; here the age may be at most " + (phase - 1) + ", but a finite box takes any");
            }
        }
        return cone;
    }

    @Override
    public Piloted<Draw> draw(FiniteProblem problem, int radius) {
        int age = age(problem);
        Origin origin = new Origin(problem);
        Optional<Enclosure> enclosure = problem.enclosure();
        if (origin.tiles().needBlocks(radius)) {
            Domain domain = Domain.of(enclosure.orElseThrow());
            Tiles tiles = new Tiles(problem.traits().system(), domain);
            BlockRun run = new BlockRun(tiles, new BlockGrid(radius, tiles.range()), origin.laidOn(domain, tiles), age);
            return new Piloted<>(run, patience -> new Cost(age, age * origin.nanosPerUpdate(radius)));
        }
        if (enclosure.isEmpty() || problem.traits().isDimers()) {
            return problem.reduced(network -> costing(origin.onGraph(network, age), age, SweepCone.NANOS));
        }
        Box box = enclosure.get().box();
        Start start = origin.laidOn(Domain.of(enclosure.get()), origin.tiles());
        if (BitChain.serves(enclosure.get())) {
            BiFunction<Noise, byte[], byte[]> sweeps = BitDynamics.enclosed(enclosure.get(), age);
            return costing(noise -> sweeps.apply(noise, start.over(noise, box)), age, SweepCone.BIT_SLICED_NANOS);
        }
        Network network = problem.network();
        int[] order = new SiteSweeps(enclosure.get().mesh()).order(box);
        return costing(new NetworkRun(network, box, order, noise -> start.over(noise, box), age), age, SweepCone.NANOS);
    }

    private static Piloted<Draw> costing(Draw draw, int age, double nanosPerUpdate) {
        return new Piloted<>(draw, patience -> new Cost(age, age * nanosPerUpdate));
    }
}
