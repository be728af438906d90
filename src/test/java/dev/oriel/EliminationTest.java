package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.model.Models;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code elimination} adds to the contract in {@link FiniteLawTest}: any coupling, and systems too large to list. */
class EliminationTest {
    private static final Lattice SQUARE = Lattice.square();

    private static Graph graph(int vertices, int edges, IntFunction<int[]> edge) {
        return Graph.of(vertices, IntStream.range(0, edges).mapToObj(edge).toArray(int[][]::new));
    }

    @Test
    void autoIsUniformOverTheColouringsOfSmallSystems() {
        Graph path = graph(3, 2, i -> new int[] {i, i + 1});
        Graph petersen = graph(10, 15, i -> new int[] {i % 10, i < 5 ? (i + 1) % 5 : i < 10 ? 5 + (i + 2) % 5 : i - 5});
        assertUniform(FiniteSampler.onGraph(Models.colouring(2), path), 2);
        assertUniform(FiniteSampler.onGraph(Models.colouring(3), petersen), 120);
        assertUniform(FiniteSampler.onBox(Models.colouring(3), SQUARE, Box.ofSize(3, 3), Boundary.FREE), 246);
    }

    private static void assertUniform(FiniteSampler.Builder<?> builder, int configurations) {
        FiniteSampler sampler = builder.build();
        long[] counts = IntStream.range(0, 8000)
                .mapToObj(replica -> Arrays.toString(sampler.sample(replica)))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .values()
                .stream()
                .mapToLong(Long::longValue)
                .toArray();
        assertThat(counts).hasSize(configurations);
        assertThat(ChiSquareTest.withDefaults().test(counts).getPValue()).isGreaterThan(Mean.FALSE_ALARM);
    }

    @ParameterizedTest
    @CsvSource({"square, 2, 3", "square, 2, 101", "king, 3, 4"})
    void findsWhenNoConfigurationExists(String lattice, int colours, int side) {
        assertThatThrownBy(
                        FiniteSampler.onBox(
                                Models.colouring(colours),
                                Lattice.named(lattice),
                                Box.ofSize(side, side),
                                Boundary.PERIODIC)::build)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("no configuration exists");
    }

    /** The ground states of a frustrated ring have one unsatisfied edge, and weigh exp(-2e6) beside an impossible best. */
    @Test
    void hugeFrustratedCouplingsLoseNoWeight() {
        assertUniform(
                FiniteSampler.onGraph(Models.ising(-1e6), graph(7, 7, i -> new int[] {i, (i + 1) % 7}))
                        .method(Method.ELIMINATION),
                14);
    }

    /** A star holds one dimer or none, so each leaf has one with chance lambda / (1 + leaves * lambda). */
    @Test
    void dimersOnAHubAreSolvedThroughAChain() {
        Graph star = graph(301, 300, leaf -> new int[] {0, leaf + 1});
        FiniteSampler sampler = FiniteSampler.onGraph(Models.monomerDimer(0.01), star)
                .method(Method.ELIMINATION)
                .build();
        double[] counts = new double[2000];
        double[] early = new double[counts.length];
        for (int replica = 0; replica < counts.length; replica++) {
            byte[] dimers = sampler.sample(replica);
            counts[replica] = IntStream.range(0, 300).map(edge -> dimers[edge]).sum();
            early[replica] = IntStream.range(0, 100).map(edge -> dimers[edge]).sum();
        }
        assertThat(counts).containsOnly(0, 1);
        assertThat(Mean.of(counts).agreesWith(0.75)).isTrue();
        assertThat(Mean.of(early).agreesWith(0.25)).isTrue();
    }

    @Test
    void agreesWithOnsagerInTheMiddleOfAStrip() {
        Box strip = Box.ofSize(13, 40);
        FiniteSampler sampler = FiniteSampler.onBox(Models.ising(0.2), SQUARE, strip, Boundary.FREE)
                .method(Method.ELIMINATION)
                .build();
        Reference onsager = Reference.of("ising,square,beta=0.2").get(0);
        Mean mean = Mean.of(IntStream.range(0, 600)
                .mapToDouble(replica -> onsager.measure(sampler.window(replica).window(strip.grow(-4)), 1))
                .toArray());
        assertThat(mean.agreesWith(onsager.value())).as("%s", mean).isTrue();
    }

    @Test
    void takesAPlanarMapOfAHundredRegionsWithFourColours() {
        // A triangulated strip, five regions wide.
        Graph map = graph(111, 3 * 105, i -> new int[] {i / 3, i / 3 + new int[] {1, 5, 6}[i % 3]});
        FiniteSampler sampler = FiniteSampler.onGraph(Models.colouring(4), map).build();
        byte[] colours = sampler.sample(0);
        assertThat(sampler.method()).isEqualTo(Method.ELIMINATION);
        assertThat(IntStream.range(0, map.edgeCount()))
                .allMatch(edge -> colours[map.source(edge)] != colours[map.target(edge)]);
    }

    @Test
    void refusesAWideSystemBeforeFillingAnyTable() {
        assertThatThrownBy(FiniteSampler.onBox(Models.ising(0.1), SQUARE, Box.ofSize(40, 40), Boundary.FREE)
                        .method(Method.ELIMINATION)::build)
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContainingAll("too wide", "method cftp");
    }
}
