package dev.oriel.internal.cftp;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * One run of the bit-sliced bounding chain on a region.
 *
 * <p>Each class has a lower and an upper plane of words, between which the true spins lie. A class is updated in strips
 * that fit the first-level cache. The noise gives, for each count k of neighbours, the lanes {@code up[k]} that would
 * become 1. These sets grow with k, so a lane's new spin is {@code up[0] | atLeastOne & up[1] | ...}. In a repulsive
 * model they shrink instead: there the complements are carried, and each bound reads its neighbours' opposite bound.
 *
 * <p>Everything lies in one array, so that the {@link Kernel} needs nothing but offsets. Words are numbered row by row
 * and a step along an axis is a fixed offset, wrong only on a patch's outermost sites, which are overwritten.
 */
final class BitSweep {
    private static final int SLOT = Kernel.SLOT;
    private static final int STRIP = SLOT - 2 * Kernel.ALIGNMENT;
    private static final int MAX_DEGREE = 8;
    private static final int ZEROS = Kernel.ZEROS;
    private static final int HALF_SHIFTED = 2 * SLOT;
    private static final int SHIFTED = HALF_SHIFTED + MAX_DEGREE * SLOT;
    private static final int COMPARED = SHIFTED + MAX_DEGREE * SLOT;
    private static final int UNEVEN = COMPARED + (2 * MAX_DEGREE + 6) * SLOT;
    private static final int ABSORBED = UNEVEN + (MAX_DEGREE + 1) * SLOT;
    private static final int KEYS = ABSORBED + MAX_DEGREE * SLOT;

    private final BitRegion region;
    private final BitRules rules;
    private final int bounds;
    private final int degree;
    private final int overhang;
    private final int planeSize;
    private final long[] memory;
    private final long invert;
    private final List<SiteClass> classes = new ArrayList<>();
    private final long[] time = new long[3];
    private final long[] planes = new long[Planes.MAGNITUDE_BITS];
    private final int[] neighbours = new int[MAX_DEGREE];
    private final int[] usualStrips = new int[MAX_DEGREE + 1];
    private final int[] unevenStrips = new int[MAX_DEGREE + 1];
    private final int[] absorbedStrips = new int[MAX_DEGREE];

    BitSweep(BitRegion region) {
        this(region, 2);
    }

    /** With one bound, the lower plane is the upper too, and holds the true spins. */
    private BitSweep(BitRegion region, int bounds) {
        this.region = region;
        this.bounds = bounds;
        rules = region.rules();
        degree = rules.degree();
        Box cells = region.patches().get(0).words();
        int count = 1 << cells.dimension();
        overhang = roundUp((int) cells.stride(cells.dimension() - 1) + 2 * Kernel.ALIGNMENT);
        planeSize = roundUp(region.words()) + overhang;
        memory = new long[KEYS + overhang + (3 + bounds * count) * planeSize];
        invert = rules.invert();
        Arrays.setAll(usualStrips, ones -> rules.strip(ones, COMPARED));
        Arrays.setAll(unevenStrips, ones -> UNEVEN + ones * SLOT);
        Arrays.setAll(absorbedStrips, ones -> ABSORBED + ones * SLOT);
        for (int parities = 0; parities < count; parities++) {
            classes.add(new SiteClass(parities));
        }
        // Even classes go first, so that on a bipartite lattice a sweep is one of a checkerboard.
        classes.sort(Comparator.comparingInt(sites -> Integer.bitCount(sites.parities) % 2));
    }

    private static int roundUp(int count) {
        return (count + Kernel.ALIGNMENT - 1) / Kernel.ALIGNMENT * Kernel.ALIGNMENT;
    }

    /** Returns where a class's lower (0) or upper (1) plane starts. */
    private int plane(int parities, int bound) {
        return KEYS + overhang + (3 + bounds * parities + bound % bounds) * planeSize;
    }

    /** Runs sweeps {@code sweeps} down to 1 from an unknown start. */
    BitSweep run(Noise noise, int sweeps, Kernels kernels) {
        classes.forEach(sites -> Arrays.fill(memory, sites.upper, sites.upper + region.words(), -1));
        return sweep(noise, sweeps, 1, -1, kernels);
    }

    /** Returns a run whose start is known: the spins of a box, in a region of one patch. */
    static BitSweep holding(BitRegion region, Box box, byte[] spins) {
        BitSweep sweep = new BitSweep(region, 1);
        BitReader.write(region.patches().get(0), sweep.memory, sweep::plane, box, spins);
        return sweep;
    }

