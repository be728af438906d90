package dev.oriel.internal.cluster;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Deepening;
import dev.oriel.internal.chunk.Effort;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Traits;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;

/**
 * The sampler of an ordered phase, whose pilot is the {@link Survey}. That refuses a radius at which a finite cluster might
 * count as infinite. If it passes, the lower bound has ordered, and no pin or field of the phase's spin can stall it.
 */
record OrderedSampler(Deepening sampler, Effort leastEffort, Traits traits, int radius) implements Sampler {
    @Override
    public Grid chunks() {
        return sampler.chunks();
    }

    @Override
    public Grid blocks() {
        return sampler.blocks();
    }

    @Override
    public byte[] fill(Layer world, Box box) {
        return sampler.fill(world, box);
    }

    @Override
    public Cost pilot(double patience) {
        if (!traits.mayBeOrdered()) {
            throw new BeyondReachException("no cluster is infinite at this coupling, so the radius must be 0");
        }
        int least = Survey.radius(traits, patience);
        if (radius < least) {
            throw new BeyondReachException("a finite cluster may be wider than the radius " + radius
                    + ", which must be at least " + least + " to be exact");
        }
        int sweeps = Survey.of(new InfiniteMagnet(traits.mesh()), patience).sweeps();
        return sampler.startAt(new Effort(2 * sweeps + 2, leastEffort.margin()));
    }
}
