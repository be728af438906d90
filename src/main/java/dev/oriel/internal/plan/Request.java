package dev.oriel.internal.plan;

import dev.oriel.internal.engine.Engine;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What the user has said of the method.
 *
 * @param engine none for {@code auto}
 * @param saved whether the radius is a saved spec's, and so goes with its method alone
 * @param settled whether the whole problem is a saved spec's, which no pilot may refuse
 */
public record Request(Optional<Engine> engine, OptionalInt radius, boolean saved, boolean settled) {
    public static final Request AUTO = new Request(Optional.empty(), OptionalInt.empty(), false, false);

    /** Returns a saved spec's request. */
    public static Request settled(String method, int radius) {
        return new Request(Optional.of(Engines.named(method)), OptionalInt.of(radius), true, true);
    }

    public Request withMethod(String method) {
        Optional<Engine> other = method.equals("auto") ? Optional.empty() : Optional.of(Engines.named(method));
        return other.equals(engine) ? this : new Request(other, saved ? OptionalInt.empty() : radius, false, false);
    }

    public Request withRadius(int other) {
        return new Request(engine, OptionalInt.of(other), false, settled && radius.equals(OptionalInt.of(other)));
    }

    /** Returns the request for a problem that is no longer the saved one. A radius that nobody could name is dropped. */
    public Request unsettled() {
        boolean unnamed = settled && !engine.orElseThrow().radii().contains(radius.orElseThrow());
        return new Request(engine, unnamed ? OptionalInt.empty() : radius, saved, false);
    }

    /** Tells whether the choice is wholly the planner's. */
    boolean isOpen() {
        return engine.isEmpty() && radius.isEmpty();
    }
}
