package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.model.Models;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import dev.oriel.support.Law;
import dev.oriel.support.Mean;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveSampleTest {
    private static final double FORBIDDEN = Double.NEGATIVE_INFINITY;

    private static Graph path(int vertices) {
        return Graph.of(
                vertices,
                IntStream.range(1, vertices)
                        .mapToObj(vertex -> new int[] {vertex - 1, vertex})
                        .toArray(int[][]::new));
    }

    private static int[] indices(LiveSample sample) {
        byte[] spins = sample.spins();
        return IntStream.range(0, spins.length).map(vertex -> spins[vertex]).toArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void isExactAfterASeriesOfChanges(int radius) {
        double[][] attraction = {{0, 0}, {0, 0.8}};
        Law law = new Law(8, 2, s -> {
            int clashes =
                    s[0] * s[1] + s[1] * s[2] + s[3] * s[4] + s[4] * s[5] + s[5] * s[6] + s[6] * s[7] + s[0] * s[2];
            return clashes > 0 || s[7] != 1
                    ? FORBIDDEN
                    : IntStream.of(s).sum() * Math.log(0.6) + 0.7 * s[1] + 0.8 * s[2] * s[3];
        });
        for (int seed = 0; seed < 12_000; seed++) {
            LiveSample sample = FiniteSampler.onGraph(Models.hardCore(0.6), path(8))
                    .seed(seed)
                    .radius(radius)
                    .live();
            sample.pin(1, 1);
            sample.addEdge(0, 2);
            sample.setLogInteraction(2, 3, attraction);
            sample.pin(7, 1);
            sample.setLogField(1, 0, 0.7);
            law.add(indices(sample));
        }
        assertThat(law.pValue()).isGreaterThan(Mean.FALSE_ALARM);
    }

    /** Coupling from the past fails this: its quick runs are not a fair sample. */
    @Test
    void isExactWhateverItsNumberOfSteps() {
        Law[] bySteps = new Law[3];
        Arrays.setAll(
                bySteps,
                group -> new Law(
                        4,
                        3,
                        s -> 0.5
                                * IntStream.range(0, 3)
                                        .filter(i -> s[i] == s[i + 1])
                                        .count()));
        for (int seed = 0; seed < 30_000; seed++) {
            LiveSample sample = FiniteSampler.onGraph(Models.potts(3, 0.5), path(4))
                    .seed(seed)
                    .radius(0)
                    .live();
            bySteps[sample.steps() == 4 ? 0 : sample.steps() < 10 ? 1 : 2].add(indices(sample));
        }
        assertThat(bySteps).allMatch(law -> law.pValue() > Mean.FALSE_ALARM);
    }

    @Test
    void aRepairIsLocalAndSurvivesInterruption() {
        LiveSample sample =
                FiniteSampler.onGraph(Models.ising(0.2), path(20_000)).live();
        byte[] before = sample.spins();
        long steps = sample.steps();
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> sample.setLogField(500, FORBIDDEN, 0)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(sample.spin(500)).isEqualTo(1);
        assertThat(sample.steps() - steps).isBetween(1L, 100L);
        assertThat(sample.spins()).endsWith(Arrays.copyOfRange(before, 600, before.length));
    }

    @Test
    void aChangeMadeWhileAnEarlierRepairIsUnfinishedStandsAndIsExact() {
        Law law = new Law(
                5,
                2,
                s -> s[1] != 1
                        ? FORBIDDEN
                        : 1.2 * s[2]
                                + 0.4
                                        * IntStream.range(0, 4)
                                                .filter(i -> s[i] == s[i + 1])
                                                .count());
        for (int seed = 0; seed < 4000; seed++) {
            LiveSample sample = FiniteSampler.onGraph(Models.potts(2, 0.4), path(5))
                    .seed(seed)
                    .live();
            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> sample.setLogField(2, 0, 1.2)).isInstanceOf(CancellationException.class);
            assertThatThrownBy(() -> sample.pin(1, 1)).isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
            law.add(indices(sample));
        }
        assertThat(law.pValue()).isGreaterThan(Mean.FALSE_ALARM);
    }

    @Test
    void dimersAreRefusedAtOnce() {
        assertThatThrownBy(FiniteSampler.onGraph(Models.monomerDimer(0.1), path(4))::live)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("dimers");
    }

    @Test
    void aChangeThatCouldStrandAVertexIsNotMade() {
        LiveSample sample = FiniteSampler.onGraph(Models.colouring(3), path(4)).live();
        assertThatThrownBy(() -> sample.addEdge(1, 3)).isInstanceOf(InvalidInputException.class);
        sample.pin(1, 0);
        sample.pin(3, 0);
        assertThat(sample.spin(2)).isNotZero();
    }
}
