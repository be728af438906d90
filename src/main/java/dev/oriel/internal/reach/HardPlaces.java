package dev.oriel.internal.reach;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds where a pilot should look at pins and fields: where the field leaves a spin most to its neighbours, and where pins
 * are thickest. That reads no seed, so it cannot bias a sample; a hard place that it misses costs time alone.
 */
public final class HardPlaces {
    /** How many places of each kind are returned, at most. */
    private static final int FEW = 3;

    /** A field is scored in tiles of about 2^8 sites, and an endless one over about 2^16. */
    private static final int TILE_BITS = 8;

    private static final int ENDLESS_BITS = 16;
    private static final int PROBES = 8;

    /** Pins are counted in cells of 2^5 sites a side. */
    private static final int CELL_BITS = 5;

    /** The side of a probe, by dimension. */
    private static final int[] PROBE = {256, 24, 10, 6};

    private HardPlaces() {}

    /** Runs a chain on a region for some sweeps, and returns the spins or marks of a box within it. */
    public interface Probe {
        byte[] run(Box box, Box region, int sweeps);
    }

    /** Probes the places and all ties, and then the slowest quarter for four times as long, until a few are left. */
    public static List<long[]> slowest(Mesh mesh, Probe probe) {
        List<long[]> places =
                Stream.concat(of(mesh).stream(), Ties.of(mesh).stream()).toList();
        for (int sweeps = 16; places.size() > FEW; sweeps *= 4) {
            long[] undecided = new long[places.size()];
            for (int i = 0; i < undecided.length; i++) {
                Box region = cube(places.get(i), PROBE);
                undecided[i] = Trial.Reading.of(
                                probe.run(region.grow(-region.size(0) / 4), region, sweeps), sweeps, 0, 0)
                        .undecided();
            }
            long unsettled = Arrays.stream(undecided).filter(count -> count > 0).count();
            places = IntStream.range(0, undecided.length)
                    .boxed()
                    .sorted(Comparator.comparingLong(i -> -undecided[i]))
                    .limit(Math.max(FEW, Math.min(unsettled, undecided.length / 4)))
                    .map(places::get)
                    .toList();
        }
        return places;
    }

    /** Returns the cube around a site, with the side that a list gives for its dimension. */
    public static Box cube(long[] centre, int... sideByDimension) {
        long[] sides = new long[centre.length];
        Arrays.fill(sides, sideByDimension[centre.length - 1]);
        return centred(Box.ofSize(sides), centre);
    }

    /** Returns a box moved to lie around a site. */
    public static Box centred(Box shape, long[] centre) {
        Box box = shape;
        for (int axis = 0; axis < centre.length; axis++) {
            box = box.withRange(axis, centre[axis] - box.size(axis) / 2, box.size(axis));
        }
        return box;
    }

    /** Says where a trial failed. Under an endless field that would mislead, since each seed has places of its own. */
    public static String near(Mesh mesh, long[] place) {
        return mesh.hasEndlessField() ? "" : "near " + Box.format(place) + ", ";
    }

    /** Returns a few sites of the lattice, the hardest first; none if the mesh has no conditions. */
    public static List<long[]> of(Mesh mesh) {
        return within(mesh, Optional.empty());
    }

    /** Returns the same for the conditions within a box, if one is given. */
    static List<long[]> within(Mesh mesh, Optional<Box> box) {
        Mesh sites = mesh.sites();
        int dimension = sites.dimension();
        List<long[]> places = new ArrayList<>();
        sites.mapped()
                .flatMap(mapped -> mapped.intersect(box.orElse(mapped)))
                .ifPresent(mapped -> places.addAll(softest(sites, mapped)));
        if (sites.hasEndlessField()) {
            Box patch = Box.around(new long[dimension], (1L << (ENDLESS_BITS / dimension)) / 2);
            if (box.isEmpty()) {
                places.addAll(softestTie(sites));
            }
            places.addAll(softest(sites, box.orElse(patch)));
        }
        places.addAll(thickestPins(sites));
        return places;
    }

    /** The patch at the origin may hold no tie at all, nor a peak of the noise, where a repulsive model is hardest. */
    static List<long[]> softestTie(Mesh sites) {
        long reach = (1L << (TILE_BITS / sites.dimension())) / 2;
        return Stream.concat(Ties.of(sites).stream(), Ties.peaks(sites).stream())
                .max(Comparator.comparingDouble(tie -> softness(sites, Box.around(tie, reach))))
                .stream()
                .toList();
    }

