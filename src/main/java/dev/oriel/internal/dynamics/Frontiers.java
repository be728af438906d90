package dev.oriel.internal.dynamics;

import java.util.Arrays;

/** Numbers rows of three words as they are first seen. It is a hash table that allocates nothing once it has grown. */
final class Frontiers {
    static final int WORDS = 3;

    private long[] rows = new long[64 * WORDS];

    /** One more than the number of a row, or 0. Only the first {@code 2^bits} are in use. */
    private int[] table = {};

    private int bits;
    private int count;

    void clear(int expected) {
        count = 0;
        resize(Math.max(6, 3 + Integer.SIZE - Integer.numberOfLeadingZeros(expected)));
    }

    private void resize(int newBits) {
        bits = newBits;
        table = table.length < 1 << bits ? new int[1 << bits] : table;
        rows = rows.length < WORDS << (bits - 1) ? Arrays.copyOf(rows, WORDS << (bits - 1)) : rows;
        Arrays.fill(table, 0, 1 << bits, 0);
        for (int row = 0; row < count; row++) {
            table[find(word(row, 0), word(row, 1), word(row, 2))] = row + 1;
        }
    }

    int count() {
        return count;
    }

    long word(int row, int word) {
        return rows[WORDS * row + word];
    }

    int number(long first, long second, long third) {
        int slot = find(first, second, third);
        if (table[slot] != 0) {
            return table[slot] - 1;
        }
        rows[WORDS * count] = first;
        rows[WORDS * count + 1] = second;
        rows[WORDS * count + 2] = third;
        table[slot] = ++count;
        if (count == 1 << (bits - 1)) {
            resize(bits + 1);
        }
        return count - 1;
    }

    /** Returns the slot that holds a row, or the empty one where it belongs. */
    private int find(long first, long second, long third) {
        long hash = first * 0x9E3779B97F4A7C15L + second * 0xBF58476D1CE4E5B9L + third * 0x94D049BB133111EBL;
        int slot = (int) (hash >>> -bits);
        while (table[slot] != 0) {
            int row = table[slot] - 1;
            if (((word(row, 0) ^ first) | (word(row, 1) ^ second) | (word(row, 2) ^ third)) == 0) {
                break;
            }
            slot = (slot + 1) & ((1 << bits) - 1);
        }
        return slot;
    }
}
