package dev.oriel.internal.monotone;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Weights;

/**
 * Tells whether a higher spin at one end of an edge always favours higher spins at the other: that is, whether
 * {@code A[i][k] A[j][l] >= A[i][l] A[j][k]} for all i &lt; j and k &lt; l.
 */
final class SpinOrder {
    /** Two sides that are equal on paper may differ by this share of the logarithms' range, through rounding. */
    private static final double TOLERANCE = 0x1p-46;

    private SpinOrder() {}

    static boolean isKeptBy(Coupling coupling) {
        double tolerance = tolerance(coupling);
        for (int high = 1; high < coupling.spins(); high++) {
            for (int low = 0; low < high; low++) {
                if (!ratioRises(coupling, low, high, tolerance)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns by how much a coupling that passes may still break the order, as a logarithm. */
    static double tolerance(Coupling coupling) {
        return TOLERANCE * (1 + coupling.range());
    }

    private static boolean ratioRises(Coupling coupling, int low, int high, double tolerance) {
        double greatest = Weights.FORBIDDEN;
        for (int far = 0; far < coupling.spins(); far++) {
            // This is NaN, and so passed over, where the far spin allows neither of the two.
            double ratio = coupling.log(high, far) - coupling.log(low, far);
            if (ratio < greatest - tolerance) {
                return false;
            }
            greatest = ratio > greatest ? ratio : greatest;
        }
        return true;
    }
}