    /** Scores each tile with those around it, so that the middle of a wide soft patch comes first. */
    private static List<long[]> softest(Mesh sites, Box area) {
        int side = 1 << Math.max(1, TILE_BITS / area.dimension());
        Box tiles = Box.ofSize(
                Arrays.stream(area.size()).map(size -> (size + side - 1) / side).toArray());
        double[] scores = new double[(int) tiles.volume()];
        Arrays.setAll(scores, tile -> softness(sites, tile(area, tiles.site(tile), side)));
        double[] smoothed = scores.clone();
        tiles.forEach(tile -> {
            for (int direction = 0; direction < 2 * tile.length; direction++) {
                long[] next = tile.clone();
                next[direction / 2] += direction % 2 == 0 ? 1 : -1;
                smoothed[(int) tiles.indexOf(tile)] += tiles.contains(next) ? scores[(int) tiles.indexOf(next)] : 0;
            }
        });
        long[] middle = centre(tiles);
        List<long[]> chosen = new ArrayList<>();
        IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(tile -> -smoothed[tile])
                        .thenComparingLong(tile -> distance(tiles.site(tile), middle)))
                .map(tiles::site)
                .takeWhile(tile -> chosen.size() < FEW)
                .filter(tile -> chosen.stream().allMatch(other -> distance(other, tile) > 3))
                .forEachOrdered(chosen::add);
        return chosen.stream().map(tile -> centre(tile(area, tile, side))).toList();
    }

    static Box tile(Box area, long[] tile, int side) {
        Box sites = area;
        for (int axis = 0; axis < tile.length; axis++) {
            long from = tile[axis] * side;
            sites = sites.withRange(axis, area.min(axis) + from, Math.min(side, area.size(axis) - from));
        }
        return sites;
    }

    static double softness(Mesh sites, Box tile) {
        Interrupts.check();
        double sum = 0;
        for (int probe = 0; probe < PROBES; probe++) {
            // An odd stride, so that the probes meet every column and both sides of a checkerboard.
            long[] site = tile.site(probe * ((tile.volume() / PROBES) | 1) % tile.volume());
            sum += indecision(sites.weightsAt(site), sites.kind(site).couplings());
        }
        return sum;
    }

    /**
     * Returns the chance that a spin depends on its neighbours, were they all to hold one spin or all another. A forbidden
     * pair counts as merely unlikely, or else hard constraints would make the chance 1 everywhere.
     */
    private static double indecision(Weights weights, Coupling[] edges) {
        int q = weights.count();
        double[] least = new double[q];
        Arrays.fill(least, 1);
        for (int far = 0; far < q; far++) {
            int neighbours = far;
            Weights given = weights.plus(s ->
                    edges.length * Math.max(edges[0].log(s, neighbours), -Math.max(1, edges[0].range())));
            double total = Arrays.stream(given.entries(false)).sum();
            for (int s = 0; s < q && total > 0; s++) {
                least[s] = Math.min(least[s], given.plain(s) / total);
            }
        }
        return 1 - Arrays.stream(least).sum();
    }

    private static List<long[]> thickestPins(Mesh sites) {
        record Cell(Box hull, int pins) {}
        Map<Box, Cell> cells = new LinkedHashMap<>();
        sites.pins()
                .forEach((site, spin) -> cells.merge(
                        Box.around(
                                Arrays.stream(site).map(at -> at >> CELL_BITS).toArray(), 0),
                        new Cell(Box.around(site, 0), 1),
                        (old, one) -> new Cell(old.hull.hull(one.hull), old.pins + 1)));
        return cells.values().stream()
                .sorted(Comparator.comparingInt(cell -> -cell.pins))
                .limit(FEW)
                .map(cell -> centre(cell.hull))
                .toList();
    }

    public static long[] centre(Box box) {
        long[] centre = box.corner();
        Arrays.setAll(centre, axis -> centre[axis] + box.size(axis) / 2);
        return centre;
    }

    private static long distance(long[] first, long[] second) {
        long most = 0;
        for (int axis = 0; axis < first.length; axis++) {
            most = Math.max(most, Math.abs(first[axis] - second[axis]));
        }
        return most;
    }
}
