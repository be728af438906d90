package dev.oriel.internal.system;

import dev.oriel.model.NoiseLayer;
import dev.oriel.space.Box;
import java.util.function.Function;

/** The field of a noise layer. Only a pilot moves or bends its noise, to see places that other seeds will meet. */
public final class LayerField implements Field {
    /** An octave's correlation is close to exp(-this x^2), at a distance of x times its scale. */
    private static final double DECAY = 3.4;

    private final NoiseLayer layer;
    private final Function<Box, double[]> noise;
    private final double[] levels;

    LayerField(NoiseLayer layer, Function<Box, double[]> noise) {
        this.layer = layer;
        this.noise = noise;
        levels = layer.levels().stream().mapToDouble(Double::doubleValue).toArray();
    }

    public NoiseLayer layer() {
        return layer;
    }

    public boolean isSmooth() {
        return layer.kind() == NoiseLayer.Kind.SMOOTH;
    }

    /** Returns this field with its noise read so far away. */
    public LayerField displaced(long[] offset) {
        return new LayerField(layer, box -> {
            Box read = box;
            for (int axis = 0; axis < box.dimension(); axis++) {
                read = read.withRange(axis, box.min(axis) + offset[axis], box.size(axis));
            }
            return noise.apply(read);
        });
    }

    /** Returns this field as its smooth noise would be, given that it has a value at a site. */
    public LayerField through(long[] centre, double value) {
        double lift = value - noise.apply(Box.around(centre, 0))[0];
        return new LayerField(layer, box -> {
            double[] values = noise.apply(box);
            long[] site = box.corner();
            for (int number = 0; number < values.length; number++, box.advance(site)) {
                values[number] += lift * correlation(site, centre);
            }
            return values;
        });
    }

    private double correlation(long[] first, long[] second) {
        double square = 0;
        for (int axis = 0; axis < first.length; axis++) {
            double distance = (first[axis] - second[axis]) / layer.scale();
            square += distance * distance;
        }
        double sum = 0;
        for (int octave = 0; octave < layer.octaves(); octave++) {
            sum += Math.scalb(StrictMath.exp(-DECAY * Math.scalb(square, 2 * octave)), -2 * octave);
        }
        return sum * 0.75 / (1 - Math.scalb(1.0, -2 * layer.octaves()));
    }

    @Override
    public void addTo(Box box, double[] logWeights) {
        double[] values = noise.apply(box);
        double strength = layer.strength();
        for (int site = 0, to = 0; site < values.length; site++) {
            for (double level : levels) {
                double distance = level - values[site];
                logWeights[to++] -= strength * (distance * distance);
            }
        }
    }
}
