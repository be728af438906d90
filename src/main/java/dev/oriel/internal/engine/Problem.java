package dev.oriel.internal.engine;

import dev.oriel.internal.past.Chain;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.reach.Traps;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.run.BeyondReachException;
import java.util.Optional;

/** What is to be sampled: a model, on a lattice, a box or a graph, with its pins and fields. Its text names it for users. */
public sealed interface Problem permits InfiniteProblem, FiniteProblem {
    /** Returns the model on its lattice. A graph has the tables of a line. */
    Traits traits();

    /** Tells whether noise or a function gives every site weights of its own. */
    boolean hasEndlessField();

    /** Says why no line graph can stand for these dimers, as an {@link Objection} does. */
    Optional<String> lineGraphObjection();

    /** Throws {@link dev.oriel.run.InvalidInputException} if a quick look shows that no configuration exists. */
    void check();

    /** Throws {@link BeyondReachException} if a window would need a halo in too many dimensions. */
    default void checkRoomForHalo() {
        if (this instanceof InfiniteProblem && traits().lattice().dimension() > Chain.MAX_DIMENSION) {
            throw new BeyondReachException("the halo is too large in more than four dimensions");
        }
    }

    /** Returns the search for traps, if this is a lattice or a box under a field. */
    default Optional<Traps> traps() {
        Optional<Enclosure> box = this instanceof FiniteProblem finite ? finite.enclosure() : Optional.empty();
        return (this instanceof InfiniteProblem infinite ? Optional.of(infinite.mesh()) : box.map(Enclosure::mesh))
                .filter(Mesh::hasField)
                .map(mesh -> new Traps(
                        mesh,
                        box,
                        traits().system().spins(),
                        Transitions.potts(traits().lattice(), 2).orElseThrow()));
    }

    /** Tells whether this is a graph, and so has no lattice. */
    default boolean isGraph() {
        return this instanceof FiniteProblem finite && finite.enclosure().isEmpty();
    }

    /** Returns an engine's sampler of this problem. */
    Piloted<?> build(Engine engine, int radius);
}
