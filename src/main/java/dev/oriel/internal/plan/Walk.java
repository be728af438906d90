package dev.oriel.internal.plan;

import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.reach.Traps;
import dev.oriel.model.Aging;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One walk down the methods that a request leaves open, which stops at the first that is valid and passes its pilot. */
final class Walk {
    final Source source;
    final Request request;
    final Problem problem;

    private final Optional<Engine> named;
    private final Optional<Traits.Obstacle> obstacle;

    /** Why each method failed; a later attempt by the same method replaces an earlier one's cause. */
    private final Map<String, String> failures = new LinkedHashMap<>();

    private final Map<String, String> objections = new LinkedHashMap<>();
    private final Set<String> trapped = new HashSet<>();

    /** Poses the problem on the pilot's noise, or throws {@link InvalidInputException} if it is plainly infeasible. */
    Walk(Source source, Request request) {
        this.source = source;
        this.request = request;
        checkAging();
        problem = source.pose(Pilot.NOISE);
        problem.check();
        obstacle = problem instanceof InfiniteProblem && !problem.hasEndlessField() && !isAged()
                ? problem.traits().knownObstacle()
                : Optional.empty();
        named = isAged() ? Optional.of(Engines.DYNAMICS) : request.engine();
        named.ifPresent(engine ->
                request.radius().ifPresent(radius -> engine.radii().check(engine.name(), radius)));
    }

    Stream<Candidate> candidates() {
        return named.map(engine -> Stream.of(
                        new Candidate(engine, OptionalInt.empty(), 1, isAged() ? engine.merit() : "it was asked for")))
                .orElseGet(() -> Choice.candidates(problem));
    }

    Engine firstTried() {
        return candidates().findFirst().orElseThrow().engine();
    }

    /** Tells whether the model asks for an age in place of equilibrium. */
    boolean isAged() {
        return source.model().aging().age().isPresent();
    }

    private void checkAging() {
        if (!isAged() && !source.model().aging().equals(Aging.NONE)) {
            throw new InvalidInputException(
                    "a start, or a radius in a model file, goes with an age, and none is given");
        }
        request.engine()
                .filter(engine -> isAged() && !engine.equals(Engines.DYNAMICS))
                .ifPresent(engine -> {
                    throw new InvalidInputException("the method " + engine.name()
                            + " samples equilibrium, but the model has an age; leave out one of them");
                });
        if (isAged() && source instanceof Setup setup && setup.phase().isPresent()) {
            throw new InvalidInputException("a phase is for equilibrium; with an age, name a start");
        }
    }

    /** Returns the first plan that passes, with each pilot's patience cut to at most this. */
    Optional<Plan> first(double patience) {
        return first(engine -> true, patience);
    }

    /** Returns the same among some of the methods. */
    Optional<Plan> first(Predicate<Engine> among, double patience) {
        return candidates()
                .filter(candidate -> among.test(candidate.engine()))
                .flatMap(candidate ->
                        noting(candidate.engine(), () -> attempt(candidate.withPatience(patience), patience)).stream())
                .findFirst();
    }

    /** Traps get the patience of the whole walk. A candidate whose own pilot is cut short must not be judged harder there. */
    private Optional<Plan> attempt(Candidate candidate, double forTraps) {
        Engine engine = candidate.engine();
        if (obstacle.filter(known -> !known.isOrdered() || !engine.samplesOrderedPhases())
                .isPresent()) {
            return Optional.empty();
        }
        Objection.unless(engine.takesPatterns() || !problem.traits().system().hasPatterns(), "cannot take patterns");
        engine.check(problem);
        request.radius()
                .ifPresent(radius -> Objection.unless(
                        request.engine().isPresent() || engine.radii().contains(radius),
                        "does not take a radius of " + radius));
        OptionalInt only = request.radius().isPresent() ? request.radius() : candidate.radius();
        Objection.unless(
                !request.settled()
                        || only.isPresent()
                        || engine.defaultRadii(problem, candidate.patience()).count() == 1,
                "needs its pilot to choose among its radii");
        return (only.isPresent() ? only.stream() : engine.defaultRadii(problem, candidate.patience()))
                .takeWhile(radius -> !trapped.contains(engine.name()))
                .boxed()
                .flatMap(radius -> noting(engine, () -> Optional.of(attempt(candidate, radius, forTraps))).stream())
                .findFirst();
    }

