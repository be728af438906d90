package dev.oriel.internal.cluster;

import dev.oriel.internal.past.Chain;
import dev.oriel.internal.util.Interrupts;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/** The clusters of the bonds that are surely open. */
final class Clusters {
    private Clusters() {}

    /** Hands over each cluster as a finished search, which began at its least vertex. */
    static void forEach(Bonds bonds, Consumer<Search> action) {
        Search cluster = new Search(bonds, Bonds.NEAR);
        byte[] marks = bonds.marks;
        for (int vertex = 0; vertex < marks.length; vertex++) {
            marks[vertex] &= ~Bonds.FAR;
        }
        for (int least = 0; least < marks.length; least++) {
            if ((marks[least] & Bonds.FAR) == 0) {
                Interrupts.check();
                cluster.flood(least, Bonds.BELOW);
                action.accept(cluster);
                for (int i = 0; i < cluster.size(); i++) {
                    marks[cluster.found(i)] ^= Bonds.NEAR | Bonds.FAR;
                }
            }
        }
    }

    /**
     * Returns each vertex's spin or a mark. A cluster takes its anchor's spin if it surely has one, and the spin of its
     * least vertex if it surely has no anchor and no further vertex. Every vertex of an anchored cluster is left
     * marked as held, so no sweep can follow.
     */
    static byte[] colour(Bonds bonds, IntUnaryOperator spinOfLeast) {
        byte[] spins = new byte[bonds.marks.length];
        forEach(bonds, cluster -> {
            int spin;
            if (cluster.isAnchored()) {
                spin = cluster.spin();
            } else if (cluster.metTheRim()) {
                spin = Chain.NEEDS_MARGIN;
            } else if (cluster.mayBeAnchored() || cluster.leaks()) {
                spin = Chain.NEEDS_DEPTH;
            } else {
                spin = spinOfLeast.applyAsInt(cluster.found(0));
            }
            byte held = cluster.isAnchored() ? Bonds.HELD_BELOW : 0;
            for (int i = 0; i < cluster.size(); i++) {
                spins[cluster.found(i)] = (byte) spin;
                bonds.marks[cluster.found(i)] |= held;
            }
        });
        return spins;
    }

    /** Marks as needing margin every undecided vertex whose cluster may reach the rim. No sweep can follow. */
    static void blameRim(Bonds bonds, byte[] spins) {
        Search cluster = new Search(bonds, Bonds.NEAR);
        for (int vertex = 0; vertex < spins.length; vertex++) {
            if (spins[vertex] == Chain.NEEDS_DEPTH && (bonds.marks[vertex] & Bonds.NEAR) == 0) {
                cluster.flood(vertex, Bonds.ABOVE);
                for (int i = 0; cluster.metTheRim() && i < cluster.size(); i++) {
                    spins[cluster.found(i)] =
                            spins[cluster.found(i)] < 0 ? Chain.NEEDS_MARGIN : spins[cluster.found(i)];
                }
            }
        }
    }
}
