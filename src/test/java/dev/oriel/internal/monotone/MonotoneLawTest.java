package dev.oriel.internal.monotone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.FiniteSampler;
import dev.oriel.Method;
import dev.oriel.Series;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.io.ModelFile;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.Law;
import dev.oriel.support.Mean;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The laws of small systems against enumeration, and of worlds against their own saved fields. */
class MonotoneLawTest {
    private static final int SAMPLES = 8000;
    private static final double FORBIDDEN = Double.NEGATIVE_INFINITY;

    /** A standard normal number exceeds this once in 10^5 draws. */
    private static final double RARE_SCORE = 4.42;

    @Test
    void aBoxWithHardConstraintsAPinAndAField() {
        Model model = Ordered.levels(5, 2);
        Box box = Box.ofSize(3, 2);
        FiniteSampler sampler = FiniteSampler.onBox(model, Lattice.KING, box, Boundary.FREE)
                .pins(Pins.builder().pin(0, 0, 4).build())
                .field((site, s) -> site[0] == 2 && s == 4 ? FORBIDDEN : -0.3 * s * site[1])
                .method(Method.MONOTONE)
                .build();
        Law law = new Law(
                6,
                5,
                s -> s[0] != 4 || s[2] == 4 || s[5] == 4
                        ? FORBIDDEN
                        : logWeight(model.on(Lattice.KING), box, s) - 0.3 * (s[3] + s[4] + s[5]));
        assertFollows(law, sampler::sample);
    }

    @Test
    void aGraphWithAnOddCycleAndEdgeWeights() {
        Model model = Ordered.blumeCapel(1.5);
        SpinSystem tables = model.on(Lattice.Z1);
        int[][] edges = {{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 1}};
        FiniteSampler sampler = FiniteSampler.onGraph(model, Graph.of(5, edges))
                .edgeWeight(2, 3, 2.5)
                .logField(0, 0.8, 0, 0)
                .method(Method.MONOTONE)
                .build();
        Law law = new Law(
                5,
                3,
                s -> Arrays.stream(s).mapToDouble(tables::logField).sum()
                        + Arrays.stream(edges)
                                .mapToDouble(edge -> tables.logInteraction(0, s[edge[0]], s[edge[1]]))
                                .sum()
                        + 1.5 * tables.logInteraction(0, s[2], s[3])
                        + (s[0] == 0 ? 0.8 : 0));
        assertFollows(law, sampler::sample);
    }

    /** A ring of pins cuts a small system out of an infinite world, whose replicas then sample it. */
    @Test
    void aPatchOfAnInfiniteWorldWithinARingOfPins() {
        Model model = Ordered.levels(3, 1.5);
        Box patch = Box.ofSize(4);
        World world = World.builder(model, Lattice.Z1)
                .pins(Pins.builder()
                        .pin(new long[] {-1}, 0)
                        .pin(new long[] {4}, 2)
                        .build())
                .method(Method.MONOTONE)
                .build();
        Law law = new Law(4, 3, s -> logWeight(model.on(Lattice.Z1), patch.grow(1), 0, s[0], s[1], s[2], s[3], 2));
        assertFollows(law, replica -> world.replica(replica).window(patch).toArray());
    }

    private static double logWeight(SpinSystem system, Box box, int... spins) {
        double sum = 0;
        for (int index = 0; index < spins.length; index++) {
            sum += system.logField(spins[index]);
            for (int direction = 0; direction < system.lattice().directions(); direction += 2) {
                long[] next = system.lattice().neighbour(box.site(index), direction);
                sum += box.contains(next)
                        ? system.logInteraction(direction, spins[index], spins[(int) box.indexOf(next)])
                        : 0;
            }
        }
        return sum;
    }

    private static void assertFollows(Law law, IntFunction<byte[]> sampler) {
        for (int replica = 0; replica < SAMPLES; replica++) {
            byte[] spins = sampler.apply(replica);
            law.add(IntStream.range(0, spins.length).map(site -> spins[site]).toArray());
        }
        assertThat(law.pValue()).isGreaterThan(Mean.FALSE_ALARM);
    }

