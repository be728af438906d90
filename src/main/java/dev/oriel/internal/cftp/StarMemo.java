package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Star;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Remembers stars' ratio bounds by the sets that their tips hold; the tip that is asked about holds the empty set. It is
 * a direct-mapped table of immutable entries, so it is bounded and threads need no lock in the race's innermost loop.
 */
@SuppressWarnings("ReferenceEquality") // Entries are found by a star's identity; see usual.
final class StarMemo {
    private static final int TABLE_BYTES = 20 << 20;
    private static final int MOST_SLOTS = 1 << 16;

    private final int q;
    private final List<Star> usualStars;
    private final Queue<SquareRace.Table> spareTables = new ConcurrentLinkedQueue<>();
    private final @Nullable Entry[] entries;

    /** The bounds of {@link Star#logRatios}. */
    static final class Entry {
        private final Star star;
        private final long[] sets;

        /** Entry {@code j * q + c} bounds spin c against spin j. */
        final float[] against;

        /** The spins of the tip in question that may give the star a positive value. */
        final long possible;

        private Entry(Star star, long[] sets, int q) {
            this.star = star;
            this.sets = sets;
            int asked = 0;
            while (sets[asked] != 0) {
                asked++;
            }
            double[] logRatios = star.logRatios(asked, sets, Math::log);
            against = new float[q * q];
            long spins = 0;
            for (int c = 0; c < q; c++) {
                spins |= logRatios[c * q + c] > Weights.FORBIDDEN ? 1L << c : 0;
                for (int j = 0; j < q; j++) {
                    double bound = logRatios[c * q + j];
                    against[j * q + c] = (float) bound < bound ? Math.nextUp((float) bound) : (float) bound;
                }
            }
            possible = spins;
        }
    }

    /** Makes a memo for systems in which most stars are among these, the commonest first. */
    StarMemo(int q, Collection<Star> usualStars) {
        this.q = q;
        this.usualStars = usualStars.stream().distinct().toList();
        entries = new Entry
                [usualStars.isEmpty()
                        ? 1
                        : Integer.highestOneBit(Math.min(MOST_SLOTS, TABLE_BYTES / (4 * q * q + 160)))];
    }

    /** Returns the memo's own instance of a star, if it has one. */
    Star usual(Star star) {
        int number = usualStars.indexOf(star);
        return number < 0 ? star : usualStars.get(number);
    }

    /** Returns the first of the usual stars, of which there must be one. */
    Star commonest() {
        return usualStars.get(0);
    }

    /** Returns the bounds for the first {@code tips} sets, which it may reorder. */
    Entry get(Star star, long[] sets, int tips) {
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
        return entry;
    }

    /** Lends a table of the commonest star that no other thread is using. */
    SquareRace.Table borrow() {
        SquareRace.Table table = spareTables.poll();
        return table != null ? table : new SquareRace.Table(this, q);
    }

    void giveBack(SquareRace.Table table) {
        spareTables.add(table);
    }
}
