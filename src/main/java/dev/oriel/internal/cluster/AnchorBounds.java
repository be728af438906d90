package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Bonds.ABOVE;

import java.util.Arrays;

/**
 * Where anchors have several spins, a bound on the anchors that each vertex reaches above without passing a pin. It saves
 * searching a whole cluster for each of its bonds. The bound widens whenever a bond opens, and narrows only when it is
 * asked to; so it is never too narrow, and once the bonds are decided it is as narrow as it needs to be.
 */
final class AnchorBounds {
    private final Bonds bonds;
    private final Anchors anchors;
    private final Search search;
    private final long[] spins;

    /**
     * For each vertex, the vertex that the sweep must reach before it is searched again. A search that finds several spins
     * is not repeated until the sweep has passed as many vertices as it did, which keeps the first sweeps linear.
     */
    private final int[] restsUntil;

    AnchorBounds(Bonds bonds) {
        this.bonds = bonds;
        anchors = bonds.anchors;
        search = new Search(bonds, Bonds.NEAR);
        spins = new long[bonds.marks.length];
        restsUntil = new int[spins.length];
        for (int vertex = 0; vertex < spins.length; vertex++) {
            spins[vertex] = anchors.isPinned(vertex) ? bonds.held(vertex) : anchors.spins;
        }
    }

    void startPass() {
        Arrays.fill(restsUntil, 0);
    }

    long at(int vertex) {
        return spins[vertex];
    }

    /** Notes that a vertex reaches some anchors, and so does all that it reaches. */
    void widen(int vertex, long reached) {
        if ((reached & ~spins[vertex]) == 0) {
            return;
        }
        search.start(vertex, ABOVE);
        while (!search.isOver()) {
            int next = search.next();
            if ((reached & ~spins[next]) == 0 || anchors.isPinned(next)) {
                search.skip();
            } else {
                spins[next] |= reached;
                search.visit();
            }
        }
        search.unmark();
    }

    /** Narrows a vertex's bound if that is not too costly, and returns it. The sweep has reached {@code now}. */
    long narrow(int vertex, int now) {
        if (spins[vertex] == 0 || restsUntil[vertex] > now) {
            return spins[vertex];
        }
        long reached = 0;
        int rest = 0;
        search.start(vertex, ABOVE);
        while (!search.isOver() && reached != spins[vertex] && rest <= now) {
            int next = search.next();
            reached |= bonds.anchorsAt(next);
            rest = restsUntil[next];
            if (anchors.isPinned(next)) {
                search.skip();
            } else {
                search.visit();
            }
        }
        boolean whole = search.isOver();
        rest = rest > now ? rest : now + search.size();
        for (int i = 0; i < search.size(); i++) {
            int found = search.found(i);
            if (!anchors.isPinned(found)) {
                spins[found] = whole ? reached : spins[found];
                restsUntil[found] = Anchors.areMixed(spins[found]) ? rest : 0;
            }
        }
        search.unmark();
        return spins[vertex];
    }
}
