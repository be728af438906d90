package dev.oriel.internal.monotone;

import dev.oriel.internal.system.Coasts;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Places;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds by trial which of a mesh's {@link Places} and {@link Coasts} keep the two copies apart for longest. */
final class SlowPlaces {
    /** The side of a probe, by dimension. */
    private static final int[] PROBE = {256, 24, 10, 6};

    private static final int FEW = 3;

    private final Mesh mesh;
    private final MonotoneChain chain;

    private record Probe(Box site, int undecided) {}

    SlowPlaces(Mesh mesh, MonotoneChain chain) {
        this.mesh = mesh;
        this.chain = chain;
    }

    /** Tries small probes, and then the slowest quarter of them for four times as long, until a few are left. */
    List<long[]> find() {
        List<long[]> places = new ArrayList<>(Places.of(mesh));
        places.addAll(Coasts.of(mesh));
        for (int sweeps = 16; places.size() > FEW; sweeps *= 4) {
            int depth = sweeps;
            List<Probe> probes = places.stream()
                    .map(place -> probe(place, depth))
                    .sorted(Comparator.comparingInt(probe -> -probe.undecided))
                    .toList();
            long unsettled =
                    probes.stream().filter(probe -> probe.undecided > 0).count();
            places.clear();
            probes.stream()
                    .limit(Math.max(FEW, Math.min(unsettled, probes.size() / 4)))
                    .forEach(probe -> places.add(probe.site.corner()));
        }
        return places;
    }

    private Probe probe(long[] place, int sweeps) {
        Box region = cube(place, PROBE);
        Box middle = region.grow(-region.size(0) / 4);
        return new Probe(
                Box.around(place, 0), SpinRanges.undecided(chain.run(MonotonePilot.NOISE, middle, region, sweeps)));
    }

    /** Returns the cube around a site, with the side that a list gives for its dimension. */
    static Box cube(long[] centre, int[] sideByDimension) {
        int side = sideByDimension[centre.length - 1];
        Box cube = Box.around(centre, 0);
        for (int axis = 0; axis < centre.length; axis++) {
            cube = cube.withRange(axis, centre[axis] - side / 2, side);
        }
        return cube;
    }
}
