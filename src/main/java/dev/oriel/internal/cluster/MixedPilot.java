package dev.oriel.internal.cluster;

import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.HardPlaces;
import dev.oriel.internal.reach.Limit;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.reach.Trial;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.SpinSets;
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

    @Override
    public Cost run(double patience) {
        double budget = BondDynamics.budget(FaceWalk.serves(mesh.lattice()), true);
        String tooLarge = "the clusters are too large for pins, fields or walls of different spins, and ";
        int sweeps = settle(tooLarge, mesh.unconditioned(), new long[mesh.dimension()], 0, patience * budget / 3);
        for (long[] place : HardPlaces.of(mesh)) {
            String where = HardPlaces.near(mesh, place) + "among pins or fields of different spins, ";
            settle(where, mesh, place, Limit.STRAGGLERS, 2 * patience * budget);
        }
        return Cost.ofUpdates(3.0 * sweeps, budget);
    }

    /** Returns the sweeps after which at most a share of the sites round a place were undecided. */
    private static int settle(String where, Mesh mesh, long[] place, double enough, double budget) {
        InfiniteMagnet magnet = new InfiniteMagnet(mesh);
        Box watched = Box.around(place, WATCHED[place.length - 1]);
        Box region = Box.around(place, RUN[place.length - 1]);
        Anchors anchors = new Anchors(magnet.ghosts(region), SpinSets.all(mesh.spins()), 0);
        Bonds bonds = Bonds.unknown(magnet.wiring(region), anchors);
        BondDynamics dynamics = new BondDynamics(bonds, NOISE);
        return Trial.run(where, Limit.amongAnchors(budget), earlier -> {
                    int sweeps = earlier.size() + 1;
                    dynamics.run(1 - sweeps, -sweeps);
                    long size = watched.volume();
                    long fewest = Math.min(
                            sweeps == 1 ? size : earlier.get(0).undecided(), bonds.undecidedIn(region, watched));
                    double work = sweeps * (double) region.volume();
                    return new Trial.Reading(
                            sweeps, (double) fewest / size > enough ? fewest : 0, size, work, work + region.volume());
                })
                .size();
    }
}
