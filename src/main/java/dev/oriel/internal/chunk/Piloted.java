package dev.oriel.internal.chunk;

import dev.oriel.space.Box;
import java.util.OptionalInt;

/** A sampler with another pilot in place of its own. */
public record Piloted(Sampler sampler, Pilot trial) implements Sampler {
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
    public OptionalInt spinAlone(Layer world, long[] site) {
        return sampler.spinAlone(world, site);
    }

    @Override
    public Cost pilot(double patience) {
        return trial.pilot(patience);
    }
}
