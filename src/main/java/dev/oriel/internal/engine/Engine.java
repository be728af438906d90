package dev.oriel.internal.engine;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.model.Aging;
import dev.oriel.run.BeyondReachException;
import java.util.stream.IntStream;

/**
 * One method of exact sampling, as the planner sees it. An engine has no state, and nothing that it answers may depend on
 * the seed.
 *
 * <p>Its checks say whether it is <em>valid</em>, and always run: for {@code auto}, for a named method or radius, and for a
 * saved spec. Its pilot says whether it is <em>within reach</em>, and a spec skips that. So whatever could give a wrong law
 * belongs in a check.
 */
public interface Engine {
    /** Returns the name that users give, and that specs and keys hold. */
    String name();

    /** Says in a clause what this method is good for, as the reason for choosing it. */
    String merit();

    default Radii radii() {
        return Radii.NONE;
    }

    /** Throws an {@link Objection} if this method cannot take a problem of this kind. It is quick. */
    default void check(Problem problem) {}

    /** Throws an {@link Objection} if a radius does not apply, or {@link BeyondReachException} if it would not be exact. */
    default void check(Problem problem, int radius) {}

    /** Tells whether this method takes a problem of this kind. */
    default boolean takes(Problem problem) {
        try {
            check(problem);
            return true;
        } catch (Objection e) {
            return false;
        }
    }

    /**
     * Returns the radii to try when the user names none, in order. The stream is read only as far as is needed.
     *
     * @throws BeyondReachException if finding one takes a trial, and that fails with this patience
     */
    default IntStream defaultRadii(Problem problem, double patience) {
        return IntStream.of(radii().unnamed());
    }

    /** Throws {@link BeyondReachException} for a cause of slowness that a pilot would miss, or be slow to find. */
    default void screen(Problem problem, int radius, double patience) {}

    /** Tells whether theory puts a problem within reach, so that no pilot is needed. */
    default boolean vouches(Problem problem, int radius) {
        return false;
    }

    /** Returns the model's aging with whatever this method chooses for it filled in, so that a spec saves that too. */
    default Aging settle(Problem problem, int radius) {
        return Aging.NONE;
    }

    /** Tells whether this method reads a model's patterns. No other is offered a model that has any. */
    default boolean takesPatterns() {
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
     * Builds the sampler of an infinite lattice that has passed the checks.
     *
     * @throws BeyondReachException with the cause as a clause, if its tables would be too large
     */
    default Piloted<Sampler> sampler(InfiniteProblem problem, int radius) {
        throw new UnsupportedOperationException(name() + " objects to infinite lattices");
    }

    /** Builds the sampler of a finite box or graph, and throws as {@link #sampler} does. */
    default Piloted<Draw> draw(FiniteProblem problem, int radius) {
        throw new UnsupportedOperationException(name() + " objects to finite systems");
    }
}
