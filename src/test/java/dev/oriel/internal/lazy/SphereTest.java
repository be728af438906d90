package dev.oriel.internal.lazy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Store;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A sphere's spins must be forgotten when its own call returns. Keeping them longer biases the hard-core density. */
class SphereTest {
    private static final double EXACT =
            Reference.of("hard-core,square,lambda=0.5").get(0).value();
    private static final LazySampler SAMPLER = LazySampler.of(
                    Mesh.of(Models.hardCore(0.5).on(Lattice.square()), Enclosure.NOTHING), 2)
            .orElseThrow();

    @Test
    void forgettingOnTimeGivesTheExactDensity() {
        assertThat(density(SAMPLER).agreesWith(EXACT)).isTrue();
    }

    @Test
    void keepingSpheresIsCaught() {
        LazySampler faulty = SAMPLER.withContexts(frozen -> new Context(frozen) {
            @Override
            void forgetSince(int mark) {}
        });
        assertThat(density(faulty).agreesWith(EXACT)).isFalse();
    }

    private static Mean density(LazySampler sampler) {
        return Mean.of(IntStream.range(0, 32)
                .parallel()
                .mapToDouble(replica -> {
                    byte[] spins =
                            sampler.fill(new Layer(Noise.ROOT.with(replica), new Store(0)), Box.square(0, 0, 384));
                    return IntStream.range(0, spins.length)
                            .map(site -> spins[site])
                            .average()
                            .orElseThrow();
                })
                .toArray());
    }
}
