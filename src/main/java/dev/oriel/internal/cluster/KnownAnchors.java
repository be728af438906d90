package dev.oriel.internal.cluster;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.noise.Noise;
import dev.oriel.space.Box;
import java.util.function.ObjIntConsumer;

/**
 * Some sites of an ordered world whose clusters are known to have the phase's spin at the present. That is a fact about the
 * world, whichever run found it, so a later run nearby may take it as an anchor. Safe to share between threads.
 */
final class KnownAnchors {
    private record Site(Noise noise, Box place) {}

    /** Only the corners of its cells are kept. */
    private final Grid grid;

    private final Cache<Site, Boolean> sites =
            Caffeine.newBuilder().maximumSize(1 << 15).executor(Runnable::run).build();

    KnownAnchors(Grid grid) {
        this.grid = grid;
    }

    /** Keeps what {@link Clusters#colour} has found in a region. */
    void learn(Noise noise, Box region, Bonds bonds) {
        forEachCorner(noise, region, (site, vertex) -> {
            if ((bonds.marks[vertex] & Bonds.HELD_BELOW) != 0) {
                sites.put(site, true);
            }
        });
    }

    /** Anchors the known sites of a region. */
    void recall(Noise noise, Box region, Bonds bonds) {
        forEachCorner(noise, region, (site, vertex) -> {
            if (sites.getIfPresent(site) != null) {
                bonds.marks[vertex] |= Bonds.HELD_BELOW;
            }
        });
    }

    private void forEachCorner(Noise noise, Box region, ObjIntConsumer<Site> action) {
        grid.cellsOver(region).forEach(cell -> {
            long[] corner = grid.sitesOf(cell).corner();
            if (region.contains(corner)) {
                action.accept(new Site(noise, Box.around(corner, 0)), (int) region.indexOf(corner));
            }
        });
    }
}
