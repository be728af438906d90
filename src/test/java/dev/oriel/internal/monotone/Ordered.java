package dev.oriel.internal.monotone;

import dev.oriel.model.CustomModel;
import dev.oriel.model.Models;
import dev.oriel.model.NoiseLayer;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/** Models whose spins have an order. */
final class Ordered {
    private Ordered() {}

    static double[][] matrix(int q, ToDoubleBiFunction<Integer, Integer> entry) {
        return IntStream.range(0, q)
                .mapToObj(s -> IntStream.range(0, q)
                        .mapToDouble(t -> entry.applyAsDouble(s, t))
                        .toArray())
                .toArray(double[][]::new);
    }

    /** Returns levels that may touch only themselves and the next. */
    static CustomModel levels(int q, double likeWeight) {
        return Models.custom()
                .interaction(matrix(q, (s, t) -> s.equals(t) ? likeWeight : Math.abs(s - t) == 1 ? 1 : 0))
                .build();
    }

    static CustomModel terrain(double likeWeight, double scale, double strength) {
        return levels(5, likeWeight).withNoise(NoiseLayer.smooth(scale, 4, strength, -1.4, -0.6, 0.15, 0.9, 1.7));
    }

    /** Returns the Blume-Capel model with a coupling and a crystal field of 1. */
    static CustomModel blumeCapel(double temperature) {
        double crystal = StrictMath.exp(-1 / temperature);
        return Models.custom()
                .field(crystal, 1, crystal)
                .interaction(matrix(3, (s, t) -> StrictMath.exp((s - 1) * (t - 1) / temperature)))
                .build();
    }
}
