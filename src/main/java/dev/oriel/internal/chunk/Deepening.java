package dev.oriel.internal.chunk;

import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Places;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Local coupling from the past (van den Berg and Steif, "On the existence and nonexistence of finitary codings for a
 * class of random fields"): runs a {@link Chain} on a box, then further back, on the same noise, only around the sites
 * that it left undecided. It never gives up, short of a limit on memory.
 *
 * <p>The effort of the first attempt is learnt as boxes are filled, so that the later attempts cost a tenth or so of
 * the first. That is shared, racy state, and harmless: effort affects speed alone.
 */
public final class Deepening implements Sampler {
    /** In more dimensions a halo would dwarf its box. */
    public static final int MAX_DIMENSION = 4;

    private static final double RETRY_SHARE = 0.13;
    private static final double LEARNING_RATE = 0.25;
    private static final double GREATEST_STEP = 1.2;

    /** A lone site starts at this share of the depth, and is worth settling alone up to this share of a chunk's cost. */
    private static final double ALONE_DEPTH = 0.4;

    private static final double ALONE_SHARE = 0.2;

    private final Mesh mesh;
    private final Function<Mesh, Chain> chainOn;
    private final Chain chain;
    private final boolean mayStall;
    private final Box oneChunk;
    private volatile Effort first;
    private volatile boolean tuned;

    /**
     * Deepens the chain on a mesh. The pilot also asks for the chain on the same mesh without its conditions.
     *
     * @param mayStall whether a level share of undecided sites shows that the chain will fail; a monotone one may yet finish
     */
    public Deepening(Mesh mesh, Function<Mesh, Chain> chainOn, boolean mayStall) {
        if (mesh.lattice().dimension() > MAX_DIMENSION) {
            throw new BeyondReachException("the halo is too large in more than four dimensions");
        }
        this.mayStall = mayStall;
        this.mesh = mesh;
        this.chainOn = chainOn;
        chain = chainOn.apply(mesh);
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

    /** Settles a chunk of the plain lattice, unless the field is endless; then one at each of its hardest places. */
    @Override
    public Cost pilot(double patience) {
        Effort usual = chain.leastEffort();
        if (!chain.isKnownToFinish()) {
            if (!mesh.hasEndlessField()) {
                Chain plain = mesh.isConditioned() ? chainOn.apply(mesh.unconditioned()) : chain;
                usual = ChainPilot.settle(plain, oneChunk, usual, patience, mayStall);
            }
            for (long[] place : Places.of(mesh)) {
                Effort there = settleAround(place, usual, patience);
                usual = mesh.hasEndlessField() ? there : usual;
            }
        }
        return startAt(usual);
    }

    private Effort settleAround(long[] place, Effort least, double patience) {
        Box box = oneChunk;
        for (int axis = 0; axis < place.length; axis++) {
            box = box.withRange(axis, place[axis] - box.size(axis) / 2, box.size(axis));
        }
        try {
            return ChainPilot.settle(
                    chain,
                    box,
                    least,
                    patience * (mesh.hasEndlessField() ? 1 : ChainPilot.PATIENCE_WITH_CONDITIONS),
                    mayStall);
        } catch (BeyondReachException e) {
            throw mesh.hasEndlessField()
                    ? e
                    : new BeyondReachException("near " + Box.format(place) + ", " + e.getMessage());
        }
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
        Attempts attempts = new Attempts(chain, world.noise(), effort);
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

    /** Settles the site alone, from a shallower start than a box needs, if that costs far less than its chunk. */
    @Override
    public OptionalInt spinAlone(Layer world, long[] site) {
        Box box = Box.around(site, 0);
        Effort effort = first.scaled(ALONE_DEPTH, 1);
        if (!tuned
                || (double) chain.patch(box, effort).volume() * effort.sweeps()
                        > ALONE_SHARE * cost(chain, oneChunk, first)) {
            return OptionalInt.empty();
        }
        Attempts attempts = new Attempts(chain, world.noise(), effort);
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
