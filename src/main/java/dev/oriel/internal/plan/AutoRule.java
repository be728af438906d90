package dev.oriel.internal.plan;

import dev.oriel.internal.cftp.CftpEngine;
import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Deepening;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.gibbs.Instance;
import dev.oriel.internal.gibbs.PerfectGibbs;
import dev.oriel.internal.lazy.LazyEngine;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The one {@code auto} rule: a list of methods to try in turn. It starts with a first choice, made from the model and its
 * space alone, whose thresholds are part of world format 1. The other engines follow.
 */
final class AutoRule {
    /** Up to this many vertices, {@code gibbs} is quick even when its blocks must cover the graph. */
    private static final int TINY = 16;

    /** On a finite system, the first choice gives way to the others if its pilot takes longer than this for a spin. */
    private static final double NANOS_PER_SPIN = 400e3;

    /** Beyond the plane, a race that needs more than this share of its budget has halos too large to be of use. */
    private static final double PATIENCE_IN_SPACE = 0.5;

    private AutoRule() {}

    /**
     * A method to try.
     *
     * @param radius the one radius to try unasked, in place of the engine's own list
     * @param patience the share of its budget that its pilot may spend
     * @param reason what to say if it is chosen
     */
    record Candidate(Engine engine, OptionalInt radius, double patience, String reason) {
        Candidate(Engine engine, double patience, String reason) {
            this(engine, OptionalInt.empty(), patience, reason);
        }

        boolean covers(Candidate other) {
            return engine.equals(other.engine) && radius.isEmpty() && patience >= other.patience;
        }
    }

    static List<Candidate> candidates(Problem problem) {
        List<Candidate> candidates = new ArrayList<>(List.of(first(problem)));
        for (Engine engine : Engines.ALL) {
            Candidate next = inFull(engine, problem);
            if (addsReach(engine, problem) && candidates.stream().noneMatch(earlier -> earlier.covers(next))) {
                candidates.add(next);
            }
        }
        return candidates;
    }

    private static Candidate first(Problem problem) {
        if (isOrderedUnderEndlessField(problem)) {
            return cutShort(Engines.named("monotone"), problem);
        }
        if (isLargeTileSet(problem)) {
            return inFull(Engines.named("block"), problem);
        }
        if (problem.hasEndlessField()) {
            return cutShort(Engines.named("cftp"), problem);
        }
        return problem instanceof FiniteProblem finite
                ? cutShort(
                        Engines.named(favoursClusters(finite) ? "cluster" : suitsGibbs(finite) ? "gibbs" : "cftp"),
                        finite)
                : firstOnLattice(problem);
    }

    private static Candidate cutShort(Engine engine, Problem problem) {
        return problem instanceof FiniteProblem finite
                ? new Candidate(engine, Math.min(1, finite.size() * NANOS_PER_SPIN / Cost.BUDGET_NANOS), engine.merit())
                : inFull(engine, problem);
    }

    /** There {@code monotone} is the quickest method, and no bounds on spins are tighter than its own. */
    private static boolean isOrderedUnderEndlessField(Problem problem) {
        return problem.hasEndlessField()
                && Engines.named("monotone").objection(problem).isEmpty();
    }

    /** There the race would spend seconds on stars, where blocks of edges pass or fail at once. */
    private static boolean isLargeTileSet(Problem problem) {
        return CftpEngine.isStuckAtRadiusOne(problem)
                && Engines.named("block").objection(problem).isEmpty();
    }

    private static Candidate inFull(Engine engine, Problem problem) {
        boolean raceInSpace = engine.name().equals("cftp")
                && problem instanceof InfiniteProblem
                && problem.traits().lattice().dimension() > 2
                && !CftpEngine.isBitSliced(problem);
        return new Candidate(engine, raceInSpace ? PATIENCE_IN_SPACE : 1, engine.merit());
    }

    /** Leaves out a method that can only fail where an earlier one has failed, so that a refusal is quick. */
    private static boolean addsReach(Engine engine, Problem problem) {
        return switch (engine.name()) {
            case "lazy" -> problem.traits().lattice().dimension() > Deepening.MAX_DIMENSION;
            case "gibbs" -> problem instanceof FiniteProblem finite && hasFewColours(finite);
            case "cftp" -> !isOrderedUnderEndlessField(problem);
            case "monotone" -> !CftpEngine.isBitSliced(problem);
            default -> true;
        };
    }

    private static Candidate firstOnLattice(Problem problem) {
        Traits traits = problem.traits();
        Engine lazy = Engines.named("lazy");
        if (LazyEngine.branching(traits) < 1) {
            return new Candidate(
                    lazy,
                    OptionalInt.of(1),
                    1,
                    "the branching number is below 1, which proves constant expected time per site at radius 1");
        }
        if (traits.lattice().dimension() > Deepening.MAX_DIMENSION) {
            return new Candidate(lazy, 1, "no other method works in more than four dimensions");
        }
        return inFull(
                Engines.named(traits.favoursClusters() || traits.isColdInAFaintField() ? "cluster" : "cftp"), problem);
    }

    private static boolean favoursClusters(FiniteProblem problem) {
        if (problem.enclosure().isPresent()) {
            return problem.isPlainBox() && problem.traits().favoursClusters();
        }
        // Below this coupling a spin is settled at a glance, and the race is the quicker.
        Network network = problem.network();
        return Traits.ferromagnetCoupling(network).orElse(0) * network.maxDegree() > 1;
    }

    private static boolean suitsGibbs(FiniteProblem problem) {
        boolean fewColours = hasFewColours(problem);
        if (CftpEngine.isBitSliced(problem) || (problem.size() > TINY && !fewColours)) {
            return false;
        }
        Network network = problem.network();
        Instance instance = new Instance(network);
        int degree = network.maxDegree();
        // With one colour to spare the race never starts; on paths and cycles, blocks are cheap at any radius.
        boolean suits =
                PerfectGibbs.canCover(instance) || (fewColours && (network.spins() <= degree + 1 || degree <= 2));
        return suits && instance.firstNotPermissive() < 0;
    }

    private static boolean hasFewColours(FiniteProblem problem) {
        if (problem.enclosure().isPresent() && !problem.traits().isColouring()) {
            return false;
        }
        Network network = problem.network();
        return network.commonCoupling().filter(Coupling::isColouring).isPresent()
                && network.spins() <= 3 * network.maxDegree();
    }
}
