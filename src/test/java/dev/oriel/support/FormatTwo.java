package dev.oriel.support;

import dev.oriel.FiniteSampler;
import dev.oriel.Method;
import dev.oriel.World;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Worlds, boxes and graphs that between them take all that world format 2 adds. */
public final class FormatTwo {
    private static final long SEED = 20261231;
    private static final Lattice SQUARE = Lattice.square();

    private FormatTwo() {}

    public static List<Cases.Case> worlds() {
        Pins mixed = Pins.builder().pin(-1, -1, 1).pin(4, -3, 2).pin(0, 3, 0).build();
        Pins one = Pins.builder().pin(-1, -1, 1).build();
        List<Cases.Case> cases = new ArrayList<>();
        for (String system : List.of(
                "ising,square,beta=0.55;phase=down",
                "ising,square,beta=-0.6",
                "ising,square,beta=0.9;couplings=1:0.5",
                "ising,square,beta=0.6;h=0.01",
                "ising,honeycomb,beta=0.9",
                "ising,king,beta=0.3",
                "potts,triangular,q=3;beta=0.8;phase=2",
                "ising,cubic,beta=0.35")) {
            cases.add(of("cluster-" + system, () -> Reference.builder(system).method(Method.CLUSTER)));
        }
        cases.add(of(
                "cluster-ordered-pinned",
                () -> World.builder(Models.ising(0.6), SQUARE).pins(one)));
        cases.add(of(
                "cluster-mixed-pins",
                () -> World.builder(Models.potts(3, 0.6), SQUARE)
                        .method(Method.CLUSTER)
                        .pins(mixed)));
        for (String system : List.of(
                "ising,triangular,beta=-0.2",
                "hard-core,king,lambda=0.4",
                "monomer-dimer,triangular,lambda=0.3",
                "monomer-dimer,honeycomb,lambda=1")) {
            cases.add(of("block-" + system, () -> Reference.builder(system).method(Method.BLOCK)));
        }
        cases.add(of(
                "block-r2-hexagons",
                () -> World.builder(Models.hardCore(0.8), Lattice.TRIANGULAR)
                        .method(Method.BLOCK)
                        .radius(2)));
        cases.add(of(
                "block-dimers-pinned",
                () -> World.builder(Models.monomerDimer(0.6), SQUARE)
                        .method(Method.BLOCK)
                        .pins(one)));
        cases.add(of("block-pipes", () -> World.builder(pipes(), SQUARE)));
        for (String system : List.of("colouring,triangular,q=13", "colouring,king,q=20")) {
            cases.add(of(
                    "cftp-r2-" + system,
                    () -> Reference.builder(system).method(Method.CFTP).radius(2)));
        }
        cases.add(of(
                "cftp-j1-j2", () -> World.builder(Models.ising(0.12).withCouplings(1, 1, -0.3, -0.3), Lattice.KING)));
        cases.add(of(
                "cftp-noise",
                () -> World.builder(Models.potts(3, 0.3).withNoise(NoiseLayer.smooth(20, 2, 0.5, -1, 0, 1)), SQUARE)));
        cases.add(of(
                "monotone-terrain-pinned",
                () -> World.builder(terrain(), SQUARE).pins(one)));
        cases.add(of(
                "monotone-plain",
                () -> World.builder(Cases.terrain(), Lattice.HONEYCOMB).method(Method.MONOTONE)));
        for (Lattice lattice : List.of(Lattice.Z1, Lattice.TRIANGULAR, Lattice.KING, Lattice.Z3)) {
            Model model = Models.ising(1.0 / lattice.degree()).withNoise(NoiseLayer.randomField(1));
            cases.add(of("monotone-random-field-" + lattice, () -> World.builder(model, lattice)));
        }
        return cases;
    }

    private static Cases.Case of(String name, Supplier<World.Builder> builder) {
        return new Cases.Case(
                name.replaceAll("[,;=:]", "-"), () -> builder.get().seed(SEED));
    }

