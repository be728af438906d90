package dev.oriel.internal.dynamics;

import dev.oriel.internal.cftp.BitChain;
import dev.oriel.internal.cftp.BitDynamics;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Single-site dynamics on an infinite lattice. The cone is run in stages, each on a narrower box. Sites' weights and random
 * words take far more memory than their spins, so where those are needed a stage is short, and is run in pieces.
 */
final class SweepCone implements Cone {
    /** Rough times for an update. */
    static final double NANOS = 16;

    static final double BIT_SLICED_NANOS = 0.25;

    private final Mesh mesh;
    private final Start start;
    private final int age;
    private final SiteSweeps sweeps;
    private final Optional<Sweeper> bitSliced;

    /** Does as {@link SiteSweeps#advance}. */
    interface Sweeper {
        byte[] advance(Noise noise, Box base, byte[] spins, Box box, int from, int to);
    }

    SweepCone(Start start, int age) {
        this.start = start;
        this.age = age;
        mesh = start.domain().mesh();
        sweeps = new SiteSweeps(mesh);
        bitSliced = BitChain.serves(mesh) ? Optional.of(new BitDynamics(mesh)::advance) : Optional.empty();
    }

    private int byDimension(int... values) {
        return values[mesh.lattice().dimension() - 1];
    }

    /** A chunk grows with the margin around it, so that reading site by site does not pay for that too often. */
    @Override
    public Grid chunks() {
        return cubes(sweeps.reach() * age / 2, byDimension(1024, 32, 8, 4), byDimension(1 << 16, 512, 32, 8));
    }

    @Override
    public Grid blocks() {
        return cubes(sweeps.reach() * age * 8, byDimension(1 << 16, 512, 64, 16), byDimension(1 << 20, 4096, 128, 32));
    }

    private Grid cubes(int wanted, int least, int greatest) {
        int side = Math.max(least, Math.min(greatest, Integer.highestOneBit(wanted)));
        return Grid.cubes(mesh.lattice().dimension(), side).withSlots(mesh.slots());
    }

    @Override
    public Box before(int phase, Box box) {
        return mesh.grow(box, sweeps.reach());
    }

    @Override
    public int age() {
        return age;
    }

    @Override
    public double nanosPerUpdate() {
        return bitSliced.isPresent() ? BIT_SLICED_NANOS : NANOS;
    }

    @Override
    public byte[] fill(Layer world, Box box) {
        Box base = base(box);
        byte[] spins = start.over(world.noise(), base);
        boolean whole = bitSliced.isPresent() && !mesh.hasFieldIn(base);
        int stage = whole ? Math.max(byDimension(1024, 64, 16, 8), age / 8) : byDimension(256, 16, 4, 2);
        Sweeper sweeper = bitSliced.orElse(sweeps::advance);
        for (int done = 0; done < age; done += stage) {
            int from = done;
            int to = Math.min(age, done + stage);
            Box earlier = base;
            byte[] earlierSpins = spins;
            Box later = mesh.grow(box, sweeps.reach() * (age - to));
            byte[] laterSpins = new byte[(int) later.volume()];
            forEachPiece(
                    later,
                    whole ? Integer.MAX_VALUE : byDimension(1 << 14, mesh.spins() <= 8 ? 640 : 320, 64, 16),
                    piece -> {
                        Box wide = mesh.grow(piece, sweeps.reach() * (to - from));
                        byte[] own = wide.equals(earlier) ? earlierSpins : Cone.cut(earlier, earlierSpins, wide);
                        piece.copyOverlap(
                                sweeper.advance(world.noise(), wide, own, piece, from, to), later, laterSpins);
                    });
            base = later;
            spins = laterSpins;
        }
        world.store().count(box.volume(), (long) updates(box), age);
        return spins;
    }

    /** Halves a box until no side is longer than so many sites. */
    static void forEachPiece(Box box, int side, Consumer<Box> action) {
        if (Arrays.stream(box.size()).allMatch(length -> length <= side)) {
            action.accept(box);
        } else {
            box.halves().forEach(half -> forEachPiece(half, side, action));
        }
    }
}
