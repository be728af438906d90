package dev.oriel.bench;

import dev.oriel.Method;
import dev.oriel.World;
import dev.oriel.io.ModelFile;
import dev.oriel.model.Model;
import dev.oriel.model.NoiseLayer;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import dev.oriel.support.Reference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * A line of {@link Benchmarks}.
 *
 * @param system as {@link Reference} writes it, perhaps with {@code ;random-field=} or {@code ;age=} last; or a model file and a lattice
 * @param options {@code no-flag} leaves out the Vector API, {@code small-heap} allows 256 MB, and {@code once} times a
 *     single operation in a new JVM
 */
record Job(String kind, String system, Method method, int side, List<String> options) {
    private static final String RANDOM_FIELD = ";random-field=";
    private static final String AGE = ";age=";

    static Job parse(String line) {
        List<String> words = List.of(line.split(" ", -1));
        return new Job(
                words.get(0),
                words.get(1),
                Method.named(words.get(2)),
                Integer.parseInt(words.get(3)),
                words.subList(4, words.size()));
    }

    Lattice lattice() {
        return Reference.lattice(system);
    }

    Model model() throws IOException {
        if (isFile()) {
            return ModelFile.read(Path.of(system.split(",", -1)[0]));
        }
        if (system.contains(AGE)) {
            String[] parts = system.split(AGE, -1);
            return Reference.model(parts[0]).withAge(Integer.parseInt(parts[1]));
        }
        String[] parts = system.split(RANDOM_FIELD, -1);
        Model model = Reference.model(parts[0]);
        return parts.length == 1 ? model : model.withNoise(NoiseLayer.randomField(Double.parseDouble(parts[1])));
    }

    private boolean isFile() {
        return ModelFile.isNamedBy(system.split(",", -1)[0]);
    }

    World.Builder builder() throws IOException {
        World.Builder builder =
                World.builder(model(), lattice()).method(method).threads(kind.equals("two-threads") ? 2 : 1);
        if (!isFile()) {
            Reference.phase(system.split(RANDOM_FIELD, -1)[0]).ifPresent(builder::phase);
        }
        return builder;
    }

    Box box() {
        long[] size = new long[lattice().dimension()];
        Arrays.fill(size, side);
        return Box.ofSize(size);
    }

    /** Tells whether the job's time is given for each site, rather than for each operation. */
    boolean isPerSite() {
        return kind.matches("window|two-threads|npy|torus|view|hidden");
    }
}
