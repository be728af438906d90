package dev.oriel.internal.cluster;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Pilot;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.space.Box;

/** A sampler with another pilot in place of its own. */
record Piloted(Sampler sampler, Pilot trial) implements Sampler {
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
        return trial.pilot(patience);
    }
}
