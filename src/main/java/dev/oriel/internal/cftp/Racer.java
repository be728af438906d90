package dev.oriel.internal.cftp;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A vertex's node, with the nodes of its neighbours if they are summed out, and the quickest way to update it. */
@SuppressWarnings("ReferenceEquality") // Equal nodes are shared, and a miss would only cost time.
final class Racer {
    final Node node;

    /** The summed-out neighbours, in the order of the node's offsets; none at radius 1. */
    final Node[] centres;

    /** Whether {@link ColouringRace} gives its sets. */
    final boolean colouring;

    final @Nullable SquareRace square;

    Racer(Node[] nodes, int vertex, boolean overStars, StarMemo memo) {
        node = nodes[vertex];
        centres = new Node[overStars ? node.offsets.length : 0];
        Arrays.setAll(centres, port -> nodes[vertex + node.offsets[port]]);
        square = SquareRace.of(node, centres, memo).orElse(null);
        boolean plainStars = node.weights.isUniform();
        for (Node centre : centres) {
            plainStars &= centre.star.isPlainColouring();
        }
        colouring = node.colouring && (!overStars || (plainStars && square == null));
    }

    /** Tells whether this also serves another vertex. */
    boolean serves(Node[] nodes, int vertex) {
        boolean same = nodes[vertex] == node;
        for (int port = 0; same && port < centres.length; port++) {
            same = nodes[vertex + node.offsets[port]] == centres[port];
        }
        return same;
    }
}
