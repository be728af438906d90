package dev.oriel.internal.lazy;

import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.system.Mesh;
import dev.oriel.run.InvalidInputException;
import java.util.stream.IntStream;

/** The {@code lazy} method, for infinite lattices at weak coupling; see {@link LazySampler}. */
public final class LazyEngine implements Engine {
    /** The largest radius that is tried unasked. */
    private static final int WIDEST_UNASKED = 6;

    /** Returns the degree times the radius-1 zone of indecision. */
    public static double branching(Traits traits) {
        return LazySampler.of(traits.reduced(traits.mesh()), 1).orElseThrow().branching();
    }

    @Override
    public String name() {
        return "lazy";
    }

    @Override
    public String merit() {
        return "it looks at a site's neighbours only when its spin is in doubt";
    }

    @Override
    public Radii radii() {
        return Radii.between(1, 32);
    }

    @Override
    public void check(Problem problem) {
        Objection.unless(problem instanceof InfiniteProblem, "is for infinite lattices");
        Objection.raise(problem.lineGraphObjection());
    }

    @Override
    public IntStream defaultRadii(Problem problem, double patience) {
        Mesh mesh = problem.traits().reduced(problem.traits().mesh());
        return IntStream.iterate(
                1,
                radius -> radius == 1 || (radius <= WIDEST_UNASKED && LazySampler.isWorthTrying(mesh, radius)),
                radius -> radius + 1);
    }

    @Override
    public boolean vouches(Problem problem, int radius) {
        return radius == 1 && !((InfiniteProblem) problem).mesh().hasField() && branching(problem.traits()) < 1;
    }

    @Override
    public Piloted<Sampler> sampler(InfiniteProblem problem, int radius) {
        return problem.reduced(mesh -> LazySampler.of(mesh, radius)
                .map(lazy -> new Piloted<Sampler>(lazy, patience -> lazy.pilot()))
                .orElseThrow(() -> new InvalidInputException("a ball of radius " + radius
                        + " is too large to solve for " + problem.traits() + "; use a smaller radius")));
    }
}
