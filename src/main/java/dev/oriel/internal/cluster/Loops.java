package dev.oriel.internal.cluster;

import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * Tells whether a bond's ends are joined, in a few steps and with no search, for one chain on a square grid that is swept
 * in row order.
 *
 * <p>In the plane, clusters are outlined by loops. A line between the bonds already updated and those still to come is
 * crossed by two <em>strands</em> for each column: {@code 2x} on its left and {@code 2x + 1} on its right. All that the
 * bonds on either side do is to pair up the strands. A bond lies between two adjacent strands, and either lets them pass
 * or <em>turns</em> them back into each other: an open bond along x turns, and so does a closed bond along y. The pairing
 * ahead is built backwards before a sweep, and taken apart bond by bond while the pairing behind grows. Following a
 * strand from one pairing to the other until it returns then shows how the two ends lie.
 */
final class Loops {
    private final char[] behind;
    private final char[] ahead;

    /** Two strands beyond the grid, on which a bond that does not turn acts instead, to save a branch. */
    private final int spare;

    /** For each turning bond still ahead, the two strands that it cut off. */
    private int[] undo = new int[1024];

    private int top;

    Loops(int columns) {
        spare = 2 * columns;
        behind = new char[spare + 2];
        ahead = new char[spare + 2];
    }

    /** Tells whether the strands of a grid so wide can be numbered. */
    static boolean fits(long columns) {
        return 2 * columns + 2 <= Character.MAX_VALUE;
    }

    /** Starts a sweep: beyond the grid, above and below, nothing is joined. */
    void reset() {
        for (int strand = 0; strand < behind.length; strand++) {
            behind[strand] = (char) (strand ^ 1);
            ahead[strand] = (char) (strand ^ 1);
        }
        top = 0;
    }

    /** Makes room for a row of calls to {@link #prepend}. */
    void reserveRow() {
        undo = IntArrays.grow(undo, top + spare + 1);
    }

    /** Puts the bond between a strand and the next in front of those ahead; {@code turns} is 1 or 0. */
    void prepend(int strand, int turns) {
        undo[top] = turn(ahead, acted(strand, turns));
        top += turns;
    }

    /** Takes away the first bond ahead, given as it was to {@link #prepend}. */
    void takeNext(int strand, int turns) {
        int left = acted(strand, turns);
        top -= turns;
        int cut = (undo[top] & -turns) | (((spare + 1) << 16 | spare) & (turns - 1));
        ahead[left] = (char) (cut >>> 16);
        ahead[cut >>> 16] = (char) left;
        ahead[left + 1] = (char) cut;
        ahead[(char) cut] = (char) (left + 1);
    }

    /** Puts an updated bond after those behind. */
    void append(int strand, int turns) {
        turn(behind, acted(strand, turns));
    }

    /**
     * Tells whether the other bonds turn the two strands at the current one back into each other. If so, the ends of a
     * bond along x are joined, and those of a bond along y are not. Two loops are followed, and the shorter decides.
     */
    boolean turnsBack(int strand) {
        int first = behind[strand];
        int second = ahead[strand + 1];
        while (first != strand + 1 && second != strand) {
            first = ahead[first];
            second = behind[second];
            if (first == strand || second == strand + 1) {
                return false;
            }
            first = behind[first];
            second = ahead[second];
        }
        return true;
    }

    private int acted(int strand, int turns) {
        return spare + ((strand - spare) & -turns);
    }

    private static int turn(char[] partner, int left) {
        char first = partner[left];
        char second = partner[left + 1];
        partner[first] = second;
        partner[second] = first;
        partner[left] = (char) (left + 1);
        partner[left + 1] = (char) left;
        return first << 16 | second;
    }
}
