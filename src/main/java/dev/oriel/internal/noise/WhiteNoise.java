package dev.oriel.internal.noise;

import dev.oriel.space.Box;
import java.util.Arrays;

/** An independent standard normal number at each site, by the Box-Muller transform of the site's word. */
record WhiteNoise(Noise key) implements NoiseField {
    @Override
    public double[] over(Box box) {
        return Arrays.stream(key.words(box)).mapToDouble(WhiteNoise::normal).toArray();
    }

    private static double normal(long word) {
        double radius = StrictMath.sqrt(-2 * StrictMath.log(1 - Noise.uniform(word)));
        return radius * StrictMath.cos(2 * Math.PI * Noise.uniform(Noise.mix(word + Noise.GAMMA)));
    }
}
