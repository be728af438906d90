package dev.oriel.internal.reach;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds <em>ties</em>: sites where the field ties two spins, and so leaves the choice to the coupling. They may be a tiny
 * share of the lattice, so they are sought by bisection between scattered sites that favour different spins.
 */
final class Ties {
    private static final int TRIES = 64;

    /** Among so many sites, smooth noise strays more than three standard deviations from its mean. */
    private static final int TRIES_FOR_PEAKS = 2048;

    /** A user's function may be made for small coordinates, so the search widens only while it finds nothing. */
    private static final int[] REACH_BITS = {11, 17, 23, 29, 35};

    private Ties() {}

    /** Returns up to some dozens of ties of a lattice's endless field and of its map, and the peaks that have none. */
    static List<long[]> of(Mesh sites) {
        List<long[]> ties = new ArrayList<>();
        sites.mapped().ifPresent(map -> ties.addAll(within(sites, map)));
        if (sites.hasEndlessField()) {
            ties.addAll(nearest(sites));
        }
        long[] typical = scattered(Box.around(new long[sites.dimension()], 1L << REACH_BITS[0]), 0);
        for (long[] peak : peaks(sites)) {
            ties.add(favourite(sites, peak) == favourite(sites, typical) ? peak : bisect(sites, peak, typical));
        }
        return ties;
    }

    /** Returns for each spin the site, of many, where smooth noise favours it most. A rare tie lies on the way there. */
    static List<long[]> peaks(Mesh sites) {
        if (!sites.hasSmoothNoise()) {
            return List.of();
        }
        Box far = Box.around(new long[sites.dimension()], 1L << REACH_BITS[REACH_BITS.length - 1]);
        long[][] peaks = new long[sites.spins()][];
        double[] leads = new double[peaks.length];
        try {
            for (int number = 0; number < TRIES_FOR_PEAKS; number++) {
                long[] site = scattered(far, number);
                Weights weights = sites.weightsAt(site);
                for (int s = 0; s < peaks.length; s++) {
                    double lead = lead(weights, s);
                    peaks[s] = number == 0 || lead > leads[s] ? site : peaks[s];
                    leads[s] = number == 0 ? lead : Math.max(lead, leads[s]);
                }
            }
            return List.of(peaks);
        } catch (InvalidInputException e) {
            return List.of(); // A user's function is out of range so far away.
        }
    }

    /** Returns how far a spin's log-weight lies above that of its best rival. */
    private static double lead(Weights weights, int spin) {
        double rival = -Double.MAX_VALUE;
        for (int s = 0; weights.log(spin) == 0 && s < weights.count(); s++) {
            rival = s == spin ? rival : Math.max(rival, weights.log(s));
        }
        return weights.log(spin) == 0 ? -rival : weights.log(spin);
    }

    private static List<long[]> nearest(Mesh sites) {
        List<long[]> ties = List.of();
        try {
            for (int i = 0; i < REACH_BITS.length && ties.isEmpty(); i++) {
                ties = within(sites, Box.around(new long[sites.dimension()], 1L << REACH_BITS[i]));
            }
            return ties;
        } catch (InvalidInputException e) {
            // A function that grows with distance leaves the range of log-weights. Only a query so far out is at fault.
            return List.of();
        }
    }

    private static List<long[]> within(Mesh sites, Box box) {
        List<long[]> ties = new ArrayList<>();
        for (int number = 0; number < Math.min(TRIES, box.volume() / 256); number++) {
            long[] first = scattered(box, number);
            long[] second = scattered(box, number + 1);
            if (favourite(sites, first) != favourite(sites, second)) {
                ties.add(bisect(sites, first, second));
            }
        }
        return ties;
    }

    private static long[] scattered(Box box, int number) {
        Noise key = Pilot.NOISE.with(number);
        long[] site = box.corner();
        Arrays.setAll(site, axis -> site[axis] + Math.floorMod(key.word(axis), box.size(axis)));
        return site;
    }

    private static long[] bisect(Mesh sites, long[] inside, long[] outside) {
        int spin = favourite(sites, inside);
        for (long[] middle = between(inside, outside);
                !Arrays.equals(middle, inside);
                middle = between(inside, outside)) {
            if (favourite(sites, middle) == spin) {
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
    private static int favourite(Mesh sites, long[] site) {
        double[] logs = sites.weightsAt(site).entries(true).clone();
        int best = 0;
        for (int s = 0; s < logs.length; s++) {
            for (Mesh.Link link : sites.kind(site).links()) {
                logs[s] += link.coupling().log(s, s) / 2;
            }
            best = logs[s] > logs[best] ? s : best;
        }
        return best;
    }
}
