package dev.oriel.internal.monotone;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Places;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Finds where a mesh's pins and fields keep the two copies apart for longest. That is mostly on a flat <em>coast</em>,
 * where the field ties two spins. Coasts may be a tiny share of the lattice, so they are sought by bisection.
 */
final class SlowPlaces {
    /** The side of a probe, by dimension. */
    private static final int[] PROBE = {256, 24, 10, 6};

    private static final int PROBES = 48;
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
        mesh.mapped().ifPresent(map -> places.addAll(coastsIn(map)));
        if (mesh.hasEndlessField()) {
            places.addAll(coastsIn(Box.around(new long[mesh.dimension()], 1L << 34)));
        }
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
                Box.around(place, 0), Bounds.undecided(chain.run(MonotonePilot.NOISE, middle, region, sweeps)));
    }

    /** Returns up to as many sites as there is room for probes, each on a coast between two scattered ones if they differ. */
    private List<long[]> coastsIn(Box box) {
        List<long[]> coasts = new ArrayList<>();
        long count = Math.min(PROBES, box.volume() / cube(box.corner(), PROBE).volume());
        for (int number = 0; number < count; number++) {
            coasts.add(coastBetween(scattered(box, number), scattered(box, number + 1)));
        }
        return coasts;
    }

    private static long[] scattered(Box box, int number) {
        Noise key = MonotonePilot.NOISE.with(number);
        long[] site = box.corner();
        Arrays.setAll(site, axis -> site[axis] + Math.floorMod(key.word(axis), box.size(axis)));
        return site;
    }

    private long[] coastBetween(long[] first, long[] second) {
        int spin = favourite(first);
        long[] inside = first;
        long[] outside = favourite(second) == spin ? first : second;
        for (long[] middle = between(inside, outside);
                !Arrays.equals(middle, inside);
                middle = between(inside, outside)) {
            if (favourite(middle) == spin) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    private static long[] between(long[] near, long[] far) {
        long[] middle = new long[near.length];
        Arrays.setAll(middle, axis -> near[axis] + (far[axis] - near[axis]) / 2);
        return middle;
    }

    /** Returns the spin that would weigh most if it filled a site's surroundings. */
    private int favourite(long[] site) {
        Coupling[] edges = mesh.kind(site).couplings();
        Weights filled = mesh.weightsAt(site)
                .plus(s ->
                        Arrays.stream(edges).mapToDouble(edge -> edge.log(s, s)).sum() / 2);
        int spin = 0;
        while (spin < filled.count() - 1 && filled.log(spin) < 0) {
            spin++;
        }
        return spin;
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
