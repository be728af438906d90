package dev.oriel.learn;

import dev.oriel.FiniteSampler;
import dev.oriel.internal.art.Pixels;
import dev.oriel.learn.Rules.Piece;
import dev.oriel.model.Aging;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Motif;
import dev.oriel.run.Progress;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Fits weights to shares, by stochastic approximation. Each round samples a small torus, and moves the log-weight of each family
 * of pieces by its relative shortfall times a step. A step shrinks whenever it overshoots (Kesten's rule).
 *
 * <p>The shares may be impossible, so each weight is also pulled back to its first guess. And when most families overflow
 * because a few cannot grow, they are measured against their median, which keeps their own proportions right.
 */
final class Fitting {
    /** Weights are rounded as a model file shows them. */
    static final MathContext DIGITS = new MathContext(3);

    private static final double PULL = 0.06;
    private static final double SHRINK = 0.6;
    private static final double GROW = 1.1;

    /** Keeps the shortfall of a rare piece, which is mostly noise, small. */
    private static final double FEW = 3;

    /** No weight is further than this from the mean, in its logarithm. */
    private static final double FURTHEST = 40;

    private final Rules rules;
    private final double[] guess;
    private final double[] shares;

    /** The number of each piece's family, which is that of its first piece. */
    private final int[] families;

    private final Map<Pixels, Integer> numbers = new HashMap<>();

    Fitting(Rules rules) {
        this.rules = rules;
        guess = FirstGuess.of(rules);
        List<Piece> pieces = rules.pieces();
        double total = pieces.stream().mapToDouble(Piece::share).sum();
        shares = pieces.stream().mapToDouble(piece -> piece.share() / total).toArray();
        Map<Object, Integer> firsts = new HashMap<>();
        families = IntStream.range(0, pieces.size())
                .map(piece -> firsts.computeIfAbsent(pieces.get(piece).family(), unseen -> piece))
                .toArray();
        IntStream.range(0, pieces.size())
                .forEach(piece -> pieces.get(piece).squares().forEach(square -> numbers.put(square, piece)));
    }

    /** Returns the model with some changes to the first guess. Its weights have a geometric mean of about 1. */
    CustomModel model(double[] changes, Aging aging) {
        double[] logs = new double[guess.length];
        Arrays.setAll(logs, piece -> guess[piece] + changes[families[piece]]);
        double mean = Arrays.stream(logs).filter(Double::isFinite).average().orElse(0);
        return rules.model(Arrays.stream(logs)
                        .map(log -> Double.isFinite(log)
                                ? StrictMath.exp(Math.max(-FURTHEST, Math.min(FURTHEST, log - mean)))
                                : 0)
                        .map(weight -> new BigDecimal(weight).round(DIGITS).doubleValue())
                        .toArray())
                .withAging(aging);
    }

    /** Fits, from some earlier changes on, on a torus of about a side. The aging must name its radius and any start. */
    Outcome run(Aging aging, double[] earlier, int side, int rounds, Progress progress) {
        Motif period = aging.start().orElse(Motif.of(rules.legend().value(0)));
        Box torus = Box.ofSize(IntStream.range(0, 2)
                .mapToLong(axis -> side + Math.floorMod(-side, period.side(axis)))
                .toArray());
        double[] changes = earlier.clone();
        double[] steps = new double[changes.length];
        double[] gaps = new double[changes.length];
        // Patterns start near their mark, and overlap so much that a small step goes far.
        Arrays.fill(steps, rules.side() > 1 ? 0.125 : 0.5);
        double[] seen = new double[shares.length];
        double memory = 0;
        for (int round = 0; round < rounds; round++) {
            CustomModel model = model(changes, aging);
            ByteBuffer spins = FiniteSampler.onBox(model, Lattice.square(), torus, Boundary.PERIODIC)
                    .seed(round)
                    .build()
                    .window(0)
                    .indices();
            int width = (int) torus.size(0);
            int[] pieces = pieces(Pixels.of(width, (int) torus.size(1), (x, y) -> spins.get(y * width + x)));
            double[] found = shares(pieces);
            step(found, pieces.length, changes, steps, gaps);
            if (round >= rounds / 2) {
                double part = 1.0 / (rounds - rounds / 2);
                Arrays.setAll(seen, piece -> seen[piece] + part * found[piece]);
                Motif start = period.map(model.spins()::indexOf);
                memory += aging.start().isEmpty()
                        ? 0
                        : part * memory(pieces(Pixels.of(width, (int) torus.size(1), start::spinAt)), pieces);
            }
            progress.report(round + 1, rounds);
        }
        return new Outcome(aging, listOf(changes), listOf(shares), listOf(seen), memory);
    }

    private static List<Double> listOf(double[] numbers) {
        return Arrays.stream(numbers).boxed().toList();
    }

    static double[] arrayOf(List<Double> numbers) {
        return numbers.stream().mapToDouble(number -> number).toArray();
    }

    private void step(double[] found, int sites, double[] changes, double[] steps, double[] gaps) {
        double[] wanted = byFamily(shares);
        double[] seen = byFamily(found);
        double[] ratios = IntStream.range(0, wanted.length)
                .filter(family -> wanted[family] > 0)
                .mapToDouble(family -> seen[family] / wanted[family])
                .sorted()
                .toArray();
        double scale = Math.max(1, ratios[(ratios.length - 1) / 2]);
        for (int family = 0; family < wanted.length; family++) {
            double gap = (scale * wanted[family] - seen[family])
                    / (Math.max(scale * wanted[family], seen[family]) + FEW / sites);
            steps[family] = Math.min(1, steps[family] * (gap * gaps[family] < 0 ? SHRINK : GROW));
            gaps[family] = gap;
            changes[family] += steps[family] * (gap - PULL * changes[family]);
        }
    }

    /** Returns the piece at each site of a torus. */
    private int[] pieces(Pixels spins) {
        int side = rules.side();
        return Pixels.of(
                        spins.width(),
                        spins.height(),
                        (x, y) -> Objects.requireNonNull(numbers.get(spins.square(x, y, side))))
                .stream()
                .toArray();
    }

    private double[] shares(int[] pieces) {
        double[] found = new double[shares.length];
        Arrays.stream(pieces).forEach(piece -> found[piece] += 1.0 / pieces.length);
        return found;
    }

    private double memory(int[] start, int[] end) {
        double[] chances = shares(end);
        return IntStream.range(0, end.length)
                        .mapToDouble(site -> (start[site] == end[site] ? 1 : 0) - chances[start[site]])
                        .sum()
                / end.length;
    }

    /** Adds up numbers for each piece by family. A family's sum is at its first piece. */
    double[] byFamily(double[] ofPieces) {
        double[] sums = new double[ofPieces.length];
        IntStream.range(0, sums.length).forEach(piece -> sums[families[piece]] += ofPieces[piece]);
        return sums;
    }
}
