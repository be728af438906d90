package dev.oriel.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.FiniteSampler;
import dev.oriel.Series;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The observables of a whole box, against sums over all its configurations. */
class BoxObservablesTest {
    private static final int SAMPLES = 4000;

    @Test
    void agreeWithEnumerationOnAnIsingTorus() {
        assertThat(scores(measure(Models.ising(0.4), 4, SAMPLES, 1), isingTorus(0.4)))
                .allMatch(score -> Math.abs(score) < 4);
    }

    @Test
    void wouldShowASamplerAtAnotherTemperature() {
        assertThat(scores(measure(Models.ising(0.5), 4, 1000, 1), isingTorus(0.4)))
                .allMatch(score -> Math.abs(score) > 4);
    }

    @Test
    void agreeWithEnumerationOnAPottsTorus() {
        double[] exact = enumerate(3, 3, 0.8, (s, t) -> s == t ? 1 : 0, spins -> {
            long most = IntStream.range(0, 3)
                    .mapToLong(
                            spin -> Arrays.stream(spins).filter(s -> s == spin).count())
                    .max()
                    .orElseThrow();
            return (3 * most / 9.0 - 1) / 2;
        });
        assertThat(scores(measure(Models.potts(3, 0.8), 3, SAMPLES, 1), exact)).allMatch(score -> Math.abs(score) < 4);
    }

    /** The overlap's mean square is the sum of the squared correlations, and the structure factor is their transform. */
    @Test
    void staggeredOrderOverlapAndStructureAgreeWithEnumeration() {
        double[] correlations = new double[16];
        double total = 0;
        double staggered = 0;
        for (int bits = 0; bits < 1 << 16; bits++) {
            int[] s = new int[16];
            int all = bits;
            Arrays.setAll(s, at -> 2 * (all >> at & 1) - 1);
            double weight = Math.exp(-0.3
                    * IntStream.range(0, 16)
                            .map(at -> s[at] * (s[(at + 4) % 16] + s[at / 4 * 4 + (at + 1) % 4]))
                            .sum());
            total += weight;
            staggered += weight
                    * Math.abs(IntStream.range(0, 16)
                            .map(at -> (at + at / 4) % 2 == 0 ? s[at] : -s[at])
                            .sum())
                    / 16;
            Arrays.setAll(correlations, at -> correlations[at] + weight * s[0] * s[at]);
        }
        double z = total;
        BoxObservables box = Measurement.of(
                        Series.of(
                                        FiniteSampler.onBox(
                                                        Models.ising(-0.3),
                                                        Lattice.Z2,
                                                        Box.square(-3, 8, 4),
                                                        Boundary.PERIODIC)
                                                .build(),
                                        0)
                                .times(SAMPLES + 1),
                        1,
                        List.of(WaveVector.of(0.5, 0.5), WaveVector.of(0.25, 0.5), WaveVector.of(0, 0.25)),
                        Progress.NONE)
                .finite()
                .orElseThrow();
        assertNear(box.absStaggeredMagnetisation(), staggered / z);
        assertNear(
                box.squaredOverlap(),
                Arrays.stream(correlations).map(c -> c * c / z / z / 16).sum());
        assertThat(box.structureFactor())
                .hasSize(3)
                .allSatisfy((wave, estimate) -> assertNear(
                        estimate,
                        IntStream.range(0, 16)
                                .mapToDouble(at -> correlations[at]
                                        / z
                                        * Math.cos(2
                                                * Math.PI
                                                * (wave.cycles().get(0) * (at % 4)
                                                        + wave.cycles().get(1) * (at >> 2))))
                                .sum()));
    }

    private static void assertNear(Estimate estimate, double truth) {
        assertThat(estimate.error()).isLessThan(0.05 * truth);
        assertThat(Math.abs(estimate.value() - truth)).isLessThan(4 * estimate.error());
    }

    @Test
    void anOrderedAntiferromagnetHasOnsagersStaggeredMagnetisation() {
        World world = World.builder(Models.ising(-0.6), Lattice.Z2).phase(1).build();
        assertNear(
                Measurement.of(Series.of(world, Box.square(-7, 2, 33))).staggeredMagnetisation(),
                Math.pow(1 - Math.pow(Math.sinh(1.2), -4), 0.125));
    }

    /** The mean square of 60 honest scores is 1, give or take 0.18; the range allows four times that. */
    @Test
    @Tag("slow")
    void errorsAreAsLargeAsTheScatter() {
        double[] exact = isingTorus(0.3);
        List<List<Double>> runs = IntStream.range(0, 60)
                .mapToObj(seed -> scores(measure(Models.ising(0.3), 4, 200, seed), exact))
                .toList();
        for (int observable = 0; observable < exact.length; observable++) {
            double squares = 0;
            for (List<Double> run : runs) {
                squares += run.get(observable) * run.get(observable);
            }
            assertThat(squares / runs.size()).isBetween(0.4, 1.8);
        }
    }

