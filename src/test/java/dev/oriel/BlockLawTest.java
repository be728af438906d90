package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.space.Box;
import dev.oriel.support.Mean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Blocks, and colourings at radius 2, have the law that {@code elimination} has on boxes several blocks wide. */
class BlockLawTest {
    /** Rarer outcomes are pooled. */
    private static final int LEAST_SEEN = 30;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,triangular,lambda=1.2   | 1 | 1200 | 12 | 9 | free       | pins map mask
            monomer-dimer,square,lambda=1.2   | 1 |  800 | 10 | 6 | fixed:0    | pins map
            colouring,triangular,q=10         | 2 |  800 |  7 | 4 | free       | map
            """)
    void smallBlocks(
            String system, int radius, int samples, int width, int height, String boundary, String conditions) {
        Scene scene = new Scene(system, Box.ofSize(width, height), boundary, conditions);
        List<int[]> tested = draw(
                scene, scene.finite().method(PlainBlocksTest.method(system)).radius(radius), samples);
        List<int[]> exact = draw(scene, scene.finite().method(Method.ELIMINATION), 4 * samples);
        List<ToIntFunction<int[]>> statistics = statistics(scene);
        for (int i = 0; i < statistics.size(); i++) {
            assertThat(pValue(statistics.get(i), tested, exact))
                    .as("statistic %d", i)
                    .isGreaterThan(Mean.FALSE_ALARM / statistics.size());
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,triangular,lambda=2     | 2 | 1200 | 16 | 12 | free          | pins
            hard-core,king,lambda=1.2         | 2 |  800 | 16 | 12 | free          | mask
            ising,triangular,beta=-0.3        | 1 | 1200 | 12 |  7 | free,periodic | map
            monomer-dimer,square,lambda=2.5   | 2 |  800 | 14 | 10 | free          | pins
            pipes,square                      | 2 | 1200 | 12 |  4 | fixed:0       | map
            colouring,king,q=15               | 2 | 3000 |  7 |  4 | free          | map mask
            """)
    void largeBlocks(
            String system, int radius, int samples, int width, int height, String boundary, String conditions) {
        smallBlocks(system, radius, samples, width, height, boundary, conditions);
    }

    private static List<int[]> draw(Scene scene, FiniteSampler.OnBox builder, int samples) {
        FiniteSampler sampler = builder.seed(11).build();
        return LongStream.range(0, samples)
                .mapToObj(replica -> scene.indices(sampler.window(replica)))
                .toList();
    }

    /** How many sites have spin 0; the spins of each pair of sites a few steps apart; and how many pairs are equal. */
    private static List<ToIntFunction<int[]>> statistics(Scene scene) {
        List<ToIntFunction<int[]>> statistics = new ArrayList<>();
        statistics.add(
                spins -> (int) Arrays.stream(spins).filter(spin -> spin == 0).count());
        int width = (int) scene.box.size(0);
        for (int lag : new int[] {1, 2, width, 2 * width + 1}) {
            int pairs = (int) scene.box.volume() - lag;
            for (int site = 0; site < pairs; site++) {
                int first = site;
                statistics.add(spins -> scene.q * spins[first] + spins[first + lag]);
            }
            statistics.add(spins -> {
                int equal = 0;
                for (int site = 0; site < pairs; site++) {
                    equal += spins[site] == spins[site + lag] ? 1 : 0;
                }
                return equal;
            });
        }
        return statistics;
    }

    /** Pearson's test that a statistic has one law in two sets of samples. */
    private static double pValue(ToIntFunction<int[]> statistic, List<int[]> first, List<int[]> second) {
        Map<Integer, int[]> tally = new TreeMap<>();
        first.forEach(spins -> tally.computeIfAbsent(statistic.applyAsInt(spins), any -> new int[2])[0]++);
        second.forEach(spins -> tally.computeIfAbsent(statistic.applyAsInt(spins), any -> new int[2])[1]++);
        double share = (double) first.size() / (first.size() + second.size());
        double sum = 0;
        int cells = 0;
        int[] pool = new int[2];
        for (int[] counts : tally.values()) {
            Arrays.setAll(pool, side -> pool[side] + counts[side]);
            int seen = pool[0] + pool[1];
            if (seen >= LEAST_SEEN) {
                sum += Math.pow(pool[0] - share * seen, 2) / (seen * share * (1 - share));
                cells++;
                Arrays.fill(pool, 0);
            }
        }
        return ChiSquaredDistribution.of(cells).survivalProbability(sum);
    }
}
