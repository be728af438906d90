package dev.oriel.internal.monotone;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;

/**
 * A {@link Sandwich} on a box of an infinite lattice and its halo. The halo's outermost sites keep their extreme spins,
 * which bound whatever the rest of the lattice does.
 *
 * <p>Doubt spreads as if by diffusion, so the halo grows as the square root of the depth. But a field can also hold a few
 * sites in a trap, which takes very long to leave and owes nothing to the halo. So where a deep attempt at a small box
 * fails, as much work again goes into a far deeper one with a narrow halo.
 */
final class MonotoneChain implements Chain {
    /** The halo over the square root of the depth. An endless field screens the rim, so there it starts narrower. */
    private static final double HALO = 2;

    private static final double SCREENED_HALO = 1.2;

    private final Mesh mesh;
    private final Tables tables;

    MonotoneChain(Mesh mesh) {
        this.mesh = mesh;
        tables = new Tables(mesh.spins());
    }

    @Override
    public Grid chunks() {
        return Grid.cubes(mesh.dimension(), byDimension(256, 32, 8, 4));
    }

    /** A block is large enough to be worth its halo, and if it can be, small enough for the processor's caches. */
    @Override
    public Grid blocks(Effort effort) {
        boolean deep = halo(effort) > 16;
        return Grid.cubes(mesh.dimension(), byDimension(1 << 15, deep ? 1024 : 256, 64, 16));
    }

    private int byDimension(int... values) {
        return values[mesh.dimension() - 1];
    }

    @Override
    public Effort leastEffort() {
        return new Effort(8, 1);
    }

    @Override
    public double budget() {
        Coupling[] couplings = mesh.kinds().get(0).couplings();
        Stencil stencil = tables.stencil(new int[couplings.length], couplings);
        return Cost.BUDGET_NANOS / stencil.nanos(!mesh.hasEndlessField() && Shortcuts.serve(stencil));
    }

    @Override
    public long maxRegion() {
        return mesh.isConditioned() ? (1 << 23) / (mesh.spins() + 2) : 1 << 22;
    }

    private int halo(Effort effort) {
        double factor = mesh.hasEndlessField() ? Math.min(HALO, SCREENED_HALO * effort.margin()) : HALO;
        return 1 + (int) (factor * Math.sqrt(effort.depth()));
    }

    @Override
    public Box region(Box box, Effort effort) {
        return box.grow(halo(effort));
    }

    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        Box wide = region(box, effort);
        byte[] spins = run(noise, box, wide, effort.sweeps());
        Box narrow = box.grow(8 + halo(effort) / 16);
        long ratio = wide.volume() / narrow.volume();
        if (mesh.hasField() && ratio >= 4 && Chain.hasMarks(spins)) {
            byte[] deeper = run(noise, box, narrow, (int) Math.min(Integer.MAX_VALUE, ratio * effort.sweeps()));
            for (int site = 0; site < spins.length; site++) {
                spins[site] = spins[site] < 0 ? deeper[site] : spins[site];
            }
        }
        return spins;
    }

    /** Sweeps a region, and returns the spins or marks of a box within it. */
    byte[] run(Noise noise, Box box, Box region, int sweeps) {
        Frame frame = Frame.of(mesh, region, tables);
        byte[] spins = new byte[(int) box.volume()];
        region.copyOverlap(
                new Sandwich(
                                frame,
                                ExtremeSpins.of(frame),
                                noise,
                                noise.with(Noise.Purpose.SITE).words(region))
                        .sweep(sweeps, 1),
                box,
                spins);
        return spins;
    }
}
