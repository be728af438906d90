package dev.oriel.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.FiniteSampler;
import dev.oriel.Series;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Reference;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeasurementTest {
    private static final int SEEDS = 120;

    /** One error covers 67.5% and two cover 94.6% (Student, 31 degrees); the ranges allow 3.5 binomial deviations. */
    @ParameterizedTest
    @CsvSource({"512, 1, blocks", "24, 1, scatter", "24, 40, 40 independent"})
    void errorBarsCoverTheExactValueAsOftenAsTheyClaim(int side, int count, String source) {
        double correlation = Reference.of("ising,square,beta=0.3").get(0).value();
        World world =
                World.builder(Models.ising(0.3), Lattice.square()).threads(1).build();
        List<Measurement> runs = IntStream.range(0, SEEDS)
                .parallel()
                .mapToObj(run -> Measurement.of(
                        Series.of(world.replica(100L * run), Box.square(0, 0, side))
                                .times(count),
                        4,
                        Progress.NONE))
                .toList();
        assertThat(runs).allMatch(run -> run.errorsFrom().contains(source));
        assertCoverage(runs.stream().map(Measurement::meanSpin).toList(), 0);
        assertCoverage(runs.stream().map(Measurement::energy).toList(), -2 * 0.3 * correlation);
    }

    private static void assertCoverage(List<Estimate> estimates, double exact) {
        assertThat(estimates.stream()
                        .filter(one -> Math.abs(one.value() - exact) < one.error())
                        .count())
                .isBetween(63L, 99L);
        assertThat(estimates.stream()
                        .filter(one -> Math.abs(one.value() - exact) < 2 * one.error())
                        .count())
                .isGreaterThan(104);
    }

    @Test
    void findsTheCorrelationsAndTheirLength() {
        Measurement result = Measurement.of(
                Series.of(World.of(Models.ising(-0.3), Lattice.square(), 2), Box.rectangle(5, 5, 3000, 1700)));
        assertThat(result.sites()).isEqualTo(3000 * 1700);
        assertNear(
                result.correlations().get(0),
                Reference.of("ising,square,beta=-0.3").get(0).value());
        assertNear(
                result.correlations().get(1),
                Reference.of("ising,square,beta=-0.3").get(2).value());
        assertNear(result.correlationLength(), 1 / (-Math.log(Math.tanh(0.3)) - 2 * 0.3));
    }

    @Test
    void countsEveryDirectionOfALatticeAndNoDeletedSite() {
        for (String system : List.of("ising,triangular,beta=0.2", "ising,honeycomb,beta=0.5")) {
            Measurement result = Measurement.of(
                    Series.of(World.of(Reference.model(system), Reference.lattice(system), 1), Box.square(0, 0, 1024)));
            assertNear(
                    result.energy(),
                    -Reference.lattice(system).degree()
                            / 2.0
                            * Reference.model(system).parameters().get("beta")
                            * Reference.of(system).get(0).value());
        }
        FiniteSampler pair = FiniteSampler.onBox(Models.ising(0.5), Lattice.Z1, Box.ofSize(4), Boundary.FREE)
                .mask(new boolean[] {true, true, false, false})
                .build();
        assertNear(Measurement.of(Series.of(pair, 0).times(4000)).correlations().get(0), Math.tanh(0.5));
    }

    @Test
    void aSmallTorusLeavesTheLengthUnresolvedAndALargeOneGivesTheBulks() {
        assertThat(lengthOnATorus(6, 10_000).value()).isNaN();
        assertThat(lengthOnATorus(16, 4000).value()).isCloseTo(1 / (-Math.log(Math.tanh(0.25)) - 0.5), within(0.1));
    }

    @Test
    void anOrderedPlaneHasItsMagnetisationButNoLength() {
        World world = World.of(Models.ising(0.5), Lattice.square(), 1);
        Measurement result = Measurement.of(Series.of(world, Box.square(0, 0, 512)));
        assertNear(
                result.meanSpin(),
                Reference.of("ising,square,beta=0.5;phase=up").get(0).value());
        assertThat(result.correlations().get(1).value())
                .isGreaterThan(8 * result.correlations().get(1).error());
        assertThat(result.correlationLength().value()).isNaN();
    }

    private static Estimate lengthOnATorus(int side, int count) {
        FiniteSampler torus = FiniteSampler.onBox(
                        Models.ising(0.25), Lattice.square(), Box.ofSize(side, side), Boundary.PERIODIC)
                .build();
        return Measurement.of(Series.of(torus, 0).times(count)).correlationLength();
    }

    @Test
    void theMeanSpinAndTheCovarianceGoByTheModelsValues() {
        double weight = Math.exp(0.6);
        Model ising = Models.custom()
                .values(7, 1)
                .field(Math.exp(0.2), 1)
                .interaction(new double[][] {{weight, 1}, {1, weight}})
                .build();
        Measurement result = Measurement.of(Series.of(World.of(ising, Lattice.square(), 1), Box.square(0, 0, 512)));
        List<Reference> exact = Reference.of("ising,square,beta=0.3;h=0.1");
        assertNear(result.meanSpin(), 4 + 3 * exact.get(0).value());
        assertNear(
                result.correlations().get(0),
                9 * (exact.get(1).value() - Math.pow(exact.get(0).value(), 2)));
    }

    @Test
    void anArrayOfOnesOwnMeasuresAsItsWorldDoes() {
        World world = World.of(Models.ising(0.3), Lattice.square(), 1);
        Box box = Box.square(0, 0, 512);
        Window own =
                Window.of(world.model(), world.lattice(), box, world.window(box).toArray());
        assertThat(Measurement.of(own)).isEqualTo(Measurement.of(Series.of(world, box)));
        Measurement small = Measurement.of(own.window(Box.square(0, 0, 8)));
        assertThat(small.energy().value()).isFinite();
        assertThat(small.energy().error()).isNaN();
        assertThatThrownBy(() -> Measurement.of(List.of(own, own.window(Box.square(0, 0, 8))), 4))
                .hasMessageContaining("one model, lattice and box");
    }

    @Test
    void blocksDoNotStandForReplicasUnderSmoothNoise() {
        Model hills = Models.ising(0.05).withNoise(NoiseLayer.smooth(400, 1, 0.02, -1, 1));
        Measurement result = Measurement.of(Series.of(World.of(hills, Lattice.Z1, 1), Box.ofSize(2048)));
        assertThat(result.errorsFrom()).contains("32 independent replicas");
    }

    private static void assertNear(Estimate estimate, double exact) {
        assertThat(estimate.value()).isCloseTo(exact, within(4 * estimate.error()));
    }
}
