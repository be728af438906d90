package dev.oriel.internal.engine;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One method of exact sampling, as the planner sees it. An engine has no state, and nothing that it answers may depend on
 * the seed. The planner asks for an objection first, and builds only what the engine has not objected to.
 */
public interface Engine {
    /** Returns the name that users give, and that specs and keys hold. */
    String name();

    /** Says in a clause what this method is good for, as the reason for choosing it. */
    String merit();

    Radii radii();

    /** Says why this method cannot take a problem of this kind, as what follows "the method so-and-so". It is quick. */
    Optional<String> objection(Problem problem);

    /** Says the same of a radius, for a problem to which there is no other objection. */
    default Optional<String> objection(Problem problem, int radius) {
        return Optional.empty();
    }

    /**
     * Returns the radii to try when the user names none, in order. The stream is read only as far as is needed.
     *
     * @throws dev.oriel.run.BeyondReachException if finding one takes a pilot, and that fails with this patience
     */
    default IntStream defaultRadii(Problem problem, double patience) {
        return IntStream.of(radii().unnamed());
    }

    /** Tells whether theory puts a problem within reach, so that no pilot is needed. */
    default boolean vouches(Problem problem, int radius) {
        return false;
    }

    /** Tells whether this method can sample an infinite ferromagnet past its transition. */
    default boolean samplesOrderedPhases() {
        return false;
    }

    /** Tells whether a world's spins depend on its {@linkplain InfiniteProblem#phase phase}. */
    default boolean usesPhase(InfiniteProblem problem, int radius) {
        return false;
    }

    /**
     * Builds the sampler of an infinite lattice.
     *
     * @throws dev.oriel.run.BeyondReachException with the cause as a clause, if it is plain without a pilot
     */
    default Sampler sampler(InfiniteProblem problem, int radius) {
        throw new UnsupportedOperationException(name() + " objects to infinite lattices");
    }

    /** Builds the sampler of a finite box or graph, and throws as {@link #sampler} does. */
    default Draw draw(FiniteProblem problem, int radius) {
        throw new UnsupportedOperationException(name() + " objects to finite systems");
    }
}
