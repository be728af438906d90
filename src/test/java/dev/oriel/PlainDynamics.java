package dev.oriel;

import dev.oriel.model.Family;
import dev.oriel.model.Motif;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The rule of {@code dynamics} in docs/world-format.md, sharing no code with the sampler. It runs every site of a finite
 * region through every phase, and enumerates each block. Far enough from the edge, that is the world.
 */
final class PlainDynamics {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    private static final long[] STEPS = {0xC13FA9A9L, 0x91E10DA5L, 0x6A09E667L};

    private final PlainSystem system;
    private final SpinSystem tables;
    private final Box region;
    private final PlainWorld.Key key;
    private final int[] spins;
    private final int patternSide;

    PlainDynamics(WorldSpec spec, Box sites) {
        system = new PlainSystem(spec);
        tables = spec.model().on(spec.lattice());
        region = system.points(sites);
        patternSide = tables.logPatterns().keySet().stream()
                .mapToInt(pattern -> pattern.side(0))
                .findAny()
                .orElse(0);
        key = new PlainWorld.Key(0x243F6A8885A308D3L, 0x13198A2E03707344L)
                .withText(spec.lattice().toString())
                .withText("dynamics")
                .with(spec.radius())
                .with(tables.spins().count())
                .with(spec.seed())
                .with(spec.replica());
        spins = new int[(int) region.volume()];
        region.forEach(site -> spins[(int) region.indexOf(site)] = spec.model()
                .aging()
                .start()
                .map(start -> tables.spins().indexOf(start.spinAt(site)))
                .orElseGet(() -> invert(spin -> system.logField(site, spin), siteUniform(site, 0))));
        boolean bitSliced = system.spins() == 2 && !spec.model().is(Family.MONOMER_DIMER);
        for (int phase = 1; phase <= spec.model().aging().age().orElseThrow(); phase++) {
            if (spec.radius() == 1 && patternSide == 0) {
                sweep(system.points(sites.grow(-2)), phase, bitSliced);
            } else {
                redrawBlocks(spec.radius(), phase);
            }
        }
    }

    int spinAt(long[] site) {
        return system.value(site, this::at);
    }

    private int at(long[] point) {
        return spins[(int) region.indexOf(point)];
    }

    private long word(long[] site, int phase) {
        return key.with(1).withSite(site, 1).word(site[0]) ^ key.with(2).word(phase);
    }

    private double siteUniform(long[] site, int phase) {
        return (PlainWorld.mix(word(site, phase)) >>> 11 | 1) * 0x1p-53;
    }

    private static double uniform(long word) {
        return (PlainWorld.mix(word) >>> 11) * 0x1p-53;
    }

    private int invert(IntToDoubleFunction logWeight, double uniform) {
        double[] sums = IntStream.range(0, system.spins())
                .mapToDouble(logWeight)
                .map(Math::exp)
                .toArray();
        Arrays.parallelPrefix(sums, Double::sum);
        return (int) Arrays.stream(sums)
                .filter(sum -> sum <= uniform * sums[sums.length - 1])
                .count();
    }

    private void sweep(Box points, int phase, boolean bitSliced) {
        int axes = tables.lattice().dimension();
        List<long[]> order = new ArrayList<>();
        points.forEach(point -> order.add(point.clone()));
        order.sort(Comparator.comparingLong(point -> {
            int parities = PlainWorld.parities(Arrays.copyOf(point, axes));
            return Integer.bitCount(parities) % 2 * 1024L + (point.length > axes ? 16 * point[axes] : 0) + parities;
        }));
        for (long[] point : order) {
            List<PlainSystem.Edge> edges = system.edges(point);
            IntToDoubleFunction log = spin -> system.logField(point, spin)
                    + edges.stream()
                            .mapToDouble(edge -> edge.log().applyAsDouble(spin, at(edge.far())))
                            .sum();
            spins[(int) region.indexOf(point)] = bitSliced
                    ? PlainWorld.bitSliced(key, point, phase, log.applyAsDouble(1) - log.applyAsDouble(0))
                    : invert(log, siteUniform(point, phase));
        }
    }

    /** Tells whether a block has its corner at a site in a phase. */
    static boolean isCorner(long[] site, int period, int phase) {
        return IntStream.range(0, site.length)
                .allMatch(axis ->
                        Math.floorMod(site[axis], period) == ((phase * STEPS[axis] % (1L << 32)) * period) >> 32);
    }

    private void redrawBlocks(int side, int phase) {
        int gap = Math.max(1, patternSide - 1);
        long[] size = new long[region.dimension()];
        Arrays.fill(size, side);
        region.grow(-side - gap).forEach(corner -> {
            long word = word(corner, phase);
            if (isCorner(corner, side + gap, phase) && uniform(word - GAMMA) < phase / 16.0) {
                Box block = Box.of(corner, size);
                for (int i = 0; i < block.volume(); i++) {
                    int number = i;
                    spins[(int) region.indexOf(block.site(i))] =
                            invert(spin -> Math.log(completions(block, number, spin)), uniform(word + i * GAMMA));
                }
            }
        });
    }

    /** Returns the total weight of a block's sites from a number on, given the earlier ones and that site's spin. */
    private double completions(Box block, int number, int spin) {
        long[] site = block.site(number);
        spins[(int) region.indexOf(site)] = spin;
        double log = system.logField(site, spin);
        for (PlainSystem.Edge edge : system.edges(site)) {
            log += isOpen(block, edge.far(), number) ? 0 : edge.log().applyAsDouble(spin, at(edge.far()));
        }
        for (int square = 0; square < patternSide * patternSide; square++) {
            Box cells = Box.square(site[0] - square % patternSide, site[1] - square / patternSide, patternSide);
            List<long[]> sites = IntStream.range(0, patternSide * patternSide)
                    .mapToObj(cells::site)
                    .toList();
            if (sites.stream().noneMatch(cell -> isOpen(block, cell, number))) {
                log += tables.logPatterns()
                        .getOrDefault(
                                new Motif(cells, sites.stream().map(this::at).toList()), Double.NEGATIVE_INFINITY);
            }
        }
        if (Double.isInfinite(log) || number + 1 == block.volume()) {
            return Math.exp(log);
        }
        return Math.exp(log)
                * IntStream.range(0, system.spins())
                        .mapToDouble(next -> completions(block, number + 1, next))
                        .sum();
    }

    private static boolean isOpen(Box block, long[] site, int number) {
        return block.contains(site) && block.indexOf(site) > number;
    }
}
