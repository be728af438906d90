package dev.oriel.internal.monotone;

import dev.oriel.internal.system.Coupling;

/** The edges of a vertex: how far away each neighbour's number is, and the coupling to it. Immutable. */
final class Stencil {
    final int[] offsets;
    final Coupling[] couplings;
    final Products products;

    /**
     * More than rounding can move a cumulative share against the order. Bounds that differ give way by this much, so
     * that they hold the chain as it is computed, and not just as it is on paper.
     */
    final double slack;

    Stencil(int[] offsets, Coupling[] couplings, Products products) {
        this.offsets = offsets;
        this.couplings = couplings;
        this.products = products;
        double tolerance = 0;
        for (Coupling coupling : couplings) {
            tolerance += SpinOrder.tolerance(coupling);
        }
        slack = 0x1p-40 + 64 * tolerance;
    }

    /** Returns a rough time for an update of both bounds, by which pilots count their work. */
    double nanos(boolean byShortcuts) {
        return byShortcuts ? 5 : isNarrow() ? 10 : nanosAlone();
    }

    /** Returns the same for an update by {@link HeatBath}. */
    double nanosAlone() {
        return 20 + 4 * offsets.length + 3 * products.width * (1 + offsets.length - products.edges);
    }

    /** Tells whether there are edges, and the products cover them all. */
    boolean isTabulated() {
        return products.edges == offsets.length && products.edges > 0;
    }

    /** Tells whether the products cover all edges, and never leave more than three spins. */
    boolean isNarrow() {
        return isTabulated() && products.width == Products.NARROW;
    }
}
