package dev.oriel.measure;

/**
 * A measured number. A part is NaN where the sample cannot give it.
 *
 * @param value the estimate
 * @param error its standard error: the truth lies within one of these about two times in three
 */
public record Estimate(double value, double error) {}
