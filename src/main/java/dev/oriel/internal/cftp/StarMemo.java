package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Remembers stars' ratio bounds by the sets that their tips hold. It is a direct-mapped table of immutable entries, so
 * it is bounded and threads need no lock: a look-up sits in the race's innermost loop.
 */
final class StarMemo {
    private static final int TABLE_BYTES = 16 << 20;
    private static final int SLOTS = 1 << 15;

    private final Map<Star, Star> usualStars;
    private final @Nullable Entry[] entries = new Entry[SLOTS];

    /** The bounds of {@link Star#logRatios}, each within {@link FastLog#ERROR}. */
    static final class Entry {
        private final Star star;
        private final long[] sets;
        final double[] logRatios;

        /** The spins of the tip in question that may give the star a positive value. */
        final long possible;

        private Entry(Star star, int tip, long[] sets, int q) {
            this.star = star;
            this.sets = sets;
            logRatios = star.logRatios(tip, sets, FastLog::log);
            long spins = 0;
            for (int c = 0; c < q; c++) {
                spins |= logRatios[c * q + c] > Weights.FORBIDDEN ? 1L << c : 0;
            }
            possible = spins;
        }
    }

    /** Entries are found by a star's identity, so systems that share a memo use these instances where they can. */
    StarMemo(Map<Star, Star> usualStars) {
        this.usualStars = usualStars;
    }

    Map<Star, Star> usualStars() {
        return usualStars;
    }

    /** Returns the bounds for the one tip, among the first {@code tips}, whose set is given as empty. */
    @SuppressWarnings("ReferenceEquality")
    Entry get(Star star, long[] sets, int tips, int q) {
        long hash = star.hashCode();
        for (int tip = 0; tip < tips; tip++) {
            hash = (hash + sets[tip]) * Noise.GAMMA;
        }
        int slot = (int) (hash >>> 40) & (Integer.highestOneBit(Math.min(SLOTS, TABLE_BYTES / (8 * q * q))) - 1);
        Entry entry = entries[slot];
        boolean found = entry != null && entry.star == star;
        for (int tip = 0; found && entry != null && tip < tips; tip++) {
            found = entry.sets[tip] == sets[tip];
        }
        if (entry == null || !found) {
            int asked = 0;
            while (sets[asked] != 0) {
                asked++;
            }
            entry = new Entry(star, asked, Arrays.copyOf(sets, tips), q);
            entries[slot] = entry;
        }
        return entry;
    }
}
