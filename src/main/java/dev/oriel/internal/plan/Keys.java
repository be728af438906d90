package dev.oriel.internal.plan;

import dev.oriel.internal.noise.Noise;
import dev.oriel.model.SpinSystem;

/**
 * Derives a world's key. The model's numbers go in, so that one seed at two temperatures gives independent worlds; its
 * names and colours do not. Nor do pins and fields, so that they change a world only nearby.
 */
public final class Keys {
    private Keys() {}

    /** Returns the key of a seed, below which each replica has its own. */
    static Noise of(SpinSystem system, String method, int radius, long seed) {
        int q = system.spins().count();
        Noise key = with(with(Noise.ROOT, system.lattice().toString()), method)
                .with(radius)
                .with(q);
        if (method.equals(Engines.DYNAMICS.name())) {
            // Without the age and the weights, each age continues the last, and a small change of a weight moves few
            // spins.
            return key.with(seed);
        }
        for (int s = 0; s < q; s++) {
            key = key.with(Double.doubleToLongBits(system.logField(s)));
        }
        for (int direction = 0; direction < system.lattice().directions(); direction += 2) {
            for (int entry = 0; entry < q * q; entry++) {
                key = key.with(Double.doubleToLongBits(system.logInteraction(direction, entry / q, entry % q)));
            }
        }
        for (double log : system.logPatterns().values()) {
            key = key.with(Double.doubleToLongBits(log));
        }
        return key.with(seed);
    }

    /** Returns the key of a replica's noise layers. The model is left out, so that tuning it keeps the continents in place. */
    public static Noise ofNoise(long seed, long replica) {
        return with(Noise.ROOT, "noise").with(seed).with(replica);
    }

    /** Returns the key of the samples behind a replica's estimates, which no replica itself has. */
    public static Noise ofInference(Noise ofSeed, long replica) {
        return with(ofSeed, "inference").with(replica);
    }

    private static Noise with(Noise key, String text) {
        Noise longer = key.with(text.length());
        for (int i = 0; i < text.length(); i++) {
            longer = longer.with(text.charAt(i));
        }
        return longer;
    }
}
