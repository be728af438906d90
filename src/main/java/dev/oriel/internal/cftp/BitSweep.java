package dev.oriel.internal.cftp;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One run of the bit-sliced bounding chain on a region.
 *
 * <p>Each class has a lower and an upper plane of words, between which the true spins lie. A class is updated in strips
 * that fit the first-level cache. The noise gives, for each count k of neighbours, the lanes {@code up[k]} that would
 * become 1. These sets grow with k, so a lane's new spin is {@code up[0] | atLeastOne & up[1] | ...}. In a repulsive
 * model they shrink instead: there the complements are carried, and each bound reads its neighbours' opposite bound.
 *
 * <p>Everything lies in one array, so that the {@link Kernel} needs nothing but offsets. Words are numbered row by row
 * and a step along an axis is a fixed offset, wrong only on the region's outermost sites, which are overwritten.
 */
final class BitSweep {
    private static final int SLOT = Kernel.SLOT;
    private static final int STRIP = SLOT - 2 * Kernel.ALIGNMENT;
    private static final int MAX_DEGREE = 8;
    private static final int ZEROS = 0;
    private static final int ONES = SLOT;
    private static final int HALF_SHIFTED = 2 * SLOT;
    private static final int SHIFTED = 3 * SLOT;
    private static final int COMPARED = SHIFTED + MAX_DEGREE * SLOT;
    private static final int UNEVEN = COMPARED + (2 * MAX_DEGREE + 6) * SLOT;
    private static final int ABSORBED = UNEVEN + (MAX_DEGREE + 1) * SLOT;
    private static final int KEYS = ABSORBED + MAX_DEGREE * SLOT;

    private final BitRegion region;
    private final Lanes lanes;
    private final int degree;
    private final int words;
    private final int overhang;
    private final int planeSize;
    private final long[] memory;
    private final long invert;
    private final List<SiteClass> classes;
    private final long[] time = new long[3];
    private final long[] planes = new long[Planes.MAGNITUDE_BITS];
    private final int[] neighbours = new int[MAX_DEGREE];
    private final int[] usualStrips = new int[MAX_DEGREE + 1];
    private final int[] unevenStrips = new int[MAX_DEGREE + 1];
    private final int[] absorbedStrips = new int[MAX_DEGREE];

    BitSweep(BitRegion region) {
        this.region = region;
        lanes = region.lanes();
        degree = region.mesh().lattice().degree();
        Box cells = lanes.words();
        words = (int) cells.volume();
        overhang = roundUp((int) cells.stride(cells.dimension() - 1) + 2 * Kernel.ALIGNMENT);
        planeSize = roundUp(words) + overhang;
        memory = new long[KEYS + overhang + (3 + 2 * lanes.classes()) * planeSize];
        invert = region.isAttractive() ? 0 : -1;
        Arrays.setAll(usualStrips, ones -> ones <= degree ? usualStrip(ones) : ZEROS);
        Arrays.setAll(unevenStrips, ones -> UNEVEN + ones * SLOT);
        Arrays.setAll(absorbedStrips, ones -> ABSORBED + ones * SLOT);
        // Even classes go first, so that on a bipartite lattice a sweep is one of a checkerboard.
        classes = IntStream.range(0, lanes.classes())
                .boxed()
                .sorted(Comparator.comparingInt(parities -> Integer.bitCount(parities) % 2))
                .map(SiteClass::new)
                .toList();
    }

    private static int roundUp(int count) {
        return (count + Kernel.ALIGNMENT - 1) / Kernel.ALIGNMENT * Kernel.ALIGNMENT;
    }

    /** Returns where a class's lower (0) or upper (1) plane starts. */
    private int plane(int parities, int bound) {
        return KEYS + overhang + (3 + 2 * parities + bound) * planeSize;
    }

