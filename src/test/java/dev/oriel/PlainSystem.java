package dev.oriel;

import dev.oriel.model.Family;
import dev.oriel.model.SpinSystem;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables of docs/world-format.md, with pins and a map: on the lattice's sites, or for dimers on its line graph. */
final class PlainSystem {
    private static final double FORBIDDEN = Double.NEGATIVE_INFINITY;

    private final WorldSpec spec;
    private final SpinSystem tables;
    private final Lattice lattice;
    private final boolean onEdges;

    /** An edge to a site, with its log-weight given the near spin and the far one. */
    @SuppressWarnings("ArrayRecordComponent") // Edges are never compared.
    record Edge(long[] far, DoubleBinaryOperator log) {}

    PlainSystem(WorldSpec spec) {
        this.spec = spec;
        lattice = spec.lattice();
        tables = spec.model().on(lattice);
        onEdges = spec.model().is(Family.MONOMER_DIMER) && (spec.method() == Method.LAZY || spec.radius() == 1);
    }

    int spins() {
        return onEdges ? 2 : tables.spins().count();
    }

    /** Returns the points that stand for a box of sites. */
    Box points(Box sites) {
        return onEdges ? sites.withRange(lattice.dimension(), 0, lattice.directions() / 2) : sites;
    }

    double logField(long[] point, int spin) {
        if (!onEdges) {
            return siteField(point, spin);
        }
        long[] site = Arrays.copyOf(point, lattice.dimension());
        int direction = 2 * (int) point[site.length];
        long[] partner = lattice.neighbour(site, direction);
        double out = siteField(site, direction + 1);
        double back = siteField(partner, direction + 2);
        double alone = siteField(site, 0) + siteField(partner, 0);
        if (out + back == FORBIDDEN || alone == FORBIDDEN) {
            return (spin == 0) == (out + back == FORBIDDEN) ? 0 : FORBIDDEN;
        }
        return spin * (out + back - alone);
    }

    private double siteField(long[] site, int spin) {
        boolean pinnedElsewhere = spec.pins().at(site).stream()
                .anyMatch(pin -> pin != tables.spins().value(spin));
        boolean pointsNowhere = spec.model().is(Family.MONOMER_DIMER) && spin > 0 && !lattice.hasEdge(site, spin - 1);
        return pinnedElsewhere || pointsNowhere
                ? FORBIDDEN
                : tables.logField(spin)
                        + spec.fieldMap()
                                .filter(map -> map.box().contains(site))
                                .map(map -> map.logWeight((int) map.box().indexOf(site), spin, tables.spins()))
                                .orElse(0.0);
    }

    List<Edge> edges(long[] point) {
        long[] site = Arrays.copyOf(point, lattice.dimension());
        if (!onEdges) {
            return directions(site)
                    .mapToObj(direction -> new Edge(
                            lattice.neighbour(site, direction),
                            (near, far) -> tables.logInteraction(direction, (int) near, (int) far)))
                    .toList();
        }
        int along = 2 * (int) point[site.length];
        return (lattice.hasEdge(site, along) ? Stream.of(site, lattice.neighbour(site, along)) : Stream.<long[]>of())
                .flatMap(end -> directions(end).mapToObj(direction -> edgePoint(end, direction)))
                .filter(other -> !Arrays.equals(other, point))
                .map(other -> new Edge(other, (near, far) -> near + far == 2 ? FORBIDDEN : 0))
                .toList();
    }

    private IntStream directions(long[] site) {
        return IntStream.range(0, lattice.directions()).filter(direction -> lattice.hasEdge(site, direction));
    }

    private long[] edgePoint(long[] site, int direction) {
        long[] point = Arrays.copyOf(direction % 2 == 0 ? site : lattice.neighbour(site, direction), site.length + 1);
        point[site.length] = direction / 2;
        return point;
    }

    /** Returns the value of a site's spin, given the index at each point. */
    int value(long[] site, ToIntFunction<long[]> indexAt) {
        return onEdges
                ? directions(site)
                        .map(direction -> (direction + 1) * indexAt.applyAsInt(edgePoint(site, direction)))
                        .sum()
                : tables.spins().value(indexAt.applyAsInt(site));
    }
}
