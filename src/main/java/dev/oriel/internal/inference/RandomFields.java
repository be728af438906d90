package dev.oriel.internal.inference;

import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Field;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.NoiseLayer;
import dev.oriel.space.Box;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The Ising model's random field weighs a spin by exp(h s). The layer of noise that stands for it also adds a term that is
 * the same for both spins, which is no part of Z.
 */
public final class RandomFields {
    private RandomFields() {}

    /** Returns the sum of those terms over a finite system, or their mean for a site of an infinite one. */
    public static double excess(Source source, Noise noiseKey) {
        Model model = source.model();
        Optional<Setup.Finite> box = source instanceof Setup setup ? setup.finite() : Optional.empty();
        double excess = 0;
        for (int number = 0; number < model.noise().size(); number++) {
            NoiseLayer layer = model.noise().get(number);
            if (model.is(Family.ISING)
                    && layer.kind() == NoiseLayer.Kind.WHITE
                    && layer.levels().equals(List.of(-1.0, 1.0))) {
                excess += source instanceof Setup && box.isEmpty()
                        ? -2 * layer.strength()
                        : sum(
                                Source.noise(model, noiseKey).get(number),
                                box.map(Setup.Finite::box).orElseGet(() -> Box.ofSize(source.sites())),
                                box.map(Setup.Finite::deleted).orElseGet(BitSet::new));
            }
        }
        return excess;
    }

    private static double sum(Field field, Box box, BitSet deleted) {
        double[] added = Field.sum(List.of(field), box, 2);
        return IntStream.range(0, added.length)
                .filter(entry -> !deleted.get(entry / 2))
                .mapToDouble(entry -> added[entry] / 2)
                .sum();
    }
}
