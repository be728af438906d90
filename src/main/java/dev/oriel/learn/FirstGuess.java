package dev.oriel.learn;

import dev.oriel.internal.art.Pixels;
import dev.oriel.learn.Rules.Piece;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The log-weights from which a fit starts.
 *
 * <p>Shares make poor weights, since overlapping patterns count each cell many times over, and the commonest takes all. For
 * patterns this is Kikuchi's approximation ("A Theory of Cooperative Phenomena"): a pattern's share, divided by those of its
 * overlaps with its neighbours, and multiplied by those of the overlaps' own overlaps. Single tiles start level, but for
 * their shares within a family.
 */
final class FirstGuess {
    /** What a pattern shares with others: it is narrower by so many columns and rows, and starts at an offset. */
    private record Overlap(int narrower, int lower, int left, int top) {
        Pixels of(Pixels square) {
            return Pixels.of(
                    square.width() - narrower, square.height() - lower, (x, y) -> square.at(x + left, y + top));
        }

        /** Returns one over the number of overlaps of this shape, with the sign that inclusion and exclusion give it. */
        double power() {
            return narrower == lower ? 0.25 : -0.5;
        }
    }

    private static final List<Overlap> OVERLAPS = List.of(
            new Overlap(1, 0, 0, 0),
            new Overlap(1, 0, 1, 0),
            new Overlap(0, 1, 0, 0),
            new Overlap(0, 1, 0, 1),
            new Overlap(1, 1, 0, 0),
            new Overlap(1, 1, 1, 0),
            new Overlap(1, 1, 0, 1),
            new Overlap(1, 1, 1, 1));

    private FirstGuess() {}

    /** Returns a log-weight for each piece, which is minus infinity for those that have no share. */
    static double[] of(Rules rules) {
        if (rules.side() == 1) {
            Map<Object, Double> greatest = new HashMap<>();
            rules.pieces()
                    .forEach(piece ->
                            greatest.merge(piece.family(), Math.max(piece.share(), Double.MIN_NORMAL), Math::max));
            return rules.pieces().stream()
                    .mapToDouble(piece -> StrictMath.log(piece.share() / greatest.getOrDefault(piece.family(), 1.0)))
                    .toArray();
        }
        Map<Pixels, Double> shares = new HashMap<>();
        for (Piece piece : rules.pieces()) {
            piece.squares()
                    .forEach(square -> OVERLAPS.forEach(overlap -> shares.merge(
                            overlap.of(square),
                            Math.abs(overlap.power())
                                    * piece.share()
                                    / piece.squares().size(),
                            Double::sum)));
        }
        return rules.pieces().stream()
                .mapToDouble(piece -> piece.share() == 0
                        ? Double.NEGATIVE_INFINITY
                        : piece.squares().stream()
                                .mapToDouble(square -> StrictMath.log(
                                                piece.share() / piece.squares().size())
                                        + OVERLAPS.stream()
                                                .mapToDouble(overlap -> overlap.power()
                                                        * StrictMath.log(shares.getOrDefault(overlap.of(square), 1.0)))
                                                .sum())
                                .average()
                                .orElse(Double.NEGATIVE_INFINITY))
                .toArray();
    }
}
