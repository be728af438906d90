package dev.oriel.measure;

import dev.oriel.Window;
import dev.oriel.model.Family;
import dev.oriel.model.Motif;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Sums over some sites, and over the pairs that start at them, from which every observable follows. */
final class Tally {
    private final SpinSystem system;
    private final int q;
    private final int lines;
    private final int distances;

    /** In order: sites by spin; for each forward direction, its steps, edges, equal edges and log-weight; for each distance, pairs and equal pairs; squares and their patterns' log-weight; odd sites by spin. */
    private final double[] sums;

    private Moments moments = Moments.NONE;

    Tally(SpinSystem system, int distances) {
        this.system = system;
        this.distances = distances;
        q = system.spins().count();
        lines = system.lattice().directions() / 2;
        sums = new double[q + 4 * lines + 2 * distances + 2 + q];
    }

    /** Returns this tally plus a multiple of another. */
    Tally plus(Tally other, int times) {
        Tally total = new Tally(system, distances);
        Arrays.setAll(total.sums, i -> sums[i] + times * other.sums[i]);
        total.moments = moments.plus(other.moments, times);
        return total;
    }

    /** Counts the sites of a part of a window, and their pairs that end within the window. */
    void add(Window window, Box part) {
        Lattice lattice = system.lattice();
        Box box = window.box();
        byte[] spins = new byte[(int) box.volume()];
        window.indices().get(spins);
        boolean holes = window.hasDeletedSites();
        part.rowStarts().forEach(row -> {
            int odd = (int) Arrays.stream(row).sum() & 1;
            for (int at = (int) box.indexOf(row), end = at + (int) part.size(0); at < end; at++, odd ^= 1) {
                if (spins[at] >= 0) {
                    sums[spins[at]]++;
                    sums[sums.length - q + spins[at]] += odd;
                }
            }
        });
        for (int line = 0; line < lines; line++) {
            int direction = 2 * line;
            forEachRun(
                    box,
                    part,
                    lattice.neighbour(new long[box.dimension()], direction),
                    (row, from, to, length) -> addEdges(spins, row, from, to, length, direction));
        }
        system.logPatterns().keySet().stream()
                .findAny()
                .ifPresent(pattern -> addSquares(spins, box, part, pattern.box()));
        for (int distance = 1; distance <= distances; distance++) {
            int slot = q + 4 * lines + 2 * (distance - 1);
            // On the honeycomb only rows are paths.
            for (int axis = 0; axis < (lattice == Lattice.HONEYCOMB ? 1 : box.dimension()); axis++) {
                long[] offset = new long[box.dimension()];
                offset[axis] = distance;
                forEachRun(
                        box, part, offset, (row, from, to, length) -> addPairs(spins, from, to, length, slot, holes));
            }
        }
    }

    /**
     * Returns this tally of a whole window, with that window also counted as one replica of a finite box.
     *
     * @param partner another replica, if this is the first of a pair
     */
    Tally asFiniteBox(Window window, Optional<Window> partner, Boundary boundary, List<WaveVector> waves) {
        double greatest = Arrays.stream(sums, 0, q).max().orElseThrow() / sites();
        double magnetisation = window.model().is(Family.POTTS) ? (q * greatest - 1) / (q - 1) : meanSpin();
        Tally replica = new Tally(system, distances);
        replica.moments = Moments.of(
                sites(),
                magnetisation,
                BoxEnergy.of(system, boundary, window) / sites(),
                q == 2
                        ? staggeredMagnetisation()
                        : IntStream.range(0, q)
                                .mapToDouble(s -> Math.abs(staggeredDensity(s)))
                                .sum(),
                partner.filter(other -> other.model().noise().isEmpty())
                        .map(other -> overlap(window, other))
                        .orElse(Double.NaN),
                waves.stream().mapToDouble(wave -> wave.power(window) / sites()).toArray());
        return plus(replica, 1);
    }

    private double overlap(Window first, Window second) {
        ByteBuffer one = first.indices();
        ByteBuffer other = second.indices();
        long equal = IntStream.range(0, one.limit())
                .filter(at -> one.get(at) >= 0 && one.get(at) == other.get(at))
                .count();
        return (q * equal / sites() - 1) / (q - 1);
    }

    private interface Run {
        void accept(long[] firstSite, int from, int to, int length);
    }

