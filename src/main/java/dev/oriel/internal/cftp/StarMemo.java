package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.noise.Noise;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Remembers stars' ratio bounds by the sets that their tips hold; the tip that is asked about holds the empty set. It is
 * a direct-mapped table of immutable entries, so it is bounded and threads need no lock in the race's innermost loop.
 */
@SuppressWarnings("ReferenceEquality") // Entries are found by a star's identity; see usual.
final class StarMemo {
    private static final int TABLE_BYTES = 20 << 20;
    private static final int MOST_SLOTS = 1 << 16;

    /** How all the stars are made; see {@link Star}. */
    final boolean anyRange;

    private final int q;
    private final List<Star> usualStars;
    private final @Nullable Entry[] entries;

    private static final class Entry {
        final Star star;
        final long[] sets;
        final Ratios ratios;

        Entry(Star star, long[] sets, int q) {
            this.star = star;
            this.sets = sets;
            int asked = 0;
            while (sets[asked] != 0) {
                asked++;
            }
            ratios = new Ratios(star.logRatios(asked, sets, StrictMath::log), q);
        }
    }

    /** Makes a memo for systems in which most stars are among these. */
    StarMemo(int q, Collection<Star> usualStars, boolean anyRange) {
        this.anyRange = anyRange;
        this.q = q;
        this.usualStars = usualStars.stream().distinct().toList();
        entries = new Entry
                [usualStars.isEmpty()
                        ? 1
                        : Integer.highestOneBit(Math.min(MOST_SLOTS, TABLE_BYTES / (4 * q * q + 160)))];
    }

    /** Tells whether anything is summed out. */
    boolean hasStars() {
        return !usualStars.isEmpty();
    }

    /** Returns the memo's own instance of a star, if it has one. */
    Optional<Star> usual(Star star) {
        int number = usualStars.indexOf(star);
        return number < 0 ? Optional.empty() : Optional.of(usualStars.get(number));
    }

    /** Returns the bounds for the first {@code tips} sets, which it may reorder. */
    Ratios get(Star star, long[] sets, int tips) {
        if (star.isSymmetric()) {
            Arrays.sort(sets, 0, tips);
        }
        long hash = star.hashCode();
        for (int tip = 0; tip < tips; tip++) {
            hash = (hash + sets[tip]) * Noise.GAMMA;
        }
        int slot = (int) (hash >>> 44) & (entries.length - 1);
        Entry entry = entries[slot];
        if (entry == null || entry.star != star || !Arrays.equals(entry.sets, 0, tips, sets, 0, tips)) {
            entry = new Entry(star, Arrays.copyOf(sets, tips), q);
            entries[slot] = entry;
        }
        return entry.ratios;
    }
}
