package dev.oriel;

import dev.oriel.model.SpinSystem;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The dynamics of docs/world-format.md written out a site at a time, sharing no code with the samplers. It runs forwards
 * from an arbitrary start on a finite region; far enough from the start and the edge, that is the world.
 */
final class PlainWorld {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private final PlainSystem system;
    private final double coupling;
    private final Lattice lattice;
    private final int q;
    private final Box region;
    private final Key key;
    private final int[] spins;

    record Key(long low, long high) {
        Key with(long label) {
            long first = mix((low ^ label) + GAMMA);
            return new Key(mix(high + first), first);
        }

        Key withText(String text) {
            Key key = with(text.length());
            for (int i = 0; i < text.length(); i++) {
                key = key.with(text.charAt(i));
            }
            return key;
        }

        Key withSite(long[] site, int lowestAxis) {
            return lowestAxis == site.length
                    ? this
                    : withSite(site, lowestAxis + 1).with(site[lowestAxis]);
        }

        long word(long number) {
            return mix((high + number * GAMMA) ^ low);
        }
    }

    static Key key(WorldSpec spec) {
        Lattice lattice = spec.lattice();
        SpinSystem system = spec.model().on(lattice);
        int q = system.spins().count();
        Key root = new Key(0x243F6A8885A308D3L, 0x13198A2E03707344L)
                .withText(lattice.toString())
                .withText(spec.method().toString())
                .with(spec.radius())
                .with(q);
        for (int s = 0; s < q; s++) {
            root = root.with(Double.doubleToLongBits(system.logField(s)));
        }
        for (int entry = 0; entry < lattice.directions() / 2 * q * q; entry++) {
            root = root.with(
                    Double.doubleToLongBits(system.logInteraction(entry / (q * q) * 2, entry / q % q, entry % q)));
        }
        return root.with(spec.seed()).with(spec.replica());
    }

    PlainWorld(WorldSpec spec, Box sites, int sweeps) {
        lattice = spec.lattice();
        system = new PlainSystem(spec);
        SpinSystem tables = spec.model().on(lattice);
        coupling = tables.logInteraction(0, 0, 0) - tables.logInteraction(0, 0, 1);
        q = system.spins();
        region = system.points(sites);
        key = key(spec);
        spins = new int[(int) region.volume()];
        // A start that meets the pins, so that no site finds all its spins forbidden.
        region.forEach(site -> spins[(int) region.indexOf(site)] = IntStream.range(0, q)
                .filter(spin -> Double.isFinite(system.logField(site, spin)))
                .findFirst()
                .orElseThrow());
        if (spec.method() == Method.CLUSTER) {
            clusters(sweeps);
        } else if (q == 2 && spec.radius() == 1 && region.equals(sites)) {
            heatBath(sweeps);
        } else {
            race(sweeps, spec.radius());
        }
    }

    int spinAt(long[] site) {
        return system.value(site, point -> spins[(int) region.indexOf(point)]);
    }

