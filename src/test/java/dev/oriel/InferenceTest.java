package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.internal.system.Weights;
import dev.oriel.measure.Estimate;
import dev.oriel.measure.Measurement;
import dev.oriel.model.CustomModel;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Motif;
import dev.oriel.model.NoiseLayer;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.FormatThree;
import dev.oriel.support.Law;
import dev.oriel.support.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way to log Z, against enumeration and closed forms. An honest estimate misses by four errors once in 16,000. */
class InferenceTest {
    private static final Graph PAIR = Graph.of(2, new int[][] {{0, 1}});

    private static Inference.Settings error(double perSite) {
        return new Inference.Settings(OptionalDouble.of(perSite), 1, Progress.NONE);
    }

    private static void assertNear(Estimate estimate, double truth) {
        assertThat(estimate.value()).isCloseTo(truth, within(4 * estimate.error() + 1e-9));
    }

    /** Sums over all configurations. */
    private static final class Enumeration {
        final double[] marginals;
        double logZ = Weights.FORBIDDEN;
        double entropy;

        Enumeration(int sites, int q, ToDoubleFunction<int[]> logWeight) {
            marginals = new double[sites * q];
            Box all = Box.ofSize(IntStream.range(0, sites).mapToLong(site -> q).toArray());
            IntFunction<int[]> spins = number ->
                    Arrays.stream(all.site(number)).mapToInt(spin -> (int) spin).toArray();
            double[] logs = IntStream.range(0, (int) all.volume())
                    .mapToObj(spins)
                    .mapToDouble(logWeight)
                    .toArray();
            Arrays.stream(logs).forEach(log -> logZ = Weights.logSum(logZ, log));
            for (int number = 0; number < logs.length; number++) {
                double chance = Math.exp(logs[number] - logZ);
                int[] own = chance > 0 ? spins.apply(number) : new int[0];
                entropy -= chance > 0 ? chance * (logs[number] - logZ) : 0;
                for (int site = 0; site < own.length; site++) {
                    marginals[site * q + own[site]] += chance;
                }
            }
        }

        void check(Inference inference, int sites) {
            assertNear(inference.logZ(), logZ);
            assertNear(inference.entropyPerSite(), entropy / sites);
            Marginals found = inference.marginals(2000);
            double[] chances = found.toArray();
            IntStream.range(0, chances.length)
                    .filter(entry -> !Double.isNaN(chances[entry]))
                    .forEach(entry -> assertNear(
                            new Estimate(chances[entry], 0.5 / Math.sqrt(found.samples())), marginals[entry]));
        }
    }

    /** Weighs a scene's spins plainly. A deleted site must hold spin 0. */
    private static ToDoubleFunction<int[]> logWeight(Scene scene) {
        int sites = (int) scene.box.volume();
        double[][] fields = IntStream.range(0, sites)
                .mapToObj(scene.box::site)
                .map(site -> scene.number(site) >= 0
                        ? scene.logField(site)
                        : IntStream.range(0, scene.q)
                                .mapToDouble(s -> s == 0 ? 0 : Weights.FORBIDDEN)
                                .toArray())
                .toArray(double[][]::new);
        int lines = scene.lattice.directions() / 2;
        int[] ends = IntStream.range(0, sites * lines)
                .map(edge -> scene.number(scene.box.site(edge / lines)) < 0
                        ? -1
                        : scene.neighbour(scene.box.site(edge / lines), edge % lines * 2))
                .toArray();
        return spins -> {
            double total = 0;
            for (int edge = 0; edge < ends.length; edge++) {
                int site = edge / lines;
                total += edge % lines == 0 ? fields[site][spins[site]] : 0;
                total += ends[edge] < 0
                        ? 0
                        : scene.tables.logInteraction(edge % lines * 2, spins[site], spins[ends[edge]]);
            }
            return total;
        };
    }

