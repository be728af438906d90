package dev.oriel.internal.cluster;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.Effort;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;

/**
 * The {@link BondDynamics} of bonds on a box of an infinite lattice, whose halo must hold the finite clusters that touch it.
 *
 * <p>In an ordered phase, the large cluster must also be shown to be wider than the radius. A large box shows that by
 * itself. A small one gets a <em>witness</em>: a run of the lower bound alone on a narrow strip through the box, which
 * costs the radius and not its square. Whatever either run finds open is open, so their clusters join where they overlap.
 */
final class ClusterChain implements Chain {
    /** A halo of so many correlation lengths holds nearly every cluster that touches the box. */
    private static final double LENGTHS = 6.5;

    /**
     * Among mixed anchors a patch can stay undecided for hundreds of sweeps, and its halo need not keep pace. It is held
     * back by this power of the depth, and still grows without bound.
     */
    private static final double RESTRAINT = 0.3;

    private final InfiniteMagnet magnet;
    private final Lattice lattice;
    private final long anchored;
    private final int radius;
    private final Effort least;
    private final KnownAnchors known;

    /** An estimate if theory gives one, or else 0. */
    private final double correlationLength;

    /**
     * Makes the chain.
     *
     * @param radius the width above which a cluster counts as infinite, or 0
     * @param phase the spin of such a cluster, unless the model's field favours one
     */
    ClusterChain(InfiniteMagnet magnet, Traits traits, int radius, int phase) {
        this.magnet = magnet;
        this.radius = radius;
        lattice = magnet.lattice();
        anchored = radius == 0 ? magnet.anchored() : magnet.favoured() == 0 ? 1L << phase : magnet.favoured();
        correlationLength = radius == 0 ? Math.max(0, traits.correlationLength()) : 0;
        known = new KnownAnchors(grid(64, radius < 512 ? 8 : 32, 8, 4));
        Effort usual = usualEffort(traits.criticalShare().orElse(0));
        least = isMixed() ? new Effort(2 * usual.depth(), 1.2 * usual.margin()) : usual;
    }

    /** These are fits to what large windows settle on. */
    private Effort usualEffort(double criticalShare) {
        boolean isPlanar = lattice.dimension() == 2;
        if (radius > 0) {
            return new Effort(3 * StrictMath.log(radius + 8) - 4, 2 + radius / (isPlanar ? 18.0 : 32.0));
        }
        if (correlationLength == 0 && isPlanar && criticalShare < 1) {
            double margin = Math.min(40, 4 + 2 * StrictMath.pow(1 - criticalShare, -0.7));
            return new Effort(2 + 5 * StrictMath.log(margin), margin);
        }
        return new Effort(8 + 3.5 * StrictMath.log1p(correlationLength), 6 + LENGTHS * correlationLength);
    }

    private boolean isMixed() {
        return Anchors.areMixed(anchored);
    }

    @Override
    public Grid chunks() {
        return grid(1024, correlationLength < 16 ? 64 : 256, 16, 4);
    }

    @Override
    public Grid blocks(Effort effort) {
        int inThePlane = Math.min(2048, Math.max(1024, 16 * Integer.highestOneBit((int) effort.margin())));
        return grid(1 << 18, inThePlane, 128, 32);
    }

    private Grid grid(int... sideByDimension) {
        return Grid.cubes(lattice.dimension(), sideByDimension[lattice.dimension() - 1]);
    }

    @Override
    public Effort leastEffort() {
        return least;
    }

    @Override
    public boolean isKnownToFinish() {
        return correlationLength > 0 && !isMixed();
    }

    @Override
    public double budget() {
        return BondDynamics.budget(FaceWalk.serves(lattice), isMixed());
    }

    @Override
    public long maxRegion() {
        return 1 << 25;
    }

