package dev.oriel;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoRoShiRo128PlusPlus;

/**
 * The rule of docs/world-format.md for {@code lazy} at radius 1 in the plane, with pins, as a plain recursion that shares
 * no code with the sampler.
 */
final class PlainLazy {
    private static final int SIDE = 32;
    private static final int FREE = -1;

    private final PlainSystem system;
    private final PlainWorld.Key sites;
    private final Map<List<Long>, Integer> frozen = new HashMap<>();

    PlainLazy(WorldSpec spec, PlainSystem system) {
        this.system = system;
        sites = PlainWorld.key(spec).with(1);
    }

    /** Returns the index of a site's spin. */
    int spinAt(long[] site) {
        List<Long> name = name(site);
        if (!frozen.containsKey(name)) {
            PlainWorld.Key key = sites.withSite(corner(site), 0);
            PlainWorld.Key own = key.with(number(site));
            int spin = pin(site) != FREE
                    ? pin(site)
                    : draw(
                            site,
                            site,
                            key.word(number(site)),
                            new XoRoShiRo128PlusPlus(own.word(0), own.word(1)),
                            new HashMap<>());
            frozen.put(name, spin);
        }
        return frozen.get(name);
    }

    private static List<Long> name(long[] site) {
        return Arrays.stream(site).boxed().toList();
    }

    private static long[] corner(long[] site) {
        long[] corner = new long[site.length];
        Arrays.setAll(corner, axis -> axis < 2 ? Math.floorDiv(site[axis], SIDE) * SIDE : 0);
        return corner;
    }

    private static int number(long[] site) {
        int slot = site.length > 2 ? (int) site[2] : 0;
        return (slot * SIDE + Math.floorMod(site[1], SIDE)) * SIDE + Math.floorMod(site[0], SIDE);
    }

    private int pin(long[] site) {
        int[] allowed = IntStream.range(0, system.spins())
                .filter(spin -> Double.isFinite(system.logField(site, spin)))
                .toArray();
        return allowed.length == 1 ? allowed[0] : FREE;
    }

    private boolean precedes(long[] first, long[] second) {
        Comparator<long[]> chunks = Comparator.<long[]>comparingLong(at -> (at[0] / SIDE & 1) + 2 * (at[1] / SIDE & 1))
                .thenComparingLong(at -> sites.withSite(at, 0).low())
                .thenComparing(Arrays::compare);
        int order = chunks.compare(corner(first), corner(second));
        return order != 0 ? order < 0 : number(first) < number(second);
    }

    private int draw(
            long[] root, long[] site, long word, UniformRandomProvider stream, Map<List<Long>, Integer> outer) {
        Map<List<Long>, Integer> spheres = new HashMap<>(outer);
        List<PlainSystem.Edge> edges = system.edges(site);
        int[] known = new int[edges.size()];
        Arrays.fill(known, FREE);
        double[] laid = new double[system.spins()];
        double left = (word >>> 11) * 0x1p-53;
        // Step 0 knows nothing; then each neighbour is looked at; then each free one is drawn.
        for (int step = 0; step <= 2 * known.length; step++) {
            int which = (step + known.length - 1) % Math.max(1, known.length);
            if (step > 0 && known[which] == FREE) {
                long[] far = edges.get(which).far();
                known[which] =
                        pin(far) != FREE || precedes(far, root) ? spinAt(far) : spheres.getOrDefault(name(far), FREE);
                if (known[which] == FREE && step > known.length) {
                    known[which] = draw(root, far, stream.nextLong(), stream, spheres);
                    spheres.put(name(far), known[which]);
                }
            }
            for (int spin = 0; spin < laid.length; spin++) {
                double bound = Math.max(laid[spin], bound(site, edges, known, spin));
                left -= bound - laid[spin];
                laid[spin] = bound;
                if (left < 0) {
                    return spin;
                }
            }
        }
        throw new AssertionError("the bounds of a known sphere add up to 1");
    }

    /** One over the sum of each rival's greatest ratio to a spin. */
    private double bound(long[] site, List<PlainSystem.Edge> edges, int[] known, int spin) {
        double sum = 0;
        for (int rival = 0; rival < system.spins(); rival++) {
            double ratio = system.logField(site, rival) - system.logField(site, spin);
            for (int which = 0; which < known.length && ratio > Double.NEGATIVE_INFINITY; which++) {
                double greatest = Double.NEGATIVE_INFINITY;
                for (int far = 0; far < system.spins(); far++) {
                    DoubleBinaryOperator log = edges.get(which).log();
                    boolean counts = (known[which] == FREE || known[which] == far)
                            && Double.isFinite(log.applyAsDouble(rival, far));
                    greatest = counts
                            ? Math.max(greatest, log.applyAsDouble(rival, far) - log.applyAsDouble(spin, far))
                            : greatest;
                }
                ratio = greatest == Double.NEGATIVE_INFINITY ? greatest : ratio + greatest;
            }
            sum += Math.exp(ratio);
        }
        return 1 / sum;
    }
}
