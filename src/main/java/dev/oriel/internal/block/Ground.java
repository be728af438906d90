package dev.oriel.internal.block;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Box;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The sites of a box and of an apron around it, each with its weights or absent. Immutable.
 *
 * <p>Its own coordinates are small, and have the parity of the lattice's. Along a periodic axis the apron is the far
 * side of the box.
 */
final class Ground {
    /** A block that meets the box, its boundary, and the neighbours of that, lie within this of the box. */
    private static final int APRON = Shape.REACH + 4;

    private final Mesh mesh;
    private final Box box;
    private final Box whole;
    private final IntPredicate periodic;
    private boolean open;

    /** For each axis and coordinate, the coordinate that stands for it. */
    private final int[][] wrapped = new int[2][];

    private final @Nullable Weights[] weights;
    private final BitSet unusual = new BitSet();

    /** Starts with every site present, and as the model has it. */
    private Ground(Mesh mesh, Box box, IntPredicate periodic) {
        this.mesh = mesh;
        this.box = box;
        this.periodic = periodic;
        Box grown = box.grow(APRON);
        for (int axis = 0; axis < 2; axis++) {
            grown = grown.withRange(axis, grown.min(axis) & ~1L, grown.size(axis) + 1);
            wrapped[axis] = new int[(int) grown.size(axis)];
            int first = (int) (box.min(axis) - grown.min(axis));
            for (int i = 0; i < wrapped[axis].length; i++) {
                wrapped[axis][i] = periodic.test(axis) ? first + Math.floorMod(i - first, (int) box.size(axis)) : i;
            }
        }
        whole = grown;
        weights = new Weights[(int) whole.volume()];
        long[] site = whole.corner();
        for (int index = 0; index < weights.length; index++, whole.advance(site)) {
            weights[index] = mesh.kind(site).weights();
        }
    }

    /** Returns a torus of the lattice without its pins and fields. The side is even. */
    static Ground torus(Mesh mesh, int side) {
        return new Ground(mesh, Box.ofSize(side, side), axis -> true);
    }

    /** Returns a box of an infinite lattice, whose apron is present, but stays unknown. */
    static Ground open(Mesh mesh, Box box) {
        Ground ground = new Ground(mesh, box, axis -> false);
        ground.open = true;
        if (mesh.hasEndlessField()) {
            double[] logs = mesh.logWeights(ground.whole);
            ground.whole.forEach(site -> {
                int first = mesh.spins() * (int) ground.whole.indexOf(site);
                ground.set(site, Weights.of(mesh.spins(), spin -> logs[first + spin]));
            });
        } else {
            mesh.forEachConditioned(ground.whole, site -> ground.set(site, mesh.weightsAt(site)));
        }
        return ground;
    }

    /** Returns some sites of a box, cut out of a lattice. That only drops constraints, so it stays feasible. */
    static Ground patch(Mesh mesh, Box box, Predicate<long[]> present) {
        return new Ground(mesh, box, axis -> false)
                .filled(site -> box.contains(site) && present.test(site), mesh::weightsAt);
    }

    /** Returns a finite box, whose network's weights already hold what its walls do to them. */
    static Ground enclosed(Enclosure enclosure, Network network) {
        Box box = enclosure.box();
        return new Ground(enclosure.mesh(), box, enclosure::wraps)
                .filled(enclosure::isPresent, site -> network.weights((int) box.indexOf(site)));
    }

    private Ground filled(Predicate<long[]> present, Function<long[], Weights> weightsAt) {
        whole.forEach(site -> set(site, present.test(site) ? weightsAt.apply(site) : null));
        return this;
    }

    private void set(long[] site, @Nullable Weights own) {
        int index = (int) whole.indexOf(site);
        weights[index] = own;
        unusual.set(index, !mesh.kind(site).weights().equals(own));
    }

    Box box() {
        return box;
    }

    /** Returns the number of coordinates along an axis, apron included. */
    int size(int axis) {
        return wrapped[axis].length;
    }

    /** Returns the box's lowest coordinate. */
    int min(int axis) {
        return own(axis, box.min(axis));
    }

    /** Returns the box's highest coordinate. */
    int max(int axis) {
        return own(axis, box.max(axis));
    }

    /** Returns a coordinate of the lattice as one of the ground. */
    int own(int axis, long coordinate) {
        return (int) (coordinate - whole.min(axis));
    }

    /** Returns a coordinate of the ground as one of the lattice. */
    long absolute(int axis, int coordinate) {
        return whole.min(axis) + coordinate;
    }

    /** Returns a site's number, which is {@code y * size(0) + x} unless it wraps around. */
    int index(int x, int y) {
        return wrapped[1][y] * wrapped[0].length + wrapped[0][x];
    }

    /** Tells whether a block at an anchor would reach into an apron that stays unknown. */
    boolean sticksOut(Shape shape, int x, int y) {
        return open
                && (x + shape.min(0) < min(0)
                        || x + shape.max(0) > max(0)
                        || y + shape.min(1) < min(1)
                        || y + shape.max(1) > max(1));
    }

    /** Tells whether any site within some distance of a place wraps around. */
    boolean wrapsWithin(int x, int y, int distance) {
        return (periodic.test(0) && (x - distance < min(0) || x + distance > max(0)))
                || (periodic.test(1) && (y - distance < min(1) || y + distance > max(1)));
    }

    /** Returns a site's weights, or null if it is absent. */
    @Nullable
    Weights weights(int x, int y) {
        return weights[index(x, y)];
    }

    /** Tells whether a site or one of the eight around it is absent, or has weights of its own. */
    boolean isNearUnusual(int x, int y) {
        for (int around = 0; around < 9 && !unusual.isEmpty(); around++) {
            if (unusual.get(index(x - 1 + around % 3, y - 1 + around / 3))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the random word of a place, before any wrapping, given the key of all sites. */
    long word(Noise sites, int x, int y) {
        return sites.with(absolute(1, y)).word(absolute(0, x));
    }
}
