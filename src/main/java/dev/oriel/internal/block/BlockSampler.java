package dev.oriel.internal.block;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Deepening;
import dev.oriel.internal.chunk.Effort;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;
import java.util.function.DoubleFunction;

/** Deepens a {@link BlockChain}, with a pilot of its own in place of the usual one. */
final class BlockSampler implements Sampler {
    /** A large box has stragglers that take this much longer than a trial's. */
    private static final double STRAGGLING = 1.3;

    /** A halo and its unknown wall about double the work. */
    private static final double HALO_COST = 2;

    private final Deepening deepening;
    private final DoubleFunction<Trial> trial;

    BlockSampler(Mesh mesh, Rung rung, DoubleFunction<Trial> trial) {
        deepening = new Deepening(mesh, any -> new BlockChain(any, rung), true);
        this.trial = trial;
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
        Trial passed = trial.apply(patience);
        deepening.startAt(new Effort(STRAGGLING * passed.phases(), 1));
        return passed.cost().times(HALO_COST);
    }
}
