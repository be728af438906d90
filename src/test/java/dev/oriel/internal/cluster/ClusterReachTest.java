package dev.oriel.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.FiniteSampler;
import dev.oriel.Method;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.noise.Noise;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The reach that docs/ferromagnets.md promises, with default settings, and the refusals beyond it. */
class ClusterReachTest {
    private static final Box TORUS = Box.ofSize(32, 32);

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ising,square,beta=0.45",
                "ising,square,beta=-0.45",
                "ising,square,beta=1000",
                "ising,square,beta=0.45;h=0.001",
                "ising,square,beta=1;h=0.001",
                "ising,triangular,beta=0.2829",
                "ising,honeycomb,beta=0.6782",
                "ising,king,beta=0.1959",
                "ising,cubic,beta=0.235",
                "potts,square,q=3;beta=1.0352",
                "potts,square,q=4;beta=1.1315"
            })
    void anOrderedWorldHasItsMajority(String system) {
        World world = Reference.builder(system).build();
        long[] size = world.lattice().dimension() == 2 ? new long[] {64, 64} : new long[] {16, 16, 16};
        Box box = Box.ofSize(size);
        Window window = world.window(box);
        int[] agreeing = {0};
        box.forEach(site -> {
            int flip = system.contains("=-") && (site[0] + site[1]) % 2 != 0 ? -1 : 1;
            agreeing[0] += flip * window.spinAt(site) == world.spec().phase().orElse(1) ? 1 : 0;
        });
        assertThat(world.method()).isEqualTo(Method.CLUSTER);
        assertThat((double) agreeing[0]).isGreaterThan(0.6 * box.volume());
    }

    @Test
    @Tag("slow")
    void aDozenMixedPinsHoldJustAboveTheTransition() {
        SplittableRandom random = new SplittableRandom(1);
        Pins.Builder pins = Pins.builder();
        IntStream.range(0, 12).forEach(pin -> pins.pin(5L * pin, random.nextInt(64), pin % 5));
        Window window = World.builder(Models.potts(5, 1.15), Lattice.Z2)
                .pins(pins.build())
                .build()
                .window(Box.ofSize(64, 64));
        pins.build().forEach((site, spin) -> assertThat(window.spinAt(site)).isEqualTo(spin));
    }

    @Test
    @Tag("slow")
    void aColdTorusIsSampled() {
        assertSampled(torus(Models.ising(0.8).withCouplings(1, 0.5)));
        assertSampled(torus(Models.ising(-0.6)));
        assertSampled(torus(Models.ising(0.6, 0.001)));
        assertSampled(torus(Models.ising(0.6)).pins(Pins.builder().pin(3, 3, -1).build()));
        int[][] edges = IntStream.range(0, 512)
                .mapToObj(e -> new int[] {e % 256, e < 256 ? e / 16 * 16 + (e + 1) % 16 : (e + 16) % 256})
                .toArray(int[][]::new);
        FiniteSampler.OnGraph graph = FiniteSampler.onGraph(Models.ising(1), Graph.of(256, edges));
        SplittableRandom random = new SplittableRandom(1);
        Arrays.stream(edges).forEach(edge -> graph.edgeWeight(edge[0], edge[1], random.nextBoolean() ? 0.3 : 0.9));
        assertSampled(graph);
    }

    private static FiniteSampler.OnBox torus(Model model) {
        return FiniteSampler.onBox(model, Lattice.Z2, TORUS, Boundary.PERIODIC);
    }

    /** In the cold, nearly every spin is as the one two sites along. */
    private static void assertSampled(FiniteSampler.Builder<?> builder) {
        FiniteSampler sampler = builder.build();
        byte[] spins = sampler.sample(0);
        assertThat(sampler.method()).isEqualTo(Method.CLUSTER);
        assertThat(IntStream.range(2, spins.length)
                        .filter(site -> spins[site] == spins[site - 2])
                        .count())
                .isGreaterThan(spins.length * 3L / 4);
    }

    /** Within a solid patch of pins all is settled, and the stall lies everywhere else. */
    @Test
    void aPatchOfPinsAgainstTheFieldHidesNoStall() {
        Pins.Builder pins = Pins.builder();
        Box.ofSize(16, 16, 16).forEach(site -> pins.pin(site, -1));
        Setup setup = Setup.of(Models.ising(0.5, 0.01).withCouplings(1, 1, 0.5), Lattice.Z3);
        InfiniteProblem problem = (InfiniteProblem) setup.with(pins.build()).pose(Noise.ROOT);
        assertThatThrownBy(() -> new ClusterEngine().sampler(problem, 0).pilot().run(1))
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContaining("different spins");
    }

    @Test
    void theTransitionIsKnownWhereTheLatticeIsASolvedOne() {
        // Onsager: sinh(2 beta Jx) sinh(2 beta Jy) = 1.
        double beta = 0.8
                / share(Models.ising(0.8).withCouplings(1, -0.5), Lattice.Z2).orElseThrow();
        assertThat(Math.sinh(2 * beta) * Math.sinh(beta)).isCloseTo(1, within(1e-9));
        assertThat(share(Models.ising(0.3).withCouplings(1, 1, 0, 1), Lattice.KING)
                        .orElseThrow())
                .isCloseTo(0.3 / (Math.log(3) / 4), within(1e-9));
        assertThat(share(Models.ising(0.3).withCouplings(1, 0, 1, 1), Lattice.KING))
                .isEmpty();
        assertThat(share(Models.ising(9).withCouplings(0, 1), Lattice.Z2)).hasValue(0);
    }

    private static OptionalDouble share(Model model, Lattice lattice) {
        return new Traits(model, lattice).criticalShare();
    }
}
