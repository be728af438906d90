package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Links.ACROSS;
import static dev.oriel.internal.cluster.Links.SEAMS;
import static dev.oriel.internal.cluster.Links.strand;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The loops of one bound, as the {@link Links} behind and ahead of the cut that a sweep has reached. The links ahead are
 * found backwards before the sweep, and undone as it goes. In the plane, a bond's ends are joined exactly when one loop
 * passes both with the bond closed. To follow it takes a step for each time that it crosses the cut, however long it is.
 *
 * <p>The <em>state</em> of a bond has a bit for each bound in which it is open, with the lower bound's first.
 */
final class Loops {
    final int[] behind;
    final int[] ahead;

    /** Whether a bond's ends may both be in clusters that count as infinite, which loops cannot settle. */
    boolean inDoubt;

    private final int bound;

    /** A tile on two spare strands, which turns in place of one that does not. That saves a mispredicted branch. */
    private final long idle;

    private final long[] undo;
    private final Deque<Saved> saved = new ArrayDeque<>();
    private int turns;

    /** A loop round the torus lies wholly ahead while there are more turns to undo than this. */
    private int windsAheadAbove;

    private boolean windsBehind;

    @SuppressWarnings("ArrayRecordComponent") // Saved links are never compared.
    private record Saved(int[] ahead, boolean winds) {}

    /** Makes the loops of bound 0 or 1, which can undo so many turns. */
    Loops(int bound, int strands, int mostTurns) {
        this.bound = bound;
        behind = new int[strands + 2];
        ahead = new int[strands + 2];
        idle = Links.tile(strands, strands + 1, 0);
        undo = new long[mostTurns + 1];
        undo[0] = idle;
        Links.link(behind, idle);
        Links.link(ahead, idle);
    }

    void beginSweep() {
        turns = 1;
        windsAheadAbove = Integer.MAX_VALUE;
        windsBehind = false;
        inDoubt = false;
        saved.clear();
    }

    /** Keeps the links ahead for {@link #resume}, and forgets how to undo them. */
    void save() {
        saved.push(new Saved(ahead.clone(), turns > windsAheadAbove));
        windsAheadAbove = turns > windsAheadAbove ? 0 : Integer.MAX_VALUE;
        turns = 1;
    }

    /** Goes back to the links ahead that were saved last. */
    void resume() {
        Saved last = saved.pop();
        System.arraycopy(last.ahead(), 0, ahead, 0, ahead.length);
        windsAheadAbove = last.winds() ? 0 : Integer.MAX_VALUE;
        turns = 1;
    }

    /** Moves the cut back over some bonds, for the links ahead alone. */
    void lookAhead(long[] tiles, int first, int end, byte[] states) {
        int from = turns;
        int until = from;
        for (int i = end - 1; i >= first; i--) {
            undo[until] = tiles[i];
            until += (states[i - first] >> bound ^ (int) tiles[i]) & ACROSS;
        }
        for (int i = from; i < until; i++) {
            long tile = undo[i];
            undo[i] = Links.turn(ahead, tile);
            if (Links.closesWinding(tile, undo[i])) {
                windsAheadAbove = Math.min(windsAheadAbove, i);
            }
        }
        turns = until;
    }

    /** Does the same for a tile that always turns. */
    void lookAhead(long tile) {
        undo[turns++] = Links.turn(ahead, tile);
    }

    /** Moves the cut on over such a tile. */
    void pass(long tile) {
        Links.restore(ahead, tile, undo[--turns]);
        Links.turn(behind, tile);
    }

    /** Moves the cut on over some bonds, and updates this bound's bit of their states. The lower bound goes first. */
    void update(long[] tiles, int first, int end, byte[] verdicts, byte[] states) {
        int left = turns;
        for (int i = 0; i < end - first; i++) {
            long tile = tiles[first + i];
            int state = states[i];
            int turned = (state >> bound ^ (int) tile) & ACROSS;
            left -= turned;
            Links.restore(ahead, orIdle(tile, turned), undo[left & -turned]);
            int open = verdicts[i] >> 1 | (state & bound);
            if ((verdicts[i] & ~open & Rule.IF_JOINED) != 0) {
                turns = left;
                open = joins(tile) ? 1 : 0;
            }
            states[i] = (byte) ((state & ~(1 << bound)) | open << bound);
            long turning = orIdle(tile, (open ^ (int) tile) & ACROSS);
            if (Links.closesWinding(turning, Links.turn(behind, turning))) {
                windsBehind = true;
            }
        }
        turns = left;
    }

    private long orIdle(long tile, int isTaken) {
        return idle ^ ((idle ^ tile) & -isTaken);
    }

    /** Follows the loops from two opposite corners of a tile, until one comes back to it. */
    private boolean joins(long tile) {
        int left = Links.left(tile);
        int right = Links.right(tile);
        int first = left;
        int second = right;
        int seen = (int) tile;
        boolean turnsBack;
        do {
            seen |= behind[first] | ahead[second];
            first = strand(behind[first]);
            second = strand(ahead[second]);
            turnsBack = first == right || second == left;
            if (!turnsBack) {
                seen |= ahead[first] | behind[second];
                first = strand(ahead[first]);
                second = strand(behind[second]);
            }
        } while (!turnsBack && first != left && second != right);
        boolean isOneLoop = turnsBack == ((tile & ACROSS) == 0);
        if (isOneLoop || ((seen & SEAMS) == 0 && !Links.isWide(seen))) {
            return isOneLoop;
        }
        boolean isFirst = first == left || first == right;
        int shorter = isFirst ? flags(behind, ahead, left, tile) : flags(ahead, behind, right, tile);
        // One loop is a cluster's outline. So is the other, or it is the edge of a hole that holds that cluster.
        inDoubt |= Links.isWide(shorter)
                && Links.isWide(isFirst ? flags(ahead, behind, right, tile) : flags(behind, ahead, left, tile));
        return (shorter & SEAMS) != 0 && !windsBehind && turns <= windsAheadAbove && !anotherWinds(tile);
    }

    /** Returns the flags of the loop that leaves a corner of a tile. */
    private static int flags(int[] out, int[] back, int from, long tile) {
        int flags = 0;
        int at = from;
        int steps = 0;
        do {
            int entry = (steps++ % 2 == 0 ? out : back)[at];
            flags = Links.merge(flags, entry);
            at = strand(entry);
        } while (at != Links.left(tile) && at != Links.right(tile));
        return flags;
    }

    /** Two loops round a torus are the two edges of one cluster, unless another goes round too. This seeks one on the cut. */
    private boolean anotherWinds(long tile) {
        int[] opened = behind.clone();
        boolean winds = (tile & ACROSS) == 0 && Links.closesWinding(tile, Links.turn(opened, tile));
        for (int start = 0; start < opened.length && !winds; start++) {
            int seams = 0;
            for (int at = start; opened[at] >= 0; ) {
                int partner = strand(opened[at]);
                seams ^= opened[at] ^ ahead[partner];
                opened[at] = -1;
                opened[partner] = -1;
                at = strand(ahead[partner]);
            }
            winds = (seams & SEAMS) != 0;
        }
        return winds;
    }
}
