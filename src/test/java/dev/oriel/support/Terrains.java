package dev.oriel.support;

import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Terrains such as a designer would write: one to three layers of noise, scales from 8 to 2,000, and forbidden pairs. */
public final class Terrains {
    public static final int COUNT = 200;

    private Terrains() {}

    /** Returns a terrain. Two in three are ladders of kinds that touch only the next, and the rest are biomes. */
    public static Model numbered(int number) {
        SplittableRandom random = new SplittableRandom(0x7e77a1L + number);
        int kinds = random.nextInt(3, 9);
        double like = random.nextDouble(1.3, 3.2);
        double[][] interaction = new double[kinds][kinds];
        for (int s = 0; s < kinds; s++) {
            interaction[s][s] = like;
            for (int t = 0; t < s; t++) {
                boolean touch = s - t == 1 || (number % 3 == 2 && s - t < kinds - 1 && random.nextInt(3) > 0);
                interaction[s][t] = touch ? 1 : 0;
                interaction[t][s] = interaction[s][t];
            }
        }
        double[] field = IntStream.range(0, kinds)
                .mapToDouble(kind -> random.nextInt(6) == 0 ? between(random, 0.1, 1) : 1)
                .toArray();
        double[] heights = new double[kinds];
        Arrays.setAll(heights, kind -> -1.2 + 3 * (kind + random.nextDouble(-0.3, 0.3)) / kinds);
        Model model = Models.custom().interaction(interaction).field(field).build();
        int layers = random.nextInt(1, 4);
        model = model.withNoise(layer(random, between(random, 2, 40), heights));
        while (model.noise().size() < layers) {
            double[] levels = new double[kinds];
            Arrays.setAll(levels, kind -> random.nextBoolean() ? 0 : random.nextDouble(-1.5, 1.5));
            model = model.withNoise(layer(random, between(random, 0.1, 5), levels));
        }
        return model;
    }

    private static NoiseLayer layer(SplittableRandom random, double strength, double[] levels) {
        double scale = Math.rint(between(random, 8, 2000));
        return NoiseLayer.smooth(scale, random.nextInt(1, Math.min(7, Math.getExponent(scale))), strength, levels);
    }

    /** Returns a number whose logarithm is uniform. */
    static double between(SplittableRandom random, double least, double most) {
        return least * StrictMath.pow(most / least, random.nextDouble());
    }
}
