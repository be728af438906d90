package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;

/** Checks the numbers of which models are made. It turns -0 into 0, so that equal models have equal specs. */
final class Ranges {
    private Ranges() {}

    /** Returns a number that lies in a range, or throws {@link InvalidInputException}. */
    static double check(String what, double value, double least, double greatest) {
        if (!(value >= least && value <= greatest)) {
            throw new InvalidInputException(
                    what + " must be from " + plain(least) + " to " + plain(greatest) + ", not " + plain(value));
        }
        return value + 0.0;
    }

    /** Throws {@link InvalidInputException} unless a list has one item for each spin. */
    static void checkLength(String place, int length, String unit, int spins) {
        if (length != spins) {
            throw new InvalidInputException(
                    place + " has " + length + " " + unit + ", but the model has " + spins + " spins");
        }
    }

    /** Throws {@link InvalidInputException} unless a list holds a plain weight for each spin. */
    static void checkWeights(String place, List<Double> weights, int spins) {
        checkLength(place, weights.size(), "entries", spins);
        for (int s = 0; s < spins; s++) {
            if (!Double.isFinite(weights.get(s)) || weights.get(s) < 0) {
                throw new InvalidInputException(place + " entry " + (s + 1) + " is " + weights.get(s)
                        + ", but a weight must be finite and not negative");
            }
        }
    }

    static List<Double> listOf(double[] numbers) {
        return Arrays.stream(numbers).mapToObj(number -> number + 0.0).toList();
    }

    /** Returns a number as people write it, so that a whole one has no decimal point. */
    static String plain(double value) {
        boolean whole = Math.abs(value) < 1e15 && value == Math.rint(value);
        return whole ? Long.toString((long) value) : Double.toString(value);
    }
}
