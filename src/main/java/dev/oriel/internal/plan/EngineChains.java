package dev.oriel.internal.plan;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.past.Deepening;
import dev.oriel.internal.past.Doubling;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.reach.Traps;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.Optional;
import java.util.function.IntFunction;

/** A method's bounding chains on pieces of a problem, for finding its {@link Traps}. */
record EngineChains(Traits traits, Engine engine, int radius, Piloted<?> whole) implements Traps.Chains {
    private static final double MARGIN = 1.25;

    /** Builds a method's sampler of a patch, after the checks that the whole has passed. */
    static Piloted<Draw> build(FiniteProblem patch, Engine engine, int radius) {
        patch.check();
        engine.check(patch);
        engine.check(patch, radius);
        return patch.build(engine, radius);
    }

    @Override
    public Optional<IntFunction<byte[]>> onPatch(Enclosure patch, Box watched) {
        try {
            return build(FiniteProblem.onBox(traits, patch), engine, radius).sampler() instanceof Doubling chain
                    ? Optional.of(sweeps -> {
                        byte[] marks = new byte[(int) watched.volume()];
                        patch.box().copyOverlap(chain.attempt(Pilot.NOISE, sweeps), watched, marks);
                        return marks;
                    })
                    : Optional.empty();
        } catch (InvalidInputException | Objection e) {
            return Optional.empty(); // Cutting the patch out has broken a constraint, or the method takes no box.
        }
    }

    @Override
    public boolean settlesAtOnce() {
        return whole.sampler() instanceof Doubling chain && chain.settlesAtOnce();
    }

    @Override
    public Optional<IntFunction<byte[]>> inHalo(Mesh sites, Box watched) {
        InfiniteProblem around = new InfiniteProblem(traits, sites, 0);
        // Under noise, the patches of a larger radius would take minutes.
        return radius == 1
                        && engine.takes(around)
                        && engine.sampler(around, radius).sampler() instanceof Deepening chain
                ? Optional.of(sweeps -> chain.attempt(Pilot.NOISE, watched, new Effort(sweeps, MARGIN)))
                : Optional.empty();
    }
}
