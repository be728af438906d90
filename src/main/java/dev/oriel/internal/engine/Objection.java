package dev.oriel.internal.engine;

import java.util.Optional;

/** A method cannot take a problem of this kind, or at this radius. The message is what follows "the method so-and-so". */
public final class Objection extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Objection(String why) {
        super(why, null, false, false);
    }

    /** Throws an objection unless a condition holds. */
    public static void unless(boolean holds, String why) {
        if (!holds) {
            throw new Objection(why);
        }
    }

    /** Throws an objection, if there is one. */
    public static void raise(Optional<String> why) {
        unless(why.isEmpty(), why.orElse(""));
    }
}
