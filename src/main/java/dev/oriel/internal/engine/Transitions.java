package dev.oriel.internal.engine;

import dev.oriel.space.Lattice;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/**
 * Where the well-known models stop having a unique measure: closed forms on the planar lattices, and numerical estimates
 * elsewhere. The {@code auto} rule reads the Ising values, so they are part of the world format.
 */
public final class Transitions {
    private Transitions() {}

    /** Returns the critical coupling of the Potts ferromagnet, which for q = 2 is twice the Ising model's beta. */
    public static OptionalDouble potts(Lattice lattice, int q) {
        return known(
                switch (lattice) {
                    case Z1 -> Double.POSITIVE_INFINITY;
                    case Z2 -> StrictMath.log1p(Math.sqrt(q));
                    case TRIANGULAR -> StrictMath.log1p(root(v -> v * v * (v + 3) - q));
                    case HONEYCOMB -> StrictMath.log1p(root(v -> v * (v * v - 3 * q) - q * q));
                    case KING -> q == 2 ? 0.380386 : Double.NaN;
                    case Z3 -> q == 2 ? 0.443309 : q == 3 ? 0.550565 : Double.NaN;
                    case Z4 -> q == 2 ? 0.299389 : Double.NaN;
                    case Z5 -> q == 2 ? 0.227830 : Double.NaN;
                    case Z6 -> q == 2 ? 0.184596 : Double.NaN;
                    case Z7 -> q == 2 ? 0.155417 : Double.NaN;
                    case Z8 -> q == 2 ? 0.134311 : Double.NaN;
                });
    }

    /** Returns the critical activity of the hard-core model. */
    public static OptionalDouble hardCore(Lattice lattice) {
        return known(
                switch (lattice) {
                    case Z2 -> 3.7962;
                    case Z3 -> 1.0556;
                    case HONEYCOMB -> 7.88;
                    case TRIANGULAR -> (11 + 5 * Math.sqrt(5)) / 2;
                    default -> Double.NaN;
                });
    }

    private static OptionalDouble known(double value) {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /** Returns the one positive root of a function that is negative before it. */
    private static double root(DoubleUnaryOperator function) {
        double low = 0;
        for (double step = 16; step > 1e-13; step /= 2) {
            low += function.applyAsDouble(low + step) < 0 ? step : 0;
        }
        return low;
    }
}
