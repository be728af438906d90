package dev.oriel.internal.cftp;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/**
 * The lanes of one class that are copied from others after each update, in the order given. A ghost copies its original.
 * A pin, or the unknown rim of a region, copies one of three constant words that lie just before each plane.
 */
final class Copies {
    static final int ZERO = -1;
    static final int ONE = -2;

    /** The word that is 0 in a lower plane, and all ones in an upper. */
    static final int UNKNOWN = -3;

    /** For each copy: its word, the word that it reads, and how far that is rotated. */
    private final IntArrayList moves = new IntArrayList();

    private final LongArrayList masks = new LongArrayList();
    private final Long2IntMap numbers = new Long2IntOpenHashMap();

    /** Copies some lanes of a word, each from the lane that is so many places lower in another word. */
    void add(int word, long lanes, int source, int places) {
        moves.add(word);
        moves.add(source);
        moves.add(places);
        masks.add(lanes);
    }

    /** Copies one lane, together with any earlier lanes of its word that move as it does. */
    void addLane(int word, int lane, int source, int places) {
        long move = ((long) word << 26 | (source - UNKNOWN)) << 6 | (places & 63);
        int number = numbers.computeIfAbsent(move, unseen -> masks.size());
        if (number == masks.size()) {
            add(word, 0, source, places);
        }
        masks.set(number, masks.getLong(number) | 1L << lane);
    }

    /** Writes the constant words before a lower and an upper plane, and makes the copies for the first time. */
    void begin(long[] memory, int lower, int upper) {
        memory[lower + ONE] = -1;
        memory[upper + ONE] = -1;
        memory[upper + UNKNOWN] = -1;
        apply(memory, lower, upper);
    }

    void apply(long[] memory, int lower, int upper) {
        int[] move = moves.elements();
        long[] mask = masks.elements();
        for (int i = 0, count = masks.size(); i < count; i++) {
            int word = move[3 * i];
            int source = move[3 * i + 1];
            int places = move[3 * i + 2];
            memory[lower + word] ^= (memory[lower + word] ^ Long.rotateLeft(memory[lower + source], places)) & mask[i];
            memory[upper + word] ^= (memory[upper + word] ^ Long.rotateLeft(memory[upper + source], places)) & mask[i];
        }
    }
}
