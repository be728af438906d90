package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Anchors.NONE;
import static dev.oriel.internal.cluster.Anchors.SEVERAL;
import static dev.oriel.internal.cluster.Bonds.ABOVE;

import java.util.Arrays;

/**
 * Where anchors have several spins, a bound on the anchors that each vertex reaches above without passing a pin. It saves
 * searching a whole cluster for each of its bonds. The bound widens whenever a bond opens, and narrows only when it is
 * asked to; so it is never too narrow, and once the bonds are decided it is as narrow as it needs to be.
 */
final class Reach {
    private final Bonds bonds;
    private final Search search;
    private final byte[] spins;

    /**
     * For each vertex, the vertex that the sweep must reach before it is searched again. A search that finds several spins
     * is not repeated until the sweep has passed as many vertices as it did, which keeps the first sweeps linear.
     */
    private final int[] restsUntil;

    Reach(Bonds bonds) {
        this.bonds = bonds;
        search = new Search(bonds, Bonds.NEAR);
        spins = new byte[bonds.marks.length];
        restsUntil = new int[spins.length];
        for (int vertex = 0; vertex < spins.length; vertex++) {
            spins[vertex] = (byte) (isPinned(vertex) ? bonds.anchors.pinAt(vertex) : SEVERAL);
        }
    }

    private boolean isPinned(int vertex) {
        return bonds.anchors.pinAt(vertex) != NONE;
    }

    void startPass() {
        Arrays.fill(restsUntil, 0);
    }

    int at(int vertex) {
        return spins[vertex];
    }

    /** Notes that a vertex reaches some anchors, and so does all that it reaches. */
    void widen(int vertex, int anchors) {
        if (Anchors.union(spins[vertex], anchors) == spins[vertex]) {
            return;
        }
        search.start(vertex, ABOVE);
        while (!search.isOver()) {
            int next = search.next();
            int wider = Anchors.union(spins[next], anchors);
            if (wider == spins[next] || isPinned(next)) {
                search.skip();
            } else {
                spins[next] = (byte) wider;
                search.step();
            }
        }
        search.unmark();
    }

    /** Narrows a vertex's bound if that is not too costly, and returns it. The sweep has reached {@code now}. */
    int narrow(int vertex, int now) {
        if (spins[vertex] == NONE || restsUntil[vertex] > now) {
            return spins[vertex];
        }
        int anchors = NONE;
        int rest = 0;
        search.start(vertex, ABOVE);
        while (!search.isOver() && anchors != SEVERAL && rest <= now) {
            int next = search.next();
            anchors = Anchors.union(anchors, bonds.anchorsAt(next));
            rest = restsUntil[next];
            if (isPinned(next)) {
                search.skip();
            } else {
                search.step();
            }
        }
        boolean whole = search.isOver();
        rest = rest > now ? rest : now + search.size();
        for (int i = 0; i < search.size(); i++) {
            int found = search.found(i);
            if (!isPinned(found)) {
                spins[found] = whole ? (byte) anchors : spins[found];
                restsUntil[found] = spins[found] == SEVERAL ? rest : 0;
            }
        }
        search.unmark();
        return spins[vertex];
    }
}
