package dev.oriel.internal.past;

/**
 * How hard one attempt at coupling from the past tries. Effort decides how many sites an attempt settles, never what
 * their spins are.
 *
 * @param depth how many sweeps into the past it starts
 * @param margin how far around the box it looks, in the chain's own unit; at least 1
 */
public record Effort(double depth, double margin) {
    public int sweeps() {
        return (int) Math.ceil(depth);
    }

    /** Returns the effort of the next attempt, given what the last one lacked. */
    Effort further(boolean needsMargin) {
        return needsMargin ? scaled(1.15, 1.45) : scaled(1.45, 1.25);
    }

    Effort scaled(double depthFactor, double marginFactor) {
        return new Effort(Math.max(1, depth * depthFactor), Math.max(1, margin * marginFactor));
    }
}
