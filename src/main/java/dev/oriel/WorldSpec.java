package dev.oriel;

import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.Optional;

/**
 * Everything that a world's spins depend on. A spec saved by one release gives the same world in every later one. Get
 * one from {@link World#spec}, and a world back from {@link World#of(WorldSpec)}.
 *
 * @param model the model
 * @param lattice the lattice
 * @param method the method; never {@link Method#AUTO}, which a world resolves when it is built
 * @param radius the method's radius, or 0 if it takes none
 * @param seed the seed
 * @param replica which of the seed's independent worlds this is
 * @param pins the pinned sites
 * @param fieldMap the field map, if there is one
 */
public record WorldSpec(
        Model model,
        Lattice lattice,
        Method method,
        int radius,
        long seed,
        long replica,
        Pins pins,
        Optional<FieldMap> fieldMap) {
    /** The version of the noise and of the update rules. */
    public static final int FORMAT = 1;

    /** Throws {@link InvalidInputException} if the method is not one for infinite worlds, or does not take the radius. */
    public WorldSpec {
        if (method == Method.AUTO || method == Method.GIBBS) {
            throw new InvalidInputException("a spec's method is lazy, cftp or cluster, not " + method);
        }
        if (method != Method.CLUSTER || radius != 0) {
            method.checkRadius(radius);
        }
    }

    /**
     * Reads the text that {@link #toText} wrote.
     *
     * @throws InvalidInputException if it is not a spec, or is in a format that this release does not know
     */
    public static WorldSpec parse(String text) {
        return SpecText.parse(text);
    }

    /** Returns this spec as {@link java.util.Properties} text, in ASCII. */
    public String toText() {
        return SpecText.format(this);
    }

    /** Returns the spec of another replica of the same seed. */
    public WorldSpec withReplica(long other) {
        return new WorldSpec(model, lattice, method, radius, seed, other, pins, fieldMap);
    }
}
