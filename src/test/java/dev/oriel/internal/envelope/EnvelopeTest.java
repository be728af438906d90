package dev.oriel.internal.envelope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.internal.elimination.Factors;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.support.RandomModels;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The bound, on random models that are soft, hard, asymmetric or extreme, with tables from one row to all. */
class EnvelopeTest {
    private static final int VERTICES = 7;
    private static final int PROPOSALS = 1500;

    @Test
    void noRatioExceedsOneAndTheirMeanGivesZ() {
        SplittableRandom random = new SplittableRandom(5);
        int loose = 0;
        for (int trial = 0; trial < 120; trial++) {
            Graph graph = Graph.of(
                    VERTICES,
                    IntStream.range(0, VERTICES * VERTICES)
                            .filter(pair -> pair / VERTICES < pair % VERTICES && random.nextInt(5) < 3)
                            .mapToObj(pair -> new int[] {pair / VERTICES, pair % VERTICES})
                            .toArray(int[][]::new));
            Network network = RandomModels.on(graph, random.nextInt(2, 4), random);
            double logZ = logZ(network);
            for (int radius : logZ == Weights.FORBIDDEN ? new int[0] : new int[] {0, 1, 2, 4, 12}) {
                Envelope envelope = new Envelopes(Factors.of(network)).at(radius);
                double acceptance = Math.exp(logZ - envelope.logBound());
                double[] ratios = IntStream.range(0, PROPOSALS)
                        .mapToDouble(number -> Math.exp(envelope.propose(Noise.ROOT.with(number), new byte[VERTICES])))
                        .toArray();
                double mean = 0;
                for (double ratio : ratios) {
                    mean += ratio / PROPOSALS;
                }
                assertThat(Arrays.stream(ratios).max().orElseThrow()).isLessThanOrEqualTo(1);
                assertThat(acceptance).isBetween(radius == 12 ? 0.9999 : 0, 1.0);
                // No ratio scatters more than one that is 0 or 1, and this allows five such errors.
                assertThat(mean)
                        .isCloseTo(
                                acceptance,
                                within(5 * Math.sqrt(acceptance * (1 - acceptance) / PROPOSALS) + 2.0 / PROPOSALS));
                loose += acceptance < 0.9 ? 1 : 0;
            }
        }
        assertThat(loose).isGreaterThan(100);
    }

    private static double logZ(Network network) {
        Box configurations = Box.ofSize(
                IntStream.range(0, VERTICES).mapToLong(any -> network.spins()).toArray());
        double[] logZ = {Weights.FORBIDDEN};
        configurations.forEach(configuration -> {
            byte[] spins = new byte[VERTICES];
            IntStream.range(0, VERTICES).forEach(vertex -> spins[vertex] = (byte) configuration[vertex]);
            logZ[0] = Weights.logSum(logZ[0], network.logWeight(spins));
        });
        return logZ[0];
    }
}