    @Override
    public Box region(Box box, Effort effort) {
        double margin = effort.margin();
        if (isMixed() && margin > least.margin() && effort.depth() > least.depth()) {
            margin = Math.max(least.margin(), margin * StrictMath.pow(least.depth() / effort.depth(), RESTRAINT));
        }
        return box.grow(1 + (long) margin);
    }

    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        Box drawnOut = drawnOut(box);
        Box region = region(box, effort);
        Ghost[] ghosts = magnet.ghosts(region);
        if (ghosts != null && !drawnOut.equals(box)) {
            // Beside a ghost, every sweep must know the infinite cluster; a witness knows only the last.
            region = region(drawnOut, effort);
            ghosts = magnet.ghosts(region);
        }
        Bonds bonds = Bonds.unknown(magnet.wiring(region), new Anchors(ghosts, anchored, radius));
        BondDynamics dynamics = new BondDynamics(bonds, noise);
        int last = effort.sweeps() / 4;
        dynamics.run(effort.sweeps(), last);
        long before = bonds.undecidedIn(region, box);
        dynamics.run(last, 0);
        long after = bonds.undecidedIn(region, box);
        if (radius > 0) {
            known.recall(noise, region, bonds);
        }
        byte[] spins = colour(dynamics, bonds, region, box);
        if (ghosts == null && !drawnOut.equals(box) && Chain.hasMarks(spins) && !showsInfiniteCluster(bonds)) {
            callWitness(noise, region, effort, bonds);
            spins = colour(dynamics, bonds, region, box);
        }
        if (radius > 0) {
            known.learn(noise, region, bonds);
        }
        magnet.ferromagnet().flip(box, spins);
        blame(spins, before, after);
        return spins;
    }

    private byte[] colour(BondDynamics dynamics, Bonds bonds, Box region, Box box) {
        byte[] around = dynamics.colour(magnet.spins());
        if (isMixed()) {
            Clusters.blameRim(bonds, around);
        }
        byte[] spins = new byte[(int) box.volume()];
        region.copyOverlap(around, box, spins);
        return spins;
    }

    /** With a fifth of the sites anchored, a witness would add nothing. The guess affects speed alone. */
    private static boolean showsInfiniteCluster(Bonds bonds) {
        int held = 0;
        for (byte mark : bonds.marks) {
            held += (mark & Bonds.HELD_BELOW) / Bonds.HELD_BELOW;
        }
        return held > bonds.marks.length / 5;
    }

    /** Returns a box that is drawn out, if need be, to be longer than the radius where the couplings are strongest. */
    private Box drawnOut(Box box) {
        int axis = magnet.strongestAxis();
        long lack = Math.max(0, radius + 1 - box.size(axis));
        return box.withRange(axis, box.min(axis) - lack / 2, box.size(axis) + lack);
    }

    /** Anchors the sites of a region that a strip through its centre shows to be in an infinite cluster. */
    private void callWitness(Noise noise, Box region, Effort effort, Bonds bonds) {
        long[] centre = region.corner();
        Arrays.setAll(centre, axis -> centre[axis] + region.size(axis) / 2);
        Box strip = region(drawnOut(Box.around(centre, 0)), effort);
        Bonds lower = Bonds.closed(magnet.wiring(strip), bonds.anchors);
        new BondDynamics(lower, noise).run(effort.sweeps(), 0);
        byte[] spins = Clusters.colour(lower, vertex -> NEEDS_MARGIN);
        strip.intersect(region).orElseThrow().forEach(site -> {
            if (spins[(int) strip.indexOf(site)] >= 0) {
                bonds.marks[(int) region.indexOf(site)] |= Bonds.HELD_BELOW;
            }
        });
    }

    /**
     * Corrects the marks, given how many sites had an undecided bond before and after the last quarter of the sweeps. Many
     * bonds that are still settling hide even which clusters touch the rim. If none are, the cause is the rim, which also
     * sways clusters that do not touch it; or else mixed anchors.
     */
    private void blame(byte[] spins, long before, long after) {
        boolean isEarly = after > spins.length / 100 && after < 0.97 * before;
        boolean isRim = after == 0 || (after > before / 2 && !isMixed());
        for (int site = 0; (isEarly || isRim) && site < spins.length; site++) {
            spins[site] = spins[site] >= 0 ? spins[site] : isEarly ? NEEDS_DEPTH : NEEDS_MARGIN;
        }
    }
}
