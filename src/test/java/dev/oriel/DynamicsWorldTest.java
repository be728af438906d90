package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.model.Aging;
import dev.oriel.model.CustomModel;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Motif;
import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.AgedCases;
import dev.oriel.support.Cases;
import dev.oriel.support.Terrains;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Infinite worlds with an age. */
class DynamicsWorldTest {
    private static final Model OVERWORLD = AgedCases.read("examples/overworld.yaml");

    static List<Cases.Case> quick() {
        return AgedCases.plainWorlds().stream()
                .filter(sample -> sample.name().matches(".*r1.*(square|z1|king)|.*r2-terrain.*"))
                .filter(sample -> !sample.name().contains("antiferro"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("quick")
    void followsTheWrittenRule(Cases.Case sample) {
        World world = sample.builder().get().build();
        int dimension = world.lattice().dimension();
        int age = world.model().aging().age().orElseThrow();
        int radius = world.spec().radius();
        long[] centre = new long[dimension];
        Arrays.fill(centre, 1 - (1L << 61));
        Box box = Box.around(centre, dimension > 2 ? 1 : 6);
        int reach = radius > 1
                ? radius / 2 + 1
                : sample.name().contains("dimers") ? 6 : world.lattice().isBipartite() ? 2 : 4;
        PlainDynamics plain = new PlainDynamics(world.spec(), box.grow(reach * age + (radius > 1 ? 3 * radius : 1)));
        Window window = world.window(box);
        box.forEach(site -> assertThat(window.spinAt(site)).isEqualTo(plain.spinAt(site)));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("dev.oriel.support.AgedCases#plainWorlds")
    void soDoAll(Cases.Case sample) {
        followsTheWrittenRule(sample);
    }

    @ParameterizedTest
    @MethodSource("dev.oriel.support.AgedCases#worlds")
    void isTheMiddleOfALargeBox(Cases.Case sample) {
        WorldSpec spec = sample.builder().get().build().spec();
        if (spec.lattice().dimension() == 2 && !sample.name().contains("r1-dimers")) {
            Box middle = Box.square(-12, -12, 40);
            Box box = middle.grow((spec.lattice().isBipartite() ? 2 : 4)
                            * spec.model().aging().age().orElseThrow()
                    + (spec.radius() > 1 ? 24 : 2));
            FiniteSampler.OnBox finite = FiniteSampler.onBox(spec.model(), spec.lattice(), box, Boundary.FREE)
                    .pins(spec.pins())
                    .radius(spec.radius())
                    .seed(spec.seed());
            spec.fieldMap().ifPresent(finite::fieldMap);
            assertThat(finite.build().window(0).window(middle).toArray())
                    .isEqualTo(World.of(spec).window(middle).toArray());
        }
    }

    @Test
    void theNextAgeAndANearbyWeightMoveFewSites() {
        Box box = Box.square(0, 0, 128);
        byte[] spins = World.of(Models.potts(3, 1.5).withAge(20), Lattice.Z2, 1)
                .window(box)
                .toArray();
        for (Model nearby :
                List.of(Models.potts(3, 1.5).withAge(21), Models.potts(3, 1.501).withAge(20))) {
            byte[] others = World.of(nearby, Lattice.Z2, 1).window(box).toArray();
            assertThat(IntStream.range(0, spins.length)
                            .filter(site -> spins[site] != others[site])
                            .count())
                    .isBetween(1L, spins.length / 5L);
        }
    }

    @Test
    void pinsHoldAndTheirEffectEndsWithTheirCone() {
        Pins pins =
                Pins.builder().pin(0, 0, 0).pin(14, 0, 7).pin(1L << 60, 5, 4).build();
        World pinned = World.builder(OVERWORLD, Lattice.Z2).pins(pins).build();
        pins.forEach((site, spin) -> assertThat(pinned.spinAt(site)).isEqualTo(spin));
        Box beyond = Box.square(60, -20, 40);
        assertThat(pinned.window(beyond).toArray())
                .isEqualTo(World.of(OVERWORLD, Lattice.Z2, 0).window(beyond).toArray());
    }

    @Test
    void aMapMayForbidTheStartOverALargeArea() {
        Box sea = Box.square(0, 0, 60);
        double[] entries = new double[60 * 60 * 8];
        Arrays.setAll(entries, entry -> entry % 8 == 0 ? 0 : Double.NEGATIVE_INFINITY);
        World world = World.builder(OVERWORLD, Lattice.Z2)
                .fieldMap(FieldMap.of(sea, 8, entries))
                .build();
        assertThat(world.window(sea).toArray()).containsOnly(0);
    }

    @Test
    void aPatchOfOneWorldCanBePinnedIntoAnother() {
        Window source =
                World.builder(AgedCases.castle(), Lattice.Z2).radius(4).build().window(Box.square(0, 0, 64));
        int digest = 0;
        for (int side : new int[] {12, 20, 32, 40, 48, 64}) {
            Box patch = Box.square(0, 0, side);
            Pins.Builder pins = Pins.builder();
            patch.forEach(site -> pins.pin(site, source.spinAt(site)));
            World world = World.builder(AgedCases.castle().withAge(0), Lattice.Z2)
                    .radius(3)
                    .pins(pins.build())
                    .build();
            assertThat(world.window(patch).toArray())
                    .isEqualTo(source.window(patch).toArray());
            assertLegal(world.model(), world.window(patch.grow(66)));
            digest = 31 * digest + Arrays.hashCode(world.window(patch.grow(66)).toArray());
        }
        assertThat(digest).as("format 3 fixes the search's retreats").isEqualTo(1530428585);
    }

    private static void assertLegal(Model model, Window window) {
        SpinSystem system = model.on(Lattice.Z2);
        window.box().grow(-1).forEach(site -> {
            for (int direction = 0; direction < 4; direction += 2) {
                int far = window.spinAt(Lattice.Z2.neighbour(site, direction));
                assertThat(system.logInteraction(direction, window.spinAt(site), far))
                        .isFinite();
            }
        });
    }

    @Test
    void aMaskCutsTheStartsDimers() {
        Box box = Box.ofSize(8, 8);
        boolean[] keep = new boolean[64];
        Arrays.fill(keep, true);
        keep[3 * 8 + 3] = false;
        Model paired = Models.monomerDimer(2).withAging(Aging.NONE.withStart(Motif.of(new int[][] {{1, 2}})));
        for (int age : new int[] {0, 20}) {
            Window window = FiniteSampler.onBox(paired.withAge(age), Lattice.Z2, box, Boundary.FREE)
                    .mask(keep)
                    .radius(3)
                    .build()
                    .window(0);
            assertThat(window.spinAt(2, 3)).isNotEqualTo(1);
        }
    }

    @Test
    void aWallsDimersEndAtTheSitesThatArePresent() {
        boolean[] keep = new boolean[36];
        Arrays.fill(keep, true);
        keep[2 * 6] = false;
        Window window = FiniteSampler.onBox(
                        Models.monomerDimer(2).withAge(20), Lattice.Z2, Box.ofSize(6, 6), Boundary.fixed(1))
                .mask(keep)
                .radius(3)
                .build()
                .window(0);
        assertThat(IntStream.of(0, 1, 3, 4, 5).map(y -> window.spinAt(0, y))).containsOnly(2);
    }

    @Test
    void aFunctionMayForbidEverySpinOfADeletedSite() {
        Window window = FiniteSampler.onBox(Models.potts(3, 1).withAge(2), Lattice.Z2, Box.ofSize(2, 2), Boundary.FREE)
                .mask(new boolean[] {false, true, true, true})
                .field((site, spin) -> site[0] + site[1] > 0 && spin == 2 ? 0 : Double.NEGATIVE_INFINITY)
                .build()
                .window(0);
        assertThat(window.spinAt(1, 1)).isEqualTo(2);
        assertRefused(
                () -> FiniteSampler.onBox(Models.potts(3, 1).withAge(2), Lattice.Z2, Box.ofSize(2, 2), Boundary.FREE)
                        .field((site, spin) -> site[0] + site[1] > 0 ? 0 : Double.NEGATIVE_INFINITY)
                        .build(),
                "0,0");
    }

    @Test
    void aWalkPaysForEachBlockAboutOnce() {
        World world = World.builder(AgedCases.castle(), Lattice.Z2)
                .radius(4)
                .threads(1)
                .build();
        world.window(Box.square(0, 0, 32));
        long cold = world.work().calls();
        world.window(Box.square(32, 0, 32));
        assertThat(world.work().calls() - cold).isLessThan(cold / 2);
    }

    @Test
    void theDefaultsAreSavedInTheSpec() {
        WorldSpec terrain = World.of(OVERWORLD, Lattice.Z2, 1).spec();
        assertThat(terrain.radius()).isOne();
        assertThat(terrain.toText()).contains("format=3\n", "method=dynamics\n", "age=16\n", "start=3\n");
        assertThat(WorldSpec.parse(terrain.toText()))
                .isEqualTo(terrain)
                .isEqualTo(World.of(terrain).spec());
        assertThat(World.of(AgedCases.castle(), Lattice.Z2, 1).spec().radius()).isGreaterThan(3);
        assertThat(World.of(Models.ising(1).withAge(3), Lattice.Z2, 1).spec().toText())
                .doesNotContain("start");
        assertThat(World.of(Models.ising(0.1).withAge(3).withAging(Aging.NONE), Lattice.Z2, 1)
                        .spec()
                        .format())
                .isOne();
    }

    @Test
    void aRefusalOffersAnAgeLast() {
        for (Model model : List.of(Models.hardCore(9), AgedCases.shores())) {
            assertThatThrownBy(() -> World.of(model, Lattice.Z2, 1))
                    .isInstanceOf(BeyondReachException.class)
                    .hasMessageEndingWith("another law than equilibrium.");
            List<Explanation.Remedy> remedies =
                    Explanation.of(model, Lattice.Z2).remedies();
            assertThat(World.of(remedies.get(remedies.size() - 1).model(), Lattice.Z2, 1)
                            .method())
                    .isEqualTo(Method.DYNAMICS);
        }
    }

    @Test
    void badInputIsRefusedWithItsCause() {
        Model ising = Models.ising(1).withAge(4);
        Model pipes = AgedCases.read("examples/pipes.yaml").withAge(4);
        CustomModel endless = Models.custom()
                .spins("a", "b")
                .pattern(Motif.of(new int[][] {{0, 1}, {1, 1}}), 1)
                .build();
        Model roadsEnd = Models.custom()
                .sockets(new int[][] {{0, 0, 0, 0}, {1, 1, 0, 0}, {0, 0, 0, 0}})
                .build()
                .withAge(4)
                .withStart(0);
        assertRefused(() -> World.of(endless.withAge(4), Lattice.Z2, 1), "no periodic start");
        assertRefused(() -> World.of(Models.colouring(2).withAge(4), Lattice.Z2, 1), "nothing can move");
        assertRefused(() -> World.builder(pipes, Lattice.Z2).radius(1).build(), "nothing can move");
        assertRefused(
                () -> World.of(Models.hardCore(1).withAge(4).withStart(1), Lattice.Z2, 1),
                "breaks the model's own rules");
        assertRefused(
                () -> World.builder(roadsEnd, Lattice.Z2)
                        .radius(1)
                        .pins(Pins.builder().pin(3, 4, 1).build())
                        .build(),
                "cannot be mended around the site 3,4");
        assertRefused(() -> World.of(ising.withAge(2048), Lattice.Z2, 1), "at most 2047");
        assertRefused(
                () -> World.builder(Models.potts(20, 1).withAge(4), Lattice.Z2)
                        .radius(8)
                        .build(),
                "too many states");
        assertRefused(() -> World.builder(ising, Lattice.KING).radius(2).build(), "square and cubic lattices alone");
        assertRefused(() -> World.of(ising, Lattice.Z5, 1), "more than four dimensions");
        assertRefused(() -> World.builder(ising, Lattice.Z2).method(Method.CFTP).build(), "samples equilibrium");
        assertRefused(() -> World.builder(ising, Lattice.Z2).phase(1).build(), "name a start");
        assertRefused(
                () -> World.builder(Models.ising(0.1), Lattice.Z2)
                        .method(Method.DYNAMICS)
                        .build(),
                "needs an age");
        assertRefused(() -> World.of(Models.ising(0.1).withStart(1), Lattice.Z2, 1), "goes with an age");
        assertRefused(
                () -> FiniteSampler.onGraph(Models.colouring(2).withAge(1), Graph.of(2, new int[][] {{0, 1}}))
                        .build(),
                "nothing can move");
        assertRefused(
                () -> World.builder(OVERWORLD, Lattice.Z2)
                        .field((site, spin) -> spin == 3 && site[0] == 7 ? Double.NEGATIVE_INFINITY : 0)
                        .build()
                        .spinAt(0, 0),
                "function forbids the start's spin at 7,");
    }

    private static void assertRefused(ThrowingCallable call, String cause) {
        assertThatThrownBy(call).isInstanceOf(InvalidInputException.class).hasMessageContaining(cause);
    }

    @Test
    void someTerrainsRunWithinTheStatedBound() {
        IntStream.range(0, 12).forEach(DynamicsWorldTest::runTerrain);
    }

    @Tag("slow")
    @Test
    void allTerrainsDo() {
        IntStream.range(0, Terrains.COUNT).forEach(DynamicsWorldTest::runTerrain);
    }

    private static void runTerrain(int number) {
        World.Builder builder = World.builder(Terrains.numbered(number).withAge(16), Lattice.Z2)
                .seed(number)
                .threads(1);
        Explanation.Bound bound = builder.explain().bound().orElseThrow();
        World world = builder.build();
        assertThat(bound.chunk()).isEqualTo(Box.ofSize(32, 32));
        assertThat(world.spec().radius()).isOne();
        for (long place = 0; place < 4; place++) {
            long before = world.work().calls();
            world.window(Box.square(place * place * 32_000_000, -place * 3200, 32));
            assertThat(world.work().calls() - before).isBetween(1L, bound.updates());
        }
    }

    @Tag("slow")
    @Test
    void noGridShows() {
        World world = World.of(AgedCases.castle(), Lattice.Z2, 1);
        int period = world.spec().radius() + 1;
        Window window = world.window(Box.square(0, 0, 100L * period));
        int[][] counts = new int[world.spins().count()][period * period];
        window.box()
                .forEach(site -> counts[window.spinAt(site)][(int) (site[0] % period + site[1] % period * period)]++);
        List<int[]> common = Arrays.stream(counts)
                .filter(tile -> IntStream.of(tile).average().orElseThrow() > 500)
                .toList();
        assertThat(common).hasSizeGreaterThan(3).allSatisfy(tile -> {
            double mean = IntStream.of(tile).average().orElseThrow();
            assertThat(IntStream.of(tile)
                            .mapToDouble(count -> Math.abs(count / mean - 1))
                            .max()
                            .orElseThrow())
                    .isLessThan(0.2);
        });
    }
}