    @ParameterizedTest(name = "{0} on {1} {2} with {3}")
    @CsvSource(delimiter = '|', textBlock = """
            ising,square,beta=0.3;h=-0.2           | 4x4 | fixed:1          | pins map mask
            ising,king,beta=-0.1;couplings=1:2:0:-1| 4x4 | periodic,fixed:-1| pins
            autologistic,honeycomb,alpha=-1;beta=1 | 4x4 | periodic         | steep
            hard-core,triangular,lambda=0.6        | 4x4 | free             | pins map mask
            potts,square,q=3;beta=0.5              | 3x3 | fixed:2          | map
            colouring,square,q=7                   | 3x2 | fixed:0          | map
            widom_rowlinson,square,lambda=0.7      | 3x3 | periodic         | map
            monomer-dimer,square,lambda=0.6        | 3x2 | free             | map
            monomer-dimer,square,lambda=0.6        | 2x4 | free             | none
            """)
    @Tag("slow")
    void everyWayAgreesWithEnumeration(String system, String size, String boundary, String conditions) {
        Scene scene = new Scene(system, Box.parse(size + " at 0,0"), boundary, conditions);
        int sites = (int) scene.box.volume();
        ToDoubleFunction<int[]> logWeight = logWeight(scene);
        Enumeration truth = new Enumeration(sites, scene.q, logWeight);
        for (FiniteSampler.OnBox builder : List.of(
                scene.finite(),
                scene.finite().method(Method.ENVELOPE).radius(1),
                scene.finite().method(Method.CFTP))) {
            FiniteSampler sampler = builder.build();
            Inference inference = Inference.of(sampler, 0, error(2e-3));
            assertThat(inference.isExact()).isEqualTo(inference.logZ().error() == 0);
            truth.check(inference, conditions.contains("mask") ? sites - 3 : sites);
            assertThat(inference.logProbability(sampler.sample(3))
                            + inference.logZ().value())
                    .isCloseTo(logWeight.applyAsDouble(scene.indices(sampler.window(3))), within(1e-9));
        }
        assertThat(Inference.of(scene.finite().build()).isExact()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"AUTO", "ENVELOPE", "CFTP", "GIBBS"})
    void aGraphKeepsTheConstantsOfItsFieldsWeightsAndMatrices(Method method) {
        double[][] skew = {{2, 2.9, 1.7}, {2, 2, 2.5}, {2.2, Weights.FORBIDDEN, 2}};
        double[] field = {5.5, 5, 4.3};
        FiniteSampler sampler = FiniteSampler.onGraph(Models.potts(3, 0.4), Graph.of(4, new int[][] {
                    {0, 1}, {1, 2}, {2, 0}, {2, 3}
                }))
                .logField(0, field)
                .pin(3, 1)
                .logInteraction(1, 0, skew)
                .edgeWeight(1, 2, -2)
                .method(method)
                .build();
        new Enumeration(
                        4,
                        3,
                        s -> s[3] != 1
                                ? Weights.FORBIDDEN
                                : field[s[0]]
                                        + skew[s[1]][s[0]]
                                        + (s[1] == s[2] ? -0.8 : 0)
                                        + (s[2] == s[0] ? 0.4 : 0)
                                        + (s[2] == s[3] ? 0.4 : 0))
                .check(Inference.of(sampler, 0, error(2e-3)), 4);
        assertThat(sampler.statistics(new byte[] {1, 1, 1, 0}))
                .isEqualTo(new Statistics(List.of(1, 3, 0), -1, Weights.FORBIDDEN));
    }

    /** A pair that is forbidden stays so however light its edge, though its penalty on a path is lightened too. */
    @Test
    void aLightEdgeStillForbidsItsPairs() {
        Model model = Models.custom()
                .spins("a", "b")
                .interaction(new double[][] {{1, 1}, {1, 0}})
                .build();
        List<DoubleFunction<FiniteSampler.Builder<?>>> pairs = List.of(
                weight -> FiniteSampler.onGraph(model, PAIR).edgeWeight(0, 1, weight),
                weight -> FiniteSampler.onBox(model, Lattice.Z1, Box.ofSize(2), Boundary.FREE)
                        .couplingMap(new double[] {weight, 1}));
        for (DoubleFunction<FiniteSampler.Builder<?>> pair : pairs) {
            assertNear(
                    Inference.of(pair.apply(0.05).method(Method.CFTP).build(), 0, error(4e-3))
                            .logZ(),
                    Math.log(3));
            FiniteSampler lighter = pair.apply(0.001).method(Method.CFTP).build();
            assertThatThrownBy(() -> Inference.of(lighter)).isInstanceOf(BeyondReachException.class);
        }
    }

