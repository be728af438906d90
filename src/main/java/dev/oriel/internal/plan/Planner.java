package dev.oriel.internal.plan;

import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Gives the verdict on a problem: a plan, or a refusal. Nothing here sees the seed, so every seed gets the same. Whatever a
 * refusal suggests has itself passed.
 */
public final class Planner {
    /** A refusal must be quick, so the pilots behind its advice get a small share of their budgets. */
    private static final double PATIENCE = 0.2;

    private static final int TORUS_BITS = 10;

    private Planner() {}

    /**
     * Returns the plan.
     *
     * @throws InvalidInputException if no configuration exists, or the method that was asked for does not apply
     * @throws BeyondReachException if no method passes, with the cause and with advice
     */
    public static Plan plan(Source source, Request request) {
        Walk walk = new Walk(source, request);
        return walk.first(1)
                .orElseThrow(() -> new BeyondReachException(refusal(
                                walk,
                                () -> Remedy.search(walk)
                                        .findFirst()
                                        .map(remedy -> " It is within reach with " + remedy.change() + ".")
                                        .orElse(""))
                        + Remedy.aged(walk)
                                .map(remedy -> " It can be sampled with " + remedy.change() + ".")
                                .orElse("")));
    }

    /** Returns the plan, if one passes with this patience. It spends no time on advice. */
    public static Optional<Plan> attempt(Source source, Request request, double patience) {
        return new Walk(source, request).first(patience);
    }

    /** Returns the plan of a changed problem, by an earlier plan's method if that will do; else as {@link #plan} does. */
    public static Plan replan(Source source, Request request, Plan earlier) {
        if (source.model().aging().age().isPresent()) {
            return plan(source, request);
        }
        Request same = request.withMethod(earlier.method());
        return earlier.doubling()
                .filter(known ->
                        known.hasDepth() || (Double.isFinite(earlier.cost().work()) && known.hasDepth()))
                .flatMap(known -> attempt(source, new Request(same.engine(), same.radius(), false, true), 1)
                        .filter(plan -> plan.doubling()
                                .filter(own -> own.settlesLike(known))
                                .isPresent()))
                .or(() -> attempt(source, same, 1))
                .orElseGet(() -> plan(source, request));
    }

    /** Says so if a world's pins or map have changed its method or radius, and with that every site, however far away. */
    public static Optional<String> changeOfMethod(Setup setup, Request request, Plan plan) {
        Setup plain = setup.withoutPinsOrMap();
        if (!plan.isFallback() || plain.equals(setup) || setup.finite().isPresent()) {
            return Optional.empty();
        }
        return new Walk(plain, request)
                .first(1)
                .filter(other -> !other.toString().equals(plan.toString()))
                .map(other -> "the pins or the map need " + plan + " in place of " + other
                        + ", so every site differs from the world without them");
    }

    /**
     * Says why a walk failed and what else would sample the same model, or throws if the fault is in the input.
     *
     * @param lastResort further advice, for when no other method will do
     */
    static String refusal(Walk walk, Supplier<String> lastResort) {
        if (walk.problem instanceof FiniteProblem finite && !walk.wasMisdirected()) {
            Feasibility.probe(finite.reducedNetwork());
        }
        String otherMethod = walk.request.isOpen() || walk.isAged()
                ? ""
                : new Walk(walk.source, Request.AUTO)
                        .first(PATIENCE)
                        .map(plan -> " The default, auto, can sample it by the method " + plan.method() + ".")
                        .orElse("");
        if (walk.wasMisdirected()) {
            throw new InvalidInputException(walk.cause() + "." + otherMethod);
        }
        return walk.cause() + "." + (otherMethod.isEmpty() ? torus(walk) + lastResort.get() : otherMethod);
    }

    /** A ferromagnet near its transition has clusters too large for any halo, but none larger than a finite box. */
    private static String torus(Walk walk) {
        if (!(walk.problem instanceof InfiniteProblem infinite)
                || infinite.mesh().isConditioned()
                || infinite.mesh().dimension() > Chain.MAX_DIMENSION) {
            return "";
        }
        long[] size = new long[infinite.mesh().dimension()];
        Arrays.fill(size, 1L << (TORUS_BITS / size.length));
        try {
            return new Walk(((Setup) walk.source).on(Box.ofSize(size), Boundary.PERIODIC, new BitSet()), Request.AUTO)
                    .first(Engines.CLUSTER::equals, PATIENCE / 8)
                    .map(plan -> " A finite torus can be sampled: use a periodic boundary, on a box such as "
                            + Box.format(size).replace(',', 'x') + ".")
                    .orElse("");
        } catch (InvalidInputException e) {
            return "";
        }
    }
}