    private static void forEachRun(Box box, Box part, long[] offset, Run run) {
        Box starts = box;
        for (int axis = 0; axis < offset.length; axis++) {
            starts = starts.withRange(axis, box.min(axis) - offset[axis], box.size(axis));
        }
        Box shifted = starts;
        shifted.intersect(part)
                .ifPresent(sites -> sites.rowStarts()
                        .forEach(row -> run.accept(
                                row, (int) box.indexOf(row), (int) shifted.indexOf(row), (int) sites.size(0))));
    }

    private void addEdges(byte[] spins, long[] firstSite, int from, int to, int length, int direction) {
        int slot = q + 2 * direction;
        long[] site = firstSite.clone();
        for (int i = 0; i < length; i++, site[0]++) {
            int s = spins[from + i];
            int t = spins[to + i];
            sums[slot] += s >= 0 ? 1 : 0;
            if ((s | t) >= 0 && system.lattice().hasEdge(site, direction)) {
                sums[slot + 1]++;
                sums[slot + 2] += ((s ^ t) - 1) >>> 31;
                sums[slot + 3] += system.logInteraction(direction, s, t);
            }
        }
    }

    private void addSquares(byte[] spins, Box box, Box part, Box cells) {
        int side = (int) cells.size(0);
        forEachRun(box, part, new long[] {side - 1, side - 1}, (row, from, to, length) -> {
            for (int at = from; at < from + length; at++) {
                List<Integer> square = new ArrayList<>();
                for (int cell = 0; cell < side * side; cell++) {
                    square.add((int) spins[at + cell % side + cell / side * (int) box.size(0)]);
                }
                sums[sums.length - q - 2] += spins[at] >= 0 ? 1 : 0;
                sums[sums.length - q - 1] += system.logPatterns().getOrDefault(new Motif(cells, square), 0.0);
            }
        });
    }

    private void addPairs(byte[] spins, int from, int to, int length, int slot, boolean holes) {
        int equal = 0;
        for (int i = 0; i < length; i++) {
            equal += (((spins[from + i] ^ spins[to + i]) & 0xFF) - 1) >>> 31;
        }
        int pairs = length;
        for (int i = 0; holes && i < length; i++) {
            pairs -= (spins[from + i] | spins[to + i]) >>> 31;
            equal -= (spins[from + i] & spins[to + i]) >>> 31;
        }
        sums[slot] += pairs;
        sums[slot + 1] += equal;
    }

    Moments moments() {
        return moments;
    }

    double sites() {
        return Arrays.stream(sums, 0, q).sum();
    }

    double density(int spin) {
        return sums[spin] / sites();
    }

    double meanSpin() {
        double total = 0;
        for (int s = 0; s < q; s++) {
            total += sums[s] * system.spins().value(s);
        }
        return total / sites();
    }

    /** Returns half of a spin's density on even sites less that on odd ones. */
    private double staggeredDensity(int spin) {
        double oddSites = Arrays.stream(sums, sums.length - q, sums.length).sum();
        double odd = sums[sums.length - q + spin];
        return ((sums[spin] - odd) / (sites() - oddSites) - odd / oddSites) / 2;
    }

    double staggeredMagnetisation() {
        return IntStream.range(0, q)
                .mapToDouble(s -> staggeredDensity(s) * system.spins().value(s))
                .sum();
    }

    double equalNeighbours() {
        double edges = 0;
        double equal = 0;
        for (int line = 0; line < lines; line++) {
            edges += sums[q + 4 * line + 1];
            equal += sums[q + 4 * line + 2];
        }
        return equal / edges;
    }

    double energy() {
        double logWeight = system.hasPatterns() ? sums[sums.length - q - 1] / sums[sums.length - q - 2] : 0;
        for (int s = 0; s < q; s++) {
            logWeight += sums[s] == 0 ? 0 : density(s) * system.logField(s);
        }
        for (int line = 0; line < lines; line++) {
            logWeight += sums[q + 4 * line + 3] / sums[q + 4 * line];
        }
        return 0 - logWeight;
    }

    /** For two spins this is the covariance of their values; for more, the chance of being equal, less that far apart. */
    double correlation(int distance) {
        int slot = q + 4 * lines + 2 * (distance - 1);
        double excess = sums[slot + 1] / sums[slot];
        for (int s = 0; s < q; s++) {
            excess -= density(s) * density(s);
        }
        double gap = system.spins().value(q - 1) - system.spins().value(0);
        return q == 2 ? excess * gap * gap / 2 : excess;
    }
}
