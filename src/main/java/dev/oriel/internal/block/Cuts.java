package dev.oriel.internal.block;

import dev.oriel.internal.system.Weights;
import java.util.List;

/**
 * Works out a diagram's <em>cuts</em> under some local factors. A node's cut is 2^53 times the chance that its variable
 * is 0, given the path so far: the share of that value in the total weight of the paths below.
 *
 * <p>Only the nodes below those asked for are visited, which are few if the block's boundary is known. A node's cut is
 * the same to the last bit whichever were asked for. Not safe to share between threads.
 */
final class Cuts {
    /** The cut of a node below which no path has any weight. */
    static final long INFEASIBLE = -1;

    private final Diagram diagram;
    private final long[] cuts;
    private final double[] totals;
    private final int[] visited;
    private final double[] termWeights;
    private int visit;
    private long work;

    /** Whether weights are held as logarithms, because plain products could underflow. */
    private boolean logarithms;

    Cuts(Diagram diagram) {
        this.diagram = diagram;
        cuts = new long[diagram.size()];
        totals = new double[cuts.length];
        visited = new int[cuts.length];
        termWeights = new double[diagram.terms.size()];
    }

    /** Returns the cuts of all the nodes past the boundary. */
    static long[] everywhere(Diagram diagram, List<Weights> tables) {
        Cuts all = new Cuts(diagram);
        all.weigh(tables);
        int layer = diagram.outline.boundary();
        for (int node = diagram.firstNodes[layer]; node < diagram.firstNodes[layer + 1]; node++) {
            all.total(node);
        }
        return all.cuts;
    }

    /** Returns the cuts at and below the first {@code count} of some nodes. The next call overwrites them. */
    long[] below(int[] nodes, int count, List<Weights> tables) {
        weigh(tables);
        for (int i = 0; i < count; i++) {
            total(nodes[i]);
        }
        return cuts;
    }

    /** Returns how many nodes have been visited so far. */
    long work() {
        return work;
    }

    private void weigh(List<Weights> tables) {
        double range = diagram.range;
        for (Weights table : tables) {
            range += table.range();
        }
        logarithms = range >= Weights.SAFE_RANGE;
        for (int number = 0; number < termWeights.length; number++) {
            Diagram.Term term = diagram.terms.get(number);
            double weight = logarithms ? term.log() : term.plain();
            for (Diagram.Entry entry : term.completed()) {
                weight = times(weight, tables.get(entry.local()).entries(logarithms)[entry.entry()]);
            }
            termWeights[number] = weight;
        }
        visited[cuts.length - 1] = ++visit;
        totals[cuts.length - 1] = logarithms ? 0 : 1;
    }

    private double total(int node) {
        if (visited[node] != visit) {
            double zero = along(2 * node);
            double one = along(2 * node + 1);
            double total = logarithms ? Weights.logSum(zero, one) : zero + one;
            double share = logarithms ? StrictMath.exp(zero - total) : zero / total;
            cuts[node] = total == nothing() ? INFEASIBLE : (long) (share * 0x1p53);
            totals[node] = total;
            visited[node] = visit;
            work++;
        }
        return totals[node];
    }

    /** Returns the total weight of the paths that start with an arc. */
    private double along(int arc) {
        int child = diagram.children[arc];
        double weight = child == Diagram.NONE ? nothing() : termWeights[diagram.termOfArc[arc]];
        return weight == nothing() ? weight : times(weight, total(child));
    }

    private double times(double first, double second) {
        return logarithms ? first + second : first * second;
    }

    private double nothing() {
        return logarithms ? Weights.FORBIDDEN : 0;
    }
}