    @Test
    void terrainFollowsItsConditionalLawsGivenItsField() {
        World world = World.of(Ordered.terrain(2.3, 40, 3.4), Lattice.square(), 5);
        assertThat(world.method()).isEqualTo(Method.MONOTONE);
        assertConditionalLaws(Series.of(world, Box.square(Box.MAX_COORDINATE - 255, -128, 256)));
    }

    @Test
    void soDoesTheRandomFieldIsingModel() {
        Model model = Models.ising(0.45).withNoise(NoiseLayer.randomField(1.3));
        assertConditionalLaws(Series.of(World.of(model, Lattice.square(), 6), Box.square(-96, -96, 192)));
        FiniteSampler box = FiniteSampler.onBox(model, Lattice.TRIANGULAR, Box.ofSize(120, 120), Boundary.PERIODIC)
                .build();
        assertConditionalLaws(Series.of(box, 0));
    }

    @Test
    void soDoBiomesThatHaveNoOrder() throws IOException {
        World world = World.of(ModelFile.read(Path.of("examples/biomes.yaml")), Lattice.square(), 1);
        assertThat(world.method()).isEqualTo(Method.CFTP);
        assertConditionalLaws(Series.of(world, Box.square(192, 96, 192)));
    }

    /**
     * Sites whose coordinates have given parities are independent given the others. So over each such class, any sum is what
     * the conditional laws predict, give or take a normal error. The sums here are of the edges' log-weights, of the field's,
     * and of the spins' indices: the most telling for a wrong coupling, a wrong field and a lean to one side.
     */
    private static void assertConditionalLaws(Series series) {
        Box box = series.box();
        Window window = series.replica(0, 1).window(box);
        double[] field = series.addedField(0, box);
        SpinSystem system = window.model().on(window.lattice());
        int q = system.spins().count();
        double[] indices = IntStream.range(0, q).asDoubleStream().toArray();
        Score[] scores = Stream.generate(Score::new).limit(12).toArray(Score[]::new);
        box.grow(-1).forEach(site -> {
            int first = q * (int) box.indexOf(site);
            double[] added = Arrays.copyOfRange(field, first, first + q);
            double[] edges = edges(window, system, site);
            double[] chances = chances(IntStream.range(0, q)
                    .mapToDouble(s -> system.logField(s) + added[s] + edges[s])
                    .toArray());
            int own = indexAt(window, site);
            assertThat(chances[own]).isPositive();
            int kind = 3 * (int) ((site[0] & 1) + 2 * (site[1] & 1));
            scores[kind].add(edges, chances, own);
            scores[kind + 1].add(added, chances, own);
            scores[kind + 2].add(indices, chances, own);
        });
        assertThat(Arrays.stream(scores).mapToDouble(score -> score.excess / Math.sqrt(score.variance)))
                .allMatch(score -> Math.abs(score) < RARE_SCORE);
    }

    /** How far a sum of one value for each site lies above its mean, and its variance. */
    private static final class Score {
        double excess;
        double variance;

        void add(double[] values, double[] chances, int own) {
            double mean = 0;
            double square = 0;
            for (int s = 0; s < values.length; s++) {
                double gap = chances[s] == 0 ? 0 : values[own] - values[s];
                mean += chances[s] * gap;
                square += chances[s] * gap * gap;
            }
            excess += mean;
            variance += square - mean * mean;
        }
    }

    private static double[] edges(Window window, SpinSystem system, long[] site) {
        double[] logs = new double[system.spins().count()];
        for (int direction = 0; direction < window.lattice().directions(); direction++) {
            int far = indexAt(window, window.lattice().neighbour(site, direction));
            for (int s = 0; s < logs.length; s++) {
                logs[s] += system.logInteraction(direction, s, far);
            }
        }
        return logs;
    }

    private static double[] chances(double[] logs) {
        double top = Arrays.stream(logs).max().orElseThrow();
        double total = Arrays.stream(logs).map(log -> Math.exp(log - top)).sum();
        return Arrays.stream(logs).map(log -> Math.exp(log - top) / total).toArray();
    }

    private static int indexAt(Window window, long[] site) {
        return window.spins().indexOf(window.spinAt(site));
    }
}
