package dev.oriel.internal.plan;

import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.lazy.LazySampler;
import dev.oriel.internal.system.Mesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
        List<Remedy> remedies) {
    /** The pilots' times are rough, so another method must win by this factor to be named. */
    private static final double CLEARLY = 3;

    private static final double PATIENCE = 0.1;
    private static final int WIDEST_ZONE = 4;

    /** Plans a problem, and throws only if the input is at fault. */
    public static Report of(Source source, Request request) {
        Walk walk = new Walk(source, request);
        Optional<Plan> plan = walk.first(1);
        String change = plan.flatMap(chosen -> source instanceof Setup setup
                        ? Planner.changeOfMethod(setup, request, chosen)
                        : Optional.empty())
                .map(words -> "; " + words)
                .orElse("");
        return new Report(
                walk.problem,
                plan.map(Plan::method).orElseGet(() -> walk.firstTried().name()),
                plan.map(Plan::reason).orElse(request.engine().isPresent() ? "it was asked for" : "it is tried first")
                        + change,
                plan,
                plan.flatMap(chosen -> faster(new Walk(source, Request.AUTO), chosen)),
                plan.isPresent() ? Optional.empty() : Optional.of(Planner.refusal(walk, () -> "")),
                plan.isPresent()
                        ? List.of()
                        : Stream.concat(Remedy.search(walk), Remedy.aged(walk).stream())
                                .toList());
    }

    private static Optional<Plan> faster(Walk walk, Plan chosen) {
        return walk.candidates()
                .map(Candidate::engine)
                .distinct()
                .filter(engine -> !engine.name().equals(chosen.method()))
                .flatMap(engine -> walk.first(engine::equals, PATIENCE).stream())
                .filter(other -> CLEARLY * other.cost().nanos() < chosen.cost().nanos())
                .min(Comparator.comparingDouble(other -> other.cost().nanos()));
    }

    /** Returns the lazy samplers of an infinite lattice by radius, until a ball is too large or its bounds no better. */
    public List<LazySampler> zones() {
        List<LazySampler> zones = new ArrayList<>();
        Mesh mesh = problem.traits().reduced(problem.traits().mesh());
        boolean isEquilibrium = problem.traits().model().aging().age().isEmpty();
        for (int radius = 1; problem instanceof InfiniteProblem && isEquilibrium && radius <= WIDEST_ZONE; radius++) {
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
