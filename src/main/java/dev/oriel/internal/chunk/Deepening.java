package dev.oriel.internal.chunk;

import dev.oriel.internal.noise.Noise;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.Locale;
import java.util.function.Predicate;

/**
 * Local coupling from the past (van den Berg and Steif, "On the existence and nonexistence of finitary codings for a
 * class of random fields"): runs a {@link Chain} on a box, then further back, on the same noise, only around the sites
 * that it left undecided.
 *
 * <p>The effort of the first attempt is learnt as boxes are filled, so that the later attempts cost a tenth or so of
 * the first. That is shared, racy state, and harmless: effort affects speed alone.
 */
public final class Deepening implements Sampler {
    private static final double RETRY_SHARE = 0.13;
    private static final double DEEPER = 1.45;
    private static final double LEARNING_RATE = 0.25;
    private static final double GREATEST_STEP = 1.2;

    /** The pilot showed that undecided sites die out exponentially, so a chunk may take far more than it did. */
    private static final double BUDGETS_PER_CHUNK = 4096;

    /** The pilot says nothing of what a field map does, so under one a chunk gives up sooner. */
    private static final double BUDGETS_UNDER_A_MAP = 4;

    private final Chain chain;
    private final Chain unconditioned;
    private final Predicate<Box> hasFieldIn;
    private final double pilotBudget;
    private final Box oneChunk;
    private volatile Effort first;

    /**
     * Deepens a chain.
     *
     * @param unconditioned the same chain without pins or field map, for the pilot
     * @param patience the share of the chain's budget that the pilot may spend
     */
    public Deepening(Chain chain, Chain unconditioned, Predicate<Box> hasFieldIn, double patience) {
        this.chain = chain;
        this.unconditioned = unconditioned;
        this.hasFieldIn = hasFieldIn;
        pilotBudget = patience * chain.budget();
        oneChunk = chain.chunks().sitesOf(new long[chain.chunks().dimension()]);
        first = chain.leastEffort();
    }

    @Override
    public Grid chunks() {
        return chain.chunks();
    }

    @Override
    public Grid blocks() {
        return chain.blocks(first);
    }

    @Override
    public double pilot() {
        if (chain.isKnownToFinish()) {
            return workPerSite();
        }
        Effort effort = chain.leastEffort();
        double share = 1;
        int tried = 0;
        while (cost(oneChunk, effort) <= pilotBudget
                && chain.region(oneChunk, effort).volume() <= chain.maxRegion()) {
            byte[] spins = unconditioned.run(Noise.ROOT.with(Noise.Purpose.PILOT), oneChunk, effort);
            Undecided undecided = Undecided.in(oneChunk, spins, oneChunk.size(0));
            if (undecided.count() == 0) {
                first = effort;
                return workPerSite();
            }
            boolean stalled = undecided.count() >= share * spins.length && tried > 0;
            share = (double) undecided.count() / spins.length;
            tried = effort.sweeps();
            if (share > 0.9 && cost(oneChunk, effort) > pilotBudget / 16) {
                break;
            }
            effort = undecided.needsMargin() || (stalled && share < 1)
                    ? deeper(effort, undecided.needsMargin())
                    : effort.scaled(DEEPER, 1);
        }
        throw new BeyondReachException(
                String.format(Locale.ROOT, "%.3g%% of sites were still undecided after %d sweeps", 100 * share, tried));
    }

    /** Returns the site updates that a site of a large window should take, at the effort learnt so far. */
    private double workPerSite() {
        Box block = blocks().sitesOf(new long[oneChunk.dimension()]);
        return cost(block, first) / block.volume();
    }

    @Override
    public byte[] fill(Layer world, Box box) {
        Effort effort = first;
        Retries retries = new Retries();
        byte[] spins = settle(world.noise(), box, effort, retries);
        double cost = cost(box, effort);
        double leastStep = chain.isKnownToFinish() ? chain.leastEffort().depth() / effort.depth() : 0;
        first = effort.scaled(Math.max(leastStep, step(retries.forDepth / cost)), step(retries.forMargin / cost));
        world.store().count(box.volume(), (long) (cost + retries.forDepth + retries.forMargin), retries.sweeps);
        return spins;
    }

    private static double step(double retryShare) {
        return Math.min(GREATEST_STEP, 1 + LEARNING_RATE * (retryShare - RETRY_SHARE));
    }

    private byte[] settle(Noise noise, Box box, Effort effort, Retries retries) {
        Box region = chain.region(box, effort);
        double budgets = hasFieldIn.test(region) ? BUDGETS_UNDER_A_MAP : BUDGETS_PER_CHUNK;
        if (cost(oneChunk, effort) > budgets * chain.budget()
                || chain.region(oneChunk, effort).volume() > chain.maxRegion()) {
            throw new BeyondReachException(
                    "the site " + Box.format(box.corner()) + " or one near it was still undecided after "
                            + retries.sweeps + " sweeps; weaken the coupling, or the field map if one covers it");
        }
        if (region.volume() > chain.maxRegion() && box.volume() > 1) {
            return settleInHalves(noise, box, effort, retries);
        }
        byte[] spins = chain.run(noise, box, effort);
        retries.sweeps = Math.max(retries.sweeps, effort.sweeps());
        long halo = (region.size(0) - box.size(0)) / 2;
        for (Undecided.Group group : Undecided.in(box, spins, halo).groups(around -> cost(around, effort))) {
            Effort more = deeper(effort, group.needsMargin());
            retries.forDepth += group.needsMargin() ? 0 : cost(group.box(), more);
            retries.forMargin += group.needsMargin() ? cost(group.box(), more) : 0;
            group.box().copyOverlap(settle(noise, group.box(), more, retries), box, spins);
        }
        return spins;
    }

    private byte[] settleInHalves(Noise noise, Box box, Effort effort, Retries retries) {
        byte[] spins = new byte[(int) box.volume()];
        for (Box part : box.halves()) {
            part.copyOverlap(settle(noise, part, effort, retries), box, spins);
        }
        return spins;
    }

    private static Effort deeper(Effort effort, boolean needsMargin) {
        return needsMargin ? effort.scaled(1.15, 1.45) : effort.scaled(DEEPER, 1.25);
    }

    private double cost(Box box, Effort effort) {
        return (double) chain.region(box, effort).volume() * effort.sweeps();
    }

    /** The site updates spent on later attempts, by their cause, and the most sweeps of any attempt. */
    private static final class Retries {
        double forDepth;
        double forMargin;
        int sweeps;
    }
}
