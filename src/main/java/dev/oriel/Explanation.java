package dev.oriel;

import dev.oriel.model.Model;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.Optional;

/**
 * How a model on an infinite lattice would be sampled, or why it cannot be. A program can use it to check reach at
 * start-up. It depends on no seed, and takes some seconds for a model beyond reach.
 *
 * @param model the model, whose {@link Model#formula} gives its weights
 * @param lattice the lattice
 * @param method the method that was asked for, or that {@code auto} chose
 * @param reason why it is that method
 * @param branchingNumber the degree times the zone of indecision at radius 1
 * @param zones the lazy sampler's zone of indecision, by radius, as far as that is cheap to compute
 * @param cost what sampling costs, if the model is within reach
 * @param obstacle why the model is beyond reach, if it is
 * @param remedies nearby models that are within reach, if this one is not
 */
public record Explanation(
        Model model,
        Lattice lattice,
        Method method,
        String reason,
        double branchingNumber,
        List<Zone> zones,
        Optional<Cost> cost,
        Optional<String> obstacle,
        List<Remedy> remedies) {
    /** Explains a model with the default settings; {@link World.Builder#explain} takes others. */
    public static Explanation of(Model model, Lattice lattice) {
        return World.builder(model, lattice).explain();
    }

    /** Tells whether the world can be built. */
    public boolean isWithinReach() {
        return obstacle.isEmpty();
    }

    /**
     * The zone of indecision of a site with nothing frozen near it.
     *
     * @param radius the radius of the sphere
     * @param length the chance that the site must draw its sphere
     * @param sphere the number of sites on the sphere
     */
    public record Zone(int radius, double length, int sphere) {}

    /**
     * The expected work on a large window.
     *
     * @param radius the method's radius, or 0 if it takes none
     * @param workPerSite calls of the lazy sampler or, for coupling from the past, single-site updates
     */
    public record Cost(int radius, double workPerSite) {}

    /**
     * A change that brings a model within reach.
     *
     * @param change the change, in words
     * @param model the changed model
     */
    public record Remedy(String change, Model model) {}
}
