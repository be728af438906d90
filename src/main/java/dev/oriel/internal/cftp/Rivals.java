package dev.oriel.internal.cftp;

import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.SpinSets;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * What the zeros of a model alone say about the race at radius 1. A spin can be struck out only by a <em>rival</em>: one that
 * may lie beside every neighbour's spin that it may. Most large tile sets have too few.
 */
final class Rivals {
    private Rivals() {}

    /** Tells whether no spin has a rival, so that none is ever struck out. */
    static boolean neverStrike(Mesh mesh) {
        return mesh.kinds().stream().allMatch(kind -> {
            long spins = kind.weights().allowed();
            return members(spins).allMatch(spin -> of(kind, spin, spins) == 1L << spin);
        });
    }

    /**
     * Tells whether two spins stay in every set for ever, once all that have rivals are gone. Spins with the same zeros count
     * as one, since one of them always survives. Colourings and dimers have bounds of their own.
     */
    static boolean neverSettle(Traits traits) {
        Mesh.Kind kind = traits.mesh().kinds().get(0);
        if (traits.isColouring() || traits.isDimers() || traits.mesh().kinds().size() > 1) {
            return false;
        }
        long left = kind.weights().allowed();
        for (long before = 0; before != left; ) {
            before = left;
            for (int spin : members(before).toArray()) {
                boolean outdone = members(of(kind, spin, left) & kind.weights().allowed())
                        .anyMatch(rival -> !haveSameZeros(kind, spin, rival));
                left &= outdone ? ~(1L << spin) : -1;
            }
        }
        int one = SpinSets.first(left);
        return members(left).anyMatch(other -> !haveSameZeros(kind, one, other));
    }

    /** Returns a spin and its rivals, while each neighbour may hold any of a set; or all spins, if it cannot occur then. */
    private static long of(Mesh.Kind kind, int spin, long neighbours) {
        long rivals = kind.weights().allowed();
        for (Coupling edge : kind.couplings()) {
            long beside = neighbours & edge.reverse().compatibleWith(spin);
            if (beside == 0) {
                return -1;
            }
            rivals &= members(beside).mapToLong(edge::compatibleWith).reduce(-1, (first, second) -> first & second);
        }
        return rivals;
    }

    private static boolean haveSameZeros(Mesh.Kind kind, int first, int second) {
        return Arrays.stream(kind.couplings())
                .allMatch(edge ->
                        edge.reverse().compatibleWith(first) == edge.reverse().compatibleWith(second));
    }

    private static IntStream members(long spins) {
        return IntStream.range(0, Long.SIZE).filter(spin -> SpinSets.has(spins, spin));
    }
}
