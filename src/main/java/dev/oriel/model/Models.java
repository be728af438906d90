package dev.oriel.model;

import java.util.Map;

/**
 * Makes models. Each edge counts once in every formula. A value out of range throws {@link
 * dev.oriel.run.InvalidInputException}.
 */
public final class Models {
    private Models() {}

    /** Returns the Ising model without a field; a negative {@code beta} makes it an antiferromagnet. */
    public static Model ising(double beta) {
        return ising(beta, 0);
    }

    /** Returns the Ising model, of weight exp(beta &Sigma; s s' + field &Sigma; s) on spins -1 and +1. */
    public static Model ising(double beta, double field) {
        return new NamedModel(Family.ISING, Map.of("beta", beta, "field", field));
    }

    /** Returns the autologistic model, of weight exp(alpha &Sigma; z + beta &Sigma; z z') on spins 0 and 1. */
    public static Model autologistic(double alpha, double beta) {
        return new NamedModel(Family.AUTOLOGISTIC, Map.of("alpha", alpha, "beta", beta));
    }

    /** Returns the Potts model, of weight exp(beta &times; equal edges) on spins 0 to q - 1. */
    public static Model potts(int q, double beta) {
        return new NamedModel(Family.POTTS, Map.of("q", (double) q, "beta", beta));
    }

    /** Returns the hard-core model: no two occupied sites are adjacent, and each weighs {@code lambda}. */
    public static Model hardCore(double lambda) {
        return new NamedModel(Family.HARD_CORE, Map.of("lambda", lambda));
    }

    /** Returns the uniform law on proper colourings with colours 0 to q - 1. */
    public static Model colouring(int q) {
        return new NamedModel(Family.COLOURING, Map.of("q", (double) q));
    }

    /**
     * Returns the monomer-dimer model: matchings in which each dimer weighs {@code lambda}. A site's spin is 0 if it is
     * alone, and otherwise 1 plus the {@linkplain dev.oriel.space.Lattice direction} of its partner.
     */
    public static Model monomerDimer(double lambda) {
        return new NamedModel(Family.MONOMER_DIMER, Map.of("lambda", lambda));
    }

    /** Returns a built-in model from its command-line name and parameters. */
    public static Model named(String name, Map<String, Double> parameters) {
        return new NamedModel(Family.named(name), parameters);
    }

    /** Returns a builder of a model of your own. */
    public static CustomModel.Builder custom() {
        return new CustomModel.Builder();
    }
}
