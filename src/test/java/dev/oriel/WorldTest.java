package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.SpinSystem;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Work;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Cases;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldTest {
    private static final Lattice SQUARE = Lattice.square();

    /** The rule is part of the world format: none of these may ever change. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard-core,square,lambda=0.33         | lazy    | 1
            hard-core,square,lambda=0.34         | cftp    | 1
            ising,square,beta=0.06               | lazy    | 1
            ising,square,beta=0.065              | cftp    | 1
            ising,square,beta=0.434              | cluster | 0
            ising,z1,beta=2.1                    | cluster | 0
            ising,z5,beta=0.012                  | lazy    | 1
            potts,square,q=4;beta=0.8            | cftp    | 2
            potts,square,q=4;beta=0.81           | cluster | 0
            potts,square,q=7;beta=0.6            | cftp    | 1
            potts,square,q=7;beta=0.61           | cluster | 0
            potts,triangular,q=3;beta=0.3        | cftp    | 1
            colouring,square,q=8                 | cftp    | 2
            colouring,triangular,q=20            | cftp    | 1
            colouring,cubic,q=10                 | cftp    | 2
            monomer-dimer,square,lambda=0.19     | lazy    | 1
            monomer-dimer,square,lambda=0.21     | cftp    | 2
            monomer-dimer,triangular,lambda=0.2  | cftp    | 1
            """)
    void autoChooses(String system, String method, int radius) {
        WorldSpec spec =
                World.of(Reference.model(system), Reference.lattice(system), 1).spec();
        assertThat(spec.method() + " " + spec.radius()).isEqualTo(method + " " + radius);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"hard-core,square,lambda=0.5 | 1", "ising,square,beta=0.2 | 3", "colouring,square,q=8 | 2"})
    void lazyPicksTheLeastRadiusThatWorks(String system, int radius) {
        assertThat(World.builder(Reference.model(system), SQUARE)
                        .method(Method.LAZY)
                        .build()
                        .spec()
                        .radius())
                .isEqualTo(radius);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lazy", "cftp", "cluster"})
    void otherSeedsReplicasParametersAndPlacesAreUncorrelated(String method) {
        World world = World.builder(Models.ising(0.1), SQUARE)
                .method(Method.named(method))
                .seed(5)
                .build();
        Box box = Box.square(0, 0, 128);
        byte[] spins = world.window(box).toArray();
        List<Window> others = List.of(
                World.builder(world.spec()).seed(6).build().window(box),
                World.builder(world.spec()).seed(5 + (1L << 63)).build().window(box),
                World.builder(Models.ising(0.1001), SQUARE)
                        .method(Method.named(method))
                        .seed(5)
                        .build()
                        .window(box),
                world.replica(1).window(box),
                world.window(Box.square(1L << 32, 0, 128)),
                world.window(Box.square(0, -1L << 62, 128)));
        for (Window other : others) {
            byte[] theirs = other.toArray();
            Mean overlap = Mean.of(IntStream.range(0, 16)
                    .mapToDouble(band -> IntStream.range(1024 * band, 1024 * band + 1024)
                            .map(i -> spins[i] * theirs[i])
                            .average()
                            .orElseThrow())
                    .toArray());
            assertThat(overlap.agreesWith(0)).as("%s", overlap).isTrue();
        }
    }

    @Test
    void largeWindowsAreTheSameOnAnyNumberOfThreads() {
        for (Model model : List.of(Models.ising(0.3), Models.hardCore(0.25))) {
            Box box = Box.rectangle(Box.MAX_COORDINATE - 1499, -Box.MAX_COORDINATE, 1500, 1400);
            World world = World.builder(model, SQUARE).cacheBytes(0).build();
            assertThat(world.withThreads(5).window(box).indices())
                    .isEqualTo(world.withThreads(1).window(box).indices());
        }
    }

    @Test
    void extremeValuesWork() {
        Box box = Box.square(-3, -3, 40);
        for (Method method : List.of(Method.LAZY, Method.CFTP)) {
            assertThat(World.builder(Models.hardCore(0), SQUARE)
                            .method(method)
                            .build()
                            .window(box)
                            .toArray())
                    .containsOnly(0);
            assertThat(World.builder(Models.monomerDimer(0), SQUARE)
                            .method(method)
                            .build()
                            .window(box)
                            .toArray())
                    .containsOnly(0);
            assertThat(World.builder(Models.potts(1, 3), SQUARE)
                            .method(method)
                            .build()
                            .window(box)
                            .toArray())
                    .containsOnly(0);
            for (int radius = 1; radius <= 2; radius++) {
                assertThat(World.builder(Models.ising(0.4, 800), SQUARE)
                                .method(method)
                                .radius(radius)
                                .build()
                                .window(box)
                                .toArray())
                        .containsOnly(1);
                assertThat(World.builder(Models.ising(400, -4000), SQUARE)
                                .method(method)
                                .radius(radius)
                                .build()
                                .window(box)
                                .toArray())
                        .containsOnly(-1);
            }
        }
    }

    @Test
    void explainsReachAndFindsRemediesThatWork() {
        Explanation easy = Explanation.of(Models.hardCore(0.25), SQUARE);
        assertThat(easy.isWithinReach()).isTrue();
        assertThat(easy.branchingNumber()).isCloseTo(0.8, within(1e-12));
        assertThat(easy.zones()).extracting(Explanation.Zone::sphere).containsExactly(4, 8, 12, 16);

        Explanation hard = Explanation.of(Reference.widomRowlinson(20), SQUARE);
        assertThat(hard.isWithinReach()).isFalse();
        assertThat(hard.remedies())
                .extracting(Explanation.Remedy::change)
                .anyMatch(change -> change.contains("heavier neutral spin"));
        for (Explanation.Remedy remedy : hard.remedies()) {
            Window window = World.of(remedy.model(), SQUARE, 1).window(Box.square(0, 0, 40));
            SpinSystem tables = remedy.model().on(SQUARE);
            assertThat(window.toArray()).contains(-1, 0, 1);
            Box.square(0, 0, 39)
                    .forEach(site -> assertThat(tables.logInteraction(
                                    0,
                                    window.spins().indexOf(window.spinAt(site)),
                                    window.spins().indexOf(window.spinAt(site[0] + 1, site[1]))))
                            .isFinite());
        }
    }

    @Test
    void reportsItsWork() {
        World world = World.builder(Models.hardCore(0.25), SQUARE)
                .cacheBytes(20_000)
                .threads(1)
                .build();
        world.window(Box.square(0, 0, 256));
        world.spinAt(0, 0);
        world.spinAt(0, 1);
        world.spinAt(0, 2);
        Work work = world.work();
        assertThat(work.callsPerSite()).isBetween(1.3, 2.0);
        assertThat(work.depth()).isGreaterThan(3);
        assertThat(List.of(work.cacheHits(), work.cacheMisses(), work.evictions()))
                .allMatch(count -> count > 0);
    }

    @Test
    void aCachedQueryAllocatesNothing() {
        World world = World.of(Models.ising(0.3), SQUARE, 1);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int round = 0; round < 2; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100_000; i++) {
                world.spinAt(i % 200, i % 77);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).as("bytes for 100,000 queries").isLessThan(1000);
    }

    @Test
    void reportsProgressAndHonoursInterruption() {
        World world = World.builder(Models.ising(0.3), SQUARE).threads(2).build();
        Box box = Box.square(5, 5, 3000);
        assertThatThrownBy(() -> {
                    Thread caller = Thread.currentThread();
                    world.window(box, (done, total) -> caller.interrupt());
                })
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();

        List<Long> reports = new ArrayList<>();
        Window window = world.window(box, (done, total) -> reports.add(done));
        assertThat(reports).isSorted().endsWith(box.volume());
        assertThat(window.spinAt(77, 2999)).isEqualTo(World.of(world.spec()).spinAt(77, 2999));
    }

    @Test
    void samplesOnTheCallersExecutor() {
        World world = World.of(Cases.terrain(), SQUARE, 3);
        List<Runnable> queue = new ArrayList<>();
        CompletableFuture<Window> wanted = world.windowAsync(Box.square(0, 0, 8), queue::add);
        world.windowAsync(Box.square(1000, 0, 64), queue::add).cancel(true);
        assertThat(wanted).isNotDone();
        queue.forEach(Runnable::run);

        byte[] own = new byte[70];
        wanted.join().copyTo(own, 6);
        assertThat(own).endsWith(world.window(Box.square(0, 0, 8)).toArray());
        assertThat(world.work().sites())
                .as("the cancelled window was never sampled")
                .isLessThan(64 * 64);
    }

    @Test
    void refusesBadQueries() {
        World world = World.of(Models.ising(0.2), SQUARE, 1);
        assertThatThrownBy(() -> world.spinAt(1, 2, 3)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> world.spinAt(Box.MAX_COORDINATE + 1, 0)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> world.window(Box.square(0, 0, 1L << 40))).hasMessageContaining("2^30");
    }
}