    /** Every spin of a 4 by 6 box is up, so the energy counts the edges, less twice those that end at a fixed -1. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            square     | periodic          | 48
            square     | free              | 38
            square     | fixed:1           | 58
            square     | periodic,fixed:-1 | 36
            honeycomb  | periodic          | 36
            triangular | free              | 53
            king       | periodic          | 96
            king       | fixed:1           | 124
            king       | free,fixed:1      | 88
            """)
    void theEnergyCountsEachEdgeOfTheBoxOnce(String lattice, String boundary, int edges) {
        byte[] up = new byte[24];
        Arrays.fill(up, (byte) 1);
        Window window = Window.of(Models.ising(0.5, 0.25), Lattice.named(lattice), Box.rectangle(-3, 7, 4, 6), up);
        BoxObservables box = Measurement.of(List.of(window), Boundary.parse(boundary, Integer::parseInt), 1)
                .finite()
                .orElseThrow();
        assertThat(box.energy().value()).isCloseTo(-0.5 * edges / 24 - 0.25, within(1e-12));
        assertThat(box.specificHeat().value()).isNaN();
    }

    @Test
    void deletedSitesCountForNothing() {
        Window line = Window.of(Models.ising(0.5), Lattice.Z1, Box.ofSize(4), new byte[] {1, 1, Window.DELETED, -1});
        BoxObservables box =
                Measurement.of(List.of(line), Boundary.FREE, 1).finite().orElseThrow();
        assertThat(box.absMagnetisation().value()).isCloseTo(1 / 3.0, within(1e-12));
        assertThat(box.energy().value()).isCloseTo(-0.5 / 3, within(1e-12));
    }

    @Test
    void useTheReplicasThatCalibrateTheErrorsOfASmallCount() {
        assertThat(measure(Models.ising(0.4), 4, 1, 1)).isEqualTo(measure(Models.ising(0.4), 4, 32, 1));
    }

    private static BoxObservables measure(Model model, int side, int count, long seed) {
        FiniteSampler torus = FiniteSampler.onBox(model, Lattice.square(), Box.ofSize(side, side), Boundary.PERIODIC)
                .seed(seed)
                .build();
        return Measurement.of(Series.of(torus, 0).times(count), 1, Progress.NONE)
                .finite()
                .orElseThrow();
    }

    /** Returns how many errors each observable lies from its exact value. */
    private static List<Double> scores(BoxObservables box, double[] exact) {
        List<Estimate> all =
                List.of(box.absMagnetisation(), box.susceptibility(), box.energy(), box.specificHeat(), box.binder());
        return IntStream.range(0, exact.length)
                .mapToObj(i -> (all.get(i).value() - exact[i]) / all.get(i).error())
                .toList();
    }

    private static double[] isingTorus(double beta) {
        return enumerate(
                4,
                2,
                beta,
                (s, t) -> s == t ? 1 : -1,
                spins -> Arrays.stream(spins).sum() / 8.0 - 1);
    }

    /** Returns the exact observables of a square torus, in the order of {@link #scores}. */
    private static double[] enumerate(
            int side, int q, double beta, IntBinaryOperator edge, ToDoubleFunction<int[]> magnetisation) {
        int n = side * side;
        double[] sums = new double[6];
        for (int number = 0; number < Math.pow(q, n); number++) {
            int[] spins = new int[n];
            for (int site = 0, rest = number; site < n; site++, rest /= q) {
                spins[site] = rest % q;
            }
            double energy = 0;
            for (int site = 0; site < n; site++) {
                energy -= beta * edge.applyAsInt(spins[site], spins[site / side * side + (site + 1) % side]);
                energy -= beta * edge.applyAsInt(spins[site], spins[(site + side) % n]);
            }
            double m = Math.abs(magnetisation.applyAsDouble(spins));
            double[] terms = {1, m, m * m, Math.pow(m, 4), energy / n, Math.pow(energy / n, 2)};
            double weight = Math.exp(-energy);
            Arrays.setAll(sums, i -> sums[i] + weight * terms[i]);
        }
        double[] mean = Arrays.stream(sums).map(sum -> sum / sums[0]).toArray();
        return new double[] {
            mean[1],
            n * (mean[2] - mean[1] * mean[1]),
            mean[4],
            n * (mean[5] - mean[4] * mean[4]),
            1 - mean[3] / (3 * mean[2] * mean[2])
        };
    }
}
