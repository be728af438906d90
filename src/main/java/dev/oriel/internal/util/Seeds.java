package dev.oriel.internal.util;

import dev.oriel.run.InvalidInputException;
import java.math.BigInteger;

/** Reads seeds as users write them. */
public final class Seeds {
    private Seeds() {}

    /** Reads a 64-bit integer, signed or unsigned; a refusal names the option that gave it. */
    public static long parse(String option, String text) {
        BigInteger seed = text.matches("[+-]?\\d{1,20}") ? new BigInteger(text) : null;
        if (seed == null || seed.bitLength() > (seed.signum() < 0 ? 63 : 64)) {
            throw new InvalidInputException(option + " takes a 64-bit integer, so not '" + text + "'");
        }
        return seed.longValue();
    }
}
