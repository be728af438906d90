package dev.oriel.internal.cftp;

import dev.oriel.internal.chunk.Chain;
import dev.oriel.internal.chunk.Doubling;
import dev.oriel.internal.chunk.Effort;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import java.util.Arrays;

/**
 * The bounding chain of heat-bath dynamics for two spins and one symmetric coupling, in one to four dimensions, at 64
 * sites a word. The true spins stay between a lower and an upper configuration, since the update is monotone in the
 * neighbours (or antitone, for a repulsive model). For other models use {@link RaceChain}.
 */
public final class BitChain implements Chain {
    private static final double BUDGET = 6e9;

    /** Ignorance of the outside diffuses inwards; this many sites for each root of a sweep keep nearly all of it out. */
    private static final double HALO = 1.2;

    private final Mesh mesh;
    private final double correlationLength;
    private final Kernels kernels;

    /** Makes the chain, given an estimate of the correlation length if theory puts the model within reach, or else 0. */
    public BitChain(Mesh mesh, double correlationLength) {
        this(mesh, correlationLength, Kernels.SHARED);
    }

    BitChain(Mesh mesh, double correlationLength, Kernels kernels) {
        this.mesh = mesh;
        this.correlationLength = correlationLength;
        this.kernels = kernels;
    }

    /** Tells whether this chain can run a mesh. */
    public static boolean serves(Mesh mesh) {
        return mesh.slots() == 0
                && mesh.dimension() <= 4
                && mesh.commonCoupling().filter(HeatBath::serves).isPresent();
    }

    /**
     * Tells whether this chain should run a finite box. An odd side of a torus would join two sites of one class, and a
     * huge thin box would be mostly padding.
     */
    public static boolean serves(Enclosure box) {
        boolean oddTorus = box.periodic() && Arrays.stream(box.box().size()).anyMatch(side -> side % 2 != 0);
        return serves(box.mesh())
                && !oddTorus
                && new Lanes(box.box().grow(1)).region().volume() <= 3 << 23;
    }

    @Override
    public Grid chunks() {
        return switch (mesh.dimension()) {
            case 1 -> Grid.of(4096);
            case 2 -> Grid.cubes(2, 64);
            case 3 -> Grid.cubes(3, 16);
            default -> Grid.cubes(4, 8);
        };
    }

    @Override
    public Grid blocks(Effort effort) {
        return switch (mesh.dimension()) {
            case 1 -> Grid.of(1 << 20);
            case 2 -> Grid.cubes(2, effort.depth() < 4096 ? 1024 : 2048);
            case 3 -> Grid.cubes(3, 128);
            default -> Grid.cubes(4, 64);
        };
    }

    @Override
    public Effort leastEffort() {
        // The relaxation time grows a little faster than the square of the length, and about ten of them are needed.
        return new Effort(isKnownToFinish() ? 12 * StrictMath.pow(correlationLength, 2.13) : 12, 1);
    }

    @Override
    public boolean isKnownToFinish() {
        return correlationLength > 0;
    }

    @Override
    public double budget() {
        return BUDGET;
    }

    @Override
    public long maxRegion() {
        return 1 << 27;
    }

    @Override
    public Box region(Box box, Effort effort) {
        return Lanes.cells(mesh.dimension())
                .cover(box.grow(1 + (long) (HALO * effort.margin() * Math.sqrt(effort.depth()))));
    }

    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        Box around = region(box, effort);
        BitRegion region = new BitRegion(mesh, around, true);
        mesh.forEachConditioned(
                around,
                site -> region.setRule(
                        site, region.rule(mesh.weightsAt(site), mesh.lattice().degree())));
        return new BitSweep(region).run(noise, effort.sweeps(), kernels, box);
    }

    /**
     * Returns the sampler of a finite box. Sites outside it mirror the far side of a torus, or else are pinned: to the
     * boundary's spin or, like deleted sites, to 0, with their neighbours' rules leaving them out.
     */
    public static Doubling enclosed(Enclosure enclosure) {
        Mesh mesh = enclosure.mesh();
        Box box = enclosure.box();
        BitRegion region = new BitRegion(mesh, box.grow(1), false);
        Weights usual = mesh.kinds().get(0).weights();
        Weights any = Weights.of(2, s -> 0);
        HeatBath absent = region.rule(any.pinnedTo(0), 0);
        HeatBath outside = region.rule(any.pinnedTo(Math.max(0, enclosure.outside())), 0);
        box.grow(1).forEach(site -> {
            Interrupts.check();
            if (enclosure.isPresent(site)) {
                Weights weights = mesh.weightsAt(site);
                int degree = degree(enclosure, site);
                if (degree < mesh.lattice().degree() || !weights.equals(usual)) {
                    region.setRule(site, region.rule(weights, degree));
                }
            } else if (box.contains(site)) {
                region.setRule(site, absent);
            } else if (enclosure.periodic()) {
                region.mirror(site, enclosure.wrap(site.clone()));
            } else {
                region.setRule(site, outside);
            }
        });
        // Small regions spend most of a sweep on its fixed costs.
        double sweepCost = region.lanes().region().volume() + 16_000.0;
        return new Doubling(
                (noise, sweeps) -> new BitSweep(region).run(noise, sweeps, Kernels.SHARED, box), sweepCost, BUDGET);
    }

    private static int degree(Enclosure enclosure, long[] site) {
        int degree = 0;
        for (Mesh.Link link : enclosure.mesh().kind(site).links()) {
            long[] end = enclosure.wrap(link.from(site));
            boolean held =
                    enclosure.outside() != Enclosure.NOTHING && !enclosure.box().contains(end);
            degree += held || enclosure.isPresent(end) ? 1 : 0;
        }
        return degree;
    }
}
