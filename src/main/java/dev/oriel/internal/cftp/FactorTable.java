package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Factor}'s bounds for each combination of sets at its tips, filled as the combinations turn up. Rows are
 * immutable, so threads share a table without a lock.
 */
@SuppressWarnings("ReferenceEquality") // There is one missing row.
final class FactorTable {
    private final Factor factor;
    private final int q;
    private final Scores.Row[] rows;

    /** The tables of one system. */
    static final class Shelf {
        /** What the tables may come to hold, in bytes. Which factors find room affects speed alone. */
        private static final int ROOM = 48 << 20;

        private static final int ROW_BYTES = 280;

        private final Map<Factor, FactorTable> tables = new HashMap<>();
        private final Map<Coupling, EdgeRatios> edges = new HashMap<>();
        private long used;

        /** Returns a shelf that has room for nothing. */
        static Shelf full() {
            Shelf shelf = new Shelf();
            shelf.used = ROOM;
            return shelf;
        }

        /** Returns a factor's table, unless there is no room for it. */
        synchronized @Nullable FactorTable of(Factor factor, int q) {
            FactorTable table = tables.get(factor);
            long bytes = table != null
                    ? 0
                    : ((long) Integer.BYTES << (Factor.TIPS * q)) + (long) ROW_BYTES * factor.mostRows(q);
            if (table == null && used + bytes <= ROOM) {
                used += bytes;
                table = new FactorTable(factor, q);
                tables.put(factor, table);
            }
            return table;
        }

        /** Returns a table for each of some edges, or none unless there is room for all. */
        synchronized EdgeRatios[] of(Coupling[] couplings) {
            for (Coupling edge : couplings) {
                int q = edge.spins();
                if (!edges.containsKey(edge)) {
                    if (q > EdgeRatios.MOST_SPINS || used + EdgeRatios.bytes(q) > ROOM) {
                        return new EdgeRatios[0];
                    }
                    used += EdgeRatios.bytes(q);
                    edges.put(edge, new EdgeRatios(edge));
                }
            }
            return Arrays.stream(couplings).map(edges::get).toArray(EdgeRatios[]::new);
        }
    }

    private FactorTable(Factor factor, int q) {
        this.factor = factor;
        this.q = q;
        rows = new Scores.Row[1 << (Factor.TIPS * q)];
        Arrays.fill(rows, Scores.Row.MISSING);
    }

    /** Returns the key of three tips' sets. */
    static int key(long first, long second, long third, int q) {
        return (int) ((first << q | second) << q | third);
    }

    /** Returns the rows by key, with {@link Scores.Row#MISSING} for those that {@link #ratios} has not been asked for. */
    Scores.Row[] rows() {
        return rows;
    }

    Ratios ratios(int key) {
        Scores.Row row = rows[key];
        return (row != Scores.Row.MISSING ? row : add(key)).ratios();
    }

    private Scores.Row add(int key) {
        long all = SpinSets.all(q);
        long[] tips = factor.plainest(new long[] {key >>> (2 * q), key >>> q & all, key & all});
        long[] padded = Arrays.copyOf(tips, Factor.TIPS);
        int twin = key(padded[0], padded[1], padded[2], q);
        Scores.Row row = rows[twin];
        if (row == Scores.Row.MISSING) {
            boolean decided =
                    SpinSets.isDecided(padded[0]) && SpinSets.isDecided(padded[1]) && SpinSets.isDecided(padded[2]);
            row = Scores.Row.of(factor.ratios(tips, q), q, decided);
            rows[twin] = row;
        }
        rows[key] = row;
        return row;
    }
}
