package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** One verdict for every seed, on the real problem; and advice that works. */
class PlannerTest {
    private static final Lattice SQUARE = Lattice.square();

    private static FieldMap uniform(int side, double entry) {
        return FieldMap.of(
                Box.square(0, 0, side),
                1,
                DoubleStream.generate(() -> entry).limit((long) side * side).toArray());
    }

    @Test
    void aMapThatTakesLazyPastItsReachMovesEverySeedToAnotherMethod() {
        for (int seed = 1; seed <= 8; seed++) {
            World world = World.builder(Models.hardCore(0.25), SQUARE)
                    .fieldMap(uniform(32, 1.2))
                    .seed(seed)
                    .build();
            assertThat(world.method()).isEqualTo(Method.CFTP);
            assertThat(world.window(Box.square(0, 0, 32)).toArray()).containsOnly(0, 1);
            assertThat(world.changeOfMethod().orElseThrow())
                    .contains("cftp at radius 1 in place of lazy", "every site");
        }
        assertThat(World.builder(Models.hardCore(0.25), SQUARE)
                        .fieldMap(uniform(32, -1))
                        .build()
                        .method())
                .isEqualTo(Method.LAZY);
    }

    @Test
    void thePilotFindsOneHardPatchInALargeMap() {
        Box map = Box.square(-700, 300, 400);
        Box patch = Box.square(-420, 330, 40);
        double[] entries = new double[(int) map.volume()];
        patch.forEach(site -> entries[(int) map.indexOf(site)] = 3);
        assertThatThrownBy(World.builder(Models.hardCore(0.2), Lattice.TRIANGULAR)
                        .method(Method.CFTP)
                        .fieldMap(FieldMap.of(map, 1, entries))::build)
                .isInstanceOf(BeyondReachException.class)
                .hasMessageMatching(".* near -(3[89]\\d|4[01]\\d),3[3-6]\\d, .*");
    }

    @Test
    void aSmallColdTorusInAFieldWorksForEverySeed() {
        Set<Method> methods = new HashSet<>();
        for (int seed = 1; seed <= 4; seed++) {
            FiniteSampler sampler = FiniteSampler.onBox(
                            Models.ising(0.6, 0.001), SQUARE, Box.ofSize(8, 8), Boundary.PERIODIC)
                    .seed(seed)
                    .build();
            methods.add(sampler.method());
            assertThat(sampler.sample(0)).hasSize(64);
        }
        assertThat(methods).hasSize(1).doesNotContain(Method.CFTP);
    }

    @Test
    void aPinNearTheTransitionIsHonoured() {
        World world = World.builder(Models.ising(0.434), SQUARE)
                .pins(Pins.builder().pin(1, 1, -1).build())
                .build();
        assertThat(world.spinAt(1, 1)).isEqualTo(-1);
    }

    @Test
    void allSixteenEdgeTilesAreSampled() {
        int[][] sockets = IntStream.range(0, 16)
                .mapToObj(tile ->
                        IntStream.range(0, 4).map(side -> tile >> side & 1).toArray())
                .toArray(int[][]::new);
        Window tiles =
                World.of(Models.custom().sockets(sockets).build(), SQUARE, 1).window(Box.square(0, 0, 9));
        Box.square(0, 0, 8).forEach(site -> {
            int[] own = sockets[tiles.spinAt(site)];
            assertThat(sockets[tiles.spinAt(site[0] + 1, site[1])][1]).isEqualTo(own[0]);
            assertThat(sockets[tiles.spinAt(site[0], site[1] + 1)][3]).isEqualTo(own[2]);
        });
    }

    /** Release 1 gave up on some replicas of this, and finished others. */
    @Test
    void afterAPassNoReplicaIsRefused() {
        FiniteSampler sampler = FiniteSampler.onGraph(Models.ising(4), Graph.of(2, new int[] {0, 1}))
                .method(Method.CFTP)
                .build();
        assertThat(IntStream.range(0, 40).map(replica -> sampler.sample(replica)[0]))
                .containsOnly(-1, 1);
    }

