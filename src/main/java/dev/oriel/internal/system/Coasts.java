package dev.oriel.internal.system;

import dev.oriel.internal.noise.Noise;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds <em>coasts</em>: sites where the field ties two spins, and so leaves the choice to the coupling. They may be a tiny
 * share of the lattice, so they are sought by bisection between scattered sites that favour different spins.
 */
public final class Coasts {
    private static final int TRIES = 64;

    /** A user's function may be made for small coordinates, so the search widens only while it finds nothing. */
    private static final int[] REACH_BITS = {11, 17, 23, 29, 35};

    private Coasts() {}

    /** Returns up to some dozens of coasts of a lattice's endless field, and of its map. */
    public static List<long[]> of(Mesh sites) {
        List<long[]> coasts = new ArrayList<>();
        sites.mapped().ifPresent(map -> coasts.addAll(within(sites, map)));
        if (sites.hasEndlessField()) {
            coasts.addAll(nearest(sites));
        }
        return coasts;
    }

    private static List<long[]> nearest(Mesh sites) {
        List<long[]> coasts = List.of();
        try {
            for (int i = 0; i < REACH_BITS.length && coasts.isEmpty(); i++) {
                coasts = within(sites, Box.around(new long[sites.dimension()], 1L << REACH_BITS[i]));
            }
            return coasts;
        } catch (InvalidInputException e) {
            // A function that grows with distance leaves the range of log-weights. Only a query so far out is at fault.
            return List.of();
        }
    }

    private static List<long[]> within(Mesh sites, Box box) {
        List<long[]> coasts = new ArrayList<>();
        for (int number = 0; number < Math.min(TRIES, box.volume() / 256); number++) {
            long[] first = scattered(box, number);
            long[] second = scattered(box, number + 1);
            if (favourite(sites, first) != favourite(sites, second)) {
                coasts.add(bisect(sites, first, second));
            }
        }
        return coasts;
    }

    private static long[] scattered(Box box, int number) {
        Noise key = Noise.ROOT.with(Noise.Purpose.PILOT).with(number);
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
