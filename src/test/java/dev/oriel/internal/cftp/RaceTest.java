package dev.oriel.internal.cftp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import dev.oriel.support.RandomModels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RaceTest {
    /** Vertex 0 races over four edges, or over up to four stars that share their tips as on the square lattice. */
    @Test
    void theCarriedSetHoldsEveryPossibleWinner() {
        int[] byKernel = new int[3];
        for (int seed = 0; seed < 500; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int stars = seed % 3 == 0 ? 0 : seed % 3 == 1 ? 4 : random.nextInt(1, 4);
            Network network = RandomModels.on(neighbourhood(stars), random.nextInt(2, 9), random);
            boolean[] odd =
                    stars == 0 ? new boolean[network.size()] : network.oddSide().orElseThrow();
            RaceSystem system = RaceSystem.whole(network, odd, seed % 3 > 0, seed % 4 == 0 ? Double.MAX_VALUE : 0);
            if (network.weights(0).isPinned()) {
                continue;
            }
            Racer racer = system.sweep.get(0).racer();
            byKernel[racer.factoring != null ? 0 : racer.isColouring(racer.node) ? 1 : 2]++;
            long[] sets = new long[network.size()];
            Race race = new Race(system, sets);
            for (int trial = 0; trial < 16; trial++) {
                drawSets(network, odd, sets, random);
                long noise = random.nextLong();
                long winners = winners(race, racer, noise, sets, 1);
                // The first update fills a table's rows, and the second uses them.
                kept(race, racer, noise, sets);
                assertThat(winners & ~kept(race, racer, noise, sets))
                        .as("seed %d, trial %d", seed, trial)
                        .isZero();
            }
        }
        assertThat(Arrays.stream(byKernel)).as("cases for each kernel").allMatch(count -> count > 20);
    }

    /** A pilot reads these sets, so they must be neither looser nor tighter. */
    @Test
    void multipliedStarsKeepTheSetsOfTheGeneralBounds() {
        int undecided = 0;
        for (int seed = 0; seed < 600; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Network network = RandomModels.on(neighbourhood(random.nextInt(1, 5)), random.nextInt(2, 6), random);
            boolean[] odd = network.oddSide().orElseThrow();
            RaceSystem system = RaceSystem.whole(network, odd, true, Double.MAX_VALUE);
            Racer racer = system.sweep.get(0).racer();
            long[] sets = new long[network.size()];
            Race race = new Race(system, sets);
            for (int trial = 0;
                    trial < 16 && racer.multiplies && !network.weights(0).isPinned();
                    trial++) {
                drawSets(network, odd, sets, random);
                long noise = random.nextLong();
                long kept = kept(race, racer, noise, sets);
                if (kept != 0) {
                    assertThat(kept).as("seed %d", seed).isEqualTo(race.survivors(0, racer, noise));
                }
                undecided += Long.bitCount(kept) > 1 ? 1 : 0;
            }
        }
        assertThat(undecided).isGreaterThan(200);
    }

    private static long kept(Race race, Racer racer, long noise, long[] sets) {
        try {
            race.update(new Batch(0, 1, 1, racer), new long[] {noise}, 0);
            return sets[0];
        } catch (InvalidInputException nothingFeasible) {
            return 0;
        }
    }

    private static Graph neighbourhood(int stars) {
        List<int[]> edges = new ArrayList<>();
        for (int star = 1; star <= (stars == 0 ? 4 : stars); star++) {
            edges.add(new int[] {0, star});
        }
        for (int star = 1; star <= stars; star++) {
            edges.addAll(List.of(new int[] {star, stars + 2 * star - 1}, new int[] {star, stars + 2 * star}, new int[] {
                star, stars + 2 * star + 1 - (star == 4 ? 8 : 0)
            }));
        }
        return Graph.of(edges.stream().mapToInt(edge -> edge[1]).max().orElseThrow() + 1, edges.toArray(int[][]::new));
    }

    /** Leaves at most some dozens of combinations. */
    private static void drawSets(Network network, boolean[] odd, long[] sets, SplittableRandom random) {
        int combinations = 1;
        for (int i = 0, shift = random.nextInt(sets.length); i < sets.length; i++) {
            int vertex = (i + shift) % sets.length;
            do {
                boolean wide = !odd[vertex] && combinations < 12 && random.nextBoolean();
                sets[vertex] = network.weights(vertex).allowed()
                        & (wide ? random.nextLong() : 1L << random.nextInt(network.spins()));
            } while (sets[vertex] == 0);
            combinations *= Long.bitCount(sets[vertex]);
        }
    }

    private static long winners(Race race, Racer racer, long noise, long[] sets, int vertex) {
        if (vertex == sets.length) {
            return race.winner(0, racer, noise);
        }
        long set = sets[vertex];
        long winners = 0;
        for (long left = set; left != 0; left = SpinSets.rest(left)) {
            sets[vertex] = Long.lowestOneBit(left);
            winners |= winners(race, racer, noise, sets, vertex + 1);
        }
        sets[vertex] = set;
        return winners;
    }

    @Test
    void aQuickLogarithmIsWithinItsError() {
        new SplittableRandom(1)
                .doubles(10_000, -230, 230)
                .forEach(log -> assertThat(Gumbel.quickLog(Math.exp(log))).isCloseTo(log, within(Gumbel.ERROR / 10)));
    }

    @Test
    void quickGumbelIsWithinItsError() {
        SplittableRandom random = new SplittableRandom(1);
        double worst = 0;
        for (int i = 0; i < 500_000; i++) {
            long word = random.nextLong() >> (i % 24);
            worst = Math.max(worst, Math.abs(Gumbel.quick(word) - Gumbel.exact(word)));
        }
        assertThat(worst).isLessThan(Gumbel.ERROR);
    }
}
