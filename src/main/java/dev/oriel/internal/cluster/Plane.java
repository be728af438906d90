package dev.oriel.internal.cluster;

/**
 * A whole rectangle of the square lattice, whose vertices are numbered in rows.
 *
 * @param wrapsX whether its rows close on themselves, as {@code wrapsY} says of its columns
 * @param hasRim whether the bonds between its outermost sites are left out, and belong to the unknown outside
 */
record Plane(int width, int height, boolean wrapsX, boolean wrapsY, boolean hasRim) {
    boolean isTorus() {
        return wrapsX && wrapsY;
    }
}
