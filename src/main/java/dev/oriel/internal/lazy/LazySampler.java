package dev.oriel.internal.lazy;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.HardPlaces;
import dev.oriel.internal.system.Mesh;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.LimitException;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.LongToIntFunction;

/**
 * The {@code lazy} method: any spin system on any mesh, in constant expected time per site while its correlations decay
 * faster than its spheres grow. {@link DepthFirst} draws a spin, and {@link FreezeOrder} says what it is conditioned on.
 * Past this sampler's reach, use coupling from the past.
 */
public final class LazySampler implements Sampler {
    /** The most products that one exact marginal may take, and the most for a radius that nobody asked for. */
    private static final double MOST_COST = 1 << 20;

    private static final double MOST_COST_UNASKED = 1 << 12;

    /** The most chunks that one may need, as a limit on memory. */
    private static final int MOST_NEEDED = 1 << 21;

    private static final double NANOS_PER_CALL = 40;

    private final Mesh mesh;
    private final Zones zones;
    private final Function<LongToIntFunction, Context> contexts;

    private LazySampler(Mesh mesh, Zones zones, Function<LongToIntFunction, Context> contexts) {
        this.mesh = mesh;
        this.zones = zones;
        this.contexts = contexts;
    }

    /** Returns the sampler, unless a ball of this radius is too large to solve exactly. */
    public static Optional<LazySampler> of(Mesh mesh, int radius) {
        return Zones.of(mesh, radius, MOST_COST).map(zones -> new LazySampler(mesh, zones, Context::new));
    }

    /** Tells whether a radius is cheap enough to try unasked. Radius 2 is the least that colourings can use. */
    public static boolean isWorthTrying(Mesh mesh, int radius) {
        return Zones.of(mesh, radius, radius <= 2 ? MOST_COST : MOST_COST_UNASKED)
                .isPresent();
    }

    /** Returns this sampler with another kind of context, so that a test can plant a fault. */
    LazySampler withContexts(Function<LongToIntFunction, Context> other) {
        return new LazySampler(mesh, zones, other);
    }

    /** Returns the length of the zone of indecision when nothing near a site is frozen. */
    public double indecision() {
        return zones.indecision();
    }

    /** Returns the number of sites on the sphere. */
    public int sphere() {
        return zones.sphere();
    }

    /** Returns the sphere times the zone. At radius 1, a number below 1 proves constant expected time per site. */
    public double branching() {
        return sphere() * indecision();
    }

    @Override
    public Grid chunks() {
        return mesh.lattice().dimension() > 3 ? flat(8, 8, 1) : zones.layout().grid;
    }

    @Override
    public Grid blocks() {
        int dimension = mesh.lattice().dimension();
        return dimension > 3
                ? flat(16, 16, 8)
                : Grid.cubes(dimension, dimension == 1 ? 1 << 18 : dimension == 2 ? 512 : 64)
                        .withSlots(mesh.slots());
    }

    /** Where single sites are ordered, any shape of chunk will do; flat ones suit slices. */
    private Grid flat(int x, int y, int z) {
        int[] sides = new int[mesh.lattice().dimension()];
        Arrays.setAll(sides, axis -> axis == 0 ? x : axis == 1 ? y : axis == 2 ? z : 1);
        return Grid.of(sides).withSlots(mesh.slots());
    }

    @Override
    public byte[] fill(Layer world, Box box) {
        try {
            return fill(new FreezeOrder(mesh, zones, world, box, contexts), box);
        } catch (BeyondReachException e) {
            throw new LimitException("lazy met its limit near " + Box.format(box.corner()) + ": " + e.getMessage());
        }
    }

    @Override
    public OptionalInt spinAlone(Layer world, long[] site) {
        return new FreezeOrder(mesh, zones, world, Box.around(site, 0), contexts).spinAlone(site);
    }

    private byte[] fill(FreezeOrder order, Box box) {
        Grid ordered = zones.layout().grid;
        byte[] spins = new byte[(int) box.volume()];
        if (ordered.volume() == 1) {
            box.forEach(site -> spins[(int) box.indexOf(site)] = order.spinsOfChunkAt(site, MOST_NEEDED)[0]);
        } else {
            ordered.cellsOver(box).forEach(cell -> {
                Box chunk = ordered.sitesOf(cell);
                chunk.copyOverlap(order.spinsOfChunkAt(chunk.corner(), MOST_NEEDED), box, spins);
            });
        }
        return spins;
    }

    /** Tells whether theory proves constant expected time on the plain lattice, with or without pins. */
    public boolean isSubcritical() {
        return zones.radius() == 1 && branching() < 1;
    }

    /** Runs the pilot, which takes the same few draws whatever the patience. */
    Cost pilot() {
        double calls = isSubcritical() ? 1 / (1 - branching()) : LazyPilot.onPlainSites(mesh, zones);
        if (!isSubcritical() && zones.layout().singleSites) {
            Mesh plain = mesh.unconditioned();
            LazyPilot.ofTheOrder(
                    plain, Zones.of(plain, zones.radius(), MOST_COST).orElseThrow());
        }
        if (mesh.hasField()) {
            HardPlaces.of(mesh).forEach(place -> LazyPilot.near(mesh, zones, place));
        }
        return new Cost(calls, calls * NANOS_PER_CALL * zones.radius() * zones.radius());
    }
}
