package dev.oriel.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.Method;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.WorldSpec;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.chunk.Store;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Deepening;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Mean;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule for the infinite cluster, and the worlds that rest on it. */
class OrderedPhaseTest {
    private static final Lattice SQUARE = Lattice.square();

    private static World.Builder ising(double beta) {
        return World.builder(Models.ising(beta), SQUARE).seed(1).threads(1);
    }

    /** Onsager and Yang's spontaneous magnetisation. */
    private static double magnetisation(double beta) {
        return Math.pow(1 - Math.pow(Math.sinh(2 * beta), -4), 0.125);
    }

    private static Mean overReplicas(World world, int count, Box box, ToDoubleFunction<Window> observable) {
        return Mean.of(IntStream.range(0, count)
                .mapToDouble(replica ->
                        observable.applyAsDouble(world.replica(replica).window(box)))
                .toArray());
    }

    private static double meanSpin(Window window) {
        byte[] spins = window.toArray();
        return IntStream.range(0, spins.length)
                .map(site -> spins[site])
                .average()
                .orElseThrow();
    }

    private static World withRadius(World world, int radius) {
        return World.of(WorldSpec.parse(world.spec().toText().replaceAll("radius *= *\\d+", "radius=" + radius)));
    }

    @Test
    void aLoneSpinFarAwayAgreesWithAWindowWiderThanTheRadius() {
        Box box = Box.rectangle(Box.MAX_COORDINATE - 500, -(1L << 50), 501, 130);
        Window window = ising(0.5).build().window(box);
        World cold = ising(0.5).cacheBytes(0).build();
        int downs = 0;
        for (long number = 0; downs < 8; number += 97) {
            long[] site = box.site(number);
            if (window.spinAt(site) < 0 || number % 50 == 0) {
                assertThat(cold.spinAt(site)).isEqualTo(window.spinAt(site));
                downs += window.spinAt(site) < 0 ? 1 : 0;
            }
        }
    }

    /** A window that is wider than the radius needs no anchor from elsewhere. */
    @Test
    void tilesThatTakeAnchorsFromOneAnotherAgreeWithAWideWindow() {
        World tiled = ising(0.48).build();
        for (int replica = 0; replica < 2; replica++) {
            Window wide = ising(0.48).build().replica(replica).window(Box.rectangle(0, 0, 640, 64));
            for (int x = 0; x < 640; x += 64) {
                Box tile = Box.square(x, 0, 64);
                Window part = tiled.replica(replica).window(tile);
                tile.forEach(site -> assertThat(part.spinAt(site)).isEqualTo(wide.spinAt(site)));
            }
        }
    }

    @Test
    void aTinyRadiusShowsTheBiasAndTheDefaultDoesNot() {
        World world = ising(0.5).build();
        Box box = Box.square(0, 0, 128);
        assertThat(overReplicas(world, 24, box, OrderedPhaseTest::meanSpin).agreesWith(magnetisation(0.5)))
                .isTrue();
        InfiniteProblem problem =
                (InfiniteProblem) Setup.of(world.model(), SQUARE).pose(Noise.ROOT);
        Sampler unchecked = new Deepening(new ClusterChain(new InfiniteMagnet(problem.mesh()), problem.traits(), 2, 1));
        double[] means = new double[8];
        Arrays.setAll(means, replica -> {
            byte[] ups = unchecked.fill(new Layer(Noise.ROOT.with(replica), new Store(0)), box);
            return IntStream.range(0, ups.length)
                    .map(site -> 2 * ups[site] - 1)
                    .average()
                    .orElseThrow();
        });
        assertThat(Mean.of(means).score(magnetisation(0.5))).isGreaterThan(10);
    }

    @Test
    void aSpecWhoseRadiusWouldGiveAWrongLawIsRefused() {
        World ordered = ising(0.5).build();
        assertThatThrownBy(() -> withRadius(ordered, 2))
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContaining("must be at least");
        WorldSpec warm = WorldSpec.parse(ordered.spec().toText().replace("beta=0.5", "beta=0.3"));
        assertThatThrownBy(() -> World.of(warm))
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContaining("must be 0");
    }

    /**
     * By duality, the number of finite clusters of width w falls as exp(-2 tau w), where tau is the surface tension, times
     * a power of w that goes over from -3 to -3/2. The count of the wider ones may be four standard errors beyond either.
     */
    @Test
    void theTailOfFiniteClustersFallsAsTheoryHasIt() {
        InfiniteMagnet magnet = new InfiniteMagnet(new Traits(Models.ising(0.5), SQUARE).mesh());
        Box box = Box.square(0, 0, 1280);
        Bonds bonds = Bonds.unknown(magnet.wiring(box), Anchors.NONE);
        new BondDynamics(bonds, Noise.ROOT).run(7, 0);
        Box inner = box.grow(-24);
        int[] narrowAndWide = new int[2];
        Clusters.forEach(bonds, cluster -> {
            if (cluster.size() >= 4 && cluster.width() >= 4 && inner.contains(box.site(cluster.found(0)))) {
                narrowAndWide[cluster.width() < 8 ? 0 : 1]++;
            }
        });
        double error = 4 * Math.sqrt(narrowAndWide[1]);
        assertThat((double) narrowAndWide[1])
                .isBetween(
                        narrowAndWide[0] * wideOverNarrow(-3) - error, narrowAndWide[0] * wideOverNarrow(-1.5) + error);
    }

