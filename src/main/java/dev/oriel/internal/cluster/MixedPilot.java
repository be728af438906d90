package dev.oriel.internal.cluster;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Pilot;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Places;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;

/**
 * The pilot of a lattice whose anchors have several spins. Even far from the pins, a large cluster may lead to two of them,
 * so bonds settle only where no cluster is large. A crowd of pins can also keep a patch undecided for hundreds of sweeps,
 * until chance parts their clusters for long enough. Ever deeper attempts would take three times as long to show that as
 * one run that goes forward until it happens.
 */
record MixedPilot(Mesh mesh) implements Pilot {
    /** In one to four dimensions, how far from a place the bonds are watched, and how far they are run. */
    private static final int[] WATCHED = {256, 16, 5, 2};

    private static final int[] RUN = {4096, 52, 14, 6};

    /** A patch with few of its sites undecided has settled. One that has always had most, after a fair trial, will not. */
    private static final double FEW = 0.02;

    private static final double MOST = 0.6;
    private static final int FAIR_TRIAL = 64;

    @Override
    public Cost pilot(double patience) {
        double budget = BondDynamics.budget(FaceWalk.serves(mesh.lattice()), true);
        int sweeps = settle(mesh.unconditioned(), new long[mesh.dimension()], 0, patience * budget / 3);
        if (sweeps < 0) {
            throw new BeyondReachException("the clusters are too large for pins, fields or walls of different spins");
        }
        for (long[] place : Places.of(mesh)) {
            if (settle(mesh, place, FEW, 2 * patience * budget) < 0) {
                throw new BeyondReachException(
                        "near " + Box.format(place) + ", pins or fields of different spins keep bonds undecided");
            }
        }
        return Cost.ofUpdates(3.0 * sweeps, budget);
    }

    /** Returns the sweeps after which at most a share of the sites round a place were undecided, or -1. */
    private static int settle(Mesh mesh, long[] place, double enough, double budget) {
        InfiniteMagnet magnet = new InfiniteMagnet(mesh);
        Box watched = Box.around(place, WATCHED[place.length - 1]);
        Box region = Box.around(place, RUN[place.length - 1]);
        Anchors anchors = new Anchors(magnet.ghosts(region), SpinSets.all(mesh.spins()), 0);
        Bonds bonds = Bonds.unknown(magnet.wiring(region), anchors);
        BondDynamics dynamics = new BondDynamics(bonds, Noise.ROOT.with(Noise.Purpose.PILOT));
        int sweeps = 0;
        for (double share = 1; share > enough; sweeps++) {
            if (sweeps >= FAIR_TRIAL && (share > MOST || sweeps * (double) region.volume() > budget)) {
                return -1;
            }
            dynamics.run(-sweeps, -sweeps - 1);
            share = Math.min(share, (double) bonds.undecidedIn(region, watched) / watched.volume());
        }
        return sweeps;
    }
}