    private Plan attempt(Candidate candidate, int radius, double forTraps) {
        Engine engine = candidate.engine();
        engine.check(problem, radius);
        if (!request.settled()) {
            engine.screen(problem, radius, candidate.patience());
        }
        boolean trusted = request.settled() || engine.vouches(problem, radius);
        Optional<Cost> onPatches = trusted ? Optional.empty() : pilotPatches(engine, radius, candidate.patience());
        Aging aging = engine.settle(problem, radius);
        Source settled = aging.equals(source.model().aging())
                ? source
                : source.with(source.model().withAging(aging));
        Piloted<?> built = (settled.equals(source) ? problem : settled.pose(Pilot.NOISE)).build(engine, radius);
        Cost cost = trusted ? null : onPatches.orElseGet(() -> built.pilot().run(candidate.patience()));
        if (!trusted) {
            checkTraps(new EngineChains(problem.traits(), engine, radius, built), forTraps);
        }
        return new Plan(settled, problem, candidate, radius, built, cost, hasFailed());
    }

    /** A trap holds any larger radius too, so the method is not tried again. */
    private void checkTraps(EngineChains chains, double patience) {
        try {
            problem.traps().ifPresent(found -> found.check(chains, Engines.MONOTONE.takes(problem), patience));
        } catch (BeyondReachException e) {
            trapped.add(chains.engine().name());
            throw e;
        }
    }

    /** Judges a box by its patches, if it has any, and if cutting them out has broken no constraint. */
    private Optional<Cost> pilotPatches(Engine engine, int radius, double patience) {
        if (!(problem instanceof FiniteProblem whole)) {
            return Optional.empty();
        }
        try {
            whole.patches().forEach(Problem::check);
            return whole.patches().stream()
                    .map(patch -> {
                        try {
                            return EngineChains.build(patch, engine, radius)
                                    .pilot()
                                    .run(patience);
                        } catch (BeyondReachException e) {
                            throw patch.size() < whole.size()
                                    ? new BeyondReachException("on a patch of the box, " + e.getMessage())
                                    : e;
                        }
                    })
                    .max(Comparator.comparingDouble(Cost::nanos));
        } catch (InvalidInputException | Objection e) {
            return Optional.empty();
        }
    }

    private Optional<Plan> noting(Engine engine, Supplier<Optional<Plan>> attempt) {
        try {
            return attempt.get();
        } catch (Objection e) {
            objections.put(engine.name(), "the method " + engine.name() + " " + e.getMessage());
        } catch (BeyondReachException e) {
            failures.put(engine.name(), "with " + engine.name() + ", " + e.getMessage());
        }
        return Optional.empty();
    }

    private boolean hasFailed() {
        return !failures.isEmpty() || !objections.isEmpty();
    }

    /** Tells whether the walk failed only because the method or radius that was asked for does not apply. */
    boolean wasMisdirected() {
        return (!request.isOpen() || isAged()) && failures.isEmpty() && obstacle.isEmpty();
    }

    /** Says why the walk has failed so far, as a sentence without its full stop. */
    String cause() {
        if (wasMisdirected()) {
            return objections.values().iterator().next();
        }
        List<String> causes = new ArrayList<>();
        obstacle.ifPresent(known -> causes.add(known.cause()));
        problem.traps()
                .filter(any -> trapped.isEmpty())
                .flatMap(Traps::suspects)
                .ifPresent(causes::add);
        if (failures.isEmpty() && problem.traits().system().hasPatterns()) {
            return problem + " is beyond reach: the equilibrium of patterns can be sampled on small boxes alone";
        }
        causes.addAll((failures.isEmpty() ? objections : failures).values());
        boolean notUnique = obstacle.filter(Traits.Obstacle::isNotUnique).isPresent() && causes.size() == 1;
        return problem + (notUnique ? " has no unique measure: " : " is beyond reach: ") + String.join("; ", causes);
    }
}