    @Test
    void aMaskMustKeepASite() {
        FiniteSampler empty = torus(0.2, 3).mask(new boolean[9]).build();
        assertThatThrownBy(() -> Inference.of(empty))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("mask");
    }

    @Test
    void noPathStartsAtAnActivityThatUnderflows() {
        FiniteSampler sampler = FiniteSampler.onGraph(Models.hardCore(1), PAIR)
                .logField(0, 0, 800)
                .method(Method.CFTP)
                .build();
        assertThatThrownBy(() -> Inference.of(sampler)).isInstanceOf(BeyondReachException.class);
    }

    /** All ratios are 1 but for one in 40,000, so the proposals show no scatter at first. */
    @Test
    void anEnvelopesErrorAllowsForRejectionsThatItHasNotSeen() {
        FiniteSampler sampler = FiniteSampler.onGraph(Models.hardCore(0.005), PAIR)
                .method(Method.ENVELOPE)
                .radius(0)
                .build();
        assertNear(Inference.of(sampler, 0, error(1e-3)).logZ(), Math.log(1.01));
    }

    /** With one level for all spins, the noise adds -n^2 / 2 to a site whatever it holds. */
    @Test
    @Tag("slow")
    void infiniteDimersKeepWhatNoiseAddsToALoneSite() {
        World world = World.of(Models.monomerDimer(1).withNoise(NoiseLayer.white(0.5, 0, 0, 0)), Lattice.Z1, 1);
        assertNear(Inference.of(world, error(1e-2)).logZPerSite(), Math.log(0.5 + Math.sqrt(1.25)) - 0.5);
    }

    @Test
    void anEnvelopeTakesPatterns() {
        CustomModel.Builder squares = Models.custom().spins("a", "b");
        double[] weights = IntStream.range(0, 16)
                .mapToDouble(bits -> bits == 6 || bits == 9 ? 0 : 1 + bits % 3)
                .toArray();
        IntStream.range(0, 16)
                .filter(bits -> weights[bits] > 0)
                .forEach(bits -> squares.pattern(
                        Motif.of(new int[][] {{bits & 1, bits >> 1 & 1}, {bits >> 2 & 1, bits >> 3}}), weights[bits]));
        Enumeration truth = new Enumeration(
                16,
                2,
                s -> IntStream.range(0, 12)
                        .filter(at -> at % 4 < 3)
                        .mapToDouble(at -> Math.log(weights[s[at] + 2 * s[at + 1] + 4 * s[at + 4] + 8 * s[at + 5]]))
                        .sum());
        FiniteSampler.OnBox builder = FiniteSampler.onBox(squares.build(), Lattice.Z2, Box.ofSize(4, 4), Boundary.FREE);
        truth.check(Inference.of(builder.build()), 16);
        truth.check(Inference.of(builder.method(Method.ENVELOPE).radius(3).build(), 0, error(2e-3)), 16);
    }

    @Test
    void underNoiseEachReplicaHasItsOwnZ() {
        Model model = Models.ising(0.2).withNoise(NoiseLayer.randomField(1));
        for (Method method : List.of(Method.AUTO, Method.CFTP)) {
            FiniteSampler ring = FiniteSampler.onBox(model, Lattice.Z1, Box.ofSize(6), Boundary.PERIODIC)
                    .seed(4)
                    .method(method)
                    .build();
            double[] field = Series.of(ring, 5).addedField(0, ring.box());
            new Enumeration(
                            6,
                            2,
                            s -> IntStream.range(0, 6)
                                    .mapToDouble(at -> (field[2 * at + 1] - field[2 * at]) * (s[at] - 0.5)
                                            + (s[at] == s[(at + 1) % 6] ? 0.2 : -0.2))
                                    .sum())
                    .check(Inference.of(ring, 5, error(2e-3)), 6);
        }
    }

