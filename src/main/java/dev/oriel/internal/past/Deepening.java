package dev.oriel.internal.past;

import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.reach.Cost;
import dev.oriel.space.Box;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Local coupling from the past (van den Berg and Steif, "On the existence and nonexistence of finitary codings for a
 * class of random fields"): runs a {@link Chain} on a box, then further back, on the same noise, only around the sites
 * that it left undecided. It never gives up, short of a limit on memory.
 *
 * <p>The effort of the first attempt is learnt as boxes are filled, so that the later attempts cost a tenth or so of
 * the first. That is shared, racy state, and harmless: effort affects speed alone.
 */
public final class Deepening implements Sampler {
    private static final double RETRY_SHARE = 0.13;
    private static final double LEARNING_RATE = 0.25;
    private static final double GREATEST_STEP = 1.2;

    /** A lone site starts at this share of the depth, and is worth settling alone up to this share of a chunk's cost. */
    private static final double ALONE_DEPTH = 0.4;

    private static final double ALONE_SHARE = 0.2;

    /** A box that costs so many times a large one for each site is widened, until it costs no more than so many. */
    private static final double WASTEFUL = 3;

    private static final double WORTHWHILE = 1.7;

    private final Chain chain;
    private final Box oneChunk;
    private volatile Effort first;
    private volatile boolean tuned;

    public Deepening(Chain chain) {
        this.chain = chain;
        oneChunk = chain.chunks().sitesOf(new long[chain.chunks().dimension()]);
        first = chain.leastEffort();
        tuned = chain.isKnownToFinish();
    }

    @Override
    public Grid chunks() {
        return chain.chunks();
    }

    @Override
    public Grid blocks() {
        return chain.blocks(first);
    }

    /** Runs the chain once, and returns each site's spin or mark. */
    public byte[] attempt(Noise noise, Box box, Effort effort) {
        return chain.run(noise, box, effort);
    }

    /** Sets the effort of the next first attempt, and returns what a site of a large window should then take. */
    public Cost startAt(Effort effort) {
        first = effort;
        tuned = true;
        Box block = chain.blocks(effort).sitesOf(new long[oneChunk.dimension()]);
        return Cost.ofUpdates(cost(chain, block, effort) / block.volume(), chain.budget());
    }

    @Override
    public byte[] fill(Layer world, Box box) {
        if (!tuned && box.volume() > 16 * oneChunk.volume()) {
            // With no pilot to go by, one chunk shows what effort the rest will need.
            fill(world, chunks().cover(Box.around(box.corner(), 0)));
        }
        Effort effort = first;
        Attempts attempts = new Attempts(chain, world, effort);
        byte[] spins = attempts.settle(box);
        double cost = cost(chain, box, effort);
        double leastStep = chain.isKnownToFinish() ? chain.leastEffort().depth() / effort.depth() : 0;
        first = tuned
                ? effort.scaled(
                        Math.max(leastStep, step(attempts.forDepth() / cost)), step(attempts.forMargin() / cost))
                : new Effort(attempts.deepest().depth(), effort.margin());
        tuned = true;
        world.store()
                .count(
                        box.volume(),
                        (long) (cost + attempts.forDepth() + attempts.forMargin()),
                        attempts.deepest().sweeps());
        return spins;
    }

    @Override
    public Box worthItsHalo(Box box) {
        Effort effort = first;
        Box block = chain.blocks(effort).sitesOf(new long[box.dimension()]);
        double least = cost(chain, block, effort) / block.volume();
        Box wider = box;
        boolean wasteful = cost(chain, box, effort) > WASTEFUL * least * box.volume();
        for (int times = 2; wasteful && cost(chain, wider, effort) > WORTHWHILE * least * wider.volume(); times *= 2) {
            int factor = times;
            wider = Grid.of(IntStream.range(0, box.dimension())
                            .map(axis -> Math.min(factor * chunks().side(axis), (int) block.size(axis)))
                            .toArray())
                    .cover(box);
            wasteful = wider.volume() < block.volume();
        }
        return wider;
    }

    /** Settles the site alone, from a shallower start than a box needs, if that costs far less than its chunk. */
    @Override
    public OptionalInt spinAlone(Layer world, long[] site) {
        byte quick = chain.tryAlone(world, site, first);
        if (quick >= 0) {
            return OptionalInt.of(quick);
        }
        Box box = Box.around(site, 0);
        Effort effort = first.scaled(ALONE_DEPTH, 1);
        if (!tuned
                || (double) chain.patch(box, effort).volume() * effort.sweeps()
                        > ALONE_SHARE * cost(chain, oneChunk, first)) {
            return OptionalInt.empty();
        }
        Attempts attempts = new Attempts(chain, world, effort);
        byte spin = attempts.settleAlone(box);
        world.store()
                .count(
                        1,
                        (long) (attempts.forDepth() + attempts.forMargin()),
                        attempts.deepest().sweeps());
        return OptionalInt.of(spin);
    }

    private static double step(double retryShare) {
        return Math.min(GREATEST_STEP, 1 + LEARNING_RATE * (retryShare - RETRY_SHARE));
    }

    /** Returns the site updates of one attempt. */
    static double cost(Chain chain, Box box, Effort effort) {
        return (double) chain.region(box, effort).volume() * effort.sweeps();
    }
}
