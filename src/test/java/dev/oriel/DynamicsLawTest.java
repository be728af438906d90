package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.oriel.measure.Measurement;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Motif;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.AgedCases;
import dev.oriel.support.Cases;
import dev.oriel.support.Law;
import dev.oriel.support.Mean;
import dev.oriel.support.PlainWeight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The laws of small systems with an age, and of patterns, against enumeration. */
class DynamicsLawTest {
    private static final Box SMALL = Box.rectangle(1, 0, 3, 3);

    private static Model named(String name) {
        return switch (name) {
            case "ising" -> Models.ising(0.5, 0.2);
            case "hard-core" -> Models.hardCore(2);
            case "drift" -> Cases.drift();
            case "terrain" -> Cases.terrain();
            case "shores" -> AgedCases.shores();
            default -> AgedCases.rooms();
        };
    }

    /** Returns the log-weight of the indices of a box's spins, with a wall of free, periodic or fixed:0. */
    static ToDoubleFunction<int[]> weight(SpinSystem system, Box box, String wall, int deleted) {
        boolean wraps = wall.equals("periodic");
        return spins -> deleted >= 0 && spins[deleted] != 0
                ? Double.NEGATIVE_INFINITY
                : PlainWeight.of(system, box, wraps ? box : box.grow(4), site -> {
                    long[] at = site.clone();
                    Arrays.setAll(
                            at,
                            axis -> wraps
                                    ? box.min(axis) + Math.floorMod(site[axis] - box.min(axis), box.size(axis))
                                    : site[axis]);
                    if (!box.contains(at)) {
                        return wall.equals("free")
                                ? PlainWeight.ABSENT
                                : system.spins().indexOf(0);
                    }
                    return box.indexOf(at) == deleted ? PlainWeight.ABSENT : spins[(int) box.indexOf(at)];
                });
    }

    private static double pValue(Law law, FiniteSampler sampler, int samples) {
        for (int replica = 0; replica < samples; replica++) {
            byte[] values = sampler.sample(replica);
            law.add(IntStream.range(0, values.length)
                    .map(site ->
                            values[site] == Window.DELETED ? 0 : sampler.spins().indexOf(values[site]))
                    .toArray());
        }
        return law.pValue();
    }

    /** Applies, with some chance, the heat bath of a set of sites to a law on configurations. */
    private static void redraw(double[] law, double[] weights, Box configurations, List<Integer> sites, double chance) {
        double[] mass = new double[law.length];
        double[] total = new double[law.length];
        int[] rest = new int[law.length];
        for (int number = 0; number < law.length; number++) {
            long[] spins = configurations.site(number);
            sites.forEach(site -> spins[site] = 0);
            rest[number] = (int) configurations.indexOf(spins);
            mass[rest[number]] += law[number];
            total[rest[number]] += weights[number];
        }
        Arrays.setAll(
                law,
                number -> (1 - chance) * law[number]
                        + (weights[number] == 0
                                ? 0
                                : chance * mass[rest[number]] * weights[number] / total[rest[number]]));
    }

    /** Returns the exact law of a free box after some phases, from its first spin everywhere. */
    private static Law evolved(Model model, int radius, int age) {
        SpinSystem system = model.on(Lattice.Z2);
        long[] size = new long[9];
        Arrays.fill(size, system.spins().count());
        Box configurations = Box.ofSize(size);
        ToDoubleFunction<int[]> weight = weight(system, SMALL, "free", -1);
        double[] weights = IntStream.range(0, (int) configurations.volume())
                .mapToDouble(number -> Math.exp(weight.applyAsDouble(Arrays.stream(configurations.site(number))
                        .mapToInt(spin -> (int) spin)
                        .toArray())))
                .toArray();
        double[] law = new double[weights.length];
        law[0] = 1;
        for (int phase = 1; phase <= age; phase++) {
            for (Box block : blocks(radius, phase)) {
                List<Integer> sites = new ArrayList<>();
                block.forEach(site -> sites.add((int) SMALL.indexOf(site)));
                redraw(law, weights, configurations, sites, radius == 1 ? 1 : Math.min(1, phase / 16.0));
            }
        }
        return new Law(
                9,
                system.spins().count(),
                spins -> Math.log(law[
                        (int) configurations.indexOf(
                                Arrays.stream(spins).asLongStream().toArray())]));
    }

    private static List<Box> blocks(int radius, int phase) {
        List<Box> blocks = new ArrayList<>();
        for (int parity = 0; parity < (radius == 1 ? 2 : 1); parity++) {
            int wanted = parity;
            SMALL.grow(radius).forEach(corner -> {
                if (radius == 1
                        ? ((corner[0] + corner[1]) & 1) == wanted
                        : PlainDynamics.isCorner(corner, radius + 1, phase)) {
                    Box.square(corner[0], corner[1], radius).intersect(SMALL).ifPresent(blocks::add);
                }
            });
        }
        return blocks;
    }