    /** The box wraps along x. Along y, the edges that leave the lower wall have no entry in the map. */
    @ParameterizedTest
    @CsvSource({"CFTP", "GIBBS", "ELIMINATION", "ENVELOPE"})
    void aCouplingMapWeighsEachEdge(Method method) {
        double[] map = new SplittableRandom(3).doubles(18, -1, 1.5).toArray();
        ToDoubleFunction<int[]> interaction = s -> IntStream.range(0, 9)
                .mapToDouble(at -> (2 * s[at] - 1)
                        * (map[2 * at] * (2 * s[at / 3 * 3 + (at + 1) % 3] - 1)
                                + map[2 * at + 1] * (at < 6 ? 2 * s[at + 3] - 1 : 1)
                                + (at < 3 ? 1 : 0)))
                .sum();
        FiniteSampler sampler = FiniteSampler.onBox(
                        Models.ising(0.3),
                        Lattice.Z2,
                        Box.square(5, -9, 3),
                        Boundary.perAxis(Boundary.PERIODIC, Boundary.fixed(1)))
                .couplingMap(map)
                .method(method)
                .build();
        Law law = new Law(9, 2, s -> 0.3 * interaction.applyAsDouble(s));
        double sum = 0;
        for (int replica = 0; replica < 6000; replica++) {
            byte[] values = sampler.sample(replica);
            int[] spins = IntStream.range(0, 9).map(at -> (values[at] + 1) / 2).toArray();
            law.add(spins);
            assertThat(sampler.statistics(values).interaction())
                    .isCloseTo(interaction.applyAsDouble(spins), within(1e-12));
            sum += replica < 40 ? interaction.applyAsDouble(spins) : 0;
        }
        assertThat(law.pValue()).isGreaterThan(1e-4);
        assertThat(Measurement.of(Series.of(sampler, 0).times(40)).energy().value())
                .isCloseTo(-0.3 * sum / 40 / 9, within(1e-12));
        assertThat(FiniteSampler.of(WorldSpec.parse(sampler.spec().toText())).sample(7))
                .isEqualTo(sampler.sample(7));
        new Enumeration(9, 2, s -> 0.3 * interaction.applyAsDouble(s)).check(Inference.of(sampler, 0, error(2e-3)), 9);
    }

    @Test
    void anotherModelGivesTheSpinsOfAFreshSampler() {
        Box box = Box.ofSize(24, 24);
        FieldMap field =
                FieldMap.of(box, 1, new SplittableRandom(1).doubles(24 * 24).toArray());
        FiniteSampler first = FiniteSampler.onBox(Models.ising(0.5), Lattice.Z2, box, Boundary.FREE)
                .seed(3)
                .build();
        for (Model model : List.of(Models.ising(0.2), Models.autologistic(-1, 0.7), Models.hardCore(1))) {
            FiniteSampler other = first.withModel(model, field);
            assertThat(other.method())
                    .isEqualTo(model.equals(Models.hardCore(1)) ? Method.CFTP : first.method())
                    .isEqualTo(other.explain().method());
            assertThat(other.sample(2))
                    .isEqualTo(FiniteSampler.onBox(model, Lattice.Z2, box, Boundary.FREE)
                            .fieldMap(field)
                            .seed(3)
                            .method(other.method())
                            .build()
                            .sample(2));
        }
        FiniteSampler potts = FiniteSampler.onBox(Models.potts(6, 0.2), Lattice.Z2, box, Boundary.FREE)
                .build();
        assertThat(potts.withModel(Models.potts(6, 0.25)).spec().toText())
                .isEqualTo(FiniteSampler.onBox(Models.potts(6, 0.25), Lattice.Z2, box, Boundary.FREE)
                        .build()
                        .spec()
                        .toText());
        FiniteSampler glass = FormatThree.glass(0.1, 24, Boundary.PERIODIC)
                .method(Method.CFTP)
                .build();
        assertThatThrownBy(() -> glass.withModel(Models.ising(2))).isInstanceOf(BeyondReachException.class);
    }

    /** The mean of log(2 cosh h) over a standard normal h is 1.0677. */
    @Test
    @Tag("slow")
    void aRandomFieldIsAveragedOverOnTheInfiniteLattice() {
        World world = World.of(Models.ising(0).withNoise(NoiseLayer.randomField(1)), Lattice.Z2, 1);
        assertNear(Inference.of(world, error(2e-3)).logZPerSite(), 1.0677);
    }

