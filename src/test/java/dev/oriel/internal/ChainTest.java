package dev.oriel.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.cftp.BitChain;
import dev.oriel.internal.cftp.RaceChain;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The contract of a bounding chain: whatever a feeble attempt settles, even beside its rim, a thorough one confirms. */
class ChainTest {
    @ParameterizedTest
    @EnumSource(names = {"Z2", "TRIANGULAR", "KING", "HONEYCOMB"})
    void effortNeverChangesASettledSpin(Lattice lattice) {
        double degree = lattice.degree();
        List<Chain> chains = new ArrayList<>(List.of(
                new BitChain(Mesh.of(Models.ising(1.2 / degree).on(lattice), Enclosure.NOTHING), 0),
                new RaceChain(
                        Mesh.of(Models.potts(3, 1.6 / degree).on(lattice), Enclosure.NOTHING),
                        lattice.isBipartite() ? 2 : 1,
                        true),
                new RaceChain(
                        Dimers.lineMesh(
                                Mesh.of(Models.monomerDimer(0.6 / degree).on(lattice), Dimers.ALONE)),
                        1,
                        true)));
        SplittableRandom random = new SplittableRandom(1);
        for (Chain chain : chains) {
            Box whole = chain.chunks().sitesOf(new long[chain.chunks().dimension()]);
            byte[] truth = chain.run(Noise.ROOT, whole, new Effort(30, 1));
            int compared = 0;
            for (int trial = 0; trial < 300; trial++) {
                Box box = whole.withRange(0, random.nextInt(28), 4).withRange(1, random.nextInt(28), 4);
                byte[] spins = chain.run(Noise.ROOT, box, new Effort(random.nextInt(1, 9), 1));
                for (int site = 0; site < spins.length; site++) {
                    int settled = truth[(int) whole.indexOf(box.site(site))];
                    if (spins[site] >= 0 && settled >= 0) {
                        assertThat(spins[site])
                                .as("%s at %s", chain.getClass().getSimpleName(), box)
                                .isEqualTo((byte) settled);
                        compared++;
                    }
                }
            }
            assertThat(compared).isGreaterThan(1000);
        }
    }
}
