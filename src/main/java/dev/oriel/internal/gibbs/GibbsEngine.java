package dev.oriel.internal.gibbs;

import dev.oriel.internal.bounds.Bounds;
import dev.oriel.internal.bounds.Elimination;
import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Network;
import dev.oriel.run.BeyondReachException;
import java.util.Optional;

/** The {@code gibbs} method, for permissive models on finite graphs and boxes; see {@link PerfectGibbs}. */
public final class GibbsEngine implements Engine {
    @Override
    public String name() {
        return "gibbs";
    }

    @Override
    public String merit() {
        return "its blocks can grow to cover a small graph, and it needs few spare colours";
    }

    @Override
    public Radii radii() {
        return new Radii(0, 64, PerfectGibbs.ANY_RADIUS);
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return problem instanceof FiniteProblem
                ? problem.lineGraphObjection()
                : Optional.of("is for finite graphs and boxes");
    }

    @Override
    public boolean vouches(Problem problem, int radius) {
        Network network = ((FiniteProblem) problem).reducedNetwork();
        return radius == PerfectGibbs.ANY_RADIUS
                && network.size() <= Elimination.MAX_INSIDE
                && PerfectGibbs.canCover(new Instance(network));
    }

    @Override
    public Draw draw(FiniteProblem problem, int radius) {
        return problem.reduced(network -> new Repairs(permissive(network), radius, new Bounds()));
    }

    private static Instance permissive(Network network) {
        Instance instance = new Instance(network);
        if (instance.firstNotPermissive() >= 0) {
            throw new BeyondReachException(
                    "every vertex must have a feasible spin whatever its neighbours hold, and one may not");
        }
        return instance;
    }

    private record Repairs(Instance instance, int radius, Bounds bounds) implements Draw {
        @Override
        public byte[] sample(Noise noise) {
            return new PerfectGibbs(instance, radius, bounds, noise).sample();
        }

        @Override
        public Cost pilot(double patience) {
            PerfectGibbs trial = new PerfectGibbs(instance, radius, bounds, Noise.ROOT.with(Noise.Purpose.PILOT));
            double work = trial.repair(patience);
            return new Cost(
                    (double) trial.steps() / instance.size(),
                    Cost.ofUpdates(work / instance.size(), PerfectGibbs.BUDGET).nanos());
        }
    }
}
