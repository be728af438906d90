package dev.oriel;

import dev.oriel.internal.inference.Frequencies;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

/** The chance of each spin at each site or vertex. Immutable. */
public final class Marginals {
    private static final int MOST_ENTRIES = 1 << 27;

    private final double[] chances;
    private final int spins;
    private final double samples;

    Marginals(Frequencies frequencies, int spins, BitSet deleted) {
        this.spins = spins;
        chances = frequencies.chances();
        samples = frequencies.samples();
        deleted.stream().forEach(site -> Arrays.fill(chances, site * spins, (site + 1) * spins, Double.NaN));
    }

    /** Counts the spins in some replicas of a window, from a world's own on. Under noise, each has another field. */
    public static Marginals of(World world, Box window, long samples) {
        int q = world.spins().count();
        check(window.volume(), q, samples);
        Series series = Series.of(world, window).times(samples);
        Frequencies seen = Frequencies.of((int) window.volume(), q, samples, world.threads(), number -> {
            byte[] indices = new byte[(int) window.volume()];
            series.replica(number, 1).window(window).indices().get(indices);
            return indices;
        });
        return new Marginals(seen, q, new BitSet());
    }

    static void check(long sites, int spins, long samples) {
        Series.checkSize(Box.ofSize(sites), samples);
        if (sites > MOST_ENTRIES / spins) {
            throw new InvalidInputException("marginals have at most 2^27 entries, which are the sites times the spins");
        }
    }

    /** Returns the chance that a site, by its number, holds a spin, by its index. It is NaN at a deleted site. */
    public double chance(int site, int spin) {
        return chances[site * spins + Objects.checkIndex(spin, spins)];
    }

    /** Returns all the chances, a site's spins adjacent. */
    public double[] toArray() {
        return chances.clone();
    }

    /**
     * Returns the number n of exact samples that these are worth, so that a chance p has the standard error of sqrt(p (1 -
     * p) / n). It is infinite if they are exact.
     */
    public double samples() {
        return samples;
    }
}
