package dev.oriel.internal.reach;

/**
 * What a pilot expects a site to take. Both figures come from counting work, so they are the same on every machine.
 *
 * @param work calls of the lazy sampler, or single-site updates
 * @param nanos a rough time on one thread, for comparing methods
 */
public record Cost(double work, double nanos) {
    /** The time that a chain's budget stands for. */
    public static final double BUDGET_NANOS = 1.5e9;

    /** Returns the cost of so many updates, by a chain that makes {@code budget} of them in a second or two. */
    public static Cost ofUpdates(double updates, double budget) {
        return new Cost(updates, updates * BUDGET_NANOS / budget);
    }

    public Cost times(double factor) {
        return new Cost(work * factor, nanos * factor);
    }
}
