package dev.oriel.internal.system;

/** Sets of spins, held as the bits of a {@code long}. */
public final class SpinSets {
    private SpinSets() {}

    /** Returns the set of spins 0 to {@code q - 1}. */
    public static long all(int q) {
        return -1L >>> (64 - q);
    }

    /** Tells whether a set has at most one spin. */
    public static boolean isDecided(long set) {
        return (set & (set - 1)) == 0;
    }

    /** Returns the least spin of a set. */
    public static int first(long set) {
        return Long.numberOfTrailingZeros(set);
    }

    /** Returns a set without its least spin. */
    public static long rest(long set) {
        return set & (set - 1);
    }

    /** Tells whether a set holds a spin. */
    public static boolean has(long set, int spin) {
        return (set >>> spin & 1) != 0;
    }
}
