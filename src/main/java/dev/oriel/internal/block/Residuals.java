package dev.oriel.internal.block;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2LongMap;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * The tables to which some factors can shrink, once the variables before a layer have values. A node of that layer is
 * one {@code long}, a few bits of which, its <em>code</em>, say which of these tables it has.
 */
final class Residuals {
    /** Stands for the product of all the shared factors with one scope. */
    static final int SHARED = -1;

    final Scope scope;

    private final Long2ObjectMap<double[]> tables = new Long2ObjectOpenHashMap<>();
    private final Object2LongMap<DoubleArrayList> codes = new Object2LongOpenHashMap<>();
    private long mask;
    private long lastCode;

    /**
     * Which factors these are.
     *
     * @param layers the layers of their variables that have no value yet, in ascending order
     * @param local the number of a local factor, whose "table" gives its own entries; or {@link #SHARED}
     */
    record Scope(List<Integer> layers, int local) {
        Scope afterFirst() {
            return new Scope(layers.subList(1, layers.size()), local);
        }
    }

    Residuals(Scope scope) {
        this.scope = scope;
    }

    /** Returns the bits of a node that hold its code. */
    long mask() {
        return mask;
    }

    double[] table(long node) {
        return tables.get(node & mask);
    }

    /** Returns a table's code, and claims another bit of the node, above those it has, if the codes have run out. */
    long code(double[] table, LongSupplier spareBit) {
        DoubleArrayList key = DoubleArrayList.wrap(table);
        if (!codes.containsKey(key)) {
            if (!codes.isEmpty()) {
                mask |= lastCode == mask ? spareBit.getAsLong() : 0;
                lastCode = (lastCode - mask) & mask;
            }
            codes.put(key, lastCode);
            tables.put(lastCode, table);
        }
        return codes.getLong(key);
    }
}
