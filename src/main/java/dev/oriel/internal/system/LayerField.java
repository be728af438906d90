package dev.oriel.internal.system;

import dev.oriel.internal.noise.NoiseField;
import dev.oriel.model.NoiseLayer;
import dev.oriel.space.Box;

/** The field of a noise layer. Only a pilot reads it at an offset. */
final class LayerField implements Field {
    private final NoiseLayer layer;
    private final NoiseField noise;
    private final long[] offset;
    private final double[] levels;

    LayerField(NoiseLayer layer, NoiseField noise, long[] offset) {
        this.layer = layer;
        this.noise = noise;
        this.offset = offset;
        levels = layer.levels().stream().mapToDouble(Double::doubleValue).toArray();
    }

    @Override
    public boolean isSmoothNoise() {
        return layer.kind() == NoiseLayer.Kind.SMOOTH;
    }

    @Override
    public Field displaced(long[] other) {
        return isSmoothNoise() ? new LayerField(layer, noise, other) : this;
    }

    @Override
    public void addTo(Box box, double[] logWeights) {
        Box read = box;
        for (int axis = 0; axis < box.dimension(); axis++) {
            read = offset[axis] == 0 ? read : read.withRange(axis, box.min(axis) + offset[axis], box.size(axis));
        }
        double[] values = read.volume() == 1 ? new double[] {noise.at(read.corner())} : noise.over(read);
        double strength = layer.strength();
        for (int site = 0, to = 0; site < values.length; site++) {
            for (double level : levels) {
                double distance = level - values[site];
                logWeights[to++] -= strength * (distance * distance);
            }
        }
    }
}
