package dev.oriel.measure;

import dev.oriel.Series;
import dev.oriel.SpinField;
import dev.oriel.Window;
import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Parallel;
import dev.oriel.model.Model;
import dev.oriel.model.NoiseLayer;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import java.util.List;
import java.util.Optional;

/**
 * The independent replicas of one box that are to be measured.
 *
 * @param boundary the boundary, if the box is a finite system and not a window onto a larger one
 * @param uniform whether the law may be taken to be the same all over the box, so that its blocks can stand for replicas
 * @param endless whether there are replicas past the count
 */
record Ensemble(
        Box box,
        long count,
        int threads,
        Replicas replicas,
        Optional<Boundary> boundary,
        boolean uniform,
        boolean endless) {
    interface Replicas {
        SpinField get(long number, int threads);
    }

    static Ensemble of(Series series) {
        if (!series.hasOtherReplicas()) {
            return of(List.of(series.replica(0, 1).window(series.box())), series.boundary());
        }
        boolean uniform = !series.isFinite()
                && series.origin().filter(Ensemble::isUniform).isPresent();
        return new Ensemble(
                series.box(), series.count(), series.threads(), series::replica, series.boundary(), uniform, true);
    }

    static Ensemble of(List<Window> windows, Optional<Boundary> boundary) {
        if (windows.isEmpty()) {
            throw new InvalidInputException("there are no windows to measure");
        }
        Window first = windows.get(0);
        for (Window window : windows) {
            if (!window.box().equals(first.box())
                    || window.lattice() != first.lattice()
                    || !window.model().equals(first.model())) {
                throw new InvalidInputException("windows that are measured together need one model, lattice and box");
            }
        }
        return new Ensemble(
                first.box(),
                windows.size(),
                Parallel.allCores(),
                (number, threads) -> windows.get((int) number),
                boundary.map(given -> given.on(first.lattice())),
                isUniform(first.model())
                        && first.origin().map(Ensemble::isUniform).orElse(true),
                false);
    }

    private static boolean isUniform(WorldSpec spec) {
        return spec.pins().count() == 0 && spec.fieldMap().isEmpty() && isUniform(spec.model());
    }

    /** Smooth noise ties blocks together over distances far beyond the spins' own correlation length. */
    private static boolean isUniform(Model model) {
        return model.noise().stream().allMatch(layer -> layer.kind() == NoiseLayer.Kind.WHITE);
    }
}
