package dev.oriel.model;

import dev.oriel.space.Lattice;
import java.util.List;
import java.util.Map;

/**
 * A rule that weighs configurations of spins, on whatever lattice or graph it is put. Models are immutable values; make
 * them with {@link Models}.
 */
public sealed interface Model permits NamedModel, CustomModel {
    /** Returns the name on the command line, such as {@code ising}; for users' own models, {@code custom}. */
    String name();

    /** Returns the parameters under their command-line names, such as {@code beta}, in their usual order. */
    Map<String, Double> parameters();

    /** Returns the weight of a configuration, as a formula in plain text. */
    String formula();

    /** Returns the factors of beta along the forward directions, or nothing if all are 1. */
    List<Double> couplings();

    /**
     * Returns this Ising or Potts model with beta multiplied by a factor along each forward direction of the lattice:
     * the axes, then (1,1) and (1,-1). The factors replace any that were given before.
     *
     * @throws dev.oriel.run.InvalidInputException for any other model
     */
    Model withCouplings(double... factors);

    /** Returns the layers of noise, which add up. */
    List<NoiseLayer> noise();

    /**
     * Returns this model with one more layer of noise.
     *
     * @throws dev.oriel.run.InvalidInputException unless the layer has a level for each spin
     */
    Model withNoise(NoiseLayer layer);

    /** Returns the age of this model's worlds, if they have one, and how they reach it. */
    Aging aging();

    /** Returns this model with other aging. {@link Aging#NONE} asks for equilibrium. */
    Model withAging(Aging aging);

    /** Returns this model at an age: its worlds are the state after so many phases of dynamics, and not in equilibrium. */
    default Model withAge(int phases) {
        return withAging(aging().withAge(phases));
    }

    /** Returns this model with the spin, by value, that every site has at age 0. */
    default Model withStart(int spin) {
        return withAging(aging().withStart(Motif.of(spin)));
    }

    /** Tells whether this is a member of a built-in family. */
    default boolean is(Family family) {
        return this instanceof NamedModel named && named.family() == family;
    }

    /**
     * Returns this model's tables on a lattice. They leave out the noise.
     *
     * @throws dev.oriel.run.InvalidInputException if the model's axes or couplings are not the lattice's
     */
    SpinSystem on(Lattice lattice);
}
