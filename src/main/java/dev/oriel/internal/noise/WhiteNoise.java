package dev.oriel.internal.noise;

import dev.oriel.space.Box;

/** An independent standard normal number at each site, by the Box-Muller transform of the site's word. */
record WhiteNoise(Noise key) implements NoiseField {
    @Override
    public double[] over(Box box) {
        double[] values = new double[Math.toIntExact(box.volume())];
        box.rowStarts().forEach(start -> {
            Noise row = key.with(start, 1);
            for (int x = 0, first = (int) box.indexOf(start); x < box.size(0); x++) {
                values[first + x] = normal(row.word(start[0] + x));
            }
        });
        return values;
    }

    private static double normal(long word) {
        double radius = StrictMath.sqrt(-2 * StrictMath.log(1 - Noise.uniform(word)));
        return radius * StrictMath.cos(2 * Math.PI * Noise.uniform(Noise.mix(word + Noise.GAMMA)));
    }
}