    @Test
    void threadsChangeNothingAndAnAgeIsRefused() {
        World world = World.of(Models.hardCore(0.2), Lattice.Z1, 1);
        Estimate alone = Inference.of(world, error(1e-3)).logZPerSite();
        assertNear(alone, Math.log(0.5 + Math.sqrt(0.45)));
        assertThat(Inference.of(world, new Inference.Settings(OptionalDouble.of(1e-3), 3, Progress.NONE))
                        .logZPerSite())
                .isEqualTo(alone);
        assertThatThrownBy(() -> Inference.of(World.of(Models.ising(0.2).withAge(3), Lattice.Z2, 1)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("age");
    }

    /** Kaufman, "Crystal statistics II: partition function evaluated by spinor analysis". */
    static double kaufman(double beta, int side) {
        double[] terms = new double[4];
        for (int k = 0; k < 2 * side; k++) {
            double c = Math.cosh(2 * beta) / Math.tanh(2 * beta) - Math.cos(Math.PI * k / side);
            double gamma = k == 0 ? 2 * beta + Math.log(Math.tanh(beta)) : Math.log(c + Math.sqrt(c * c - 1));
            terms[2 * (k % 2)] += Math.log(2 * Math.cosh(side * gamma / 2));
            terms[2 * (k % 2) + 1] += Math.log(2 * Math.abs(Math.sinh(side * gamma / 2)));
        }
        double sign = Math.signum(2 * beta + Math.log(Math.tanh(beta)));
        double sum = Math.exp(terms[0] - terms[2])
                + sign * Math.exp(terms[1] - terms[2])
                + 1
                + Math.exp(terms[3] - terms[2]);
        return side * side / 2.0 * Math.log(2 * Math.sinh(2 * beta)) + terms[2] + Math.log(sum / 2);
    }

    private static FiniteSampler.OnBox torus(double beta, int side) {
        return FiniteSampler.onBox(Models.ising(beta), Lattice.Z2, Box.ofSize(side, side), Boundary.PERIODIC);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 6", "0.4407, 7", "0.6, 12", "0.25, 24"})
    void smallToriAgreeWithKaufman(double beta, int side) {
        Estimate logZ = Inference.of(torus(beta, side).build()).logZ();
        assertNear(logZ, kaufman(beta, side));
        assertThat(logZ.error()).isLessThan(3.1e-5 * side * side);
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({"0.4407, 32", "0.4, 64", "0.4407, 64", "0.5, 64"})
    void largeToriAgreeWithKaufman(double beta, int side) {
        Estimate logZ = Inference.of(torus(beta, side).build()).logZ();
        assertNear(logZ, kaufman(beta, side));
        assertThat(logZ.error() / side / side).isLessThan(2e-4);
    }

    @Test
    @Tag("slow")
    void infiniteLatticesAgreeWithTheReferenceValues() {
        assertThat(Reference.all().stream().filter(row -> row.observable().equals("log_z_per_site")))
                .hasSize(6)
                .allSatisfy(row -> {
                    Estimate found = Inference.of(
                                    Reference.builder(row.system()).seed(1).build())
                            .logZPerSite();
                    assertNear(found, row.value());
                    assertThat(found.value()).isCloseTo(row.value(), within(1e-4));
                });
    }

    /** Of 100 honest estimates, 68 lie within one error, give or take 4.7, and the mean square score is 1, give or take 0.14. */
    @ParameterizedTest
    @Tag("slow")
    @CsvSource({"ENVELOPE, 0.45, 10", "CLUSTER, 0.6, 10", "CFTP, 0.3, 16"})
    void errorsCoverTheTruthAsOftenAsTheyShould(Method method, double beta, int side) {
        double logZ = kaufman(beta, side);
        double entropy = (logZ - beta * (kaufman(beta + 1e-5, side) - kaufman(beta - 1e-5, side)) / 2e-5) / side / side;
        double[][] scores = new double[2][100];
        for (int seed = 0; seed < 100; seed++) {
            FiniteSampler.OnBox builder = torus(beta, side).method(method).seed(seed);
            Inference found =
                    Inference.of((method == Method.ENVELOPE ? builder.radius(8) : builder).build(), 0, error(7e-4));
            scores[0][seed] = (found.logZ().value() - logZ) / found.logZ().error();
            scores[1][seed] = (found.entropyPerSite().value() - entropy)
                    / found.entropyPerSite().error();
        }
        for (double[] own : scores) {
            assertThat(Arrays.stream(own).filter(score -> Math.abs(score) < 1).count())
                    .isBetween(51L, 85L);
            assertThat(Arrays.stream(own).map(score -> score * score).average().orElseThrow())
                    .isBetween(0.5, 1.6);
        }
    }
}
