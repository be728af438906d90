package dev.oriel.internal.monotone;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Field;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.model.CustomModel;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever the two copies settle, by any of their paths, is the spin of the plain rule from a start between them. */
class SandwichTest {
    private static final double FORBIDDEN = Weights.FORBIDDEN;

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @EnumSource(names = {"Z1", "Z2", "Z3", "Z4", "TRIANGULAR", "KING", "HONEYCOMB"})
    void onLattices(Lattice lattice) {
        int compared = 0;
        for (int trial = 0; trial < 24; trial++) {
            long[] size = new long[lattice.dimension()];
            Arrays.setAll(
                    size, axis -> axis > 0 ? 14 - 2 * size.length : size.length == 1 ? 1100 : random.nextInt(11, 15));
            long far = trial % 2 == 0 ? 0 : Box.MAX_COORDINATE - 2000;
            Box region = Box.of(random.longs(size.length, far - 9, far).toArray(), size);
            int q = random.nextInt(2, 8);
            int start = random.nextInt(q);
            Mesh mesh = randomMesh(lattice, q, trial % 4, region, start);
            Noise noise = Noise.ROOT.with(trial);
            int sweeps = random.nextInt(1, 14);
            long[] words = IntStream.range(0, (int) region.volume())
                    .mapToObj(region::site)
                    .mapToLong(site -> noise.with(1).with(site, 1).word(site[0]))
                    .toArray();
            Network network = Enclosure.free(mesh, region, Enclosure.NOTHING).network();
            compared += assertAgree(
                    new MonotoneChain(mesh).run(noise, region, region, sweeps),
                    PlainHeatBath.run(network, start, orderIn(region, lattice), words, noise, sweeps));
        }
        assertThat(compared).isGreaterThan(400);
    }

    private static int[] orderIn(Box region, Lattice lattice) {
        return IntStream.range(0, (int) region.volume())
                .mapToObj(region::site)
                .filter(region.grow(-1)::contains)
                .sorted(Comparator.comparingLong(site ->
                        lattice.isBipartite() ? Arrays.stream(site).sum() & 1 : (site[0] & 1) + 2 * (site[1] & 1)))
                .mapToInt(site -> (int) region.indexOf(site))
                .toArray();
    }

    /** The conditions are none; pins; pins and noise; or pins and noise so strong that weights underflow. */
    private Mesh randomMesh(Lattice lattice, int q, int conditions, Box region, int pinned) {
        int band = random.nextInt(1, 4);
        double stiffness = random.nextDouble(0.5) / lattice.degree();
        CustomModel model = Models.custom()
                .field(random.doubles(q, 0.3, 3).toArray())
                .interaction(Ordered.matrix(
                        q, (s, t) -> Math.abs(s - t) > band ? 0 : StrictMath.exp(-stiffness * (s - t) * (s - t))))
                .build();
        Mesh mesh = Mesh.of(model.on(lattice), Enclosure.NOTHING);
        Pins.Builder pins = Pins.builder();
        random.longs(4, 0, region.volume()).forEach(site -> pins.pin(region.site(site), pinned));
        double[] levels =
                IntStream.range(0, q).mapToDouble(s -> 4.0 * s / q - 2).toArray();
        Field noise = Field.of(NoiseLayer.smooth(12, 2, conditions == 3 ? 3000 : 2, levels), Noise.ROOT);
        return conditions == 0
                ? mesh
                : mesh.conditioned(model.spins(), pins.build(), conditions == 1 ? List.of() : List.of(noise));
    }

    @Test
    void onGraphsAndBoxes() {
        int compared = 0;
        for (int trial = 0; trial < 200; trial++) {
            int q = random.nextInt(2, 7);
            int start = random.nextInt(q);
            Box box = Box.ofSize(random.nextInt(1, 20), random.nextInt(1, 20));
            Network network = trial % 2 == 0
                    ? randomGraph(q, start)
                    : Enclosure.free(randomMesh(Lattice.Z2, q, trial / 2 % 4, box, start), box, Enclosure.NOTHING)
                            .network();
            int[] order = IntStream.range(0, network.size())
                    .boxed()
                    .sorted(Comparator.comparingInt(vertex -> vertex % 2))
                    .mapToInt(vertex -> vertex)
                    .toArray();
            Noise noise = Noise.ROOT.with(trial);
            long[] words = IntStream.range(0, network.size())
                    .mapToLong(noise.with(1)::word)
                    .toArray();
            int sweeps = random.nextInt(1, 12);
            Frame frame = Frame.of(network);
            compared += assertAgree(
                    Sandwich.onNetwork(frame, ExtremeSpins.of(frame), noise).sweep(sweeps, 1),
                    PlainHeatBath.run(network, start, order, words, noise, sweeps));
        }
        assertThat(compared).isGreaterThan(5000);
    }

