package dev.oriel.internal.block;

/**
 * A block on the {@link Ground}.
 *
 * @param x the anchor's first coordinate
 * @param y the anchor's second coordinate
 * @param base with {@code offsets}, gives the position among the sets of each variable of the block's outline
 */
@SuppressWarnings("ArrayRecordComponent") // Nearly all blocks share one array, which nobody changes or compares.
record Placement(int x, int y, int base, int[] offsets, Weighing weighing) {}
