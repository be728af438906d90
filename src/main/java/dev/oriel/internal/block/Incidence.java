package dev.oriel.internal.block;

import dev.oriel.internal.system.SpinSets;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The edges of a planar lattice as variables, and which of them meet at each site. */
final class Incidence {
    private final Lattice lattice;

    /** The directions in which a site has edges, by the parity of x + y. */
    private final int[][] directions = new int[2][];

    Incidence(Lattice lattice) {
        this.lattice = lattice;
        for (int parity = 0; parity < 2; parity++) {
            long[] site = {parity, 0};
            directions[parity] = IntStream.range(0, lattice.directions())
                    .filter(direction -> lattice.hasEdge(site, direction))
                    .toArray();
        }
    }

    Lattice lattice() {
        return lattice;
    }

    int slots() {
        return lattice.directions() / 2;
    }

    /** Returns the directions of a site's edges. The caller does not change them. */
    int[] directions(int x, int y) {
        return directions[(x + y) & 1];
    }

    Variable edge(int x, int y, int direction) {
        int back = direction & 1;
        return new Variable(
                x + back * lattice.step(direction, 0), y + back * lattice.step(direction, 1), direction / 2);
    }

    /** Returns a site's edges, in order of direction. */
    List<Variable> edges(int x, int y) {
        List<Variable> edges = new ArrayList<>();
        for (int direction : directions(x, y)) {
            edges.add(edge(x, y, direction));
        }
        return edges;
    }

    /** Returns the site that an edge reaches. */
    Variable farEnd(Variable edge) {
        return new Variable(
                edge.x() + lattice.step(2 * edge.slot(), 0), edge.y() + lattice.step(2 * edge.slot(), 1), 0);
    }

    /** Returns the edges with both ends among some sites, by their earlier end and then by their direction from it. */
    List<Variable> edgesWithin(List<Variable> sites) {
        Set<Variable> within = new LinkedHashSet<>();
        for (Variable site : sites) {
            for (Variable edge : edges(site.x(), site.y())) {
                if (sites.contains(new Variable(edge.x(), edge.y(), 0)) && sites.contains(farEnd(edge))) {
                    within.add(edge);
                }
            }
        }
        return List.copyOf(within);
    }

    /** Returns the labels of a site's edges as an {@linkplain Term entry}, or -1 if one is undecided. */
    int labels(Ground ground, byte[] sets, int x, int y) {
        int[] own = directions(x, y);
        int entry = 0;
        for (int k = 0; k < own.length; k++) {
            Variable edge = edge(x, y, own[k]);
            int set = sets[ground.index(edge.x(), edge.y()) * slots() + edge.slot()];
            if (!SpinSets.isDecided(set)) {
                return -1;
            }
            entry |= SpinSets.first(set) << k;
        }
        return entry;
    }
}
