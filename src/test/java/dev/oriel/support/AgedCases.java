package dev.oriel.support;

import dev.oriel.FiniteSampler;
import dev.oriel.World;
import dev.oriel.io.ModelFile;
import dev.oriel.model.CustomModel;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.Motif;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Cases of the method {@code dynamics}. Their specs are saved in the folder {@code format-3}. */
public final class AgedCases {
    private static final long SEED = 20270101;

    private AgedCases() {}

    public static CustomModel read(String file) {
        try {
            return ModelFile.read(Path.of(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static CustomModel castle() {
        return read("src/test/resources/dev/oriel/castle.yaml");
    }

    /** Returns a model of 2x2 patterns, with an interaction too: land and water never meet at a corner alone. */
    public static CustomModel shores() {
        CustomModel.Builder model =
                Models.custom().spins("land", "water").field(1, 1.1).interaction(new double[][] {{1.3, 1}, {1, 1.2}});
        for (int bits = 0; bits < 16; bits++) {
            if (bits != 0b0110 && bits != 0b1001) {
                model.pattern(
                        Motif.of(new int[][] {{bits & 1, bits >> 1 & 1}, {bits >> 2 & 1, bits >> 3}}),
                        1 + bits % 5 / 4.0);
            }
        }
        return model.build();
    }

    /** Returns the model of the 3x3 patterns of a small picture of two rooms. */
    public static CustomModel rooms() {
        Motif picture = Motif.of(
                List.of("00000000", "01110000", "01110110", "01110110", "00000110", "00000000", "00000000").stream()
                        .map(row -> row.chars().map(digit -> digit - '0').toArray())
                        .toArray(int[][]::new));
        List<Motif> patterns = new ArrayList<>();
        picture.box()
                .forEach(corner -> patterns.add(new Motif(
                        Box.ofSize(3, 3),
                        IntStream.range(0, 9)
                                .mapToObj(cell -> picture.spinAt(corner[0] + cell % 3, corner[1] + cell / 3))
                                .toList())));
        CustomModel.Builder model = Models.custom().spins("rock", "floor");
        patterns.stream()
                .distinct()
                .forEach(pattern -> model.pattern(pattern, 1 + pattern.spins().get(4) / 2.0));
        return model.build();
    }

    /** Returns worlds whose start needs no mending, and that have no noise. */
    public static List<Cases.Case> plainWorlds() {
        List<Cases.Case> cases = new ArrayList<>();
        for (Lattice lattice : Lattice.values()) {
            int age = lattice.dimension() > 2 ? 2 : 5;
            if (lattice.dimension() <= 4) {
                cases.add(of("ising", Models.ising(0.6, 0.1).withAge(age), lattice, 1));
                cases.add(of("potts", Models.potts(3, 1.2).withAge(age), lattice, 1));
            }
            if (lattice.dimension() <= 3) {
                cases.add(of("hard-core", Models.hardCore(5).withAge(age), lattice, 1));
                cases.add(of("dimers", Models.monomerDimer(3).withAge(age), lattice, 1));
                cases.add(of("colouring", Models.colouring(5).withAge(age), lattice, 1));
            }
        }
        cases.addAll(List.of(
                of("per-axis", Cases.drift().withAge(19), Lattice.Z2, 1),
                of("per-axis", Cases.drift().withAge(19), Lattice.Z2, 2),
                of("antiferromagnet", Models.ising(-0.7).withAge(70), Lattice.Z2, 1),
                of("ising", Models.ising(0.6).withAge(12).withStart(-1), Lattice.Z2, 3),
                of("hard-core", Models.hardCore(2).withAge(6), Lattice.Z3, 2),
                of("terrain", Cases.terrain().withAge(12), Lattice.Z2, 2),
                of("shores", shores().withAge(14), Lattice.Z2, 1),
                of("shores", shores().withAge(10), Lattice.Z2, 3),
                of("rooms", rooms().withAge(8), Lattice.Z2, 4)));
        return cases;
    }

    /** Returns all the infinite worlds. */
    public static List<Cases.Case> worlds() {
        List<Cases.Case> cases = new ArrayList<>(plainWorlds());
        Model overworld = read("examples/overworld.yaml");
        NoiseLayer noise = NoiseLayer.smooth(12, 2, 3, -1, 1);
        cases.addAll(List.of(
                of("castle", castle().withAge(10), Lattice.Z2, 4),
                of(
                        "random-field",
                        Models.ising(0.8).withNoise(NoiseLayer.randomField(1)).withAge(20),
                        Lattice.Z2,
                        1),
                conditioned(of("overworld", overworld.withAge(20), Lattice.Z2, 1), 8, 0),
                conditioned(of("ising", Models.ising(0.6).withAge(20), Lattice.Z2, 1), 2, 1),
                conditioned(of("hard-core", Models.hardCore(4).withAge(6), Lattice.Z2, 1), 2, 1),
                conditioned(of("dimers", Models.monomerDimer(2).withAge(4), Lattice.Z2, 1), 5, 3),
                conditioned(of("dimers", Models.monomerDimer(2).withAge(9), Lattice.Z2, 3), 5, 3),
                conditioned(of("castle", castle().withAge(8), Lattice.Z2, 3), 29, 23),
                conditioned(of("shores", shores().withNoise(noise).withAge(9), Lattice.Z2, 3), 2, 1),
                conditioned(of("rooms", rooms().withAge(9), Lattice.Z2, 4), 2, 1)));
        return cases;
    }

    /** Returns those with pins and a map, which between them take each path through the method. */
    public static List<Cases.Case> conditionedWorlds() {
        return worlds().stream()
                .filter(sample -> sample.name().endsWith("conditioned"))
                .toList();
    }

    private static Cases.Case of(String name, Model model, Lattice lattice, int radius) {
        return new Cases.Case(
                "dynamics-r" + radius + "-" + name + "-" + lattice,
                () -> World.builder(model, lattice).radius(radius).seed(SEED));
    }

    private static Cases.Case conditioned(Cases.Case plain, int q, int spin) {
        FieldMap map = FieldMap.of(
                Box.rectangle(-6, 2, 9, 5),
                q,
                new SplittableRandom(5).doubles(45L * q, -2, 2).toArray());
        Pins pins = Pins.builder()
                .pin(-1, -1, spin)
                .pin(4, -3, spin)
                .pin(20, 3, spin)
                .build();
        return new Cases.Case(
                plain.name() + "-conditioned",
                () -> plain.builder().get().pins(pins).fieldMap(map));
    }

    /** Returns finite boxes by name. */
    public static Map<String, FiniteSampler.OnBox> boxes() {
        Map<String, FiniteSampler.OnBox> boxes = new TreeMap<>();
        Box box = Box.rectangle(-4, 3, 14, 11);
        boolean[] keep = new boolean[14 * 11];
        Arrays.fill(keep, true);
        IntStream.of(0, 1, 40, 41, 55).forEach(site -> keep[site] = false);
        for (String walls : List.of("free", "periodic", "fixed:0")) {
            Boundary boundary = Boundary.parse(walls, Integer::parseInt);
            Map.of(
                            "r1-hard-core", Models.hardCore(3),
                            "r1-potts", Models.potts(3, 1.5),
                            "r1-colouring", Models.colouring(4),
                            "r1-dimers", Models.monomerDimer(3),
                            "r3-castle", castle(),
                            "r4-rooms", rooms())
                    .forEach((name, model) -> boxes.put(
                            "box-dynamics-" + name + "-" + walls.replace(":0", ""),
                            FiniteSampler.onBox(model.withAge(20), Lattice.Z2, box, boundary)
                                    .mask(keep)
                                    .radius(name.charAt(1) - '0')
                                    .seed(SEED)));
        }
        return boxes;
    }

    /** Returns graphs by name. */
    public static Map<String, FiniteSampler.Builder<?>> graphs() {
        Graph graph = Graph.of(
                21,
                IntStream.range(0, 31)
                        .mapToObj(edge -> new int[] {edge % 21, (edge + 1 + 2 * (edge / 21)) % 21})
                        .toArray(int[][]::new));
        Map<String, FiniteSampler.Builder<?>> graphs = new TreeMap<>();
        for (Model model :
                List.of(Models.ising(0.9), Models.colouring(4), Models.hardCore(3), Models.monomerDimer(3))) {
            graphs.put("graph-aged-" + model.name(), FiniteSampler.onGraph(model.withAge(7), graph));
        }
        return graphs;
    }
}
