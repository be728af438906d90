package dev.oriel.internal.plan;

import dev.oriel.internal.chunk.Cost;
import dev.oriel.internal.chunk.Pilot;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.plan.AutoRule.Candidate;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One walk down a list of methods, which stops at the first that applies to a problem and passes its pilot. */
final class Walk {
    private final Source source;
    private final Problem problem;
    private final Optional<Traits.Obstacle> obstacle;

    /** Why each method failed; a later attempt by the same method replaces an earlier one's cause. */
    private final Map<String, String> failures = new LinkedHashMap<>();

    private final Map<String, String> objections = new LinkedHashMap<>();
    private @Nullable List<FiniteProblem> patches;

    /** Poses the problem on the pilot's noise, or throws {@link InvalidInputException} if it is plainly infeasible. */
    Walk(Source source) {
        this.source = source;
        problem = source.pose(Noise.ROOT.with(Noise.Purpose.PILOT));
        problem.check();
        obstacle = problem instanceof InfiniteProblem && !problem.hasEndlessField()
                ? problem.traits().knownObstacle()
                : Optional.empty();
    }

    Source source() {
        return source;
    }

    Problem problem() {
        return problem;
    }

    /** Returns the methods that a request leaves open, in order. */
    List<Candidate> candidates(Request request) {
        return request.engine()
                .map(engine -> {
                    request.radius().ifPresent(radius -> engine.radii().check(engine.name(), radius));
                    return List.of(new Candidate(engine, 1, "it was asked for"));
                })
                .orElseGet(() -> AutoRule.candidates(problem));
    }

    /** Returns the first plan that passes, with each pilot's patience cut to at most this. */
    Optional<Plan> first(List<Candidate> candidates, Request request, double patience) {
        for (Candidate candidate : candidates) {
            Optional<Plan> plan = attempt(candidate, request, Math.min(patience, candidate.patience()));
            if (plan.isPresent()) {
                return plan;
            }
        }
        return Optional.empty();
    }

    private Optional<Plan> attempt(Candidate candidate, Request request, double patience) {
        Engine engine = candidate.engine();
        if (obstacle.filter(known -> !known.isOrdered() || !engine.samplesOrderedPhases())
                        .isPresent()
                || objects(engine, engine.objection(problem))
                || objects(engine, unfitRadius(engine, request))) {
            return Optional.empty();
        }
        try {
            OptionalInt named = request.radius().isPresent() ? request.radius() : candidate.radius();
            IntStream radii = named.isPresent() ? named.stream() : engine.defaultRadii(problem, patience);
            return radii.mapToObj(radius -> attempt(candidate, radius, request.settled(), patience))
                    .filter(Optional::isPresent)
                    .findFirst()
                    .flatMap(plan -> plan);
        } catch (BeyondReachException e) {
            return fail(engine, e);
        }
    }

    private static Optional<String> unfitRadius(Engine engine, Request request) {
        return request.engine().isEmpty()
                        && request.radius().stream()
                                .anyMatch(radius -> !engine.radii().contains(radius))
                ? Optional.of("does not take a radius of " + request.radius().getAsInt())
                : Optional.empty();
    }

    private Optional<Plan> attempt(Candidate candidate, int radius, boolean settled, double patience) {
        Engine engine = candidate.engine();
        if (objects(engine, engine.objection(problem, radius))) {
            return Optional.empty();
        }
        try {
            boolean trusted = settled || engine.vouches(problem, radius);
            Optional<Cost> onPatches = trusted ? Optional.empty() : pilotPatches(engine, radius, patience);
            Pilot sampler = problem.build(engine, radius);
            Cost cost = trusted ? null : onPatches.orElseGet(() -> sampler.pilot(patience));
            return Optional.of(new Plan(source, problem, candidate, radius, sampler, cost));
        } catch (BeyondReachException e) {
            return fail(engine, e);
        }
    }

    /** Judges a box by its patches, if it has any, and if cutting them out has broken no constraint. */
    private Optional<Cost> pilotPatches(Engine engine, int radius, double patience) {
        patches = patches != null ? patches : problem instanceof FiniteProblem finite ? finite.patches() : List.of();
        try {
            patches.forEach(Problem::check);
            return patches.stream()
                    .map(patch -> pilot(patch, engine, radius, patience))
                    .max(Comparator.comparingDouble(Cost::nanos));
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }

    private Cost pilot(FiniteProblem patch, Engine engine, int radius, double patience) {
        engine.objection(patch).or(() -> engine.objection(patch, radius)).ifPresent(objection -> {
            throw new InvalidInputException(objection);
        });
        try {
            return patch.build(engine, radius).pilot(patience);
        } catch (BeyondReachException e) {
            boolean part = patch.size() < ((FiniteProblem) problem).size();
            throw part ? new BeyondReachException("on a patch of the box, " + e.getMessage()) : e;
        }
    }

    private boolean objects(Engine engine, Optional<String> objection) {
        objection.ifPresent(why -> objections.put(engine.name(), "the method " + engine.name() + " " + why));
        return objection.isPresent();
    }

    private Optional<Plan> fail(Engine engine, BeyondReachException failure) {
        failures.put(engine.name(), "with " + engine.name() + ", " + failure.getMessage());
        return Optional.empty();
    }

    /** Tells whether the walk failed only because the method or radius that was asked for does not apply. */
    boolean wasMisdirected(Request request) {
        return !request.isOpen() && failures.isEmpty() && obstacle.isEmpty();
    }

    /** Says why the walk has failed so far, as a sentence without its full stop. */
    String cause(Request request) {
        if (wasMisdirected(request)) {
            return objections.values().iterator().next();
        }
        List<String> causes = new ArrayList<>();
        obstacle.ifPresent(known -> causes.add(known.cause()));
        causes.addAll(failures.values());
        if (failures.isEmpty()) {
            causes.addAll(objections.values());
        }
        boolean notUnique = obstacle.filter(Traits.Obstacle::isNotUnique).isPresent() && causes.size() == 1;
        return problem + (notUnique ? " has no unique measure: " : " is beyond reach: ") + String.join("; ", causes);
    }
}