    static long mix(long z) {
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    private List<long[]> sitesInset(int margin) {
        List<long[]> sites = new ArrayList<>();
        system.points(region.firstAxes(lattice.dimension()).grow(-margin)).forEach(site -> sites.add(site.clone()));
        return sites;
    }

    private IntStream edges(long[] site) {
        return IntStream.range(0, lattice.directions()).filter(direction -> lattice.hasEdge(site, direction));
    }

    private int at(long[] site, int direction) {
        return (int) region.indexOf(lattice.neighbour(site, direction));
    }

    private double logWeight(long[] site, int spin) {
        return system.logField(site, spin)
                + system.edges(site).stream()
                        .mapToDouble(edge -> edge.log().applyAsDouble(spin, spins[(int) region.indexOf(edge.far())]))
                        .sum();
    }

    static int parities(long[] site) {
        return IntStream.range(0, site.length)
                .map(axis -> (int) (site[axis] & 1) << axis)
                .sum();
    }

    private void heatBath(int sweeps) {
        List<long[]> order = sitesInset(1);
        order.sort(Comparator.comparingInt(site -> Integer.bitCount(parities(site)) % 2 * 16 + parities(site)));
        for (int sweep = sweeps; sweep > 0; sweep--) {
            for (long[] site : order) {
                spins[(int) region.indexOf(site)] =
                        bitSliced(key, site, sweep, logWeight(site, 1) - logWeight(site, 0));
            }
        }
    }

    static int bitSliced(Key key, long[] site, int sweep, double logOdds) {
        int[] sides = new int[][] {{128}, {16, 16}, {8, 8, 8}, {8, 8, 4, 4}}[site.length - 1];
        long[] cell = new long[site.length];
        int lane = 0;
        for (int axis = site.length - 1; axis >= 0; axis--) {
            cell[axis] = Math.floorDiv(site[axis], sides[axis]);
            lane = lane * sides[axis] / 2 + Math.floorMod(site[axis], sides[axis]) / 2;
        }
        long[] state = new long[3];
        for (int i = 0; i < 3; i++) {
            state[i] = key.with(1).withSite(cell, 0).word(i)
                    ^ key.with(2).with(sweep).word(3L * parities(site) + i);
        }
        return decide(state, lane, logOdds);
    }

    private static int decide(long[] state, int lane, double logOdds) {
        long magnitude = 0;
        long sign = 0;
        for (int plane = 0; plane <= 48; plane++) {
            long output = state[0] + state[1];
            state[0] = state[1] ^ (state[1] >>> 11);
            state[1] = state[2] + (state[2] << 3);
            state[2] = Long.rotateLeft(state[2], 24) + output;
            long bit = output >>> lane & 1;
            sign |= plane == 14 ? bit : 0;
            magnitude |= plane == 14 ? 0 : bit << (plane < 14 ? 34 + plane : 48 - plane);
        }
        int likelier = logOdds > 0 ? 1 : 0;
        boolean below = magnitude < Math.round(0x1p49 / (1 + Math.exp(Math.abs(logOdds))));
        return below && sign == likelier ? 1 - likelier : likelier;
    }

    private long siteWord(long[] site) {
        return key.with(1).withSite(site, 1).word(site[0]);
    }

    private void race(int sweeps, int radius) {
        int last = lattice.dimension() - 1;
        int modulus = 2 * radius;
        List<long[]> order = sitesInset(2);
        order.sort(Comparator.<long[]>comparingLong(site -> site[last] + 4L * Math.floorMod(site[last], modulus))
                .thenComparingLong(site -> site.length > last + 1 ? site[last + 1] : 0)
                .thenComparingInt(site -> IntStream.range(0, last)
                        .map(axis -> Math.floorMod(site[axis], modulus) << (radius * axis))
                        .sum()));
        for (int sweep = sweeps; sweep >= 0; sweep--) {
            for (long[] site : order) {
                boolean summedOut = radius == 2 && (Arrays.stream(site).sum() & 1) == 1;
                if (summedOut == (sweep == 0)) {
                    spins[(int) region.indexOf(site)] = winner(
                            site,
                            sweep,
                            spin -> radius == 1 || summedOut ? logWeight(site, spin) : overStars(site, spin));
                }
            }
        }
    }

    private double overStars(long[] site, int spin) {
        spins[(int) region.indexOf(site)] = spin;
        return system.logField(site, spin)
                + edges(site)
                        .mapToDouble(direction -> Math.log(IntStream.range(0, q)
                                .mapToDouble(t -> Math.exp(logWeight(lattice.neighbour(site, direction), t)))
                                .sum()))
                        .sum();
    }

    private int winner(long[] site, int sweep, IntToDoubleFunction logWeight) {
        long noise = siteWord(site) ^ key.with(2).word(sweep);
        double[] scores = IntStream.range(0, q)
                .mapToDouble(spin -> logWeight.applyAsDouble(spin)
                        - Math.log(-Math.log((mix(noise + spin * GAMMA) >>> 11 | 1) * 0x1p-53)))
                .toArray();
        return IntStream.range(0, q)
                .reduce((best, spin) -> scores[spin] > scores[best] ? spin : best)
                .orElseThrow();
    }

    private void clusters(int sweeps) {
        double p = -Math.expm1(-coupling);
        boolean[][] open = new boolean[spins.length][lattice.directions()];
        for (int sweep = sweeps; sweep > 0; sweep--) {
            for (long[] site : sitesInset(1)) {
                long noise = siteWord(site) ^ key.with(2).word(sweep);
                int here = (int) region.indexOf(site);
                for (int direction :
                        edges(site).filter(direction -> direction % 2 == 0).toArray()) {
                    double uniform = (mix(noise + direction * GAMMA) >>> 11) * 0x1p-53;
                    int there = at(site, direction);
                    open[here][direction] = open[there][direction + 1] = false;
                    open[here][direction] = open[there][direction + 1] = uniform < p / (p + q * (1 - p))
                            || (uniform < p && cluster(open, here).get(there));
                }
            }
        }
        Arrays.setAll(
                spins,
                site -> (int) ((mix(siteWord(region.site(cluster(open, site).nextSetBit(0)))
                                        ^ key.with(3).word(0))
                                >>> 11)
                        * 0x1p-53
                        * q));
    }

    private BitSet cluster(boolean[][] open, int start) {
        BitSet found = new BitSet();
        for (Deque<Integer> stack = new ArrayDeque<>(List.of(start)); !stack.isEmpty(); ) {
            int site = stack.pop();
            if (!found.get(site)) {
                found.set(site);
                IntStream.range(0, open[site].length)
                        .filter(direction -> open[site][direction])
                        .forEach(direction -> stack.push(at(region.site(site), direction)));
            }
        }
        return found;
    }
}
