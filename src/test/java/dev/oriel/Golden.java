package dev.oriel;

import dev.oriel.io.Specs;
import dev.oriel.model.Models;
import dev.oriel.model.Pins;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import dev.oriel.support.AgedCases;
import dev.oriel.support.Cases;
import dev.oriel.support.FormatTwo;
import dev.oriel.support.Reference;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Prints a digest for each saved spec of each world format, and for each kind of finite sample. The output must equal the
 * formats' {@code digests.txt} on every JVM, kernel and locale, in every release.
 */
public final class Golden {
    private Golden() {}

    public static void main(String[] arguments) throws IOException {
        for (int format = 1; format <= WorldSpec.FORMAT; format++) {
            lines(format).forEach(System.out::println);
        }
    }

    static Path folder(int format) {
        return Path.of("src/test/resources/dev/oriel/format-" + format);
    }

    static List<String> lines(int format) throws IOException {
        Map<String, byte[][]> samples = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder(format))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".world")).toList()) {
                samples.put(
                        file.getFileName().toString(),
                        samplesOf(Specs.read(file).spec()));
            }
        }
        Map<String, FiniteSampler.Builder<?>> unsaved =
                format == 1 ? finite() : format == 2 ? FormatTwo.graphs() : AgedCases.graphs();
        unsaved.forEach((name, builder) -> {
            FiniteSampler sampler = builder.seed(20261231).build();
            samples.put(name + "=" + sampler.method(), samplesOf(sampler));
        });
        List<String> lines = new ArrayList<>();
        samples.forEach((name, spins) -> lines.add(digest(spins) + " " + name));
        return lines;
    }

    private static byte[][] samplesOf(WorldSpec spec) {
        if (spec.finite().isPresent()) {
            return samplesOf(FiniteSampler.of(spec));
        }
        World world = World.of(spec);
        return new byte[][] {
            world.window(Cases.boxAround(world.lattice(), 0)).toArray(),
            world.replica(-3)
                    .window(Cases.boxAround(world.lattice(), 1500 - Box.MAX_COORDINATE))
                    .toArray()
        };
    }

    private static byte[][] samplesOf(FiniteSampler sampler) {
        return IntStream.range(0, 3).mapToObj(sampler::sample).toArray(byte[][]::new);
    }

    private static Map<String, FiniteSampler.Builder<?>> finite() {
        Map<String, FiniteSampler.Builder<?>> builders = new TreeMap<>();
        for (String system : List.of(
                "ising,square,beta=0.3",
                "ising,square,beta=0.5",
                "hard-core,king,lambda=0.3",
                "colouring,square,q=14",
                "monomer-dimer,triangular,lambda=0.2",
                "monomer-dimer,square,lambda=0.5",
                "potts,cubic,q=3;beta=0.2")) {
            Lattice lattice = Reference.lattice(system);
            for (int side : new int[] {9, 10}) {
                Box box = lattice == Lattice.Z3 ? Box.ofSize(side, 4, 4) : Box.square(-3, 7, side);
                builders.put(
                        "torus-" + side + "," + system,
                        FiniteSampler.onBox(Reference.model(system), lattice, box, Boundary.PERIODIC));
            }
        }
        Box box = Box.square(-3, -3, 20);
        builders.put("free", FiniteSampler.onBox(Models.ising(0.35), Lattice.Z2, box, Boundary.FREE));
        builders.put(
                "fixed",
                FiniteSampler.onBox(Models.ising(0.5), Lattice.Z2, box, Boundary.fixed(1))
                        .pins(Pins.builder().pin(2, 2, -1).build()));
        builders.put(
                "widening",
                FiniteSampler.onBox(Models.ising(0.18), Lattice.Z2, box, Boundary.FREE)
                        .method(Method.GIBBS));
        builders.put(
                "blocks",
                FiniteSampler.onBox(Models.colouring(12), Lattice.Z2, box, Boundary.FREE)
                        .method(Method.GIBBS)
                        .radius(1));
        for (String system : List.of(
                "ising,,beta=0.1",
                "ising,,beta=0.7",
                "colouring,,q=11",
                "colouring,,q=14",
                "monomer-dimer,,lambda=0.3")) {
            for (int size : new int[] {7, 41}) {
                Graph graph = Graph.of(
                        size,
                        IntStream.range(0, 3 * size / 2)
                                .mapToObj(edge -> new int[] {edge % size, (edge + 1 + 2 * (edge / size)) % size})
                                .toArray(int[][]::new));
                builders.put("graph-" + size + "," + system, FiniteSampler.onGraph(Reference.model(system), graph));
            }
        }
        return builders;
    }

    private static String digest(byte[][] parts) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            Stream.of(parts).forEach(digest::update);
            return HexFormat.of().formatHex(digest.digest(), 0, 12);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }
}