    /** Runs the sweeps from a first to a last, counting by a step of 1 or -1. */
    BitSweep sweep(Noise noise, int first, int last, int step, Kernels kernels) {
        Arrays.fill(memory, Kernel.ONES, Kernel.ONES + SLOT, -1);
        classes.forEach(sites -> sites.copies.begin(memory, sites.lower, sites.upper));
        Noise siteKeys = noise.with(Noise.Purpose.SITE);
        region.patches().forEach(patch -> writeKeys(patch, siteKeys));
        Noise clock = noise.with(Noise.Purpose.TIME);
        for (int sweep = first; sweep != last + step; sweep += step) {
            Interrupts.check();
            Kernel kernel = kernels.forWork((long) region.words() * classes.size());
            Noise now = clock.with(sweep);
            for (SiteClass sites : classes) {
                for (int i = 0; i < time.length; i++) {
                    time[i] = now.word(3L * sites.parities + i);
                }
                sites.update(kernel);
            }
        }
        return this;
    }

    /** Returns the spins or marks of a box that lies in the patch with a number. */
    byte[] read(int patch, Box box) {
        return BitReader.read(region.patches().get(patch), memory, this::plane, box);
    }

    private void writeKeys(Lanes patch, Noise sites) {
        Box cells = patch.words();
        long[] cell = cells.corner();
        Noise row = sites;
        for (int word = patch.firstWord(), end = word + (int) cells.volume(); word < end; word++, cells.advance(cell)) {
            row = cell[0] == cells.min(0) ? sites.with(cell, 1) : row;
            Noise key = row.with(cell[0]);
            for (int i = 0; i < time.length; i++) {
                memory[KEYS + i * planeSize + word] = key.word(i);
            }
        }
    }

    /** The sites whose coordinates have given parities. */
    private final class SiteClass {
        private final int parities;
        private final int lower;
        private final int upper;
        private final Neighbour[] sources;
        private final int[] unevenAt;
        private final UnevenWord[] uneven;
        private final Copies copies;

        SiteClass(int parities) {
            this.parities = parities;
            lower = plane(parities, 0);
            upper = plane(parities, 1);
            sources = Neighbour.of(region.mesh(), region.patches().get(0), parities);
            unevenAt = region.uneven(parities).keySet().toIntArray();
            uneven = region.uneven(parities).values().toArray(UnevenWord[]::new);
            copies = region.copies(parities);
        }

        void update(Kernel kernel) {
            int next = 0;
            for (int start = region.firstSwept(); start <= region.lastSwept(); start += STRIP) {
                int count = Math.min(STRIP, region.lastSwept() + 1 - start);
                rules.drawNoise(kernel, memory, KEYS + start, planeSize, time, COMPARED, count);
                boolean even = next == uneven.length || unevenAt[next] >= start + STRIP;
                for (int ones = 0; !even && ones <= degree; ones++) {
                    System.arraycopy(memory, usualStrips[ones], memory, unevenStrips[ones], count);
                }
                for (; next < uneven.length && unevenAt[next] < start + STRIP; next++) {
                    Planes noise = new Planes(memory, KEYS + unevenAt[next], planeSize, time);
                    uneven[next].decide(noise, planes, memory, UNEVEN + unevenAt[next] - start, SLOT, invert);
                }
                for (int bound = 0; bound < bounds; bound++) {
                    gather(kernel, invert == 0 ? bound : 1 - bound, start, count);
                    choose(kernel, even ? usualStrips : unevenStrips, plane(parities, bound) + start, count);
                }
            }
            copies.apply(memory, lower, upper);
        }

        /** Points {@link #neighbours} at a bound's words, after all the shifts but those that the kernel makes as it selects. */
        private void gather(Kernel kernel, int bound, int start, int count) {
            for (int i = 0; i < sources.length; i++) {
                Neighbour neighbour = sources[i];
                int source = neighbour.isMissing() ? ZEROS : plane(neighbour.parities(), bound) + start;
                if (neighbour.isDiagonal()) {
                    kernel.shift(memory, HALF_SHIFTED + i * SLOT, source - 1, neighbour.first(), count + 2);
                    source = HALF_SHIFTED + i * SLOT + 1;
                }
                if (neighbour.isShifted() && i != 2 && i != 3) {
                    kernel.shift(memory, SHIFTED + i * SLOT, source, neighbour.last(), count);
                    source = SHIFTED + i * SLOT;
                }
                neighbours[i] = source;
            }
        }

        /** Writes each lane's {@code up[k]}, where k counts its {@link #neighbours}. The kernel takes four at most. */
        private void choose(Kernel kernel, int[] strips, int out, int count) {
            int[] up = strips;
            for (int left = degree; left > 4; left--) {
                for (int ones = 0; ones < left; ones++) {
                    kernel.absorb(memory, ABSORBED + ones * SLOT, up[ones], neighbours[left - 1], up[ones + 1], count);
                }
                up = absorbedStrips;
            }
            kernel.select(memory, out, neighbours, sources[2].last(), sources[3].last(), up, invert, count);
        }
    }
}
