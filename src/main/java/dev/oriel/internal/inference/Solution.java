package dev.oriel.internal.inference;

import dev.oriel.measure.Estimate;

/** One way to log Z and the entropy: of a whole finite system, or of a site of an infinite one. Serves one thread. */
public interface Solution {
    /** Says in words how it is found. */
    String how();

    Estimate logZ();

    Estimate entropy();

    default boolean isExact() {
        return false;
    }

    /** The same for a finite system, which also has a law for each site. */
    interface Finite extends Solution {
        FiniteSystem system();

        /** Returns each site's law, as good as so many exact samples would give. */
        Frequencies marginals(long samples);

        /** Returns a rough time for an exact sample, which is 0 if none is needed. */
        double nanosPerSample();
    }
}
