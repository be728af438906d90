package dev.oriel.internal.block;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.cftp.ColouringChain;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BlockChainTest {
    private static Mesh hardCore(Lattice lattice, double activity) {
        return Mesh.of(Models.hardCore(activity).on(lattice), Enclosure.NOTHING);
    }

    private static Schedule schedule(Mesh mesh, int radius) {
        return Schedule.compile(mesh, Encoding.of(mesh, mesh.spins() > 2).orElseThrow(), radius)
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(names = {"Z2", "TRIANGULAR", "KING", "HONEYCOMB"})
    void effortNeverChangesASettledSpin(Lattice lattice) {
        Mesh sites = hardCore(lattice, 4.0 / lattice.degree());
        Mesh dimers = Mesh.of(Models.monomerDimer(2.0 / lattice.degree()).on(lattice), Dimers.ALONE);
        assertConfirmed(new BlockChain(sites, schedule(sites, 1)));
        assertConfirmed(new BlockChain(dimers, schedule(dimers, 1)));
        if (!lattice.isBipartite()) {
            Mesh colourings = Mesh.of(Models.colouring(5 * lattice.degree() / 2).on(lattice), Enclosure.NOTHING);
            assertConfirmed(new ColouringChain(colourings));
        }
    }

    @Test
    void norDoesStartingFromAnEarlierWarmUp() {
        Mesh mesh = hardCore(Lattice.TRIANGULAR, 2.2);
        Chain chain = new BlockChain(mesh, schedule(mesh, 2));
        Box box = Box.ofSize(32, 32);
        byte[] truth = chain.run(Noise.ROOT, box, new Effort(256, 0.3));
        assertThat(compare(chain.run(Noise.ROOT, box, new Effort(64, 0.3)), box, truth, box))
                .isGreaterThan(500);
    }

    private static void assertConfirmed(Chain chain) {
        Box whole = Box.ofSize(24, 24);
        byte[] truth = chain.run(Noise.ROOT, whole, new Effort(24, 0.7));
        SplittableRandom random = new SplittableRandom(1);
        int compared = 0;
        for (int trial = 0; trial < 40; trial++) {
            Box box = Box.square(random.nextInt(16), random.nextInt(16), 8);
            compared += compare(chain.run(Noise.ROOT, box, new Effort(random.nextInt(8) + 1, 0.2)), box, truth, whole);
        }
        assertThat(compared).isGreaterThan(300);
    }

    /** Returns how many sites both runs settled. */
    private static int compare(byte[] spins, Box box, byte[] truth, Box whole) {
        int compared = 0;
        for (int site = 0; site < spins.length; site++) {
            byte settled = truth[(int) whole.indexOf(box.site(site))];
            if (spins[site] >= 0 && settled >= 0) {
                assertThat(spins[site]).as("site %d of %s", site, box).isEqualTo(settled);
                compared++;
            }
        }
        return compared;
    }

    /** The plain rule's tests are too shallow to meet a warm-up, so this pins the world format's schedule. */
    @Test
    void smallerBlocksTakeFourPhasesEachAfterEveryPowerOfTwoFrom64() {
        Schedule two = schedule(hardCore(Lattice.TRIANGULAR, 1), 2);
        Schedule three = new Schedule(
                two.encoding(),
                List.of(two.sizes().get(0), two.sizes().get(1), two.sizes().get(1)));
        assertThat(IntStream.rangeClosed(1, 300).filter(t -> three.sizeAt(t) == 0))
                .containsExactly(61, 62, 63, 64, 125, 126, 127, 128, 253, 254, 255, 256);
        assertThat(IntStream.rangeClosed(1, 200).filter(t -> three.sizeAt(t) == 1))
                .containsExactly(57, 58, 59, 60, 121, 122, 123, 124);
    }

    /** Whether a block's cuts are kept depends on the room left, so it must not change them. */
    @Test
    void cutsAreTheSameWhicheverNodesAreAskedFor() {
        CompiledBlock size = schedule(hardCore(Lattice.KING, 1), 1).sizes().get(0);
        Diagram diagram = size.diagram();
        SplittableRandom random = new SplittableRandom(2);
        Cuts lazy = new Cuts(diagram);
        int layer = diagram.outline.boundary();
        for (double spread : new double[] {1, 300, 2}) {
            List<Weights> tables = size.usual().tables().stream()
                    .map(usual -> usual.plus(value -> random.nextDouble(-spread, spread)))
                    .toList();
            long[] all = Cuts.everywhere(diagram, tables);
            for (int node = diagram.firstNodes[layer]; node < diagram.firstNodes[layer + 1]; node++) {
                assertThat(lazy.below(new int[] {node}, 1, tables)[node]).isEqualTo(all[node]);
            }
        }
    }
}
