package dev.oriel.internal.monotone;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The tables that a chain's frames share. Their number is limited, since on a graph every vertex might want its own. A
 * table changes no spin, so it does not matter which get built. Safe to share between threads.
 */
final class Tables {
    private static final int MOST = 32;

    private final int q;
    private final Products none;
    private final Map<List<Coupling>, Products> products = new ConcurrentHashMap<>();
    private final Map<Key, Shortcuts> shortcuts = new ConcurrentHashMap<>();

    private record Key(Products products, Weights weights) {}

    Tables(int q) {
        this.q = q;
        none = new Products(q, List.of());
    }

    Stencil stencil(int[] offsets, Coupling[] couplings) {
        List<Coupling> leading = List.of(Arrays.copyOf(couplings, Math.min(couplings.length, Products.MOST_EDGES)));
        return new Stencil(
                offsets,
                couplings,
                products.size() < MOST
                        ? products.computeIfAbsent(leading, edges -> new Products(q, edges))
                        : products.getOrDefault(leading, none));
    }

    @Nullable
    Shortcuts shortcuts(Stencil stencil, Weights weights) {
        if (!Shortcuts.serve(stencil)) {
            return null;
        }
        Key key = new Key(stencil.products, weights);
        return shortcuts.size() < MOST
                ? shortcuts.computeIfAbsent(key, unused -> new Shortcuts(stencil.products, weights))
                : shortcuts.get(key);
    }
}
