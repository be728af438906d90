package dev.oriel.internal.cftp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Cases;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KernelTest {
    /** Few sweeps, so that undecided sites are compared too. */
    @ParameterizedTest
    @EnumSource(names = {"Z1", "Z2", "Z3", "Z4", "TRIANGULAR", "KING", "HONEYCOMB"})
    void vectorAndScalarGiveTheSameBits(Lattice lattice) {
        for (Model model : List.of(Models.ising(0.12, 0.1), Models.hardCore(0.6))) {
            Mesh mesh = Mesh.of(model.on(lattice), Enclosure.NOTHING);
            Box box = Cases.boxAround(lattice, -999);
            byte[] scalar =
                    new BitChain(mesh, 0, Kernels.only(new ScalarKernel())).run(Noise.ROOT, box, new Effort(3, 1));
            byte[] vector = new BitChain(mesh, 0, Kernels.only(Kernels.vector().orElseThrow()))
                    .run(Noise.ROOT, box, new Effort(3, 1));
            assertThat(vector).isEqualTo(scalar).contains(0, 1);
        }
    }

    @Test
    void aLongStripComparesAsItsWordsDoAlone() {
        SplittableRandom random = new SplittableRandom(1);
        Kernel kernel = new ScalarKernel();
        int out = 3 * Kernel.SLOT;
        for (int count = 1; count <= 128; count++) {
            long[] together = random.longs(9L * Kernel.SLOT).toArray();
            long[] alone = together.clone();
            long[] time = random.longs(3).toArray();
            int digits = new ThresholdPair(random.nextLong(1L << 48), random.nextLong(1L << 48)).digits();
            long side = -(count % 2);
            kernel.compare(together, 0, Kernel.SLOT, time, digits, side, out, count);
            for (int word = 0; word < count; word++) {
                kernel.compare(alone, word, Kernel.SLOT, time, digits, side, out + word, 1);
            }
            assertThat(together).isEqualTo(alone);
        }
    }
}
