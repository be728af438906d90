package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.nio.DoubleBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Log-weights that are added to the model's field, site by site, over a box; outside it nothing is added. Field maps are
 * immutable values.
 */
public final class FieldMap {
    /** The most entries (sites times channels) that a map may have. */
    public static final int MAX_ENTRIES = 1 << 24;

    private final Box box;
    private final int channels;
    private final double[] entries;

    private FieldMap(Box box, int channels, double[] entries) {
        this.box = box;
        this.channels = channels;
        this.entries = entries;
    }

    /**
     * Returns a map with {@code channels} entries for each site, the sites in the box's order.
     *
     * <p>With a channel for each spin, an entry is that spin's log-weight, and minus infinity forbids it. A two-spin
     * model also takes one channel, which is multiplied by the spin's value; there minus infinity forbids the higher
     * spin, and plus infinity the lower.
     *
     * @throws InvalidInputException if the sizes disagree, or an entry is NaN or out of range
     */
    public static FieldMap of(Box box, int channels, double[] entries) {
        if (channels < 1 || box.volume() > MAX_ENTRIES / channels) {
            throw new InvalidInputException("a field map must have from 1 to " + MAX_ENTRIES + " entries");
        }
        if (entries.length != box.volume() * channels) {
            throw new InvalidInputException("a field map of " + box + " with " + channels + " channels needs "
                    + box.volume() * channels + " entries, not " + entries.length);
        }
        double[] copy = new double[entries.length];
        for (int i = 0; i < copy.length; i++) {
            double entry = entries[i];
            boolean forbids = channels == 1 ? Double.isInfinite(entry) : entry == Double.NEGATIVE_INFINITY;
            if (!forbids && !(Math.abs(entry) <= NamedModel.MAX_LOG_WEIGHT)) {
                throw new InvalidInputException(
                        "the field map holds " + entry + " at " + Box.format(box.site(i / channels))
                                + "; an entry is a number from -1e6 to 1e6, or -inf to forbid a spin");
            }
            copy[i] = entry + 0.0; // Adding zero turns -0 into 0.
        }
        return new FieldMap(box, channels, copy);
    }

    /** Returns the sites that the map covers. */
    public Box box() {
        return box;
    }

    /** Returns the number of entries for each site. */
    public int channels() {
        return channels;
    }

    /** Returns a read-only view of the entries. */
    public DoubleBuffer entries() {
        return DoubleBuffer.wrap(entries).asReadOnlyBuffer();
    }

    /** Returns the log-weight that the map adds to the spin with index {@code s}, at the box's site with this number. */
    public double logWeight(int site, int s, Spins spins) {
        if (channels == spins.count()) {
            return Math.min(NamedModel.MAX_LOG_WEIGHT, entries[site * channels + s]);
        }
        double entry = entries[site];
        if (Double.isInfinite(entry)) {
            return (entry > 0) == (spins.value(s) > spins.value(1 - s)) ? 0 : Double.NEGATIVE_INFINITY;
        }
        return entry * spins.value(s);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FieldMap map && box.equals(map.box) && Arrays.equals(entries, map.entries);
    }

    @Override
    public int hashCode() {
        return 31 * box.hashCode() + Arrays.hashCode(entries);
    }

    @Override
    public String toString() {
        return "field map of " + box;
    }
}
