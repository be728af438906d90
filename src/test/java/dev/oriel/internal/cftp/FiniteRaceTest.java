package dev.oriel.internal.cftp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Network;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiniteRaceTest {
    @ParameterizedTest
    @CsvSource({"1, 0.3, 5", "2, 0.7, 6"})
    void mendedSpinsAreThoseOfADeepRun(int radius, double beta, int sweeps) {
        Network network = new Enclosure(
                        Meshes.of(Models.potts(3, beta), Lattice.Z2, 1).get(2),
                        Box.ofSize(70, 60),
                        List.of(Enclosure.WRAPS, Enclosure.WRAPS),
                        Enclosure.NOTHING,
                        new BitSet())
                .network();
        boolean[] odd = radius == 2 ? network.oddSide().orElseThrow() : new boolean[network.size()];
        FiniteRace race = new FiniteRace(RaceSystem.whole(network, odd, true));
        int mended = 0;
        for (int replica = 0; replica < 8; replica++) {
            Noise noise = Noise.ROOT.with(replica);
            byte[] truth = race.run(noise, 6 * sweeps);
            assertThat(Chain.hasMarks(truth)).isFalse();
            byte[] shallow = race.run(noise, sweeps);
            byte[] spins = shallow.clone();
            race.mend(noise, sweeps, spins);
            for (int vertex = 0; vertex < spins.length; vertex++) {
                mended += spins[vertex] != shallow[vertex] ? 1 : 0;
                spins[vertex] = spins[vertex] < 0 ? truth[vertex] : spins[vertex];
            }
            assertThat(spins).isEqualTo(truth);
        }
        assertThat(mended).isGreaterThan(20);
    }
}