    /** Runs sweeps {@code sweeps} down to 1 from an unknown start, and returns a box's spins or marks. */
    byte[] run(Noise noise, int sweeps, Kernels kernels, Box box) {
        Arrays.fill(memory, ONES, ONES + SLOT, -1);
        for (int parities = 0; parities < lanes.classes(); parities++) {
            Arrays.fill(memory, plane(parities, 1), plane(parities, 1) + words, -1);
        }
        writeKeys(noise.with(Noise.Purpose.SITE));
        Noise clock = noise.with(Noise.Purpose.TIME);
        for (int sweep = sweeps; sweep > 0; sweep--) {
            Interrupts.check();
            Kernel kernel = kernels.forWork((long) words * classes.size());
            Noise now = clock.with(sweep);
            for (SiteClass sites : classes) {
                for (int i = 0; i < time.length; i++) {
                    time[i] = now.word(3L * sites.parities + i);
                }
                sites.update(kernel);
            }
        }
        return BitReader.read(lanes, memory, this::plane, box);
    }

    private void writeKeys(Noise sites) {
        Box cells = lanes.words();
        long[] cell = cells.corner();
        Noise row = sites;
        for (int word = 0; word < words; word++, cells.advance(cell)) {
            row = cell[0] == cells.min(0) ? sites.with(cell, 1) : row;
            Noise key = row.with(cell[0]);
            for (int i = 0; i < time.length; i++) {
                memory[KEYS + i * planeSize + word] = key.word(i);
            }
        }
    }

    /** Returns the strip in which {@link #drawNoise} leaves {@code up[ones]} for the usual rule. */
    private int usualStrip(int ones) {
        HeatBath rule = region.usualRule();
        boolean mostlySet = rule.oneIsLikelier(ones) == (invert == 0);
        int which = LongArrayList.wrap(rule.distinctThresholds()).indexOf(rule.threshold(ones));
        if (which >= 0) {
            return COMPARED + (2 * which + (mostlySet ? 1 : 0)) * SLOT;
        }
        int signs = COMPARED + region.usualPairs().length * Kernel.SIGNS;
        return rule.threshold(ones) == HeatBath.EVEN ? signs : mostlySet ? ONES : ZEROS;
    }

    /** Compares the words from {@code start} on. Each pair overwrites the signs and ties of the pair before. */
    private void drawNoise(Kernel kernel, int start, int count) {
        int out = COMPARED;
        for (ThresholdPair pair : region.usualPairs()) {
            kernel.compare(memory, KEYS + start, planeSize, time, pair.masks(), ~invert, out, count);
            for (int i = nextNonZero(out + Kernel.TIES, 0, count);
                    i < count;
                    i = nextNonZero(out + Kernel.TIES, i + 1, count)) {
                pair.breakTies(new Planes(memory, KEYS + start + i, planeSize, time), planes, memory, out + i);
            }
            out += Kernel.SIGNS;
        }
    }

    private int nextNonZero(int strip, int from, int count) {
        int skipped = Arrays.mismatch(memory, strip + from, strip + count, memory, ZEROS, ZEROS + count - from);
        return skipped < 0 ? count : from + skipped;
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
        kernel.select(memory, out, neighbours, up, invert, count);
    }

    /** A move of every lane by one position along an axis, as {@link Kernel#shift} takes it. */
    private record Shift(int low, int right, int high, int left, long mask) {
        void apply(Kernel kernel, long[] memory, int out, int source, int count) {
            kernel.shift(memory, out, source + low, right, source + high, left, mask, count);
        }
    }

    /** Where a class finds one of its neighbours: in another class, after up to two shifts, the one along x last. */
    private record Neighbour(int parities, List<Shift> shifts) {}

    /** The sites whose coordinates have given parities. */
    private final class SiteClass {
        private final int parities;
        private final Neighbour[] sources;
        private final int[] unevenAt;
        private final UnevenWord[] uneven;
        private final int[] ghosts;
        private final IntArrayList rimWords = new IntArrayList();
        private final LongArrayList rimLanes = new LongArrayList();

