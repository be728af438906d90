package dev.oriel.internal.system;

import java.util.Optional;

/** Reads an interaction as a Potts coupling. Any finite matrix on two spins is one, but for a field at each end. */
public final class PottsEdge {
    /** A field that cancels its edges' to within this share of them is taken to cancel them exactly. */
    private static final double ROUNDING = 0x1p-44;

    private static final String IS_FOR = "is for ferromagnetic Ising and Potts models, ";

    private PottsEdge() {}

    /** Says why a method for ferromagnets cannot take an interaction, even with spins flipped, if it cannot. */
    public static Optional<String> objection(Coupling edge) {
        if (edge.spins() < 2 || (edge.spins() > 2 && !edge.treatsSpinsAlike())) {
            return Optional.of(IS_FOR + "whose edges ask only whether two spins are equal");
        }
        if (edge.hasZeros()) {
            return Optional.of(IS_FOR + "which forbid no pair of spins");
        }
        return edge.spins() > 2 && coupling(edge) < 0
                ? Optional.of(IS_FOR + "and for antiferromagnets only if they have two spins")
                : Optional.empty();
    }

    /** Returns the log-weight of equal spins over unequal ones. */
    public static double coupling(Coupling edge) {
        return edge.treatsSpinsAlike() ? edge.log(0, 0) - edge.log(0, 1) : (odds(edge, 1) - odds(edge, 0)) / 2;
    }

    private static double odds(Coupling edge, int far) {
        return edge.log(1, far) - edge.log(0, far);
    }

    /** Returns a vertex's weights with the fields of its edges, and with its two spins exchanged if it is flipped. */
    public static Weights weights(Weights own, Coupling[] edges, boolean flipped) {
        double field = 0;
        double scale = 0;
        for (Coupling edge : edges) {
            double part = edge.treatsSpinsAlike() ? 0 : (odds(edge, 1) + odds(edge, 0)) / 2;
            field += part;
            scale += Math.abs(part);
        }
        if (scale == 0 && (!flipped || own.isUniform())) {
            return own;
        }
        double total = own.log(1) - own.log(0) + field;
        double odds = Math.abs(total) <= ROUNDING * scale ? 0 : flipped ? -total : total;
        return Weights.of(2, s -> Math.min(0, s == 1 ? odds : -odds));
    }
}
