package dev.oriel.internal.cluster;

/**
 * How the loops round the clusters of the square lattice pair up the <em>strands</em> that cross a cut, on one side of it
 * (Temperley and Lieb, "Relations between the 'percolation' and 'colouring' problem and other graph-theoretical problems
 * associated with regular planar lattices"). Column x has the strands 2x and 2x + 1, one on each side.
 *
 * <p>The links are an array. A strand's entry is its partner's number, above some flags for what lies on the way. A bond's
 * <em>tile</em> is a link between the two strands that pass it, as their two entries. They go straight on or else
 * <em>turn</em> back, which they do at an open bond along a row and at a closed one across it.
 */
final class Links {
    /** The flag of a tile across a row. */
    static final int ACROSS = 1;

    /** The flags of a link that crosses a seam of a torus an odd number of times. */
    static final int SEAM_X = 2;

    static final int SEAM_Y = 4;
    static final int SEAMS = SEAM_X | SEAM_Y;

    /** The first of three flags for each axis, which evenly spaced lines give in turn to the links that cross them. */
    static final int LINE_X = 8;

    static final int LINE_Y = 64;

    private static final int FLAG_BITS = 9;
    private static final int FLAGS = (1 << FLAG_BITS) - 1;

    /** There is room for the numbers of so many strands. */
    static final int MOST_STRANDS = 1 << (30 - FLAG_BITS);

    private Links() {}

    static long tile(int left, int right, int flags) {
        return (long) (right << FLAG_BITS | flags) << 32 | (left << FLAG_BITS | flags);
    }

    static int left(long tile) {
        return strand((int) tile);
    }

    static int right(long tile) {
        return strand((int) (tile >>> 32));
    }

    static int strand(int entry) {
        return entry >>> FLAG_BITS;
    }

    /** Returns the flags of two links that are joined end to end. */
    static int merge(int first, int second) {
        return ((first | second) ^ (first & second & SEAMS)) & FLAGS;
    }

    /** Tells whether some flags show three lines of one axis. */
    static boolean isWide(int flags) {
        return (flags & flags >> 1 & flags >> 2 & (LINE_X | LINE_Y)) != 0;
    }

    static void link(int[] links, long tile) {
        links[left(tile)] = (int) (tile >>> 32);
        links[right(tile)] = (int) tile;
    }

    /** Moves the cut over a tile that turns, and returns the two entries that its strands had. */
    static long turn(int[] links, long tile) {
        int first = links[left(tile)];
        int second = links[right(tile)];
        int flags = merge(merge(first, second), (int) tile);
        links[strand(first)] = (second & ~FLAGS) | flags;
        links[strand(second)] = (first & ~FLAGS) | flags;
        link(links, tile);
        return (long) second << 32 | first;
    }

    /** Undoes a turn, given what it returned. */
    static void restore(int[] links, long tile, long before) {
        int first = (int) before;
        int second = (int) (before >>> 32);
        links[strand(first)] = ((int) tile & ~FLAGS) | (first & FLAGS);
        links[strand(second)] = ((int) (tile >>> 32) & ~FLAGS) | (second & FLAGS);
        links[left(tile)] = first;
        links[right(tile)] = second;
    }

    /** Tells whether a turn closed a loop round the torus, given what it returned. */
    static boolean closesWinding(long tile, long before) {
        return (((int) before ^ (int) (tile >>> 32)) & (~FLAGS | SEAMS)) == SEAM_X;
    }
}
