package dev.oriel.support;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Graph;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Small random spin systems for property tests: soft, hard, asymmetric, extreme, Potts-like and colourings. */
public final class RandomModels {
    private RandomModels() {}

    public static Network on(Graph graph, int q, SplittableRandom random) {
        int kind = random.nextInt(6);
        double scale = kind == 5 ? 400 : 0.8;
        boolean uniform = random.nextBoolean();
        Weights usual = Weights.of(q, s -> kind < 2 ? 0 : random.nextDouble(-1, 1));
        Weights[] weights = IntStream.range(0, graph.vertexCount())
                .mapToObj(vertex -> uniform ? usual : Weights.of(q, s -> s == 0 ? 0 : entry(random, scale, true)))
                .toArray(Weights[]::new);
        double equal = kind == 0 ? Weights.FORBIDDEN : random.nextDouble(-1, 1);
        Coupling shared = Coupling.of(q, (s, t) -> s == t ? equal : 0);
        return Network.of(graph, weights, edge -> {
            double[] entries = IntStream.range(0, q * q)
                    .mapToDouble(i -> i == 0 ? 0 : entry(random, scale, kind == 4))
                    .toArray();
            return kind <= 2 ? shared : Coupling.of(q, (s, t) -> entries[s * q + t]);
        });
    }

    private static double entry(SplittableRandom random, double scale, boolean mayForbid) {
        return mayForbid && random.nextInt(6) == 0 ? Weights.FORBIDDEN : random.nextDouble(-scale, scale);
    }
}