    /** It has a hub, edges that differ and are not symmetric, and vertices with gaps among their spins. */
    private Network randomGraph(int q, int allowed) {
        int size = random.nextInt(3, 60);
        Graph graph = Graph.of(
                size,
                IntStream.range(2, size)
                        .mapToObj(vertex -> new int[] {vertex, vertex % 3 == 0 ? 0 : random.nextInt(vertex)})
                        .toArray(int[][]::new));
        double scale = random.nextInt(4) == 0 ? 400 : 1;
        Weights[] weights = new Weights[size];
        Arrays.setAll(
                weights,
                vertex -> Weights.of(
                        q, s -> s != allowed && random.nextInt(6) == 0 ? FORBIDDEN : random.nextDouble(scale)));
        return Network.of(graph, weights, edge -> {
            double attraction = random.nextDouble(scale) / q;
            int band = random.nextInt(1, 4);
            return Coupling.of(q, (s, t) -> s - t > band || t - s > 2 ? FORBIDDEN : attraction * s * (t - 2));
        });
    }

    private static int assertAgree(byte[] settled, int[] plain) {
        assertThat(IntStream.range(0, plain.length).filter(site -> settled[site] >= 0 && settled[site] != plain[site]))
                .isEmpty();
        return (int) IntStream.range(0, plain.length)
                .filter(site -> settled[site] >= 0)
                .count();
    }

    /** One site wants to be 2 and its neighbour 0, and either must first give way, which takes about e^7 sweeps. */
    @Test
    void aTrapIsLeftWithoutAWideHalo() {
        CustomModel model = Ordered.levels(3, 1);
        Box pair = Box.ofSize(2, 1);
        Pins.Builder wall = Pins.builder();
        pair.grow(1).forEach(site -> {
            if (!pair.contains(site)) {
                wall.pin(site, 1);
            }
        });
        Field map = Field.of(FieldMap.of(pair, 3, new double[] {0, 0, 7, 7, 0, 0}), model.spins());
        MonotoneChain chain = new MonotoneChain(Mesh.of(model.on(Lattice.Z2), Enclosure.NOTHING)
                .conditioned(model.spins(), wall.build(), List.of(map)));
        int settled = 0;
        for (int trial = 0; trial < 8; trial++) {
            Noise noise = Noise.ROOT.with(trial);
            byte[] spins = chain.run(noise, pair, new Effort(256, 1));
            if (!Chain.hasMarks(spins)) {
                assertThat(spins).isEqualTo(chain.run(noise, pair, pair.grow(1), 50_000));
                settled++;
            }
        }
        assertThat(settled).isGreaterThanOrEqualTo(6);
    }

    @Test
    void theOrderIsThatOfEveryTwoByTwoMinor() {
        int ordered = 0;
        for (int trial = 0; trial < 3000; trial++) {
            int q = random.nextInt(2, 5);
            double[][] a = Ordered.matrix(q, (s, t) -> Math.max(0, random.nextInt(4) + 1 - Math.abs(s - t)));
            boolean[] holds = {true};
            Box.ofSize(q, q, q, q).forEach(spins -> {
                int[] s = Arrays.stream(spins).mapToInt(Math::toIntExact).toArray();
                holds[0] &=
                        s[0] >= s[1] || s[2] >= s[3] || a[s[0]][s[2]] * a[s[1]][s[3]] >= a[s[0]][s[3]] * a[s[1]][s[2]];
            });
            assertThat(SpinOrder.isKeptBy(Coupling.of(q, (s, t) -> StrictMath.log(a[s][t]))))
                    .isEqualTo(holds[0]);
            ordered += holds[0] ? 1 : 0;
        }
        assertThat(ordered).isBetween(300, 2900);
    }
}
