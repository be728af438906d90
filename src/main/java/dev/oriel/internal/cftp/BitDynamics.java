package dev.oriel.internal.cftp;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;
import java.util.List;
import java.util.function.BiFunction;

/** Runs the sweeps of a {@link BitChain} forwards, on one configuration in place of two bounds. */
public final class BitDynamics {
    private final Mesh mesh;
    private final BitRules rules;

    /** Takes a mesh that {@link BitChain#serves(Mesh)}. */
    public BitDynamics(Mesh mesh) {
        this.mesh = mesh;
        rules = new BitRules(mesh);
    }

    /** Takes the spins of a base at one age, and returns those of a box, far enough inside it, at a later one. */
    public byte[] advance(Noise noise, Box base, byte[] spins, Box box, int from, int to) {
        BitRegion region = BitRegion.open(
                mesh, rules, List.of(Lanes.cells(mesh.dimension()).cover(base.grow(1))));
        return BitSweep.holding(region, base, spins)
                .sweep(noise, from + 1, to, 1, Kernels.SHARED)
                .read(0, box);
    }

    /** Returns what takes the start of a box that {@link BitChain#serves(Enclosure)} to an age. */
    public static BiFunction<Noise, byte[], byte[]> enclosed(Enclosure enclosure, int age) {
        BitRegion region = BitRegion.enclosed(enclosure);
        Box box = enclosure.box();
        return (noise, start) -> BitSweep.holding(region, box, start)
                .sweep(noise, 1, age, 1, Kernels.SHARED)
                .read(0, box);
    }
}
