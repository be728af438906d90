package dev.oriel.internal.monotone;

import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;

/** The weights of the spins at each vertex, with pins, maps and noise, scaled so that a vertex's greatest is 1. */
final class SiteWeights {
    final int q;

    /** A vertex's weights start at its number times this, which is 0 if all vertices have the same. */
    final int stride;

    /** These may have underflowed. A narrow row of {@link Products} may read past the last, into padding. */
    final double[] plain;

    final double[] log;

    /** Takes over an array of log-weights, by vertex and then by spin. One vertex's stand for all. */
    SiteWeights(int q, double[] logWeights) {
        this.q = q;
        boolean uniform = Arrays.equals(logWeights, 0, logWeights.length - q, logWeights, q, logWeights.length);
        stride = uniform ? 0 : q;
        log = uniform ? Arrays.copyOf(logWeights, q) : logWeights;
        plain = new double[log.length + Products.NARROW];
        for (int first = 0; first < log.length; first += q) {
            scale(log, first, q);
            for (int i = first; i < first + q; i++) {
                plain[i] = log[i] == 0 ? 1 : first > 0 && log[i] == log[i - q] ? plain[i - q] : StrictMath.exp(log[i]);
            }
        }
    }

    /** Shifts some logarithms so that the greatest is 0. */
    static void scale(double[] log, int first, int count) {
        double top = -Double.MAX_VALUE;
        for (int i = first; i < first + count; i++) {
            top = log[i] > top ? log[i] : top;
        }
        for (int i = first; i < first + count; i++) {
            log[i] -= top;
        }
    }

    Weights at(int vertex) {
        return Weights.of(q, s -> log[vertex * stride + s]);
    }

    /** Tells whether every second vertex, for so many from the first, has the same weights. */
    boolean areLevel(int first, int count) {
        boolean level = true;
        for (int vertex = first + 2; level && stride > 0 && vertex < first + 2 * count; vertex += 2) {
            level = Arrays.equals(log, first * q, first * q + q, log, vertex * q, vertex * q + q);
        }
        return level;
    }

    /** Returns the set of spins that a vertex may take. */
    long allowed(int vertex) {
        long spins = SpinSets.all(q);
        for (int s = 0; s < q; s++) {
            if (log[vertex * stride + s] == Weights.FORBIDDEN) {
                spins ^= 1L << s;
            }
        }
        return spins;
    }
}
