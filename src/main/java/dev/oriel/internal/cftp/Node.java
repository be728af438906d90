package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A vertex as the race sees it. Its neighbours are given as offsets from its own number, so nearly all the sites of a box
 * share one node, and a sweep streams through little but their sets. Immutable.
 */
final class Node {
    final Weights weights;
    final Scores.Field field;
    final int[] offsets;
    final Coupling[] couplings;

    /** The vertex summed out. */
    final Star star;

    /** Whether that star is one of the system's common ones. */
    final boolean isUsual;

    /** Whether every edge only forbids equal spins. */
    final boolean colouring;

    Node(Weights weights, int[] offsets, Coupling[] couplings, StarMemo memo) {
        this.weights = weights;
        field = Scores.Field.of(weights);
        this.offsets = offsets;
        this.couplings = couplings;
        Star own = new Star(weights, couplings, memo.anyRange);
        Optional<Star> usual = memo.usual(own);
        star = usual.orElse(own);
        isUsual = usual.isPresent();
        colouring = star.isColouring();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Node node && Arrays.equals(offsets, node.offsets) && star.equals(node.star));
    }

    @Override
    public int hashCode() {
        return 31 * star.hashCode() + Arrays.hashCode(offsets);
    }
}
