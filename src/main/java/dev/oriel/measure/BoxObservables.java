package dev.oriel.measure;

import java.util.Map;

/**
 * How a finite box of N sites fluctuates as a whole, from one replica to the next. Its magnetisation m is the mean
 * value of its spins or, for the Potts model, (q times the greatest density - 1) / (q - 1).
 *
 * @param replicas the number of replicas behind these figures
 * @param absMagnetisation the mean of |m|
 * @param susceptibility N times the variance of |m|, with no factor of beta
 * @param energy the mean of minus the logarithm of the box's weight, over N; it counts the edges that wrap round or
 *     reach a fixed boundary, and leaves out what field maps and noise add
 * @param specificHeat N times the variance of that energy, which includes beta
 * @param binder 1 - mean(m<sup>4</sup>) / (3 mean(m<sup>2</sup>)<sup>2</sup>)
 * @param absStaggeredMagnetisation the mean size of {@link Measurement#staggeredMagnetisation} or, for more than two
 *     spins, of half the sum over spins of how far their densities on even and odd sites differ
 * @param squaredOverlap the mean square of the overlap of two replicas, (q times the share of sites at which they agree
 *     - 1) / (q - 1); NaN under noise, which gives each replica another field
 * @param overlapBinder the Binder cumulant of that overlap
 * @param structureFactor the mean of |sum over sites of s(x) e<sup>2 pi i k x</sup>|<sup>2</sup> / N at each wave
 *     vector k; s is the spin's value or, for more than two spins, a unit vector to a corner of a simplex
 */
public record BoxObservables(
        long replicas,
        Estimate absMagnetisation,
        Estimate susceptibility,
        Estimate energy,
        Estimate specificHeat,
        Estimate binder,
        Estimate absStaggeredMagnetisation,
        Estimate squaredOverlap,
        Estimate overlapBinder,
        Map<WaveVector, Estimate> structureFactor) {}
