package dev.oriel.internal.gibbs;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.bounds.Block;
import dev.oriel.internal.bounds.Bounds;
import dev.oriel.internal.bounds.Elimination;
import java.util.function.IntConsumer;
import org.apache.commons.rng.UniformRandomProvider;

/** The {@link Step} for any spins and any radius, by elimination on a ball. It defines the samples of {@code gibbs}. */
final class BallStep implements Step {
    static final int MAX_COST = 1 << 16;

    private final Bounds bounds;
    private final byte[] spins;
    private final Ball.Located located;
    private final Ball ball;
    private final byte[] revealed;
    private final byte[] surrounded;
    private final Block block;
    private final Elimination law;

    private BallStep(Ball.Located located, Bounds bounds, byte[] spins, boolean[] inRepair) {
        this.located = located;
        this.bounds = bounds;
        this.spins = spins;
        ball = located.ball();
        revealed = ball.freePattern();
        for (int site = 1; site < ball.size(); site++) {
            revealed[site] = inRepair[vertex(site)] || ball.weights(site).isPinned() ? spins[vertex(site)] : Ball.FREE;
        }
        block = new Block(ball, ball.radius(), revealed);
        law = new Elimination(block);
        surrounded = revealed.clone();
        for (int site : block.boundary()) {
            surrounded[site] = spins[vertex(site)];
        }
    }

    /** Returns the step on the widest block, up to a radius, that is cheap enough to solve. */
    static BallStep around(Instance instance, int vertex, int radius, Bounds bounds, byte[] spins, boolean[] inRepair) {
        for (int reach = radius + 1; ; ) {
            Ball.Located located = Ball.around(instance, vertex, reach, Elimination.MAX_INSIDE);
            BallStep step = new BallStep(located, bounds, spins, inRepair);
            if (step.law.cost() <= MAX_COST) {
                return step;
            }
            reach = located.ball().radius() - 1;
        }
    }

    private int vertex(int site) {
        return (int) located.site(site);
    }

    @Override
    public boolean isSurrounded() {
        return block.firstFree(revealed) < 0;
    }

    @Override
    public double least() {
        return bounds.lower(ball, ball.radius(), revealed)[spins[vertex(0)]];
    }

    @Override
    public double actual() {
        return bounds.lower(ball, ball.radius(), surrounded)[spins[vertex(0)]];
    }

    @Override
    public void forEachOnBoundary(IntConsumer action) {
        for (int site : block.boundary()) {
            action.accept(vertex(site));
        }
    }

    @Override
    public void redraw(UniformRandomProvider stream) {
        int[] drawn = law.sample(surrounded, stream);
        for (int position = 0; position < drawn.length; position++) {
            spins[vertex(block.inside()[position])] = (byte) drawn[position];
        }
    }

    @Override
    public int work() {
        return ball.size() + (int) law.cost() / 32;
    }
}
