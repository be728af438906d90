package dev.oriel.measure;

import dev.oriel.Series;
import dev.oriel.Window;
import dev.oriel.model.Spins;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import java.util.List;
import java.util.Optional;

/**
 * Observables of a series, with standard errors that respect spatial correlation. Only pairs within the box count.
 *
 * @param spins the spins, whose indices order the densities
 * @param sites the sites measured, over all replicas
 * @param errorsFrom how the errors were found, in words
 * @param densities the share of sites that hold each spin
 * @param meanSpin the mean value of a spin: the magnetisation, for Ising
 * @param staggeredMagnetisation half of the mean value on even sites less that on odd ones, by the sum of the coordinates
 * @param energy minus the logarithm of the model's weight, per site; the coupling is included, maps and noise are not
 * @param equalNeighbours the share of edges whose ends hold the same spin
 * @param correlations the connected correlation at distances 1, 2, ... along the axes: for two spins the covariance of
 *     their values, and for more the chance that two sites are equal, less that chance far apart
 * @param correlationLength the distance over which the correlation falls by e, allowing for the Ornstein-Zernike power;
 *     NaN in a finite box that is too small to show it, and past a ferromagnet's transition in the plane
 * @param finite how the box fluctuates as a whole, if it is a finite system
 */
public record Measurement(
        Spins spins,
        long sites,
        String errorsFrom,
        List<Estimate> densities,
        Estimate meanSpin,
        Estimate staggeredMagnetisation,
        Estimate energy,
        Estimate equalNeighbours,
        List<Estimate> correlations,
        Estimate correlationLength,
        Optional<BoxObservables> finite) {
    /** The greatest distance that can be asked for. */
    public static final int MAX_DISTANCE = 256;

    /** The greatest distance for correlations, unless another is asked for. */
    public static final int USUAL_DISTANCE = 16;

    /** Samples and measures a series, with correlations up to distance 16. */
    public static Measurement of(Series series) {
        return of(series, USUAL_DISTANCE, Progress.NONE);
    }

    /**
     * Samples and measures a series of any size, reporting progress in sites.
     *
     * <p>Errors come from 32 or more independent groups. Those are the replicas if there are enough, or else blocks of
     * the box if they are far wider than the correlation length. Failing both, further replicas are sampled, only to
     * calibrate the errors.
     *
     * @param distances the greatest distance for correlations; at most half the box's longest side is used
     */
    public static Measurement of(Series series, int distances, Progress progress) {
        return of(series, distances, List.of(), progress);
    }

    /** Also names the wave vectors of a finite box's structure factor. If there are none, a few usual ones are taken. */
    public static Measurement of(Series series, int distances, List<WaveVector> waves, Progress progress) {
        return new Survey(Ensemble.of(series), distances, waves, progress).measure();
    }

    /**
     * Measures one window, such as {@link Window#of} makes of your own array. Errors come from its blocks, and are NaN
     * if it is too small for that.
     */
    public static Measurement of(Window window) {
        return of(Series.of(window));
    }

    /**
     * Measures independent windows of one box of a larger system. Errors come from their blocks, if the windows are
     * few and wide, or else from their scatter.
     */
    public static Measurement of(List<Window> windows, int distances) {
        return new Survey(Ensemble.of(List.copyOf(windows), Optional.empty()), distances, List.of(), Progress.NONE)
                .measure();
    }

    /** Measures independent samples of a whole finite box with this boundary; see {@link #of(List, int)}. */
    public static Measurement of(List<Window> samples, Boundary boundary, int distances) {
        return of(samples, boundary, distances, List.of());
    }

    /** Also names the wave vectors of the structure factor. */
    public static Measurement of(List<Window> samples, Boundary boundary, int distances, List<WaveVector> waves) {
        return new Survey(Ensemble.of(List.copyOf(samples), Optional.of(boundary)), distances, waves, Progress.NONE)
                .measure();
    }
}
