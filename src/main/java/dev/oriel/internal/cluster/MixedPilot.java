package dev.oriel.internal.cluster;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Pilot;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Places;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;

/**
 * The pilot of a lattice whose pins or map favour several spins. A crowd of such pins can keep a patch of bonds undecided
 * for hundreds of sweeps, until chance parts their clusters for long enough. Ever deeper attempts would take three times
 * as long to show that as one run that goes forward until it happens.
 *
 * @param plain the pilot of the lattice without its pins and map
 */
record MixedPilot(Mesh mesh, Pilot plain) implements Pilot {
    /** In one to four dimensions, how far from a place the bonds are watched, and how far they are run. */
    private static final int[] WATCHED = {256, 16, 6, 2};

    private static final int[] RUN = {4096, 52, 14, 6};

    /** With mixed anchors a site takes about so many times as long, even far from them. */
    private static final double SLOWER = 6;

    /** A patch with few of its sites undecided has settled. One that has always had most of them, after a fair trial, will not. */
    private static final double FEW = 0.02;

    private static final double MOST = 0.6;
    private static final int FAIR_TRIAL = 64;

    @Override
    public Cost pilot(double patience) {
        Cost cost = plain.pilot(patience);
        InfiniteMagnet magnet = new InfiniteMagnet(mesh);
        long anchored = magnet.anchored();
        double budget = 2 * patience * Dynamics.budget(Outline.serves(mesh.lattice()), true);
        for (long[] place : Places.of(mesh)) {
            settle(magnet, anchored, place, budget);
        }
        return cost.times(SLOWER);
    }

    private static void settle(InfiniteMagnet magnet, long anchored, long[] place, double budget) {
        Box watched = Box.around(place, WATCHED[place.length - 1]);
        Box region = Box.around(place, RUN[place.length - 1]);
        Bonds bonds = Bonds.unknown(magnet.wiring(region), new Anchors(magnet.ghosts(region), anchored, 0));
        Dynamics dynamics = new Dynamics(bonds, Noise.ROOT.with(Noise.Purpose.PILOT));
        double share = 1;
        for (int sweeps = 0; share > FEW; sweeps++) {
            if (sweeps >= FAIR_TRIAL && (share > MOST || sweeps * (double) region.volume() > budget)) {
                throw new BeyondReachException("near " + Box.format(place)
                        + ", pins or fields of different spins still kept bonds undecided after " + sweeps + " sweeps");
            }
            dynamics.run(-sweeps, -sweeps - 1);
            share = Math.min(share, (double) bonds.undecidedIn(region, watched) / watched.volume());
        }
    }
}
