package dev.oriel.internal.bounds;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Weights;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The sites within some distance of a centre, as a small spin system of their own. Sites are numbered in breadth-first
 * order from the centre, 0. The outermost ones have no edges listed, so edges between two of them are left out.
 *
 * <p>A ball knows nothing of where it lies, so equal balls share their memoised bounds.
 */
public final class Ball {
    /** In a pattern, which gives each site of a ball a byte: the site's spin is not known. */
    public static final byte FREE = -1;

    private final int[] distance;
    private final int[][] neighbours;
    private final Coupling[][] couplings;
    private final Weights[] weights;
    private final int hash;

    /** A graph whose sites have names of 64 bits. */
    public interface Surroundings {
        Weights weights(long site);

        /** Returns a site's couplings, one for each neighbour. The caller does not change them. */
        Coupling[] couplings(long site);

        long neighbour(long site, int which);
    }

    /** A ball, and the names of its sites. */
    public static final class Located {
        private final Ball ball;
        private final long[] sites;

        private Located(Ball ball, long[] sites) {
            this.ball = ball;
            this.sites = sites;
        }

        public Ball ball() {
            return ball;
        }

        public long site(int number) {
            return sites[number];
        }
    }

    private Ball(int[] distance, int[][] neighbours, Coupling[][] couplings, Weights[] weights) {
        this.distance = distance;
        this.neighbours = neighbours;
        this.couplings = couplings;
        this.weights = weights;
        hash = 31 * (31 * Arrays.deepHashCode(neighbours) + Arrays.deepHashCode(couplings)) + Arrays.hashCode(weights);
    }

    /** Returns the ball of a radius, or the largest smaller one that has at most {@code maxInside} sites with edges. */
    public static Located around(Surroundings graph, long centre, int radius, int maxInside) {
        LongArrayList sites = LongArrayList.of(centre);
        IntArrayList distance = IntArrayList.of(0);
        Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
        numbers.put(centre, 0);
        List<int[]> neighbours = new ArrayList<>();
        List<Coupling[]> couplings = new ArrayList<>();
        for (int shell = 0; shell < radius && sites.size() <= maxInside && neighbours.size() < sites.size(); shell++) {
            for (int number = neighbours.size(), end = sites.size(); number < end; number++) {
                Coupling[] edges = graph.couplings(sites.getLong(number));
                int[] ends = new int[edges.length];
                for (int which = 0; which < ends.length; which++) {
                    long neighbour = graph.neighbour(sites.getLong(number), which);
                    ends[which] = numbers.getOrDefault(neighbour, sites.size());
                    if (ends[which] == sites.size()) {
                        numbers.put(neighbour, sites.size());
                        sites.add(neighbour);
                        distance.add(shell + 1);
                    }
                }
                neighbours.add(ends);
                couplings.add(edges);
            }
        }
        Weights[] weights = new Weights[sites.size()];
        Arrays.setAll(weights, number -> graph.weights(sites.getLong(number)));
        Ball ball = new Ball(
                distance.toIntArray(), neighbours.toArray(int[][]::new), couplings.toArray(Coupling[][]::new), weights);
        return new Located(ball, sites.toLongArray());
    }

    /** Returns this ball with other weights. */
    public Ball withWeights(IntFunction<Weights> weightsOfSite) {
        Weights[] changed = new Weights[size()];
        Arrays.setAll(changed, weightsOfSite);
        return new Ball(distance, neighbours, couplings, changed);
    }

    public int size() {
        return distance.length;
    }

    /** Returns the least distance at which no site has its edges listed. */
    public int radius() {
        return distance[neighbours.length - 1] + 1;
    }

    public int spins() {
        return weights[0].count();
    }

    public int distance(int site) {
        return distance[site];
    }

    public Weights weights(int site) {
        return weights[site];
    }

    int[] neighbours(int site) {
        return neighbours[site];
    }

    Coupling[] couplings(int site) {
        return couplings[site];
    }

    /** Returns the pattern in which nothing is known. */
    public byte[] freePattern() {
        byte[] pattern = new byte[size()];
        Arrays.fill(pattern, FREE);
        return pattern;
    }

    /** Returns the spins that a site may hold under a pattern. */
    long possible(int site, byte[] pattern) {
        return pattern[site] == FREE ? weights[site].allowed() : 1L << pattern[site];
    }

    /** Returns, for each site, the number of shortest paths to it from the centre: a measure of its influence. */
    public int[] paths() {
        int[] paths = new int[size()];
        paths[0] = 1;
        for (int site = 0; site < neighbours.length; site++) {
            for (int neighbour : neighbours[site]) {
                paths[neighbour] += distance[neighbour] > distance[site] ? paths[site] : 0;
            }
        }
        return paths;
    }

    /** Tells whether renaming the spins leaves every weight as it is. */
    boolean treatsSpinsAlike() {
        for (Weights site : weights) {
            if (!site.isUniform()) {
                return false;
            }
        }
        for (Coupling[] edges : couplings) {
            for (Coupling edge : edges) {
                if (!edge.treatsSpinsAlike()) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Ball ball
                        && hash == ball.hash
                        && Arrays.equals(weights, ball.weights)
                        && Arrays.deepEquals(neighbours, ball.neighbours)
                        && Arrays.deepEquals(couplings, ball.couplings));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
