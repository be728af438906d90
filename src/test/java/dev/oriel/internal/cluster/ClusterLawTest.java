package dev.oriel.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.FiniteSampler;
import dev.oriel.Method;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Network;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.Law;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Anchors, signs and unequal couplings, against enumeration. Each comparison has {@link Mean#FALSE_ALARM}. */
class ClusterLawTest {
    private static final int SAMPLES = 10_000;

    /** A wheel, whose hub has more edges than a cell has ports. */
    private static final int[][] WHEEL = IntStream.range(0, 18)
            .mapToObj(edge -> new int[] {edge < 9 ? 0 : 1 + (edge + 1) % 9, 1 + edge % 9})
            .toArray(int[][]::new);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ising,square,beta=0.5;couplings=1:0.4       | 3x3 | periodic      |
            ising,square,beta=-0.45                     | 4x3 | periodic,free | 0,0=1
            ising,square,beta=-0.3;h=0.4                | 3x3 | free          |
            ising,square,beta=0.5;h=-0.05               | 3x3 | periodic      | 1,1=-1
            ising,square,beta=0.4;h=0.1                 | 3x3 | free          | 1,1=-1
            ising,triangular,beta=0.3;couplings=-1:-1:1 | 4x3 | periodic,free |
            ising,honeycomb,beta=0.6                    | 4x3 | 1,-1          |
            autologistic,square,alpha=-1.5;beta=1.2     | 3x3 | free          |
            autologistic,king,alpha=-2;beta=0.5         | 3x3 | periodic      |
            potts,square,q=3;beta=0.9                   | 3x3 | periodic      | 0,0=0 1,1=1 2,1=2
            potts,square,q=3;beta=1.1                   | 3x2 | 1             |
            potts,king,q=4;beta=0.4                     | 3x2 | 0,3           | 1,0=2
            """)
    void aBoxHasItsLaw(String system, String size, String walls, String pinned) {
        Model model = Reference.model(system);
        Lattice lattice = Reference.lattice(system);
        Box box = Box.parse(size + " at 0,0");
        Boundary boundary = Boundary.parse(walls.replaceAll("(-?\\d)", "fixed:$1"), Integer::parseInt);
        Pins.Builder pins = Pins.builder();
        for (String pin : pinned == null ? new String[0] : pinned.split(" ", -1)) {
            int[] numbers = Arrays.stream(pin.split("[,=]", -1))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            pins.pin(numbers[0], numbers[1], numbers[2]);
        }
        Setup setup = Setup.of(model, lattice).with(pins.build()).on(box, boundary.on(lattice), new BitSet());
        Network network = ((FiniteProblem) setup.pose(Noise.ROOT)).network();
        assertLaw(
                FiniteSampler.onBox(model, lattice, box, boundary).pins(pins.build()),
                network.size(),
                spins -> logWeight(network, spins));
    }

    private static double logWeight(Network network, int[] spins) {
        double total = 0;
        for (int vertex = 0; vertex < spins.length; vertex++) {
            total += network.weights(vertex).log(spins[vertex]);
            for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
                total += network.coupling(port).log(spins[vertex], spins[network.target(port)]) / 2;
            }
        }
        return total;
    }

    @ParameterizedTest
    @CsvSource({"0", "0.2"})
    void aBalancedSignedGraphHasItsLaw(double field) {
        SplittableRandom random = new SplittableRandom(3);
        int[] side = random.ints(10, 0, 2).toArray();
        double[] weights = Arrays.stream(WHEEL)
                .mapToDouble(edge -> random.nextDouble() * (side[edge[0]] == side[edge[1]] ? 1 : -1))
                .toArray();
        FiniteSampler.OnGraph builder = FiniteSampler.onGraph(Models.ising(0.6, field), Graph.of(10, WHEEL));
        IntStream.range(0, WHEEL.length).forEach(e -> builder.edgeWeight(WHEEL[e][0], WHEEL[e][1], weights[e]));
        assertLaw(
                builder,
                10,
                spins -> 2 * field * Arrays.stream(spins).sum()
                        + IntStream.range(0, WHEEL.length)
                                .mapToDouble(e -> spins[WHEEL[e][0]] == spins[WHEEL[e][1]] ? 1.2 * weights[e] : 0)
                                .sum());
    }

    @Test
    void fieldsMayFavourSeveralSpinsAndForbidOthers() {
        int[][] edges = {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}, {3, 4}};
        double no = Double.NEGATIVE_INFINITY;
        double[][] fields = {{0.5, 0, 1}, {0, 0, 0}, {no, 0, 0.3}, {0, 0.7, 0}, {0, no, 0}};
        FiniteSampler.OnGraph builder = FiniteSampler.onGraph(Models.potts(3, 0.8), Graph.of(5, edges));
        IntStream.range(0, 5).forEach(vertex -> builder.logField(vertex, fields[vertex]));
        assertLaw(
                builder,
                5,
                spins -> IntStream.range(0, 5)
                                .mapToDouble(v -> fields[v][spins[v]])
                                .sum()
                        + 0.8
                                * Arrays.stream(edges)
                                        .filter(e -> spins[e[0]] == spins[e[1]])
                                        .count());
    }

    @Test
    void aFrustratedCycleIsNamedAsTheCause() {
        assertThatThrownBy(FiniteSampler.onGraph(Models.ising(-0.2), Graph.of(10, WHEEL))
                        .method(Method.CLUSTER)::build)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("frustrated");
    }

    private static void assertLaw(FiniteSampler.Builder<?> builder, int sites, ToDoubleFunction<int[]> logWeight) {
        FiniteSampler sampler = builder.method(Method.CLUSTER).seed(1).build();
        Law law = new Law(sites, sampler.spins().count(), logWeight);
        for (int replica = 0; replica < SAMPLES; replica++) {
            byte[] values = sampler.sample(replica);
            law.add(IntStream.range(0, sites)
                    .map(site -> sampler.spins().indexOf(values[site]))
                    .toArray());
        }
        assertThat(law.pValue()).isGreaterThan(Mean.FALSE_ALARM);
    }
}
