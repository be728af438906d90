package dev.oriel.internal.chunk;

import dev.oriel.internal.noise.Noise;
import java.util.function.UnaryOperator;

/** Draws exact samples of a finite system, however long that takes. Safe to share between threads. */
public interface Draw extends Pilot {
    /** Returns the spins' indices in the sample that this noise determines. */
    byte[] sample(Noise noise);

    /** Returns this with a further step after each sample, which leaves {@code share} vertices for each site. */
    default Draw then(UnaryOperator<byte[]> step, double share) {
        Draw first = this;
        return new Draw() {
            @Override
            public byte[] sample(Noise noise) {
                return step.apply(first.sample(noise));
            }

            @Override
            public Cost pilot(double patience) {
                return first.pilot(patience).times(share);
            }
        };
    }
}
