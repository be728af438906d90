package dev.oriel.internal.util;

import java.util.concurrent.CancellationException;

/** How long calls honour interruption: they throw {@link CancellationException} and leave the thread's flag set. */
public final class Interrupts {
    private Interrupts() {}

    /** Throws if the current thread has been interrupted. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }
}
