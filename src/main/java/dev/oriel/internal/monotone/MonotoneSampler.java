package dev.oriel.internal.monotone;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Deepening;
import dev.oriel.internal.chunk.Effort;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;

/** The {@link Deepening} of a {@link MonotoneChain}, with a {@link MonotonePilot} in place of the usual one. */
final class MonotoneSampler implements Sampler {
    private final Mesh mesh;
    private final MonotoneChain chain;
    private final Deepening deepening;

    MonotoneSampler(Mesh mesh) {
        this.mesh = mesh;
        chain = new MonotoneChain(mesh);
        deepening = new Deepening(mesh, same -> chain, false);
    }

    @Override
    public Grid chunks() {
        return deepening.chunks();
    }

    @Override
    public Grid blocks() {
        return deepening.blocks();
    }

    @Override
    public byte[] fill(Layer world, Box box) {
        return deepening.fill(world, box);
    }

    @Override
    public Cost pilot(double patience) {
        return deepening.startAt(new Effort(new MonotonePilot(mesh, chain, patience).usualSweeps(), 1));
    }
}
