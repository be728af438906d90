package dev.oriel.model;

/**
 * A field given by a function of the site, such as a game's own noise. The function must be pure and safe to call from
 * any thread: it is asked about sites in any order, many times, and also outside the windows that you read. A world
 * with such a field has no spec.
 */
@FunctionalInterface
public interface SiteField {
    /**
     * Returns the log-weight that is added to a spin at a site. Do not keep or change the array.
     *
     * @param site the site's coordinates, x first
     * @param spinIndex the spin's {@linkplain Spins index}
     */
    double logWeight(long[] site, int spinIndex);
}
