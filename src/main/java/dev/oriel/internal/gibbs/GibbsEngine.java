package dev.oriel.internal.gibbs;

import dev.oriel.internal.bounds.Bounds;
import dev.oriel.internal.bounds.Elimination;
import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.system.Network;
import dev.oriel.run.BeyondReachException;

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
    public void check(Problem problem) {
        Objection.unless(problem instanceof FiniteProblem, "is for finite graphs and boxes");
        Objection.raise(problem.lineGraphObjection());
    }

    @Override
    public boolean vouches(Problem problem, int radius) {
        Network network = ((FiniteProblem) problem).reducedNetwork();
        return radius == PerfectGibbs.ANY_RADIUS
                && network.size() <= Elimination.MAX_INSIDE
                && PerfectGibbs.canCover(new Instance(network));
    }

    @Override
    public Piloted<Draw> draw(FiniteProblem problem, int radius) {
        return problem.reduced(network -> {
            Instance instance = new Instance(network);
            if (instance.firstNotPermissive() >= 0) {
                throw new BeyondReachException(
                        "every vertex must have a feasible spin whatever its neighbours hold, and one may not");
            }
            Bounds bounds = new Bounds();
            return new Piloted<>(noise -> new PerfectGibbs(instance, radius, bounds, noise).sample(), patience -> {
                PerfectGibbs trial = new PerfectGibbs(instance, radius, bounds, Pilot.NOISE);
                double work = (double) trial.repair(patience) / instance.size();
                return new Cost(
                        (double) trial.steps() / instance.size(),
                        Cost.ofUpdates(work, PerfectGibbs.BUDGET).nanos());
            });
        });
    }
}
