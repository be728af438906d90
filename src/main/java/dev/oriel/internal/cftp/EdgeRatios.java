package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Edges;
import dev.oriel.internal.system.Coupling;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An edge's bounds for each set of spins at its far end, filled as the sets turn up. Rows are immutable, so threads share
 * a table without a lock.
 */
final class EdgeRatios {
    /** With more spins, too few sets turn up twice. */
    static final int MOST_SPINS = 12;

    private final Coupling edge;
    private final @Nullable Ratios[] rows;

    EdgeRatios(Coupling edge) {
        this.edge = edge;
        rows = new Ratios[1 << edge.spins()];
    }

    /** Returns what a full table for so many spins takes. */
    static long bytes(int q) {
        return ((long) Float.BYTES * q * q + 48) << q;
    }

    Ratios ratios(long farSpins) {
        Ratios row = rows[(int) farSpins];
        return row != null ? row : add(farSpins);
    }

    private Ratios add(long farSpins) {
        int q = edge.spins();
        double[] logRatios = new double[q * q];
        Arrays.setAll(logRatios, i -> Edges.logRatio(edge, farSpins, i / q, i % q));
        Ratios row = new Ratios(logRatios, q);
        rows[(int) farSpins] = row;
        return row;
    }
}
