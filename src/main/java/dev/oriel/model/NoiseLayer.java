package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A random field without bounds. At each site it adds {@code -strength * (levels[s] - n)^2} to the log-weight of spin
 * s, so that each spin is likeliest where the noise n is near its level. The noise has mean 0 and variance 1, and
 * depends only on the seed, the replica, the layer's place in its model, and the site.
 *
 * @param kind how the noise varies from site to site
 * @param scale about the width of the largest features, in sites; 0 for white noise
 * @param octaves the number of octaves, each half the size and amplitude of the one before; 0 for white noise
 * @param strength how firmly the spins follow the noise
 * @param levels the level of each spin, by index
 */
public record NoiseLayer(Kind kind, double scale, int octaves, double strength, List<Double> levels) {
    /** The greatest scale. */
    public static final double MAX_SCALE = 1e9;

    /** The most octaves. */
    public static final int MAX_OCTAVES = 30;

    private static final double MAX_LEVEL = 1000;

    /** How noise varies from site to site. */
    public enum Kind {
        /** Noise that varies slowly, and so makes continents. */
        SMOOTH,
        /** An independent normal number at each site. */
        WHITE;

        /** Returns the kind with this name, in any letter case. */
        public static Kind named(String name) {
            return Arrays.stream(values())
                    .filter(kind -> kind.name().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .orElseThrow(() ->
                            new InvalidInputException("unknown kind of noise '" + name + "'; use smooth or white"));
        }

        /** Returns the name that {@link #named} takes. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Throws {@link InvalidInputException} for a number that is out of range. */
    public NoiseLayer {
        if (kind == Kind.WHITE && (scale != 0 || octaves != 0)) {
            throw new InvalidInputException("white noise takes no scale or octaves");
        }
        if (kind == Kind.SMOOTH) {
            Ranges.check("the scale of noise", scale, 1, MAX_SCALE);
            Ranges.check("the number of octaves", octaves, 1, MAX_OCTAVES);
        }
        scale += 0.0; // Adding zero turns -0 into 0.
        strength = Ranges.check("the strength of noise", strength, 0, NamedModel.MAX_LOG_WEIGHT);
        levels = levels.stream()
                .map(level -> Ranges.check("a level of noise", level, -MAX_LEVEL, MAX_LEVEL))
                .toList();
    }

    /** Returns a layer of smooth noise, with a level for each spin. */
    public static NoiseLayer smooth(double scale, int octaves, double strength, double... levels) {
        return new NoiseLayer(Kind.SMOOTH, scale, octaves, strength, Ranges.listOf(levels));
    }

    /** Returns a layer that is independent from site to site, with a level for each spin. */
    public static NoiseLayer white(double strength, double... levels) {
        return new NoiseLayer(Kind.WHITE, 0, 0, strength, Ranges.listOf(levels));
    }

    /** Returns the layer that gives each site of an Ising model an independent normal field of this standard deviation. */
    public static NoiseLayer randomField(double deviation) {
        // For s = -1 or +1, -(s - n)^2 / 2 is s n plus a term that is the same for both spins.
        return white(Ranges.check("a random field's deviation", deviation, 0, NamedModel.MAX_LOG_WEIGHT) / 2, -1, 1);
    }

    /** Returns what the layer adds to the log-weight of the spin with this index, at a site with this noise. */
    public double logWeight(int spinIndex, double noise) {
        double gap = levels.get(spinIndex) - noise;
        return -strength * (gap * gap);
    }

    /** Returns this layer with its strength multiplied by a factor. */
    NoiseLayer times(double factor) {
        return new NoiseLayer(kind, scale, octaves, strength * factor, levels);
    }

    /** Throws {@link InvalidInputException} unless each layer has a level for each of so many spins. */
    static void checkLevels(List<NoiseLayer> layers, int spins) {
        for (int layer = 0; layer < layers.size(); layer++) {
            Ranges.checkLength(
                    "noise layer " + (layer + 1), layers.get(layer).levels.size(), "levels", spins);
        }
    }

    /** Returns what a model's description says of its layers, which is nothing if it has none. */
    static String describe(List<NoiseLayer> layers) {
        return layers.isEmpty()
                ? ""
                : layers.size() == 1 ? ", with noise" : ", with " + layers.size() + " noise layers";
    }
}
