package dev.oriel.support;

import static dev.oriel.support.Terrains.between;

import dev.oriel.FiniteSampler;
import dev.oriel.World;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Numbered problems of every kind that release 2 took, for pinning what {@code auto} chooses. They may never change. */
public final class RandomProblems {
    private static final List<String> LATTICES =
            List.of("square", "square", "square", "square", "triangular", "honeycomb", "king", "cubic", "z1");

    private final SplittableRandom random;
    private final Lattice lattice;
    private final Model model;

    private RandomProblems(int number) {
        random = new SplittableRandom(0xc401ceL + number);
        lattice = Lattice.named(LATTICES.get(random.nextInt(LATTICES.size())));
        model = withNoise(model());
    }

    /** Returns the method that a bare seed gets, and a digest of its spins. */
    public static String outcome(int number) {
        RandomProblems problem = new RandomProblems(number);
        return switch (number % 5) {
            case 0, 1 -> problem.onLattice();
            case 2, 3 -> problem.onBox();
            default -> problem.onGraph();
        };
    }

    private Model model() {
        double strength = between(random, 0.15, 1.5) * 3 / Math.max(2, lattice.degree() - 1);
        int sign = random.nextInt(4) == 0 ? -1 : 1;
        return switch (random.nextInt(7)) {
            case 0 -> Models.ising(0.5 * sign * strength);
            case 1 -> Models.ising(0.5 * sign * strength, between(random, 0.01, 1));
            case 2 -> Models.potts(random.nextInt(3, 7), sign * strength);
            case 3 -> Models.hardCore(2 * strength * strength);
            case 4 -> Models.colouring(lattice.degree() + random.nextInt(2, 2 * lattice.degree()));
            case 5 -> Models.monomerDimer(1.5 * strength * strength);
            default -> custom(random.nextInt(2, 6), strength);
        };
    }

    private Model custom(int q, double strength) {
        double[][] weights = new double[q][q];
        boolean ordered = random.nextBoolean();
        for (int s = 0; s < q; s++) {
            for (int t = 0; t <= s; t++) {
                double any = t > 0 && random.nextInt(6) == 0 ? 0 : StrictMath.exp(strength * random.nextDouble());
                weights[s][t] = ordered ? StrictMath.exp(-0.4 * strength * (s - t) * (s - t)) : any;
                weights[t][s] = weights[s][t];
            }
        }
        return Models.custom().interaction(weights).build();
    }

    private Model withNoise(Model plain) {
        double[] levels =
                random.doubles(plain.on(lattice).spins().count(), -1, 1).toArray();
        return switch (random.nextInt(10)) {
            case 0 -> plain.withNoise(NoiseLayer.white(between(random, 0.1, 2), levels));
            case 1 -> plain.withNoise(NoiseLayer.smooth(between(random, 4, 100), 2, between(random, 0.1, 4), levels));
            default -> plain;
        };
    }

    private Box cube(int side) {
        long[] size = new long[lattice.dimension()];
        Arrays.fill(size, size.length == 3 ? Math.min(side, 10) : side);
        return Box.ofSize(size);
    }

    private Pins pins(Box box) {
        Spins spins = model.on(lattice).spins();
        Pins.Builder pins = Pins.builder();
        random.longs(random.nextInt(3) == 0 ? 3 : 0, 0, box.volume())
                .distinct()
                .forEach(site -> pins.pin(box.site(site), spins.value(random.nextInt(spins.count()))));
        return pins.build();
    }

    private Optional<FieldMap> map(Box box) {
        int q = model.on(lattice).spins().count();
        double size = between(random, 0.1, 3);
        return random.nextInt(4) > 0
                ? Optional.empty()
                : Optional.of(FieldMap.of(
                        box, q, random.doubles(q * box.volume(), -size, size).toArray()));
    }

    private String onLattice() {
        World.Builder builder = World.builder(model, lattice).seed(1).threads(1).pins(pins(cube(20)));
        map(cube(24)).ifPresent(builder::fieldMap);
        World world = builder.build();
        return world.method() + " " + world.spec().radius()
                + digest(world.window(cube(8)).toArray());
    }

    private String onBox() {
        Box box = cube(2 * (int) between(random, 2, 110) + (lattice == Lattice.HONEYCOMB ? 0 : random.nextInt(2)));
        Boundary boundary = Boundary.parse(
                List.of("free", "periodic", "fixed:first").get(random.nextInt(3)),
                first -> model.on(lattice).spins().value(0));
        FiniteSampler.OnBox builder =
                FiniteSampler.onBox(model, lattice, box, boundary).seed(1).pins(pins(box));
        map(box).ifPresent(builder::fieldMap);
        FiniteSampler sampler = builder.build();
        return sampler.method() + " " + sampler.spec().radius() + digest(sampler.sample(0));
    }

    /** The graph is a random tree with some more edges, each between vertices whose numbers are close. */
    private String onGraph() {
        int size = (int) between(random, 5, 400);
        int reach = random.nextInt(2, 30);
        int[][] edges = IntStream.range(1, size)
                .boxed()
                .flatMap(vertex -> random.ints(2, Math.max(0, vertex - reach), vertex)
                        .distinct()
                        .mapToObj(earlier -> new int[] {earlier, vertex}))
                .toArray(int[][]::new);
        FiniteSampler sampler =
                FiniteSampler.onGraph(model, Graph.of(size, edges)).seed(1).build();
        return sampler.method() + digest(sampler.sample(0));
    }

    private static String digest(byte[] spins) {
        return " " + Integer.toHexString(Arrays.hashCode(spins));
    }
}