    private static double wideOverNarrow(double power) {
        double tension = 2 * 0.5 + Math.log(Math.tanh(0.5));
        IntToDoubleFunction number = width -> Math.exp(-2 * tension * width) * Math.pow(width, power);
        return IntStream.range(8, 99).mapToDouble(number).sum()
                / IntStream.range(4, 8).mapToDouble(number).sum();
    }

    @Test
    void thePhaseChoosesTheMajority() {
        Box box = Box.square(-20, -20, 40);
        assertThat(meanSpin(ising(0.6).build().window(box))).isGreaterThan(0.9);
        World down = ising(0.6).phase(-1).build();
        assertThat(meanSpin(down.window(box))).isLessThan(-0.9);
        assertThat(down.spec().phase()).hasValue(-1);
        assertThat(World.of(down.spec()).window(box).toArray())
                .isEqualTo(down.window(box).toArray());
    }

    @Test
    void anAntiferromagnetHasThePhaseOnTheOriginsSublattice() {
        Box box = Box.square(-21, 8, 40);
        Window stripes = World.builder(Models.ising(0.6).withCouplings(1, -1), SQUARE)
                .phase(-1)
                .build()
                .window(box);
        Window checks = ising(-0.6).build().window(box);
        long[] sums = new long[2];
        box.forEach(site -> {
            sums[0] += stripes.spinAt(site) * (site[1] % 2 == 0 ? -1L : 1L);
            sums[1] += checks.spinAt(site) * ((site[0] + site[1]) % 2 == 0 ? 1L : -1L);
        });
        assertThat(Math.min(sums[0], sums[1]) / 1600.0).isGreaterThan(0.9);
    }

    /** Given an up spin, its neighbour's mean is (m + the neighbour correlation) / (1 + m). */
    @Test
    @Tag("slow")
    void aPinInAnOrderedPhaseConditionsItsNeighbours() {
        Pins.Builder pins = Pins.builder();
        Box grid = Box.square(0, 0, 20);
        grid.forEach(site -> pins.pin(12 * site[0], 12 * site[1], 1));
        Mean beside = overReplicas(ising(0.5).pins(pins.build()).build(), 150, Box.square(-1, -1, 240), window -> {
            double[] sum = {0};
            grid.forEach(site -> sum[0] +=
                    window.spinAt(12 * site[0] + 1, 12 * site[1]) + window.spinAt(12 * site[0], 12 * site[1] + 1));
            return sum[0] / 800;
        });
        double correlation =
                Reference.of("ising,square,beta=0.5;phase=up").get(1).value();
        assertThat(beside.agreesWith((magnetisation(0.5) + correlation) / (1 + magnetisation(0.5))))
                .isTrue();
        assertThat(beside.score(magnetisation(0.5))).isGreaterThan(10);
    }

    @Test
    void aTinyFieldChoosesThePhaseItself() {
        World world = World.builder(Models.ising(0.6, -1e-9), SQUARE).phase(1).build();
        assertThat(world.spec().radius()).isPositive();
        assertThat(world.spec().phase()).isEmpty();
        assertThat(meanSpin(world.window(Box.square(0, 0, 40)))).isLessThan(-0.9);
    }

    /** The default radius goes into the key, so a change here changes users' worlds. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ising,square,beta=0.5                   | 256
            ising,square,beta=3                     | 64
            ising,square,beta=3;couplings=1:0.01    | 834
            ising,triangular,beta=0.35              | 192
            ising,cubic,beta=0.5                    | 64
            potts,king,q=3;beta=0.8                 | 64
            autologistic,square,alpha=-4.6;beta=2.3 | 128
            ising,square,beta=2;h=0.001             | 0
            """)
    void theDefaultRadiusIsStable(String system, int radius) {
        assertThat(Reference.builder(system)
                        .method(Method.CLUSTER)
                        .build()
                        .spec()
                        .radius())
                .as(system)
                .isEqualTo(radius);
    }

    @Test
    @Tag("slow")
    void whatIsOutOfReachIsRefusedWithItsCause() {
        assertRefused(ising(0.5).method(Method.CLUSTER).radius(64), "must be at least");
        assertRefused(ising(0.3).method(Method.CLUSTER).radius(64), "must be 0");
        assertRefused(ising(0.442), "too near the transition", "torus");
        assertRefused(ising(0.6).pins(Pins.builder().pin(0, 0, -1).build()), "favour the phase down");
        assertRefused(
                ising(0.6).pins(Pins.builder().pin(0, 0, -1).pin(900, 0, 1).build()), "different phases");
        assertRefused(World.builder(Models.ising(9).withCouplings(1, 1e-4), SQUARE), "so unequal");
        assertThatThrownBy(() -> withRadius(ising(0.6).build(), 0)).hasMessageContaining("needs a radius");
    }

    private static void assertRefused(World.Builder builder, String... words) {
        assertThatThrownBy(builder::build)
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContainingAll(words);
    }
}
