package dev.oriel.internal.noise;

import dev.oriel.model.NoiseLayer;
import dev.oriel.space.Box;

/**
 * A random number at every site of a lattice of any dimension, with mean 0 and variance 1. It is a pure function of
 * the key and the site, so it is safe to share between threads. Its arithmetic is part of the world format.
 */
public sealed interface NoiseField permits WhiteNoise, SmoothNoise {
    /** Returns the noise of a layer. The layer's strength and levels play no part in it. */
    static NoiseField of(NoiseLayer layer, Noise key) {
        return layer.kind() == NoiseLayer.Kind.WHITE
                ? new WhiteNoise(key)
                : new SmoothNoise(key, layer.scale(), layer.octaves());
    }

    /** Returns the noise at each site of a box, in the box's order. */
    double[] over(Box box);

    /** Returns the noise at one site. For many sites, {@link #over} is far quicker. */
    default double at(long[] site) {
        return over(Box.around(site, 0))[0];
    }
}
