package dev.oriel.internal.cftp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The tables against the general race, which takes one vertex at a time. */
class TableRaceTest {
    static Stream<Arguments> systems() {
        return Stream.of(
                Arguments.of(Models.potts(3, 0.5), Lattice.Z2, 2),
                Arguments.of(Models.potts(4, 0.2), Lattice.KING, 1),
                Arguments.of(Models.potts(5, 0.7), Lattice.HONEYCOMB, 2),
                Arguments.of(Models.potts(6, -0.4), Lattice.TRIANGULAR, 1),
                Arguments.of(Models.ising(0.3).withCouplings(1, -0.5), Lattice.Z2, 2),
                Arguments.of(Reference.widomRowlinson(0.3), Lattice.Z2, 1),
                Arguments.of(Models.monomerDimer(0.3), Lattice.Z2, 2),
                Arguments.of(Models.potts(8, 0.3), Lattice.Z2, 1),
                Arguments.of(lopsided(), Lattice.Z2, 1));
    }

    /** Too many spins for {@link TableRace}, with a few forbidden pairs, and edges that differ from their reverse. */
    private static Model lopsided() {
        double[][] matrix = new double[7][7];
        for (int near = 0; near < 7; near++) {
            for (int far = 0; far < 7; far++) {
                matrix[near][far] = near == 5 && far == 6 ? 0 : 1 + 0.05 * ((near + 3 * far) % 5);
            }
        }
        return Models.custom()
                .field(3, 3, 3, 3, 3, 1, 1)
                .interaction(0, matrix)
                .interaction(1, matrix)
                .build();
    }

    /** The noise is strong enough to pass the least field that the lanes hold. */
    @ParameterizedTest
    @MethodSource("systems")
    void anInfiniteLatticeHasTheSameSpins(Model model, Lattice lattice, int radius) {
        Box box = Box.square(-9, -6, 22);
        List<Mesh> meshes = Meshes.of(model, lattice, 1.5);
        for (Mesh mesh : meshes.subList(0, radius == 1 ? 3 : 2)) {
            Effort effort = new Effort(10, 1);
            assertAgree(
                    new RaceChain(mesh, radius, true).run(Noise.ROOT, box, effort),
                    new RaceChain(mesh, radius, true, FactorTable.Shelf.full()).run(Noise.ROOT, box, effort));
        }
    }

    @ParameterizedTest
    @MethodSource("systems")
    void aTorusHasTheSameSpins(Model model, Lattice lattice, int radius) {
        Mesh mesh = Meshes.of(model, lattice, 1.5).get(radius == 1 ? 2 : 1);
        List<Integer> walls = List.of(Enclosure.WRAPS, Enclosure.WRAPS);
        Network network = new Enclosure(mesh, Box.ofSize(26, 22), walls, Enclosure.NOTHING, new BitSet()).network();
        boolean[] odd = radius == 2 ? network.oddSide().orElseThrow() : new boolean[network.size()];
        long[] keys = new long[network.size()];
        Arrays.setAll(keys, Noise.ROOT::word);
        RaceSystem fast = RaceSystem.whole(network, odd, true, 0);
        assertThat(fast.sweep.stream()
                        .filter(batch -> batch.racer().factoring != null || batch.racer().edgeTables.length > 0)
                        .count())
                .isPositive();
        assertAgree(
                new Race(fast).run(Noise.ROOT, keys, 10),
                new Race(RaceSystem.whole(network, odd, true, Double.MAX_VALUE)).run(Noise.ROOT, keys, 10));
    }

    /** Either may leave a few sites undecided that the other settles. */
    private static void assertAgree(byte[] fast, byte[] plain) {
        int[] settled = IntStream.range(0, plain.length)
                .filter(site -> fast[site] >= 0 && plain[site] >= 0)
                .toArray();
        assertThat(settled.length).isGreaterThan(plain.length * 9 / 10);
        assertThat(Arrays.stream(settled).filter(site -> fast[site] != plain[site]))
                .isEmpty();
    }
}
