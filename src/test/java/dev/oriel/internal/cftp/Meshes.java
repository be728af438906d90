package dev.oriel.internal.cftp;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Field;
import dev.oriel.internal.system.Mesh;
import dev.oriel.model.Model;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Meshes on which to compare a fast path with a plain one. */
final class Meshes {
    private Meshes() {}

    /** Returns a model's mesh as it is, with two pins near the origin, and with those and white noise of a strength. */
    static List<Mesh> of(Model model, Lattice lattice, double strength) {
        SpinSystem system = model.on(lattice);
        Mesh plain = Mesh.of(system, Enclosure.NOTHING);
        long[] first = new long[lattice.dimension()];
        long[] second = first.clone();
        Arrays.fill(first, 1);
        Arrays.fill(second, 4);
        Pins pins = Pins.builder()
                .pin(first, system.spins().value(0))
                .pin(second, system.spins().value(1))
                .build();
        double[] levels =
                IntStream.range(0, plain.spins()).mapToDouble(s -> s - 1).toArray();
        Field noise = Field.of(NoiseLayer.white(strength, levels), Noise.ROOT.with(7));
        return List.of(
                plain,
                plain.conditioned(system.spins(), pins, List.of()),
                plain.conditioned(system.spins(), pins, List.of(noise)));
    }
}
