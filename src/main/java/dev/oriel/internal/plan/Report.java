package dev.oriel.internal.plan;

import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.lazy.LazySampler;
import dev.oriel.internal.system.Mesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * All that the planner can say of a problem, whichever way its verdict goes.
 *
 * @param method the plan's method or, if there is no plan, the first that was tried
 * @param faster another method that its pilot expects to be several times faster
 * @param obstacle why there is no plan, with advice that keeps the model as it is
 */
public record Report(
        Problem problem,
        String method,
        String reason,
        Optional<Plan> plan,
        Optional<Plan> faster,
        Optional<String> obstacle,
        List<Remedies.Remedy> remedies) {
    /** The pilots' times are rough, so another method must win by this factor to be named. */
    private static final double CLEARLY = 3;

    private static final double PATIENCE = 0.1;
    private static final int WIDEST_ZONE = 4;

    /** Plans a problem, and throws only if the input is at fault. */
    public static Report of(Source source, Request request) {
        Walk walk = new Walk(source);
        List<AutoRule.Candidate> candidates = walk.candidates(request);
        Optional<Plan> plan = walk.first(candidates, request, 1);
        Optional<String> obstacle =
                plan.isPresent() ? Optional.empty() : Optional.of(Planner.refusal(walk, request, () -> ""));
        return new Report(
                walk.problem(),
                plan.map(Plan::method).orElse(candidates.get(0).engine().name()),
                plan.map(Plan::reason).orElse(request.engine().isPresent() ? "it was asked for" : "it is tried first"),
                plan,
                plan.flatMap(chosen -> faster(walk, chosen)),
                obstacle,
                plan.isPresent() ? List.of() : Remedies.thorough(walk, request));
    }

    private static Optional<Plan> faster(Walk walk, Plan chosen) {
        return walk.candidates(Request.AUTO).stream()
                .filter(candidate -> !candidate.engine().name().equals(chosen.method()))
                .flatMap(candidate -> walk.first(List.of(candidate), Request.AUTO, PATIENCE).stream())
                .filter(other -> CLEARLY * other.cost().nanos() < chosen.cost().nanos())
                .min(Comparator.comparingDouble(other -> other.cost().nanos()));
    }

    /** Returns the lazy samplers of an infinite lattice by radius, until a ball is too large or its bounds no better. */
    public List<LazySampler> zones() {
        List<LazySampler> zones = new ArrayList<>();
        Mesh mesh = problem.traits().reduced(problem.traits().mesh());
        for (int radius = 1; problem instanceof InfiniteProblem && radius <= WIDEST_ZONE; radius++) {
            Optional<LazySampler> wider = LazySampler.of(mesh, radius);
            if (wider.isEmpty()
                    || (radius > 2
                            && wider.get().indecision() >= zones.get(radius - 2).indecision())) {
                break;
            }
            zones.add(wider.get());
        }
        return zones;
    }
}
