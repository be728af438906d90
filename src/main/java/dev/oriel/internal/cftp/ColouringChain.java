package dev.oriel.internal.cftp;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Doubling;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.space.Box;

/**
 * The bounding chain for colourings of the triangular and king lattices at radius 2. A third or a quarter of the sites,
 * no two of them adjacent, are summed out, which turns their hard constraints into soft ones; the others race in row
 * order, in {@link ColouringSweeps}. On a bipartite lattice, {@link RaceChain} sums out half.
 */
public final class ColouringChain implements Chain {
    private static final double BUDGET = 5e6;
    private static final double HALO = 3.5;

    private final Mesh mesh;

    public ColouringChain(Mesh mesh) {
        this.mesh = mesh;
    }

    /** Tells whether a mesh is one of colourings, on a lattice that is not bipartite. */
    public static boolean serves(Mesh mesh) {
        return !mesh.lattice().isBipartite()
                && mesh.commonCoupling().filter(Coupling::isColouring).isPresent();
    }

    /** Returns the sampler of a finite box. */
    public static Doubling enclosed(Enclosure enclosure, Network network) {
        Box box = enclosure.box();
        ColouringSystem system = new ColouringSystem(enclosure, network, box);
        return new Doubling((noise, sweeps) -> run(system, box, noise, sweeps), network.size(), BUDGET);
    }

    private static byte[] run(ColouringSystem system, Box box, Noise noise, int sweeps) {
        long[] words = noise.with(Noise.Purpose.SITE).words(box);
        return new ColouringSweeps(system).run(noise, words, sweeps);
    }

    @Override
    public Grid chunks() {
        return Grid.cubes(2, 32);
    }

    @Override
    public Grid blocks(Effort effort) {
        return Grid.cubes(2, 512);
    }

    @Override
    public Effort leastEffort() {
        return new Effort(8, 1);
    }

    @Override
    public double budget() {
        return BUDGET;
    }

    @Override
    public long maxRegion() {
        return mesh.hasField() ? 1 << 17 : 1 << 19;
    }

    @Override
    public Box region(Box box, Effort effort) {
        return box.grow(2 + (int) (HALO * effort.margin() * Math.sqrt(effort.depth())));
    }

    /** No update reads more than two steps away, so the two outermost rings stay unknown. */
    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        Box region = region(box, effort);
        Enclosure cut = Enclosure.free(mesh, region, Enclosure.NOTHING);
        byte[] around = run(new ColouringSystem(cut, cut.network(), region.grow(-2)), region, noise, effort.sweeps());
        byte[] colours = new byte[(int) box.volume()];
        region.copyOverlap(around, box, colours);
        return colours;
    }
}
