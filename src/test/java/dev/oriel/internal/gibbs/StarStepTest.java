package dev.oriel.internal.gibbs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.bounds.Bounds;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.space.Graph;
import dev.oriel.support.RandomModels;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StarStepTest {
    private static final int SIZE = 12;

    /** On random graphs, with triangles, pins, hard edges and extreme weights. */
    @Test
    void aStarGivesWhatItsBallGivesToTheLastBit() {
        int filtered = 0;
        for (int seed = 0; seed < 1500; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Instance instance = new Instance(RandomModels.on(graph(random), 2, random));
            byte[] spins = new byte[SIZE];
            boolean[] inRepair = new boolean[SIZE];
            for (int vertex = 0; vertex < SIZE; vertex++) {
                inRepair[vertex] = vertex == 0 || random.nextInt(3) == 0;
                spins[vertex] = (byte) (random.nextBoolean() && mayBeOne(instance, vertex, spins) ? 1 : 0);
            }
            byte[] ballSpins = spins.clone();
            StarStep star = new StarStep(instance, spins, inRepair);
            if (instance.firstNotPermissive() >= 0 || !star.moveTo(0, seed % 2)) {
                continue;
            }
            Step ball = BallStep.around(instance, 0, seed % 2, new Bounds(), ballSpins, inRepair);
            assertThat(star.isSurrounded()).isEqualTo(ball.isSurrounded());
            if (!star.isSurrounded()) {
                filtered++;
                assertThat(List.of(star.least(), star.actual()))
                        .as("seed %d", seed)
                        .isEqualTo(List.of(ball.least(), ball.actual()));
                assertThat(suspects(star, instance, inRepair)).isEqualTo(suspects(ball, instance, inRepair));
            }
            star.redraw(Noise.ROOT.with(seed).stream());
            ball.redraw(Noise.ROOT.with(seed).stream());
            assertThat(spins).as("seed %d", seed).isEqualTo(ballSpins);
        }
        assertThat(filtered).isGreaterThan(300);
    }

    private static Graph graph(SplittableRandom random) {
        return Graph.of(
                SIZE,
                IntStream.range(0, SIZE * SIZE)
                        .filter(pair -> pair / SIZE < pair % SIZE && random.nextInt(4) == 0)
                        .mapToObj(pair -> new int[] {pair / SIZE, pair % SIZE})
                        .toArray(int[][]::new));
    }

    private static boolean mayBeOne(Instance instance, int vertex, byte[] spins) {
        long allowed = instance.weights(vertex).allowed();
        for (int port = 0; port < instance.neighbours(vertex).length; port++) {
            allowed &= instance.couplings(vertex)[port].compatibleWith(spins[instance.neighbours(vertex)[port]]);
        }
        return SpinSets.has(allowed, 1);
    }

    private static List<Integer> suspects(Step step, Instance instance, boolean[] inRepair) {
        List<Integer> suspects = new ArrayList<>();
        step.forEachOnBoundary(suspects::add);
        return suspects.stream()
                .filter(vertex -> !inRepair[vertex] && !instance.weights(vertex).isPinned())
                .distinct()
                .toList();
    }
}
