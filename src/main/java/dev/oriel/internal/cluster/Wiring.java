package dev.oriel.internal.cluster;

import dev.oriel.internal.noise.Noise;
import org.jspecify.annotations.Nullable;

/**
 * The graph on which bonds live. A bond has a <em>port</em> at each end, and one of its two vertices <em>owns</em> it.
 * Ports are numbered in <em>cells</em> of eight, and a vertex has whole cells, whose spare ports lead nowhere. Vertices
 * come in rows of equal length, each row with a key of its own.
 */
sealed interface Wiring permits BoxWiring, NetworkWiring {
    /** The base-2 logarithm of the ports in a cell. */
    int CELL = 3;

    /** Returns a port's place in its cell. */
    static int place(int port) {
        return port & ((1 << CELL) - 1);
    }

    int size();

    /** Returns a vertex's first cell; its last is just before the next vertex's first. */
    int firstCell(int vertex);

    /** Returns the vertex at the far end of a port. */
    int target(int vertex, int port);

    int rowLength();

    BondRow row(int row);

    Noise rowKey(Noise sites, int row);

    /** Returns the number, within a row's key, of the word for the row's first vertex. */
    long firstInRow();

    /** Marks the vertices that have bonds to the unknown outside, if there are any. */
    default void wireRim(Bonds bonds) {}

    /** Returns the longest side of the bounding box of the first so many vertices; 0 if they have no coordinates. */
    default int width(int[] vertices, int count) {
        return 0;
    }

    /** Returns the walk round faces, if the graph is drawn on a surface. */
    @Nullable
    FaceWalk faceWalk();

    /** Returns the graph as a rectangle of the square lattice, if it is a whole one. */
    @Nullable
    Plane plane();
}
