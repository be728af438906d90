package dev.oriel.internal.cftp;

import static dev.oriel.internal.system.Enclosure.NOTHING;
import static dev.oriel.internal.system.Enclosure.WRAPS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BitChainTest {
    @ParameterizedTest
    @EnumSource(names = {"Z1", "Z2", "Z3", "KING", "HONEYCOMB"})
    void patchesSweptTogetherGiveWhatEachGivesAlone(Lattice lattice) {
        SplittableRandom random = new SplittableRandom(1);
        List<Box> boxes = Stream.generate(() -> Box.of(
                        random.longs(lattice.dimension(), -20, 20).toArray(),
                        random.longs(lattice.dimension(), 1, 9).toArray()))
                .limit(lattice == Lattice.Z3 ? 4 : 12)
                .toList();
        Effort effort = new Effort(5, 1);
        for (Mesh mesh : Meshes.of(Models.ising(1.2 / lattice.degree()), lattice, 0.3)) {
            BitChain chain = new BitChain(mesh, 0);
            List<byte[]> together = chain.retry(Noise.ROOT, boxes, effort);
            for (int i = 0; i < boxes.size(); i++) {
                assertThat(together.get(i))
                        .isEqualTo(chain.retry(Noise.ROOT, List.of(boxes.get(i)), effort)
                                .get(0));
            }
        }
    }

    /** Each pair of walls, with pins, noise and a deleted site, in a box that is not aligned with the cells. */
    @ParameterizedTest
    @EnumSource(names = {"Z2", "TRIANGULAR", "KING", "HONEYCOMB"})
    void aFiniteBoxFollowsThePlainRule(Lattice lattice) {
        BitSet deleted = BitSet.valueOf(new long[] {1 << 20});
        List<Mesh> meshes = Meshes.of(Models.ising(0.7 / lattice.degree(), 0.05), lattice, 0.3);
        List<List<Integer>> walls = List.of(
                List.of(WRAPS, WRAPS), List.of(WRAPS, NOTHING), List.of(1, WRAPS), List.of(0, 1), List.of(NOTHING, 1));
        for (int i = 0; i < walls.size(); i++) {
            Enclosure enclosure =
                    new Enclosure(meshes.get(i % 3), Box.rectangle(-3, -2, 20, 8), walls.get(i), NOTHING, deleted);
            byte[] spins = BitChain.enclosed(enclosure).sample(Noise.ROOT);
            byte[] plain = plain(enclosure, 40);
            plain[20] = spins[20];
            assertThat(spins).as("walls %s", walls.get(i)).isEqualTo(plain);
        }
    }

    /** Runs the rule of docs/world-format.md a site at a time, from far enough back for the start to be forgotten. */
    private static byte[] plain(Enclosure enclosure, int sweeps) {
        Network network = enclosure.network();
        Box box = enclosure.box();
        Lanes lanes = new Lanes(box, 0);
        List<Integer> order = IntStream.range(0, network.size())
                .boxed()
                .sorted(Comparator.comparing(vertex -> List.of(0, 3, 1, 2).indexOf(lanes.classOf(box.site(vertex)))))
                .toList();
        byte[] spins = new byte[network.size()];
        for (int sweep = sweeps; sweep > 0; sweep--) {
            for (int vertex : order) {
                double logOdds = BitRules.field(network.weights(vertex));
                for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
                    int far = spins[network.target(port)];
                    logOdds += network.coupling(port).log(1, far)
                            - network.coupling(port).log(0, far);
                }
                spins[vertex] = update(lanes, box.site(vertex), sweep, logOdds);
            }
        }
        return spins;
    }

    private static byte update(Lanes lanes, long[] site, int sweep, double logOdds) {
        Noise cell = Noise.ROOT.with(Noise.Purpose.SITE).with(site[1] >> 4).with(site[0] >> 4);
        long[] keys = new long[3];
        long[] time = new long[3];
        Arrays.setAll(keys, cell::word);
        Arrays.setAll(time, i -> Noise.ROOT.with(Noise.Purpose.TIME).with(sweep).word(3L * lanes.classOf(site) + i));
        Planes planes = new Planes(keys, 0, 1, time);
        long magnitude = 0;
        long sign = 0;
        for (int plane = 0; plane <= Planes.MAGNITUDE_BITS; plane++) {
            long bit = planes.next() >>> lanes.laneOf(site) & 1;
            sign = plane == 14 ? bit : sign;
            magnitude |= plane == 14 ? 0 : bit << (plane < 14 ? 34 + plane : 48 - plane);
        }
        int likelier = logOdds > 0 ? 1 : 0;
        boolean other = sign == likelier && magnitude < Math.round(0x1p49 / (1 + Math.exp(Math.abs(logOdds))));
        return (byte) (other ? 1 - likelier : likelier);
    }
}