    private static FiniteSampler young(Model model, int radius, int age) {
        Model aged = model.withAge(age).withStart(model.on(Lattice.Z2).spins().value(0));
        return FiniteSampler.onBox(aged, Lattice.Z2, SMALL, Boundary.FREE)
                .radius(radius)
                .seed(3)
                .build();
    }

    @ParameterizedTest
    @CsvSource({"ising,1,2", "hard-core,1,2", "terrain,1,2", "drift,1,1", "ising,2,7", "terrain,2,6", "shores,2,7"})
    void aYoungBoxHasTheLawOfItsDynamics(String name, int radius, int age) {
        assertThat(pValue(evolved(named(name), radius, age), young(named(name), radius, age), 8000))
                .isGreaterThan(Mean.FALSE_ALARM);
    }

    @Test
    void wouldCatchAnAgeThatIsOneOff() {
        assertThat(pValue(evolved(named("ising"), 2, 7), young(named("ising"), 2, 8), 8000))
                .isLessThan(Mean.FALSE_ALARM);
        assertThat(pValue(evolved(named("ising"), 1, 2), young(named("ising"), 1, 3), 8000))
                .isLessThan(Mean.FALSE_ALARM);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "terrain,1,periodic,4",
        "terrain,2,periodic,-1",
        "terrain,2,fixed:0,4",
        "drift,3,free,1",
        "shores,1,periodic,-1",
        "shores,3,free,4",
        "shores,2,fixed:0,0",
        "rooms,3,free,-1",
        "rooms,3,free,2"
    })
    void anOldBoxIsInEquilibrium(String name, int radius, String wall, int deleted) {
        Model model = named(name).withAge(name.equals("shores") && radius == 1 ? 90 : 40);
        assertThat(pValue(model, box(model, wall, deleted).radius(radius), wall, deleted))
                .isGreaterThan(Mean.FALSE_ALARM);
    }

    @ParameterizedTest
    @CsvSource({"shores,periodic,-1", "shores,free,4", "shores,fixed:0,0", "rooms,free,-1", "rooms,free,2"})
    void eliminationTakesPatterns(String name, String wall, int deleted) {
        Model model = named(name);
        FiniteSampler sampler = box(model, wall, deleted).build();
        assertThat(sampler.method()).isEqualTo(Method.ELIMINATION);
        assertThat(pValue(model, box(model, wall, deleted), wall, deleted)).isGreaterThan(Mean.FALSE_ALARM);
        ToDoubleFunction<int[]> weight = weight(model.on(Lattice.Z2), SMALL, wall, deleted);
        double total = IntStream.range(0, 512)
                .mapToDouble(bits -> Math.exp(weight.applyAsDouble(
                        IntStream.range(0, 9).map(site -> bits >> site & 1).toArray())))
                .sum();
        assertThat(Inference.of(sampler).logZ().value()).isCloseTo(Math.log(total), within(1e-9));
    }

    @Tag("slow")
    @Test
    void oldBlocksHaveTheEnergyThatEliminationGives() {
        Box torus = Box.ofSize(5, 6);
        Model model = AgedCases.shores();
        FiniteSampler exact =
                FiniteSampler.onBox(model, Lattice.Z2, torus, Boundary.PERIODIC).build();
        FiniteSampler aged = FiniteSampler.onBox(model.withAge(40), Lattice.Z2, torus, Boundary.PERIODIC)
                .radius(3)
                .build();
        Mean difference = Mean.of(IntStream.range(0, 1000)
                .mapToDouble(replica -> (aged.statistics(aged.sample(replica)).logWeight()
                                - exact.statistics(exact.sample(replica)).logWeight())
                        / 30)
                .toArray());
        assertThat(difference.agreesWith(0)).as("%s", difference).isTrue();
    }

    private static FiniteSampler.OnBox box(Model model, String wall, int deleted) {
        boolean[] keep = new boolean[9];
        IntStream.range(0, 9).forEach(site -> keep[site] = site != deleted);
        return FiniteSampler.onBox(model, Lattice.Z2, SMALL, Boundary.parse(wall, Integer::parseInt))
                .mask(keep)
                .seed(5);
    }

    private static double pValue(Model model, FiniteSampler.OnBox builder, String wall, int deleted) {
        SpinSystem system = model.on(Lattice.Z2);
        return pValue(new Law(9, system.spins().count(), weight(system, SMALL, wall, deleted)), builder.build(), 2000);
    }

    @Test
    void measuredEnergiesCountPatterns() {
        FiniteSampler torus = FiniteSampler.onBox(
                        AgedCases.shores().withAge(20), Lattice.Z2, Box.ofSize(12, 12), Boundary.PERIODIC)
                .radius(3)
                .build();
        Measurement measured = Measurement.of(Series.of(torus, 0), 1, Progress.NONE);
        double energy = -LongStream.range(0, measured.finite().orElseThrow().replicas())
                        .mapToDouble(replica ->
                                torus.statistics(torus.sample(replica)).logWeight())
                        .average()
                        .orElseThrow()
                / 144;
        assertThat(measured.finite().orElseThrow().energy().value()).isCloseTo(energy, within(1e-9));
        assertThat(measured.energy().value())
                .isCloseTo(energy, within(4 * measured.energy().error()));
    }

    @Test
    void anOldGraphIsInEquilibrium() {
        Graph wheel = Graph.of(5, new int[][] {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {4, 0}, {4, 1}, {4, 2}});
        Law law = new Law(
                5,
                5,
                spins -> spins[4] == 2
                                && IntStream.range(0, wheel.edgeCount())
                                        .allMatch(edge -> spins[wheel.source(edge)] != spins[wheel.target(edge)])
                        ? 0
                        : Double.NEGATIVE_INFINITY);
        FiniteSampler sampler = FiniteSampler.onGraph(Models.colouring(5).withAge(20), wheel)
                .pin(4, 2)
                .build();
        assertThat(pValue(law, sampler, 5000)).isGreaterThan(Mean.FALSE_ALARM);
    }

    /** Returns a model with zeros and strong noise, which its first spin can fill. */
    private static Model random(SplittableRandom random) {
        int q = random.nextInt(2, 5);
        CustomModel.Builder model = Models.custom().values(IntStream.range(0, q).toArray());
        boolean patterns = random.nextInt(3) == 0;
        for (int axis = 0; axis < 2; axis++) {
            double[][] matrix = new double[q][q];
            for (int entry = 0; entry < q * q; entry++) {
                matrix[entry / q][entry % q] =
                        entry > 0 && random.nextInt(patterns ? 12 : 4) == 0 ? 0 : Math.exp(random.nextDouble(-3, 3));
            }
            model.interaction(axis, matrix);
        }
        Box cells = Box.ofSize(q, q, q, q);
        for (int number = 0; patterns && number < cells.volume(); number++) {
            if (number == 0 || random.nextInt(3) > 0) {
                model.pattern(
                        new Motif(
                                Box.ofSize(2, 2),
                                Arrays.stream(cells.site(number))
                                        .mapToObj(spin -> (int) spin)
                                        .toList()),
                        random.nextDouble(0.1, 3));
            }
        }
        return model.noise(NoiseLayer.smooth(
                        6,
                        1,
                        Math.pow(10, random.nextInt(5)),
                        random.doubles(q, -2, 2).toArray()))
                .build();
    }

    @Test
    void nothingForbiddenEverAppears() {
        checkRandomModels(0, 20);
    }

    @Tag("slow")
    @Test
    void norInManyMoreModels() {
        checkRandomModels(20, 150);
    }

    private static void checkRandomModels(int first, int end) {
        int sampled = 0;
        for (int seed = first; seed < end; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Model model = random(random).withAge(random.nextInt(20));
            SpinSystem system = model.on(Lattice.Z2);
            Pins.Builder pins = Pins.builder();
            IntStream.range(0, 3)
                    .forEach(pin -> pins.pin(
                            4 * pin + 1,
                            random.nextInt(11),
                            random.nextInt(system.spins().count())));
            String wall = List.of("none", "none", "free", "periodic", "fixed:0").get(seed % 5);
            int radius = random.nextInt(1, 4);
            Box box = Box.ofSize(13, 11);
            Window window;
            try {
                window = wall.equals("none")
                        ? World.builder(model, Lattice.Z2)
                                .pins(pins.build())
                                .radius(radius)
                                .seed(seed)
                                .build()
                                .window(box.grow(8))
                        : FiniteSampler.onBox(model, Lattice.Z2, box, Boundary.parse(wall, Integer::parseInt))
                                .pins(pins.build())
                                .radius(radius)
                                .seed(seed)
                                .build()
                                .window(0);
            } catch (InvalidInputException e) {
                assertThat(e).hasMessageFindingMatch("contradictory|cannot be mended|nothing can move");
                continue;
            }
            byte[] spins = window.toArray();
            assertThat(
                            wall.equals("none")
                                    ? PlainWeight.around(system, box.grow(4), window::spinAt)
                                    : weight(system, box, wall, -1)
                                            .applyAsDouble(IntStream.range(0, spins.length)
                                                    .map(site -> spins[site])
                                                    .toArray()))
                    .as("seed %d", seed)
                    .isFinite();
            pins.build().forEach((site, spin) -> assertThat(window.spinAt(site)).isEqualTo(spin));
            sampled++;
        }
        assertThat(sampled).isGreaterThan((end - first) / 2);
    }
}
