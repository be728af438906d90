package dev.oriel.internal.dynamics;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sweeps of single sites over a mesh. A site's <em>class</em> is the parities of its coordinates, with its slot on a line
 * graph, and no two sites of a class are neighbours. A sweep takes the classes in turn, those of even sum first. Safe to share between threads.
 */
final class SiteSweeps {
    private final Mesh mesh;
    private final int axes;

    /** A site of each class, in their order. */
    private final List<long[]> classes;

    private final int longestStep;
    private final int reach;
    private final Map<List<Coupling>, Optional<EdgeProducts>> products = new ConcurrentHashMap<>();

    SiteSweeps(Mesh mesh) {
        this.mesh = mesh;
        axes = mesh.lattice().dimension();
        long[] sides = new long[mesh.dimension()];
        Arrays.setAll(sides, axis -> axis < axes ? 2 : mesh.slots());
        Box period = Box.ofSize(sides);
        classes = IntStream.range(0, (int) period.volume())
                .mapToObj(period::site)
                .sorted(Comparator.comparingLong(
                        site -> Arrays.stream(site, 0, axes).sum() % 2))
                .toList();
        longestStep = mesh.slots() > 0 && !mesh.lattice().isBipartite() ? 2 : 1;
        reach = longestStep
                + IntStream.range(0, 2 * axes).map(this::depth).max().orElseThrow();
    }

    /** Returns how far, in one of the axes' directions, a site depends on others that were updated in the same sweep. */
    private int depth(int direction) {
        int[] depths = new int[classes.size()];
        for (int turn = 0; turn < depths.length; turn++) {
            for (Mesh.Link link : mesh.kind(classes.get(turn)).links()) {
                int step = (int) link.offset(direction / 2) * (direction % 2 == 0 ? 1 : -1);
                int other = turn(link.from(classes.get(turn)));
                depths[turn] = Math.max(depths[turn], other < turn ? step + depths[other] : 0);
            }
        }
        return Arrays.stream(depths).max().orElseThrow();
    }

    /** Returns how far along any axis a site after a sweep depends on the sites before it. */
    int reach() {
        return reach;
    }

    /** Returns the place of a site's class in a sweep. */
    private int turn(long[] site) {
        long[] parities = site.clone();
        Arrays.setAll(parities, axis -> axis < axes ? site[axis] & 1 : site[axis]);
        int turn = 0;
        while (!Arrays.equals(classes.get(turn), parities)) {
            turn++;
        }
        return turn;
    }

    /** Returns the numbers of a box's sites, in the order of a sweep. */
    int[] order(Box box) {
        IntArrayList order = new IntArrayList((int) box.volume());
        for (long[] member : classes) {
            forEachRow(
                    box,
                    member,
                    box,
                    (first, count) -> IntStream.range(0, count).forEach(i -> order.add(first + 2 * i)));
        }
        return order.toIntArray();
    }

    /** Every second site, for so many from a first. */
    private interface RowAction {
        void accept(int first, int count);
    }

    /** Visits the sites of a class in a box, by their numbers in a wider one. */
    private void forEachRow(Box box, long[] member, Box wider, RowAction action) {
        long[] first = member.clone();
        long[] counts = new long[first.length];
        Arrays.setAll(first, axis -> axis < axes ? box.min(axis) + ((box.min(axis) ^ member[axis]) & 1) : member[axis]);
        Arrays.setAll(counts, axis -> axis < axes ? (box.max(axis) - first[axis] + 2) / 2 : 1);
        if (Arrays.stream(counts).allMatch(count -> count > 0)) {
            int corner = (int) wider.indexOf(first);
            Box.ofSize(counts).rowStarts().forEach(row -> {
                int start = corner;
                for (int axis = 1; axis < axes; axis++) {
                    start += (int) (2 * row[axis] * wider.stride(axis));
                }
                action.accept(start, (int) counts[0]);
            });
        }
    }

    /** Takes the spins of a box's base at one age, which it changes, and returns those of the box at a later one. */
    byte[] advance(Noise noise, Box base, byte[] spins, Box box, int from, int to) {
        boolean even = !mesh.hasFieldIn(base) && mesh.pins().count() == 0;
        double[] logs = even ? new double[0] : mesh.logWeights(base);
        double[] plain = Powers.exp(logs);
        long[] words = noise.with(Noise.Purpose.SITE).words(base);
        List<Updater> updaters = classes.stream()
                .map(member -> {
                    double[] usual = mesh.kind(member).weights().entries(true);
                    return even
                            ? new Updater(member, base, spins, words, usual, Powers.exp(usual), 0)
                            : new Updater(member, base, spins, words, logs, plain, mesh.spins());
                })
                .toList();
        for (int sweep = from + 1; sweep <= to; sweep++) {
            Interrupts.check();
            long time = noise.with(Noise.Purpose.TIME).word(sweep);
            Box swept = mesh.grow(box, reach * (to - sweep + 1) - longestStep);
            for (int turn = 0; turn < classes.size(); turn++) {
                Updater updater = updaters.get(turn);
                forEachRow(swept, classes.get(turn), base, (first, count) -> updater.update(first, count, time));
            }
        }
        return Cone.cut(base, spins, box);
    }

    /** Updates the sites of one class in a box. */
    private final class Updater {
        private final SiteLaw law = new SiteLaw(mesh.spins());
        private final byte[] spins;
        private final long[] words;
        private final double[] logs;
        private final double[] plain;

        /** How far apart two sites' weights are, which is 0 if all have the same. */
        private final int stride;

        private final Coupling[] edges;
        private final @Nullable EdgeProducts table;
        private final int[] offsets;
        private final int[] neighbours;

        /** For the sites of a row: their rows in the table, and their uniform numbers. */
        private final int[] rows;

        private final double[] uniforms;

        Updater(long[] member, Box box, byte[] spins, long[] words, double[] logs, double[] plain, int stride) {
            this.spins = spins;
            this.words = words;
            this.logs = logs;
            this.plain = plain;
            this.stride = stride;
            edges = mesh.kind(member).couplings();
            table = products.computeIfAbsent(List.of(edges), unseen -> EdgeProducts.of(mesh.spins(), edges))
                    .orElse(null);
            offsets = mesh.kind(member).links().stream()
                    .mapToInt(link -> (int) box.indexOf(link.from(box.corner())))
                    .toArray();
            neighbours = new int[offsets.length];
            rows = new int[(int) box.size(0) / 2 + 1];
            uniforms = new double[rows.length];
        }

        void update(int first, int count, long time) {
            for (int i = 0; i < count; i++) {
                uniforms[i] = SiteLaw.uniform(words[first + 2 * i], time);
                rows[i] = 0;
            }
            for (int edge = 0, q = mesh.spins(); table != null && edge < offsets.length; edge++) {
                for (int i = 0, neighbour = first + offsets[edge]; i < count; i++) {
                    rows[i] = rows[i] * q + spins[neighbour + 2 * i];
                }
            }
            for (int i = 0, site = first; i < count; i++, site += 2) {
                int spin = table == null ? -1 : law.draw(plain, site * stride, table, rows[i], uniforms[i]);
                spins[site] = (byte) (spin >= 0 ? spin : withoutTable(site, uniforms[i]));
            }
        }

        private int withoutTable(int site, double uniform) {
            for (int edge = 0; edge < offsets.length; edge++) {
                neighbours[edge] = spins[site + offsets[edge]];
            }
            return law.draw(plain, logs, site * stride, edges, neighbours, edges.length, uniform);
        }
    }
}
