package dev.oriel.internal.dynamics;

import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.model.Motif;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The constraints on a periodic start, on a lattice or a box. A vertex is a site, numbered when it is first met, and its
 * value is its tile. On a box, only the free sites count, or the patterns that meet it. For use by one thread.
 */
final class LatticeConstraints implements Constraints {
    private final Domain domain;
    private final Mesh mesh;
    private final Tiles tiles;
    private final Motif period;
    private final Map<Box, Integer> numbers = new HashMap<>();
    private final List<Vertex> vertices = new ArrayList<>();

    /** Its edges and its values are listed when they are first needed. */
    private static final class Vertex {
        final long[] site;
        final int start;
        int[] neighbours = {};
        int[] links = {};
        boolean listed;

        @Nullable
        BitSet allowed;

        Vertex(long[] site, int start) {
            this.site = site;
            this.start = start;
        }
    }

    LatticeConstraints(Domain domain, Tiles tiles, Motif period) {
        this.domain = domain;
        this.tiles = tiles;
        this.period = period;
        mesh = domain.mesh();
    }

    /** Hands over each site that must change, with its new spin. */
    void mend(ObjIntConsumer<long[]> action) {
        IntList suspects = new IntArrayList();
        Consumer<long[]> suspect = site -> tiles.covering(Box.around(site, 0)).forEach(corner -> {
            if (counts(corner)) {
                suspects.add(number(corner));
            }
        });
        Consumer<long[]> conditioned = site -> {
            if (!SpinSets.has(mesh.weightsAt(site).allowed(), period.spinAt(site))) {
                suspect.accept(site);
            }
        };
        if (domain.enclosure().isEmpty()) {
            mesh.forEachPinnedOrMapped(
                    mesh.slots() == 0
                            ? conditioned
                            : site -> Box.around(site, 1)
                                    .withRange(site.length, 0, mesh.slots())
                                    .forEach(conditioned));
        }
        domain.enclosure().ifPresent(enclosure -> {
            Box box = enclosure.box();
            if (mesh.hasFunction()) {
                box.forEach(conditioned);
            }
            mesh.forEachPinnedOrMapped(site -> {
                if (box.contains(site)) {
                    conditioned.accept(site);
                }
            });
            if (enclosure.vacancy() != Enclosure.NOTHING) {
                enclosure.deleted().stream()
                        .forEach(gap -> Box.around(box.site(gap), 1).forEach(suspect));
            }
            for (int axis = 0; axis < box.dimension(); axis++) {
                for (long face : new long[] {box.min(axis), box.max(axis)}) {
                    box.withRange(axis, face, 1).forEach(suspect);
                }
            }
        });
        suspects.sort((first, second) -> Start.inRowOrder(vertices.get(first).site, vertices.get(second).site));
        Mender.mend(this, suspects.intStream()).int2IntEntrySet().forEach(change -> {
            long[] site = vertices.get(change.getIntKey()).site;
            if (domain.held(site) == Domain.FREE) {
                action.accept(site, tiles.spin(change.getIntValue(), 0));
            }
        });
    }

    private boolean counts(long[] corner) {
        return domain.enclosure().stream()
                .allMatch(enclosure -> tiles.hasPatterns()
                        ? IntStream.range(0, tiles.cells())
                                .anyMatch(cell -> enclosure.box().contains(cell(corner, cell)))
                        : enclosure.isPresent(cell(corner, 0)));
    }

    private long[] cell(long[] corner, int cell) {
        return domain.wrap(cell == 0 ? corner.clone() : tiles.site(corner, cell));
    }

    private int number(long[] corner) {
        long[] site = cell(corner, 0);
        return numbers.computeIfAbsent(Box.around(site, 0), unseen -> {
            int[] spins = IntStream.range(0, tiles.cells())
                    .mapToObj(cell -> cell(site, cell))
                    .mapToInt(at -> domain.held(at) == Domain.FREE ? period.spinAt(at) : domain.held(at))
                    .toArray();
            vertices.add(new Vertex(site, tiles.withSpins(spins)));
            return vertices.size() - 1;
        });
    }

    @Override
    public int start(int vertex) {
        return vertices.get(vertex).start;
    }

    @Override
    public BitSet allowed(int vertex) {
        Vertex own = vertices.get(vertex);
        own.allowed = own.allowed != null ? own.allowed : allowedAt(own.site);
        return (BitSet) own.allowed.clone();
    }

    private BitSet allowedAt(long[] corner) {
        BitSet allowed = new BitSet();
        allowed.set(0, tiles.count());
        for (int cell = 0; cell < tiles.cells(); cell++) {
            long[] site = cell(corner, cell);
            int held = domain.held(site);
            allowed.and(BitSet.valueOf(tiles.having(cell, held)));
            long barred = held == Domain.FREE
                    ? SpinSets.all(mesh.spins()) & ~mesh.weightsAt(site).allowed()
                    : 0;
            for (; barred != 0; barred = SpinSets.rest(barred)) {
                allowed.andNot(BitSet.valueOf(tiles.having(cell, SpinSets.first(barred))));
            }
        }
        for (Mesh.Link link :
                tiles.hasPatterns() ? List.<Mesh.Link>of() : mesh.kind(corner).links()) {
            int wall = domain.held(domain.wrap(link.from(corner)));
            if (wall != Domain.FREE && wall != domain.absent()) {
                allowed.and(BitSet.valueOf(new long[] {link.coupling().compatibleWith(wall)}));
            }
        }
        return allowed;
    }

    @Override
    public int[] neighbours(int vertex) {
        Vertex own = vertices.get(vertex);
        if (!own.listed) {
            List<Mesh.Link> links = mesh.kind(own.site).links();
            own.links = IntStream.range(0, links.size())
                    .filter(link -> counts(links.get(link).from(own.site)))
                    .toArray();
            own.neighbours = IntStream.of(own.links)
                    .map(link -> number(links.get(link).from(own.site)))
                    .toArray();
            own.listed = true;
        }
        return own.neighbours;
    }

    @Override
    public BitSet fitting(int vertex, int edge, BitSet own) {
        Vertex near = vertices.get(vertex);
        long[] set = own.toLongArray();
        int link = near.links[edge];
        return BitSet.valueOf(
                tiles.hasPatterns()
                        ? tiles.along(link).fittingAny(set)
                        : new long[] {
                            mesh.kind(near.site)
                                    .links()
                                    .get(link)
                                    .coupling()
                                    .reverse()
                                    .compatibleWithAny(set[0])
                        });
    }

    @Override
    public String name(int vertex) {
        return "the site "
                + Box.format(
                        Arrays.copyOf(vertices.get(vertex).site, mesh.lattice().dimension()));
    }
}
