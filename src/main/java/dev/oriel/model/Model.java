package dev.oriel.model;

import dev.oriel.space.Lattice;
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

    /** Tells whether this is a member of a built-in family. */
    default boolean is(Family family) {
        return this instanceof NamedModel named && named.family() == family;
    }

    /**
     * Returns this model's tables on a lattice.
     *
     * @throws dev.oriel.run.InvalidInputException if the model's axes are not the lattice's
     */
    SpinSystem on(Lattice lattice);
}
