package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Doubling;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.space.Box;
import java.util.List;

/**
 * The bounding chain of the {@link Race}, for any spin system in one to four dimensions: at radius 1, or at radius 2 on
 * a bipartite lattice. For two spins with one coupling, {@link BitChain} is ten times faster.
 */
public final class RaceChain implements Chain {
    /** In updates of a three-spin site with four neighbours. */
    private static final double BUDGET = 1.5e7;

    /** A strong field soon leaves few spins to compare, so however many there are, a pilot may run some fifty sweeps. */
    private static final double SLOWEST_AT_RADIUS_ONE = 1e4;

    private static final double HALO = 1.1;
    private static final double SCREENED_DEPTH = 64;
    private static final double SCREENED_MARGIN = 1.5;

    private final Mesh mesh;
    private final int radius;
    private final StarMemo memo;
    private final FactorTable.Shelf tables;

    /** Makes the chain, whose {@link Star}s may stay tight over any range of weights. */
    public RaceChain(Mesh mesh, int radius, boolean anyRange) {
        this(mesh, radius, anyRange, new FactorTable.Shelf());
    }

    RaceChain(Mesh mesh, int radius, boolean anyRange, FactorTable.Shelf tables) {
        this.mesh = mesh;
        this.radius = radius;
        this.tables = tables;
        memo = new StarMemo(
                mesh.spins(),
                radius == 1
                        ? List.of()
                        : mesh.kinds().stream()
                                .map(kind -> new Star(kind.weights(), kind.couplings(), anyRange))
                                .toList(),
                anyRange);
    }

    /** Returns the sampler of a finite network, with the odd vertices summed out. At radius 1, none is odd. */
    public static Doubling enclosed(Network network, boolean[] odd, boolean anyRange) {
        double degree = (double) network.firstPort(network.size()) / network.size();
        return new Doubling(
                new FiniteRace(RaceSystem.whole(network, odd, anyRange)),
                network.size(),
                BUDGET / difficulty(network.spins(), degree));
    }

    private static double difficulty(int spins, double degree) {
        return Math.max(1, spins * degree / 24);
    }

    @Override
    public Grid chunks() {
        return grid(256, 32, 8, 4);
    }

    @Override
    public Grid blocks(Effort effort) {
        // A site with weights of its own takes some hundreds of bytes.
        return mesh.hasEndlessField() ? grid(1 << 14, 128, 32, 8) : grid(1 << 15, 512, 64, 16);
    }

    private Grid grid(int... sideByDimension) {
        int dimension = mesh.lattice().dimension();
        return Grid.cubes(dimension, sideByDimension[dimension - 1]).withSlots(mesh.slots());
    }

    @Override
    public Effort leastEffort() {
        return new Effort(4, 1);
    }

    @Override
    public double budget() {
        Coupling[] edges = mesh.kinds().get(0).couplings();
        double usual = BUDGET / difficulty(mesh.spins(), edges.length);
        double updates = mesh.hasEndlessField() ? Math.min(usual, Cost.BUDGET_NANOS / nanosUnderField(edges)) : usual;
        return updates * (mesh.lattice().dimension() > 2 ? 2 : 1);
    }

    /** Estimates an update's time where little is decided, and every site has weights of its own. */
    private double nanosUnderField(Coupling[] edges) {
        int q = mesh.spins();
        double pairs = (double) edges.length * q * q;
        if (radius == 1) {
            return Math.min(
                    SLOWEST_AT_RADIUS_ONE, pairs * (q <= Scores.MOST_SPINS ? 1 : q <= EdgeRatios.MOST_SPINS ? 4 : 16));
        }
        // No two stars are alike, so each must try every filling of its other tips.
        double fillings = 1;
        for (int tip = 1; tip < edges.length; tip++) {
            fillings *= Long.bitCount(edges[tip].distinguishable(SpinSets.all(q)));
        }
        return pairs * (32 + Math.min(fillings, Star.MAX_COMBINATIONS) / 4);
    }

    @Override
    public long maxRegion() {
        return 1 << 21;
    }

    @Override
    public Box region(Box box, Effort effort) {
        return mesh.grow(box, 2 + (int) (HALO * radius * effort.margin() * Math.sqrt(effort.depth())));
    }

    @Override
    public Box patch(Box box, Effort effort) {
        return region(box, screened(effort));
    }

    @Override
    public List<byte[]> retry(Noise noise, List<Box> boxes, Effort effort) {
        return Chain.super.retry(noise, boxes, screened(effort));
    }

    /** An endless field screens the rim, so there a deep straggler needs depth far more than it needs a halo. */
    private Effort screened(Effort effort) {
        return mesh.hasEndlessField() && effort.depth() > SCREENED_DEPTH
                ? new Effort(effort.depth(), Math.min(effort.margin(), SCREENED_MARGIN))
                : effort;
    }

    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        Box region = region(box, effort);
        RaceSystem system = new RaceRegion(mesh, radius, region, memo).arrange(tables);
        byte[] around =
                new Race(system).run(noise, noise.with(Noise.Purpose.SITE).words(region), effort.sweeps());
        byte[] spins = new byte[(int) box.volume()];
        region.copyOverlap(around, box, spins);
        return spins;
    }
}
