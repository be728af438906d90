package dev.oriel.internal.past;

import dev.oriel.internal.chunk.Layer;
import dev.oriel.run.LimitException;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The attempts of a {@link Chain} that settle one box: a first on all of it, and then rounds of retries around whatever
 * is left, each round at a greater effort. The boxes of a round go to the chain together.
 */
final class Attempts {
    /** A box that is too small to halve may have a region of so many times the chain's usual limit. */
    private static final int MEMORY_LIMIT = 8;

    /** A place is hard if it needs so many times the usual depth. */
    private static final int HARD = 8;

    private final Chain chain;
    private final Layer world;
    private final Effort first;
    private final Map<Effort, List<Box>> rounds = new LinkedHashMap<>();
    private double forDepth;
    private double forMargin;
    private Effort deepest;

    Attempts(Chain chain, Layer world, Effort first) {
        this.chain = chain;
        this.world = world;
        this.first = first;
        deepest = first;
    }

    /** Returns the spins of a box. */
    byte[] settle(Box box) {
        if (mustHalve(box, chain.region(box, first))) {
            byte[] spins = new byte[(int) box.volume()];
            box.halves().forEach(half -> half.copyOverlap(settle(half), box, spins));
            return spins;
        }
        byte[] spins = chain.run(world.noise(), box, first);
        planRetries(box, spins, first);
        return retry(box, spins);
    }

    /** Returns the spin of a box of one site, as if it were a straggler. */
    byte settleAlone(Box site) {
        plan(site, first, false);
        return retry(site, new byte[] {Chain.NEEDS_DEPTH})[0];
    }

    private boolean mustHalve(Box box, Box region) {
        if (region.volume() <= chain.maxRegion()) {
            return false;
        }
        boolean large = box.volume() > chain.chunks().volume();
        if (!large && region.volume() > MEMORY_LIMIT * chain.maxRegion()) {
            throw new LimitException("the sites near " + Box.format(box.corner()) + " depend on more than "
                    + MEMORY_LIMIT * chain.maxRegion() + " others, which is the limit");
        }
        return large;
    }

    private void planRetries(Box box, byte[] spins, Effort failed) {
        if (Chain.hasMarks(spins)) {
            long halo = (chain.patch(box, failed).size(0) - box.size(0)) / 2;
            for (Undecided.Group group : Undecided.in(box, spins, halo)
                    .groups(around -> chain.patch(around, failed).volume())) {
                plan(group.box(), failed.further(group.needsMargin()), group.needsMargin());
            }
        }
    }

    private void plan(Box box, Effort effort, boolean needsMargin) {
        Box patch = chain.patch(box, effort);
        if (mustHalve(box, patch)) {
            box.halves().forEach(half -> plan(half, effort, needsMargin));
            return;
        }
        double cost = (double) patch.volume() * effort.sweeps();
        forDepth += needsMargin ? 0 : cost;
        forMargin += needsMargin ? cost : 0;
        if (cost > chain.budget() && effort.depth() > HARD * first.depth()) {
            world.store().reportHardPlace(box);
        }
        deepest = effort.depth() > deepest.depth() ? effort : deepest;
        rounds.computeIfAbsent(effort, unseen -> new ArrayList<>()).add(box);
    }

    /** Plays out the rounds, mends the spins of a box in place, and returns them. */
    private byte[] retry(Box whole, byte[] spins) {
        while (!rounds.isEmpty()) {
            Map.Entry<Effort, List<Box>> round = rounds.entrySet().iterator().next();
            Effort effort = round.getKey();
            List<Box> boxes = round.getValue();
            rounds.remove(effort);
            List<byte[]> results = chain.retry(world.noise(), boxes, effort);
            for (int i = 0; i < boxes.size(); i++) {
                pool(boxes.get(i), results.get(i), whole, spins);
                planRetries(boxes.get(i), results.get(i), effort);
            }
        }
        return spins;
    }

    /** Gives each of two attempts the spins that only the other settled. */
    private static void pool(Box part, byte[] newer, Box whole, byte[] older) {
        int width = (int) part.size(0);
        Box rows = part.rowStarts();
        long[] start = rows.corner();
        for (int from = 0; from < newer.length; from += width, rows.advance(start)) {
            for (int i = from, at = (int) whole.indexOf(start); i < from + width; i++, at++) {
                newer[i] = older[at] >= 0 ? older[at] : newer[i];
                older[at] = newer[i];
            }
        }
    }

    /** Returns the site updates of the retries that lacked depth. */
    double forDepth() {
        return forDepth;
    }

    /** Returns those of the retries that lacked margin. */
    double forMargin() {
        return forMargin;
    }

    Effort deepest() {
        return deepest;
    }
}