    @Test
    void aSavedSpecIsNeverRefusedByAPilot() {
        World.Builder pastItsPilot =
                World.builder(Models.hardCore(0.5), SQUARE).method(Method.LAZY).radius(1);
        String text = pastItsPilot.build().spec().toText();
        Model beyond = Models.hardCore(0.9);
        assertThatThrownBy(World.builder(beyond, SQUARE).method(Method.LAZY).radius(1)::build)
                .isInstanceOf(BeyondReachException.class);
        WorldSpec saved = WorldSpec.parse(text.replace("lambda=0.5", "lambda=0.9"));
        assertThat(World.builder(saved).seed(3).replica(2).build().model()).isEqualTo(beyond);
        assertThatThrownBy(World.builder(saved).pins(Pins.builder().pin(0, 0, 1).build())::build)
                .as("with other pins it is no longer the saved problem")
                .isInstanceOf(BeyondReachException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ising,square,beta=0.6          | cftp | no unique measure     | method cluster
            ising,square,beta=0.44         | auto | too near              | periodic boundary
            hard-core,square,lambda=6      | auto | no unique measure     | a lower activity
            hard-core,square,lambda=2      | lazy | with lazy             | method cftp
            colouring,square,q=4           | auto | at least              | more colours
            colouring,triangular,q=7       | auto | still undecided       | more colours
            potts,king,q=3;beta=-2         | auto | still undecided       | a weaker coupling
            ising,z8,beta=0.00927          | auto | too many earlier      | a weaker coupling
            ising,z6,beta=0.01             | cftp | four dimensions       | method lazy
            """)
    void aRefusalNamesItsCauseAndWhatWorks(String system, String method, String cause, String advice) {
        assertThatThrownBy(Reference.builder(system).method(Method.named(method))::build)
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContainingAll(cause, advice)
                .hasMessageNotContainingAny("--", "explain");
    }

    @Test
    void aMethodThatDoesNotApplyIsBadInputAndNamesOneThatDoes() {
        assertThatThrownBy(World.builder(Models.hardCore(1), SQUARE).method(Method.CLUSTER)::build)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("method cftp");
        assertThatThrownBy(World.builder(Models.ising(0.2), SQUARE).method(Method.ELIMINATION)::build)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("finite");
    }

    @Test
    void everyRemedyOfAFiniteProblemWorks() {
        Function<Model, FiniteSampler.OnBox> box =
                model -> FiniteSampler.onBox(model, Lattice.KING, Box.ofSize(24, 24), Boundary.FREE)
                        .pins(Pins.builder().pin(3, 3, 1).build());
        Explanation facts = box.apply(Models.potts(3, -3)).explain();
        assertThat(facts.obstacle().orElseThrow()).contains("24x24", "1 pin").doesNotContain("colours");
        assertThat(facts.remedies())
                .isNotEmpty()
                .allMatch(remedy -> box.apply(remedy.model()).build().window(0).spinAt(3, 3) == 1);
    }

    @Test
    void explainNamesAFasterMethodIfThereIsOne() {
        Explanation slow =
                World.builder(Models.ising(0.2), SQUARE).method(Method.CLUSTER).explain();
        assertThat(slow.faster().orElseThrow().method()).isEqualTo(Method.CFTP);
        assertThat(Explanation.of(Models.ising(0.2), SQUARE).faster()).isEmpty();
    }

    /** Each of these is easy where one run of a pilot would look, and hopeless for some seeds or in some places. */
    static List<Supplier<Object>> hiddenDifficulties() {
        Box wide = Box.ofSize(704, 352);
        return List.of(
                World.builder(Models.hardCore(0.3).withNoise(NoiseLayer.smooth(3000, 1, 1.5, 0, 1)), Lattice.KING)
                        .method(Method.CFTP)::build,
                World.builder(Models.ising(0.8, 0.7).withNoise(NoiseLayer.smooth(2000, 1, 0.125, -1, 1)), SQUARE)
                        ::build,
                FiniteSampler.onBox(
                        Models.ising(0.8).withNoise(NoiseLayer.smooth(500, 1, 0.3, -1, 1)),
                        SQUARE,
                        Box.ofSize(48, 48),
                        Boundary.PERIODIC)::build,
                FiniteSampler.onBox(Models.hardCore(1.3), Lattice.Z3, Box.ofSize(34, 34, 34), Boundary.PERIODIC)::build,
                FiniteSampler.onBox(Models.hardCore(6), Lattice.KING, wide, Boundary.PERIODIC)
                        .fieldMap(uniform(352, -5))::build);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("hiddenDifficulties")
    void thePilotLooksWhereOtherSeedsAndSitesWillGo(Supplier<Object> build) {
        assertThatThrownBy(build::get).isInstanceOf(BeyondReachException.class);
    }

    @Test
    void noiseOnASmallBoxDoesNotRebuildTablesForEachReplica() {
        Model noisy = Models.potts(3, -0.2).withNoise(NoiseLayer.white(0.2, -1, 0, 1));
        assertThat(FiniteSampler.onBox(noisy, SQUARE, Box.ofSize(10, 10), Boundary.FREE)
                        .build()
                        .method())
                .isEqualTo(Method.CFTP);
    }

    @Test
    void aFunctionMayForbidDimersToLeaveASiteAlone() {
        FiniteSampler tilings = FiniteSampler.onBox(Models.monomerDimer(1), SQUARE, Box.ofSize(4, 4), Boundary.FREE)
                .field((site, spin) -> spin == 0 ? Double.NEGATIVE_INFINITY : 0)
                .build();
        assertThat(IntStream.range(0, 500)
                        .mapToObj(replica -> Arrays.toString(tilings.sample(replica)))
                        .distinct())
                .hasSize(36);
    }

    @Tag("slow")
    @Test
    void theCriticalPointInATinyFieldGoesToBonds() {
        assertThat(World.of(Models.ising(0.4407, 0.001), SQUARE, 1).method()).isEqualTo(Method.CLUSTER);
    }

    @Test
    void aNamedRadiusGetsTheVerdictThatItsDefaultWould() {
        FiniteSampler.OnBox opposed = FiniteSampler.onBox(
                        Models.ising(0.6), SQUARE, Box.ofSize(200, 200), Boundary.FREE)
                .pins(Pins.builder().pin(10, 10, 1).pin(190, 190, -1).build())
                .method(Method.CLUSTER);
        assertThat(opposed.explain().obstacle().orElseThrow()).contains("different phases");
        assertThatThrownBy(opposed.radius(0)::build).hasMessageContaining("different phases");
    }

    @Test
    void anotherMethodDoesNotTakeASpecsRadius() {
        WorldSpec spec = World.of(Models.potts(3, 0.3), SQUARE, 1).spec();
        assertThat(spec.radius()).isEqualTo(2);
        assertThat(World.builder(spec).method(Method.CLUSTER).build().spec().radius())
                .isZero();
        assertThat(World.builder(spec)
                        .radius(2)
                        .method(Method.LAZY)
                        .build()
                        .spec()
                        .radius())
                .isEqualTo(2);
    }

    /** A weight of exp(-700) never shows, so the spins are those of a map that forbids it. */
    @ParameterizedTest
    @CsvSource({
        "'potts,square,q=3;beta=0.5', -700",
        "'potts,square,q=4;beta=0.7', -1500",
        "'colouring,square,q=12', -700",
        "'monomer-dimer,square,lambda=0.7', -700"
    })
    void aMapMayHoldWeightsThatNoPlainNumberCan(String system, double entry) {
        int q = Reference.model(system).on(SQUARE).spins().count();
        Box box = Box.square(0, 0, 48);
        DoubleFunction<World.Builder> under = last -> Reference.builder(system)
                .fieldMap(FieldMap.of(
                        box,
                        q,
                        IntStream.range(0, 48 * 48 * q)
                                .mapToDouble(i -> i % q == q - 1 ? last : 0)
                                .toArray()));
        World faint = under.apply(entry).build();
        World forbidden = under.apply(Double.NEGATIVE_INFINITY)
                .method(faint.method())
                .radius(faint.spec().radius())
                .build();
        assertThat(faint.window(box).toArray())
                .isEqualTo(forbidden.window(box).toArray())
                .doesNotContain(q - 1);
    }

    @Test
    void aSmallBoxUnderSuchAMapKeepsTheMethodThatReleaseTwoChose() {
        Box box = Box.ofSize(9, 9);
        double[] entries = IntStream.range(0, 81 * 3)
                .mapToDouble(i -> i % 3 == 0 ? -700 : 0)
                .toArray();
        assertThat(FiniteSampler.onBox(Models.potts(3, 0.75), SQUARE, box, Boundary.FREE)
                        .fieldMap(FieldMap.of(box, 3, entries))
                        .build()
                        .method())
                .isEqualTo(Method.ELIMINATION);
    }

    private static Model tiles(int count, int labels) {
        SplittableRandom random = new SplittableRandom(count);
        int[][] sockets = new int[count][];
        Arrays.setAll(
                sockets,
                tile -> tile < 15
                        ? new int[] {tile & 1, tile >> 1 & 1, tile >> 2 & 1, tile >> 3}
                        : random.ints(4, 0, labels).toArray());
        return Models.custom().sockets(sockets).build();
    }

    @Test
    void theRaceIsNotRunOnTilesThatItCannotDecide() {
        assertThat(FiniteSampler.onBox(tiles(22, 2), SQUARE, Box.ofSize(30, 30), Boundary.FREE)
                        .build()
                        .method())
                .isEqualTo(Method.BLOCK);
        assertThatThrownBy(() -> World.of(tiles(56, 3), SQUARE, 1))
                .hasMessageContaining("no single site can be decided");
    }

    @Test
    void aGridThatIsGivenAsAGraphIsEliminatedLikeTheBox() {
        List<Integer> names = IntStream.range(0, 256).boxed().collect(Collectors.toList());
        Collections.shuffle(names, new Random(1));
        int[][] edges = IntStream.range(0, 512)
                .filter(i -> i < 256 ? i % 16 < 15 : i < 496)
                .mapToObj(i -> new int[] {names.get(i % 256), names.get(i % 256 + (i < 256 ? 1 : 16))})
                .toArray(int[][]::new);
        FiniteSampler cold = FiniteSampler.onGraph(Models.ising(-3, 0.1), Graph.of(256, edges))
                .build();
        assertThat(cold.method()).isEqualTo(Method.ELIMINATION);
        byte[] spins = cold.sample(0);
        assertThat(List.of(edges)).allMatch(edge -> spins[edge[0]] != spins[edge[1]]);
    }

    @Test
    void aLargeBoxIsJudgedOnAPatch() {
        assertThatThrownBy(FiniteSampler.onBox(Models.colouring(4), SQUARE, Box.ofSize(600, 600), Boundary.FREE)::build)
                .isInstanceOf(BeyondReachException.class)
                .hasMessageContaining("patch");
    }
}
