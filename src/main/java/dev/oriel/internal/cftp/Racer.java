package dev.oriel.internal.cftp;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A vertex's surroundings, which do not include its own weights, and the quickest way to update it. Immutable. */
@SuppressWarnings("ReferenceEquality") // Equal nodes are shared, and a miss would only cost time.
final class Racer {
    /** The node of the first vertex that it served. */
    final Node node;

    /** The summed-out neighbours, in the order of the node's offsets; none at radius 1. */
    final Node[] centres;

    /** The surroundings as {@link TableRace} takes them, if it can. */
    final @Nullable Factoring factoring;

    /** With too many spins for that, a table for each of its edges, if there is room; or else none. */
    final EdgeRatios[] edgeTables;

    /** Whether {@link StarRace} takes it instead. */
    final boolean multiplies;

    private final boolean overStars;
    private final boolean colouring;

    /**
     * Makes the racer of a vertex.
     *
     * @param overStars whether its neighbours are summed out
     * @param isLast whether it races once, when the others have finished
     */
    Racer(Node[] nodes, int vertex, boolean overStars, boolean isLast, FactorTable.Shelf tables) {
        node = nodes[vertex];
        this.overStars = overStars;
        centres = new Node[overStars ? node.offsets.length : 0];
        boolean plainStars = true;
        for (int port = 0; port < centres.length; port++) {
            centres[port] = nodes[vertex + node.offsets[port]];
            plainStars &= centres[port].star.isPlainColouring();
        }
        colouring = node.colouring && plainStars;
        // Bounds on the edges of a colouring never leave total ignorance.
        boolean needsCounting = colouring && !overStars && !isLast;
        factoring = needsCounting ? null : Factoring.of(node, centres, tables).orElse(null);
        multiplies = overStars && !colouring && factoring == null && StarRace.serves(centres);
        boolean manySpins = node.weights.count() > Scores.MOST_SPINS;
        edgeTables = manySpins && !overStars && !colouring ? tables.of(node.couplings) : new EdgeRatios[0];
    }

    /** Tells whether {@link ColouringRace} can give the sets of a vertex with these surroundings. */
    boolean isColouring(Node own) {
        return colouring && (centres.length == 0 || own.weights.isUniform());
    }

    /** Tells whether this racer serves another vertex. */
    boolean serves(Node[] nodes, int vertex) {
        Node other = nodes[vertex];
        if (factoring == null && edgeTables.length == 0 && !overStars) {
            // The general race reads a vertex's own node, and one with more edges would be no likelier to fit a table.
            return other.colouring == node.colouring && other.offsets.length >= node.offsets.length;
        }
        boolean same = other == node
                || (Arrays.equals(other.offsets, node.offsets) && Arrays.equals(other.couplings, node.couplings));
        for (int port = 0; same && port < centres.length; port++) {
            same = nodes[vertex + node.offsets[port]] == centres[port];
        }
        return same;
    }
}
