package dev.oriel.internal.block;

import org.jspecify.annotations.Nullable;

/**
 * A block on the {@link Ground}.
 *
 * @param x the anchor's first coordinate
 * @param y the anchor's second coordinate
 * @param base with {@code offsets}, gives the position among the sets of each variable of the block's outline
 * @param weighing null if the block sticks out into the unknown, and is not worth updating
 */
@SuppressWarnings("ArrayRecordComponent") // Nearly all blocks share one array, which nobody changes or compares.
record Placement(
        int x, int y, int base, int[] offsets, @Nullable Weighing weighing) {}
