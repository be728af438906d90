package dev.oriel.internal.chunk;

import dev.oriel.internal.noise.Noise;

/** Draws exact samples of a finite system, however long that takes. Safe to share between threads. */
public interface Draw {
    /** Returns the spins' indices in the sample that this noise determines. */
    byte[] sample(Noise noise);
}
