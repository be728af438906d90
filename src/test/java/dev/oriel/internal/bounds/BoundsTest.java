package dev.oriel.internal.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.internal.gibbs.Instance;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Graph;
import dev.oriel.support.RandomModels;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** On random models, graphs and patterns, the bounds lie below the marginal under every boundary, by enumeration. */
class BoundsTest {
    @Test
    void boundsAreTrueLowerBoundsAndExactOnceTheBoundaryIsKnown() {
        Bounds bounds = new Bounds();
        int[] boundaries = {0};
        for (int seed = 0; seed < 1500; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int q = random.nextInt(2, 5);
            Ball ball = Ball.around(
                            new Instance(RandomModels.on(graph(random, q == 2 ? 11 : 7), q, random)),
                            0,
                            random.nextInt(1, 4),
                            64)
                    .ball();
            byte[] pattern = ball.freePattern();
            for (int site = 1; site < pattern.length; site++) {
                int spin = random.nextInt(3 * q);
                pattern[site] = spin < q && SpinSets.has(ball.weights(site).allowed(), spin) ? (byte) spin : Ball.FREE;
            }
            double[] chosen = bounds.lower(ball, ball.radius(), pattern);
            double[] byRatios = RatioBounds.lower(ball, pattern, ball.radius() > 1);
            String name = "seed " + seed;
            fill(ball, pattern.clone(), 0, true, full -> {
                double[] exact = marginal(ball, full);
                if (!Double.isNaN(exact[0])) {
                    boundaries[0]++;
                    assertThat(bounds.lower(ball, ball.radius(), full)).as(name).containsExactly(exact, within(1e-10));
                    assertThat(IntStream.range(0, q))
                            .as(name)
                            .allMatch(s -> chosen[s] <= exact[s] + 1e-10 && byRatios[s] <= exact[s] + 1e-10);
                }
            });
        }
        assertThat(boundaries[0]).isGreaterThan(5000);
    }

    private static Graph graph(SplittableRandom random, int size) {
        return Graph.of(
                size,
                IntStream.range(0, size + 2)
                        .mapToObj(edge -> edge % (size - 1) + 1)
                        .map(vertex -> new int[] {random.nextInt(vertex), vertex})
                        .toArray(int[][]::new));
    }

    /** Tries every allowed spin at the free sites of the sphere, or at those inside it. */
    private static void fill(Ball ball, byte[] pattern, int site, boolean sphere, Consumer<byte[]> action) {
        if (site == pattern.length) {
            action.accept(pattern);
        } else if (pattern[site] != Ball.FREE || (ball.distance(site) == ball.radius()) != sphere) {
            fill(ball, pattern, site + 1, sphere, action);
        } else {
            for (long left = ball.weights(site).allowed(); left != 0; left = SpinSets.rest(left)) {
                pattern[site] = (byte) SpinSets.first(left);
                fill(ball, pattern, site + 1, sphere, action);
            }
            pattern[site] = Ball.FREE;
        }
    }

    private static double[] marginal(Ball ball, byte[] given) {
        double[] logs = new double[ball.spins()];
        Arrays.fill(logs, Weights.FORBIDDEN);
        fill(ball, given.clone(), 0, false, spins -> {
            double log = 0;
            for (int site = 0; site < spins.length; site++) {
                for (int which = 0; given[site] == Ball.FREE && which < ball.neighbours(site).length; which++) {
                    int other = ball.neighbours(site)[which];
                    log += ball.couplings(site)[which].log(spins[site], spins[other])
                            / (given[other] == Ball.FREE ? 2 : 1);
                }
                log += given[site] == Ball.FREE ? ball.weights(site).log(spins[site]) : 0;
            }
            logs[spins[0]] = Weights.logSum(logs[spins[0]], log);
        });
        double total = Arrays.stream(logs).reduce(Weights::logSum).orElseThrow();
        return Arrays.stream(logs).map(log -> Math.exp(log - total)).toArray();
    }
}
