package dev.oriel.internal.bounds;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import java.util.Optional;

/**
 * Lower bounds for a two-spin block that is monotone: its sites can be given signs so that attractive edges join equal
 * signs and repulsive edges opposite ones. Then each boundary edge has a spin that pushes the centre towards 1 and a
 * spin that pushes it towards 0, and two boundaries bound all the others.
 */
final class Extremes {
    private Extremes() {}

    /** Returns the bounds, if the block is monotone. */
    static Optional<double[]> lower(Block block, byte[] pattern) {
        Ball ball = block.ball();
        int[] sign = new int[block.inside().length];
        sign[0] = 1;
        for (int i = 0; i < sign.length; i++) {
            int[] neighbours = ball.neighbours(block.inside()[i]);
            for (int which = 0; which < neighbours.length; which++) {
                Coupling edge = ball.couplings(block.inside()[i])[which];
                int other = block.position(neighbours[which]);
                if (other >= 0 && sign[other] == -across(sign[i], edge)) {
                    return Optional.empty();
                }
                if (other >= 0) {
                    sign[other] = across(sign[i], edge);
                }
            }
        }
        Elimination elimination = new Elimination(block);
        double[] lower = new double[2];
        for (int spin = 0; spin < 2; spin++) {
            int against = 1 - 2 * spin;
            double probability = elimination
                    .marginal((position, site, edge) -> {
                        long possible = ball.possible(site, pattern);
                        return SpinSets.isDecided(possible)
                                ? SpinSets.first(possible)
                                : (1 + against * across(sign[position], edge)) / 2;
                    })[spin];
            lower[spin] = Double.isNaN(probability) ? 0 : probability;
        }
        return Optional.of(lower);
    }

    private static int across(int sign, Coupling edge) {
        return edge.isAttractive() ? sign : -sign;
    }
}
