package dev.oriel.app.viewer;

import dev.oriel.model.CustomModel;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Lattice;

/** Where the map starts each model: strong enough to show its character, and well within reach on each lattice. */
final class Starts {
    private Starts() {}

    static Model model(Family family, Lattice lattice) {
        return switch (family) {
            case ISING -> Models.ising(on(lattice, 0.4, 0.25, 0.6, 0.17, 0.16));
            case AUTOLOGISTIC ->
                Models.autologistic(on(lattice, -2.2, -2.2, -2.6, -2.2, -1.6), on(lattice, 1.2, 0.8, 1.9, 0.6, 0.6));
            case POTTS -> Models.potts(5, on(lattice, 1, 0.65, 1.5, 0.45, 0.35));
            case HARD_CORE -> Models.hardCore(on(lattice, 2.5, 0.6, 4, 0.4, 0.7));
            case COLOURING -> Models.colouring((int) on(lattice, 6, 16, 5, 24, 12));
            case MONOMER_DIMER -> Models.monomerDimer(on(lattice, 0.7, 0.3, 1.2, 0.17, 0.3));
        };
    }

    /** Returns the zoom at which a model's pattern, or its art, is plain to see. */
    static int zoom(Selection choice) {
        Model model = choice.start();
        if (choice.entry().art().isPresent()) {
            return Math.max(2, zoom(2 * choice.entry().art().get().tileSize() - 1));
        }
        if (model instanceof CustomModel custom) {
            return !custom.patterns().isEmpty() ? 3 : model.noise().isEmpty() ? 2 : 1;
        }
        return model.is(Family.MONOMER_DIMER) ? 4 : model.is(Family.COLOURING) || model.is(Family.HARD_CORE) ? 3 : 1;
    }

    /** Returns the nearest zoom at which a site has at most so many pixels a side. */
    static int zoom(int pixels) {
        return Math.min(Pace.NEAREST_ZOOM, Integer.numberOfTrailingZeros(Integer.highestOneBit(pixels)));
    }

    private static double on(
            Lattice lattice, double square, double triangular, double honeycomb, double king, double cubic) {
        return switch (lattice) {
            case TRIANGULAR -> triangular;
            case HONEYCOMB -> honeycomb;
            case KING -> king;
            case Z3 -> cubic;
            default -> square;
        };
    }
}