        SiteClass(int parities) {
            this.parities = parities;
            long[] site = new long[lanes.words().dimension()];
            Arrays.setAll(site, axis -> parities >> axis & 1);
            sources = region.mesh().kind(site).links().stream()
                    .map(link -> neighbour(site, link))
                    .toArray(Neighbour[]::new);
            unevenAt = region.uneven(parities).keySet().toIntArray();
            uneven = region.uneven(parities).values().toArray(UnevenWord[]::new);
            ghosts = region.ghosts(parities);
            for (int axis = 0; region.isUnknownBeyond() && axis < site.length; axis++) {
                addRim(axis, site[axis] == 1);
            }
        }

        private Neighbour neighbour(long[] site, Mesh.Link link) {
            long[] end = link.from(site);
            List<Shift> shifts = new ArrayList<>();
            for (int axis = end.length - 1; axis >= 0; axis--) {
                int word = (int) lanes.words().stride(axis);
                int step = lanes.stride(axis);
                int last = lanes.span(axis) - 1;
                if (end[axis] > 1) {
                    shifts.add(new Shift(0, step, word, last * step, ~lanes.layer(axis, last)));
                } else if (end[axis] < 0) {
                    shifts.add(new Shift(-word, last * step, 0, step, lanes.layer(axis, 0)));
                }
            }
            return new Neighbour(lanes.classOf(end), shifts);
        }

        private void addRim(int axis, boolean upper) {
            Box cells = lanes.words();
            long face = lanes.layer(axis, upper ? lanes.span(axis) - 1 : 0);
            cells.withRange(axis, upper ? cells.max(axis) : cells.min(axis), 1).forEach(cell -> {
                rimWords.add((int) cells.indexOf(cell));
                rimLanes.add(face);
            });
        }

        void update(Kernel kernel) {
            int next = 0;
            for (int start = 0; start < words; start += STRIP) {
                int count = roundUp(Math.min(STRIP, words - start));
                drawNoise(kernel, start, count);
                boolean even = next == uneven.length || unevenAt[next] >= start + STRIP;
                for (int ones = 0; !even && ones <= degree; ones++) {
                    System.arraycopy(memory, usualStrips[ones], memory, unevenStrips[ones], count);
                }
                for (; next < uneven.length && unevenAt[next] < start + STRIP; next++) {
                    Planes noise = new Planes(memory, KEYS + unevenAt[next], planeSize, time);
                    uneven[next].decide(noise, planes, memory, UNEVEN + unevenAt[next] - start, SLOT, invert);
                }
                for (int bound = 0; bound < 2; bound++) {
                    gather(kernel, invert == 0 ? bound : 1 - bound, start, count);
                    choose(kernel, even ? usualStrips : unevenStrips, plane(parities, bound) + start, count);
                }
            }
            restoreEdges(plane(parities, 0), plane(parities, 1));
        }

        private void gather(Kernel kernel, int bound, int start, int count) {
            for (int i = 0; i < sources.length; i++) {
                List<Shift> shifts = sources[i].shifts();
                int source = plane(sources[i].parities(), bound) + start;
                if (shifts.size() == 2) {
                    shifts.get(0).apply(kernel, memory, HALF_SHIFTED, source - 1, count + Kernel.ALIGNMENT);
                    source = HALF_SHIFTED + 1;
                }
                if (!shifts.isEmpty()) {
                    shifts.get(shifts.size() - 1).apply(kernel, memory, SHIFTED + i * SLOT, source, count);
                    source = SHIFTED + i * SLOT;
                }
                neighbours[i] = source;
            }
        }

        private void restoreEdges(int lower, int upper) {
            for (int i = 0; i < rimWords.size(); i++) {
                memory[lower + rimWords.getInt(i)] &= ~rimLanes.getLong(i);
                memory[upper + rimWords.getInt(i)] |= rimLanes.getLong(i);
            }
            for (int i = 0; i < ghosts.length; i += 2) {
                copyLane(lower, ghosts[i + 1], ghosts[i]);
                copyLane(upper, ghosts[i + 1], ghosts[i]);
            }
        }

        private void copyLane(int plane, int from, int to) {
            long differs = (memory[plane + (from >> 6)] >>> from ^ memory[plane + (to >> 6)] >>> to) & 1;
            memory[plane + (to >> 6)] ^= differs << to;
        }
    }
}
