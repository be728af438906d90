package dev.oriel.internal.block;

import java.util.List;

/**
 * The layered decision diagram of a block. Layer i branches on the i-th variable of its {@link Outline}, so the paths
 * from the root are the values of boundary and block that the shared factors allow. Past the boundary, the terms along
 * a path add up to its log-weight, but for a constant that depends on the boundary alone. Immutable.
 *
 * <p>Nodes are numbered layer by layer from the root, 0, to the last, where all paths end. Node v has the arcs 2v and
 * 2v + 1, for the values 0 and 1.
 */
final class Diagram {
    /** The child along a forbidden arc. */
    static final int NONE = -1;

    final Outline outline;

    /** The first node of each layer, and then the last node. */
    final int[] firstNodes;

    /** The child along each arc. */
    final int[] children;

    /** The position in {@link #terms} of each arc's term. */
    final int[] termOfArc;

    final List<Term> terms;

    /** The most by which the shared factors can make two paths' log-weights differ. */
    final double range;

    /** An arc's log-weight: what the shared factors give it, plus an entry of each local factor that it completes. */
    record Term(double log, double plain, List<Entry> completed) {
        Term(double log, List<Entry> completed) {
            this(log, StrictMath.exp(log), completed);
        }
    }

    /** An entry of the table of a local factor, which is named by its position in the outline. */
    record Entry(int local, int entry) {}

    Diagram(Outline outline, int[] firstNodes, int[] children, int[] termOfArc, List<Term> terms, double range) {
        this.outline = outline;
        this.firstNodes = firstNodes;
        this.children = children;
        this.termOfArc = termOfArc;
        this.terms = terms;
        this.range = range;
    }

    /** Returns the number of nodes. */
    int size() {
        return firstNodes[firstNodes.length - 1] + 1;
    }

    /** Returns the most nodes that a layer has. */
    int width() {
        int width = 1;
        for (int layer = 1; layer < firstNodes.length; layer++) {
            width = Math.max(width, firstNodes[layer] - firstNodes[layer - 1]);
        }
        return width;
    }
}