    private static Model terrain() {
        return Models.custom()
                .values(-1, 1, 7)
                .interaction(new double[][] {{1.8, 1, 0}, {1, 1.8, 1}, {0, 1, 1.8}})
                .noise(NoiseLayer.smooth(24, 3, 1.5, -1, 0, 1))
                .noise(NoiseLayer.white(0.1, 0, 0.5, 0))
                .build();
    }

    private static Model pipes() {
        return Models.custom()
                .sockets(IntStream.range(0, 16)
                        .filter(tile -> Integer.bitCount(tile) != 1)
                        .mapToObj(tile -> IntStream.range(0, 4)
                                .map(side -> (tile >> side) & 1)
                                .toArray())
                        .toArray(int[][]::new))
                .build();
    }

    /** Returns finite boxes by name, each with a mask, a pin and a boundary for each axis. */
    public static Map<String, FiniteSampler.OnBox> boxes() {
        Map<String, FiniteSampler.OnBox> boxes = new TreeMap<>();
        for (Method method :
                List.of(Method.ELIMINATION, Method.CFTP, Method.CLUSTER, Method.MONOTONE, Method.BLOCK, Method.GIBBS)) {
            boxes.put(
                    "box-" + method,
                    box(Models.ising(0.15, 0.05).withCouplings(1, 0.5), SQUARE).method(method));
        }
        boxes.put("box-bit-sliced", box(Models.ising(0.3), SQUARE));
        boxes.put("box-cold-antiferromagnet", box(Models.ising(-0.7), SQUARE).method(Method.CLUSTER));
        boxes.put("box-terrain", box(terrain(), SQUARE));
        boxes.put(
                "box-colouring-r2",
                box(Models.colouring(13), Lattice.TRIANGULAR)
                        .method(Method.CFTP)
                        .radius(2));
        Box room = Box.rectangle(-3, 2, 9, 6);
        boxes.put(
                "box-dimers-elimination",
                FiniteSampler.onBox(Models.monomerDimer(9), SQUARE, room, Boundary.FREE)
                        .method(Method.ELIMINATION));
        boxes.put(
                "box-pipes",
                FiniteSampler.onBox(pipes(), SQUARE, room, Boundary.fixed(0)).method(Method.BLOCK));
        boxes.values().forEach(box -> box.seed(SEED));
        return boxes;
    }

    static FiniteSampler.OnBox box(Model model, Lattice lattice) {
        boolean[] keep = new boolean[6 * 11];
        Arrays.fill(keep, 2, keep.length, true);
        return FiniteSampler.onBox(
                        model,
                        lattice,
                        Box.rectangle(-3, 2, 6, 11),
                        Boundary.perAxis(Boundary.PERIODIC, Boundary.fixed(1)))
                .mask(keep)
                .pins(Pins.builder().pin(0, 7, 1).build());
    }

    /** Returns graphs by name. They have no specs, so they stand here. */
    public static Map<String, FiniteSampler.Builder<?>> graphs() {
        Graph wheel = Graph.of(
                13,
                IntStream.range(0, 24)
                        .mapToObj(edge -> new int[] {edge % 12, edge < 12 ? (edge + 1) % 12 : 12})
                        .toArray(int[][]::new));
        Map<String, FiniteSampler.Builder<?>> graphs = new TreeMap<>();
        graphs.put("wheel-colouring", FiniteSampler.onGraph(Models.colouring(4), wheel));
        graphs.put(
                "wheel-dimers",
                FiniteSampler.onGraph(Models.monomerDimer(3), wheel).method(Method.ELIMINATION));
        graphs.put(
                "wheel-random-field",
                FiniteSampler.onGraph(Models.ising(0.2).withNoise(NoiseLayer.randomField(1)), wheel));
        graphs.put(
                "wheel-signed",
                FiniteSampler.onGraph(Models.ising(0.5), wheel)
                        .edgeWeight(0, 1, -1)
                        .edgeWeight(1, 2, -0.5)
                        .edgeWeight(1, 12, -2)
                        .pin(5, 1)
                        .method(Method.CLUSTER));
        return graphs;
    }
}
