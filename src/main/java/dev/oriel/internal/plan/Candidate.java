package dev.oriel.internal.plan;

import dev.oriel.internal.engine.Engine;
import java.util.OptionalInt;

/**
 * A method to try.
 *
 * @param radius the one radius to try unasked, in place of the engine's own list
 * @param patience the share of its budget that its pilot may spend
 * @param reason what to say if it is chosen
 */
record Candidate(Engine engine, OptionalInt radius, double patience, String reason) {
    Candidate withPatience(double most) {
        return new Candidate(engine, radius, Math.min(patience, most), reason);
    }

    /** Tells whether another can only fail where this has failed. */
    boolean covers(Candidate other) {
        return engine.equals(other.engine) && radius.isEmpty() && patience >= other.patience;
    }
}
