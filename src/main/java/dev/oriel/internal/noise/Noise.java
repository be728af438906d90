package dev.oriel.internal.noise;

import dev.oriel.space.Box;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * A 128-bit key, from which further keys and random words follow by hashing. Nothing is ever consumed, so any thread
 * can ask for any number at any time. Every constant here is part of the world format.
 */
public record Noise(long low, long high) {
    /** The key from which all others descend: the leading hexadecimal digits of pi. */
    public static final Noise ROOT = new Noise(0x243F6A8885A308D3L, 0x13198A2E03707344L);

    /** The odd number nearest to 2^64 over the golden ratio. */
    public static final long GAMMA = 0x9E3779B97F4A7C15L;

    /** What a key is for. Keys of different purposes are independent. */
    public enum Purpose {
        SITE(1),
        TIME(2),
        COLOUR(3),
        PILOT(4);

        private final int code;

        Purpose(int code) {
            this.code = code;
        }
    }

    /** Returns the key below this one with a label. For each label this permutes keys, and labels never collide. */
    public Noise with(long label) {
        long first = mix((low ^ label) + GAMMA);
        long second = mix(high + first);
        return new Noise(second, first);
    }

    /** Returns the key below this one for a purpose. */
    public Noise with(Purpose purpose) {
        return with(purpose.code);
    }

    /** Returns the key of a site, taking its coordinates from the last axis down to {@code lowestAxis}. */
    public Noise with(long[] site, int lowestAxis) {
        Noise key = this;
        for (int axis = site.length - 1; axis >= lowestAxis; axis--) {
            key = key.with(site[axis]);
        }
        return key;
    }

    /** Returns this key's random word with a number. */
    public long word(long number) {
        return mix((high + number * GAMMA) ^ low);
    }

    /** Returns the word of each site of a box, in its order: that of the site's row, numbered by its x. */
    public long[] words(Box box) {
        long[] words = new long[Math.toIntExact(box.volume())];
        box.rowStarts().forEach(start -> {
            Noise row = with(start, 1);
            for (int x = 0, first = (int) box.indexOf(start); x < box.size(0); x++) {
                words[first + x] = row.word(start[0] + x);
            }
        });
        return words;
    }

    /** Returns a sequential stream that this key seeds. Only its raw {@code nextLong} is stable across releases. */
    public UniformRandomProvider stream() {
        return RandomSource.XO_RO_SHI_RO_128_PP.create(new long[] {word(0), word(1)});
    }

    /** Returns the number in [0, 1) that a word's top 53 bits spell. */
    public static double uniform(long word) {
        return (word >>> 11) * 0x1p-53;
    }

    /** Stafford's thirteenth 64-bit finaliser, as in SplitMix64. */
    public static long mix(long z) {
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
