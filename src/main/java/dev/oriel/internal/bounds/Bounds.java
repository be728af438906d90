package dev.oriel.internal.bounds;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.oriel.internal.system.SpinSets;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Certified lower bounds on the probability of each spin at a ball's centre, given the spins that a pattern shows and
 * whatever the free sites of the sphere hold. Once the pattern covers the boundary, they are the exact probabilities.
 *
 * <p>It takes the first of these that applies: {@link RatioBounds} at radius 1; two {@link Extremes}; the least over
 * all boundaries, where the sphere is small; {@link RatioBounds} at radius 2. That choice is part of the world format.
 * Results are memoised by pattern, up to renaming where all spins are alike. Safe to share between threads.
 */
public final class Bounds {
    private static final int MEMO_BYTES = 40 << 20;
    private static final int MAX_BOUNDARIES = 1 << 13;

    /** Up to renaming, a sphere of eight has at most 4,140 boundaries. With more spins, ratio bounds are good enough. */
    private static final int MAX_SPHERE_IF_ALIKE = 8;

    private static final int MAX_SPINS_IF_ALIKE = 15;

    private final Cache<Question, double[]> memo = Caffeine.newBuilder()
            .maximumWeight(MEMO_BYTES)
            .weigher((Question question, double[] lower) -> 128 + 8 * (question.pattern.length + lower.length))
            .executor(Runnable::run)
            .build();

    /** Returns the bounds at radius 1, where the sphere is the centre's neighbours. */
    public static double[] atRadiusOne(Ball ball, byte[] pattern) {
        return RatioBounds.lower(ball, pattern, false);
    }

    /** Returns the bounds for the sphere of a radius, at most the ball's own. The caller does not change them. */
    public double[] lower(Ball ball, int radius, byte[] pattern) {
        Block block = new Block(ball, radius, pattern);
        if (block.inside().length == 1) {
            return atRadiusOne(ball, pattern);
        }
        boolean alike = ball.spins() > 2 && ball.treatsSpinsAlike();
        return recall(block, radius, pattern, alike);
    }

    private double[] recall(Block block, int radius, byte[] pattern, boolean alike) {
        int q = block.ball().spins();
        byte[] names = new byte[q];
        Arrays.fill(names, Ball.FREE);
        byte[] canonical = block.ball().freePattern();
        int used = 0;
        for (int site : block.boundary()) {
            int spin = pattern[site];
            if (spin != Ball.FREE && alike && names[spin] == Ball.FREE) {
                names[spin] = (byte) used++;
            }
            canonical[site] = spin != Ball.FREE && alike ? names[spin] : pattern[site];
        }
        Question question = new Question(block.ball(), radius, canonical);
        double[] lower = memo.getIfPresent(question);
        if (lower == null) {
            lower = compute(block, radius, canonical, alike, used);
            memo.put(question, lower);
        }
        if (!alike) {
            return lower;
        }
        double[] renamed = new double[q];
        for (int s = 0; s < q; s++) {
            renamed[s] = lower[names[s] == Ball.FREE ? used : names[s]];
        }
        return renamed;
    }

    private double[] compute(Block block, int radius, byte[] pattern, boolean alike, int used) {
        int free = block.firstFree(pattern);
        if (free < 0) {
            return new Elimination(block).marginal((position, site, edge) -> pattern[site]);
        }
        Ball ball = block.ball();
        Optional<double[]> extremes = ball.spins() == 2 ? Extremes.lower(block, pattern) : Optional.empty();
        if (extremes.isPresent()) {
            return extremes.get();
        }
        if (!hasSmallSphere(ball, radius, alike)) {
            return RatioBounds.lower(ball, pattern, true);
        }
        // If spins are alike, the first unused one speaks for all the unused.
        long tried = ball.weights(free).allowed() & (alike ? SpinSets.all(Math.min(used + 1, ball.spins())) : -1);
        double[] least = new double[ball.spins()];
        Arrays.fill(least, Double.NaN);
        for (; tried != 0; tried = SpinSets.rest(tried)) {
            byte[] filled = pattern.clone();
            filled[free] = (byte) SpinSets.first(tried);
            double[] lower = recall(block, radius, filled, alike);
            for (int s = 0; s < least.length; s++) {
                int slot = alike ? Math.min(s, used) : s;
                least[slot] = Double.isNaN(least[slot]) || lower[s] < least[slot] ? lower[s] : least[slot];
            }
        }
        return least;
    }

    private static boolean hasSmallSphere(Ball ball, int radius, boolean alike) {
        int sphere = 0;
        double boundaries = 1;
        for (int site = 0; site < ball.size(); site++) {
            sphere += ball.distance(site) == radius ? 1 : 0;
            boundaries *= ball.distance(site) == radius ? ball.spins() : 1;
        }
        return boundaries <= MAX_BOUNDARIES
                || (alike && sphere <= MAX_SPHERE_IF_ALIKE && ball.spins() <= MAX_SPINS_IF_ALIKE);
    }

    private static final class Question {
        private final Ball ball;
        private final int radius;
        private final byte[] pattern;

        Question(Ball ball, int radius, byte[] pattern) {
            this.ball = ball;
            this.radius = radius;
            this.pattern = pattern;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Question question
                    && radius == question.radius
                    && Arrays.equals(pattern, question.pattern)
                    && ball.equals(question.ball);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * ball.hashCode() + radius) + Arrays.hashCode(pattern);
        }
    }
}
