package dev.oriel.internal.engine;

import dev.oriel.space.Lattice;
import java.util.Arrays;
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
                    case TRIANGULAR -> StrictMath.log1p(root(v -> triangular(q, v, v, v)));
                    case HONEYCOMB -> StrictMath.log1p(root(v -> honeycomb(q, v, v)));
                    case KING -> q == 2 ? 0.380386 : Double.NaN;
                    case Z3 -> q == 2 ? 0.443309 : q == 3 ? 0.550565 : Double.NaN;
                    case Z4 -> q == 2 ? 0.299389 : Double.NaN;
                    case Z5 -> q == 2 ? 0.227830 : Double.NaN;
                    case Z6 -> q == 2 ? 0.184596 : Double.NaN;
                    case Z7 -> q == 2 ? 0.155417 : Double.NaN;
                    case Z8 -> q == 2 ? 0.134311 : Double.NaN;
                });
    }

    /**
     * Returns a ferromagnet's couplings, one for each forward direction, as a multiple of the critical ones in the same
     * proportions: above 1 it is ordered. With the couplings that are 0 left out, the lattice may be one that is solved.
     */
    static OptionalDouble criticalShare(Lattice lattice, int q, double[] couplings) {
        double[] used =
                Arrays.stream(couplings).filter(coupling -> coupling > 0).toArray();
        if (used.length < 2) {
            return OptionalDouble.of(0);
        }
        double greatest = Arrays.stream(used).max().orElseThrow();
        if (Arrays.stream(couplings).allMatch(coupling -> coupling == greatest)) {
            return potts(lattice, q).stream()
                    .map(critical -> greatest / critical)
                    .findFirst();
        }
        boolean hasTriangles = lattice.dimension() == 2 && couplings[0] > 0 && couplings[1] > 0;
        if (used.length > (hasTriangles ? 3 : 2)) {
            return OptionalDouble.empty();
        }
        double[] lines = Arrays.copyOf(used, 3);
        double critical = root(strongest -> {
            double[] v = Arrays.stream(lines)
                    .map(coupling -> StrictMath.expm1(strongest * coupling / greatest))
                    .toArray();
            return lattice == Lattice.HONEYCOMB ? honeycomb(q, v[0], v[1]) : triangular(q, v[0], v[1], v[2]);
        });
        return OptionalDouble.of(greatest / critical);
    }

    /** Is 0 at the transition, given exp(coupling) - 1 along each direction. If one is 0, this is the square lattice. */
    private static double triangular(int q, double first, double second, double third) {
        return first * second * third + first * second + second * third + third * first - q;
    }

    /** The same for the honeycomb, where a site has two edges along x and one along y. */
    private static double honeycomb(int q, double alongX, double alongY) {
        return alongX * alongX * alongY - q * (2 * alongX + alongY) - q * q;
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
        for (double step = 64; step > 1e-13; step /= 2) {
            low += function.applyAsDouble(low + step) < 0 ? step : 0;
        }
        return low;
    }
}
