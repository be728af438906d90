package dev.oriel.learn;

import dev.oriel.internal.art.Pixels;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Motif;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What every kind of input comes down to: some pieces, which of them fit side by side, and the share of the world that each
 * should have. The pieces are all single spins, or all patterns.
 *
 * @param noun what users call a piece
 * @param periodic an example that is a legal start, by spins' indices, if there is one
 * @param notes what the user should know of how the input was read
 */
record Rules(Legend legend, String noun, List<Piece> pieces, Fit fit, Optional<Pixels> periodic, List<String> notes) {
    private static final List<String> SIDES = List.of("to the right of", "to the left of", "below", "above");

    /**
     * A tile or a pattern.
     *
     * @param share how often it should appear, against the others; 0 leaves it out
     * @param family equal for the turns and mirror images of one piece, whose weights are fitted together
     * @param symmetric whether it looks the same when turned a quarter
     * @param squares each square of spins' indices that shows it at its first site
     */
    record Piece(String name, double share, Object family, boolean symmetric, List<Pixels> squares) {
        Piece withShare(double other) {
            return new Piece(name, other, family, symmetric, squares);
        }
    }

    /** Tells whether the second of two pieces, by their numbers, may follow the first along an axis. */
    @FunctionalInterface
    interface Fit {
        boolean test(int axis, int first, int second);

        /** Returns the fit of pictures that must agree where they overlap, when one lies so many cells past the other. */
        static Fit ofOverlaps(List<Pixels> pictures, int step) {
            int side = pictures.get(0).width();
            Map<Pixels, Integer> numbers = new HashMap<>();
            int[][] rims = new int[4][pictures.size()];
            for (int direction = 0; direction < 4; direction++) {
                int shift = direction % 2 == 0 ? step : 0;
                boolean across = direction < 2;
                Arrays.setAll(
                        rims[direction],
                        piece -> numbers.computeIfAbsent(
                                Pixels.of(
                                        side - step,
                                        side,
                                        (x, y) -> across
                                                ? pictures.get(piece).at(x + shift, y)
                                                : pictures.get(piece).at(y, x + shift)),
                                rim -> numbers.size()));
            }
            return (axis, first, second) -> rims[2 * axis][first] == rims[2 * axis + 1][second];
        }
    }

    /** Returns the number of cells along a piece's side. */
    int side() {
        return pieces.stream()
                .flatMap(piece -> piece.squares().stream())
                .findFirst()
                .orElseThrow()
                .width();
    }

    /**
     * Returns these rules with no share for the pieces that can never appear, since on some side nothing fits that can. It adds
     * the reason for each to a list, and throws {@link InvalidInputException} if none is left.
     */
    Rules pruned(List<String> reasons) {
        List<Piece> left = new ArrayList<>(pieces);
        // The first piece that may still fit on each side. It only moves on, so all rounds together try each pair once.
        int[][] beside = new int[pieces.size()][SIDES.size()];
        for (int before = -1; before < reasons.size(); ) {
            before = reasons.size();
            List<Piece> last = List.copyOf(left);
            for (int piece = 0; piece < pieces.size(); piece++) {
                for (int side = 0; side < SIDES.size() && left.get(piece).share() > 0; side++) {
                    int other = beside[piece][side];
                    while (other < pieces.size()
                            && !(fits(piece, side, other) && last.get(other).share() > 0)) {
                        other++;
                    }
                    beside[piece][side] = other;
                    if (other == pieces.size()) {
                        left.set(piece, pieces.get(piece).withShare(0));
                        reasons.add((before == 0 ? "nothing can" : "nothing that is left can") + " lie "
                                + SIDES.get(side) + " " + pieces.get(piece).name());
                    }
                }
            }
        }
        if (left.stream().allMatch(piece -> piece.share() == 0)) {
            throw new InvalidInputException("these " + noun + "s cannot fill the plane: "
                    + (reasons.isEmpty() ? "each has the weight 0" : reasons.get(0)));
        }
        return new Rules(legend, noun, left, fit, periodic, notes);
    }

    private boolean fits(int piece, int side, int other) {
        return side % 2 == 0 ? fit.test(side / 2, piece, other) : fit.test(side / 2, other, piece);
    }

    /** Returns the model that gives each piece a weight. */
    CustomModel model(double[] weights) {
        CustomModel.Builder model = legend.builder();
        if (side() == 1) {
            return model.field(weights)
                    .interaction(0, matrix(0))
                    .interaction(1, matrix(1))
                    .build();
        }
        for (int piece = 0; piece < pieces.size(); piece++) {
            for (Pixels square : weights[piece] > 0 ? pieces.get(piece).squares() : List.<Pixels>of()) {
                model.pattern(motif(square), weights[piece]);
            }
        }
        return model.build();
    }

    /** Returns a picture of spins' indices as one of their values. */
    Motif motif(Pixels indices) {
        return new Motif(
                Box.ofSize(indices.width(), indices.height()),
                indices.stream().map(legend::value).boxed().toList());
    }

    private double[][] matrix(int axis) {
        return IntStream.range(0, pieces.size())
                .mapToObj(first -> IntStream.range(0, pieces.size())
                        .mapToDouble(second -> fit.test(axis, first, second) ? 1 : 0)
                        .toArray())
                .toArray(double[][]::new);
    }

    /** Returns the square of a piece that is a single spin. */
    static List<Pixels> spin(int index) {
        return List.of(Pixels.of(1, 1, (x, y) -> index));
    }
}
