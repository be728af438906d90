package dev.oriel.measure;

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
 */
public record BoxObservables(
        long replicas,
        Estimate absMagnetisation,
        Estimate susceptibility,
        Estimate energy,
        Estimate specificHeat,
        Estimate binder) {}
