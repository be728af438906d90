package dev.oriel.internal.monotone;

import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finite system laid out for sweeping: its weights, and the vertices that a sweep updates, in order. Any other vertices
 * are its <em>rim</em>, where the bounds stay as wide as they start. It never changes once laid out.
 */
final class Frame {
    static final int LONGEST_RUN = 512;
    private static final int SHORTEST_RUN = 4;

    /** A system that is smaller than this is swept in less time than {@link Shortcuts} take to build. */
    private static final int WORTH_SHORTCUTS = 64;

    private final int size;
    private final SiteWeights weights;
    private final Tables tables;
    private final List<Run> runs = new ArrayList<>();
    private int maxDegree;

    /** Every second vertex, for so many from the first. They have one stencil, and no two are neighbours. */
    record Run(
            int first, int count, Stencil stencil, @Nullable Shortcuts shortcuts) {
        /** Tells whether the vertices are enough, and simple enough, to be updated in bulk. */
        boolean isQuick() {
            return count >= SHORTEST_RUN && (shortcuts != null || stencil.isNarrow());
        }
    }

    private Frame(int size, SiteWeights weights, Tables tables) {
        this.size = size;
        this.weights = weights;
        this.tables = tables;
    }

    /** Lays out a whole network. A sweep takes the vertices with even numbers, and then the others. */
    static Frame of(Network network) {
        int q = network.spins();
        double[] logWeights = new double[Math.multiplyExact(network.size(), q)];
        Arrays.setAll(logWeights, i -> network.weights(i / q).log(i % q));
        Frame frame = new Frame(network.size(), new SiteWeights(q, logWeights), new Tables(q));
        for (int parity = 0; parity < 2; parity++) {
            for (int first = parity, count; first < network.size(); first += 2 * count) {
                int[] offsets = network.neighbours(first);
                int end = network.size();
                for (int edge = 0; edge < offsets.length; edge++) {
                    offsets[edge] -= first;
                    end = offsets[edge] % 2 == 0 ? Math.min(end, first + Math.abs(offsets[edge])) : end;
                }
                Stencil stencil = frame.tables.stencil(offsets, network.couplings(first));
                count = 1;
                while (first + 2 * count < end && fits(stencil, network, first + 2 * count)) {
                    count++;
                }
                frame.add(first, count, stencil);
            }
        }
        return frame;
    }

    private static boolean fits(Stencil stencil, Network network, int vertex) {
        boolean fits = network.degree(vertex) == stencil.offsets.length;
        for (int edge = 0, port = network.firstPort(vertex); fits && edge < stencil.offsets.length; edge++, port++) {
            fits = network.target(port) == vertex + stencil.offsets[edge]
                    && network.coupling(port).equals(stencil.couplings[edge]);
        }
        return fits;
    }

    /**
     * Lays out a region of a lattice, whose outermost sites are the rim. A sweep takes classes of sites that do not touch:
     * by the parity of the sum of their coordinates or, where there are diagonals, by (x mod 2) + 2 (y mod 2).
     */
    static Frame of(Mesh mesh, Box region, Tables tables) {
        double[] logWeights = mesh.logWeights(mesh.isConditioned() ? region : Box.around(region.corner(), 0));
        Frame frame = new Frame((int) region.volume(), new SiteWeights(mesh.spins(), logWeights), tables);
        List<Stencil> stencils = mesh.kinds().stream()
                .map(kind -> tables.stencil(offsets(kind, region), kind.couplings()))
                .toList();
        boolean bipartite = mesh.lattice().isBipartite();
        Box rows = region.grow(-1).rowStarts();
        for (int turn = 0; turn < (bipartite ? 2 : 4); turn++) {
            long[] start = rows.corner();
            do {
                if (bipartite || (start[1] & 1) == turn / 2) {
                    long[] site = start.clone();
                    site[0] += ((bipartite ? Arrays.stream(start).sum() : start[0]) + turn) & 1;
                    int count = (int) (region.max(0) - site[0] + 1) / 2;
                    frame.add((int) region.indexOf(site), count, stencils.get(mesh.kindIndex(site)));
                }
            } while (rows.advance(start));
        }
        return frame;
    }

    private static int[] offsets(Mesh.Kind kind, Box region) {
        return kind.links().stream()
                .mapToInt(link -> (int) region.indexOf(link.from(region.corner())))
                .toArray();
    }

    private void add(int first, int count, Stencil stencil) {
        maxDegree = Math.max(maxDegree, stencil.offsets.length);
        for (int done = 0; done < count; done += LONGEST_RUN) {
            int from = first + 2 * done;
            int length = Math.min(LONGEST_RUN, count - done);
            boolean level = size >= WORTH_SHORTCUTS && length >= SHORTEST_RUN && weights.areLevel(from, length);
            runs.add(new Run(from, length, stencil, level ? tables.shortcuts(stencil, weights.at(from)) : null));
        }
    }

    int size() {
        return size;
    }

    /** Returns a rough time for an update, by which pilots count their work. */
    double nanosPerUpdate() {
        double nanos = 0;
        for (Run run : runs) {
            nanos += run.count * (run.isQuick() ? run.stencil.nanos(run.shortcuts != null) : run.stencil.nanosAlone());
        }
        return nanos / size;
    }

    int maxDegree() {
        return maxDegree;
    }

    SiteWeights weights() {
        return weights;
    }

    List<Run> runs() {
        return runs;
    }
}
