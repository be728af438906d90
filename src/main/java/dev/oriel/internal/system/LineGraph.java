package dev.oriel.internal.system;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import java.util.Arrays;
import java.util.Optional;

/**
 * Dimers on a finite graph, as the hard-core model on its line graph: a vertex here is an edge there, and its neighbours
 * are the other edges at its first end and then those at its second, in order. They are worked out when asked for, as
 * they are many times as numerous as the edges.
 */
public final class LineGraph extends Network {
    /** Edge e runs from site {@code ends[2e]} to site {@code ends[2e + 1]}. */
    private final int[] ends;

    private final int[] firstEnd;
    private final int[] edgesAt;

    private LineGraph(Weights[] weights, int[] ends, int[] firstEnd) {
        super(weights, firstPorts(ends, firstEnd));
        this.ends = ends;
        this.firstEnd = firstEnd;
        int[] next = firstEnd.clone();
        edgesAt = new int[ends.length];
        for (int end = 0; end < ends.length; end++) {
            edgesAt[next[ends[end]]++] = end / 2;
        }
    }

    /** Returns the line graph of the edges from {@code ends[2e]} to {@code ends[2e + 1]}. It keeps both arrays. */
    public static LineGraph of(int sites, int[] ends, Weights[] weightsOfEdge) {
        int[] firstEnd = new int[sites + 1];
        for (int site : ends) {
            firstEnd[site + 1]++;
        }
        Arrays.parallelPrefix(firstEnd, Integer::sum);
        return new LineGraph(weightsOfEdge, ends, firstEnd);
    }

    private static int[] firstPorts(int[] ends, int[] firstEnd) {
        int[] firstPort = new int[ends.length / 2 + 1];
        long ports = 0;
        for (int end = 0; end < ends.length; end++) {
            ports += firstEnd[ends[end] + 1] - firstEnd[ends[end]] - 1;
            if (ports > 2L * Graph.MAX_EDGES) {
                throw new InvalidInputException("more than " + Graph.MAX_EDGES
                        + " pairs of edges share a vertex, which is the limit for dimers");
            }
            firstPort[end / 2 + 1] = (int) ports;
        }
        return firstPort;
    }

    /** Returns the number of sites of the underlying graph. */
    public int sites() {
        return firstEnd.length - 1;
    }

    /** Returns the site at an edge's first (0) or second (1) end. */
    public int end(int edge, int which) {
        return ends[2 * edge + which];
    }

    /** Returns the edges that meet at a site, in order. */
    public int[] edgesAt(int site) {
        return Arrays.copyOfRange(edgesAt, firstEnd[site], firstEnd[site + 1]);
    }

    @Override
    public int[] neighbours(int edge) {
        int[] neighbours = new int[degree(edge)];
        for (int end = 2 * edge, found = 0; end < 2 * edge + 2; end++) {
            for (int i = firstEnd[ends[end]]; i < firstEnd[ends[end] + 1]; i++) {
                if (edgesAt[i] != edge) {
                    neighbours[found++] = edgesAt[i];
                }
            }
        }
        return neighbours;
    }

    @Override
    public int target(int port) {
        int edge = vertexOf(port);
        int rank = port - firstPort(edge);
        int others = firstEnd[end(edge, 0) + 1] - firstEnd[end(edge, 0)] - 1;
        int at = rank < others ? firstEnd[end(edge, 0)] + rank : firstEnd[end(edge, 1)] + rank - others;
        return edgesAt[edgesAt[at] < edge ? at : at + 1];
    }

    private int vertexOf(int port) {
        int low = 0;
        for (int step = Integer.highestOneBit(size()); step > 0; step /= 2) {
            low += low + step < size() && firstPort(low + step) <= port ? step : 0;
        }
        return low;
    }

    @Override
    public Coupling coupling(int port) {
        return Dimers.EXCLUSION;
    }

    @Override
    public Optional<Coupling> commonCoupling() {
        return firstPort(size()) > 0 ? Optional.of(Dimers.EXCLUSION) : Optional.empty();
    }
}
