package dev.oriel.internal.plan;

import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import java.util.function.Supplier;

/** Gives the verdict on a problem: a plan, or a refusal. Nothing here sees the seed, so every seed gets the same. */
public final class Planner {
    private Planner() {}

    /**
     * Returns the plan.
     *
     * @throws InvalidInputException if no configuration exists, or the method that was asked for does not apply
     * @throws BeyondReachException if no method passes, with the cause and with advice that has been checked
     */
    public static Plan plan(Source source, Request request) {
        Walk walk = new Walk(source);
        return walk.first(walk.candidates(request), request, 1)
                .orElseThrow(
                        () -> new BeyondReachException(refusal(walk, request, () -> Advice.otherModel(walk, request))));
    }

    /**
     * Says why a walk failed and what else would sample the same model, or throws if the fault is in the input.
     *
     * @param lastResort further advice, for when no other method will do
     */
    static String refusal(Walk walk, Request request, Supplier<String> lastResort) {
        String cause = walk.cause(request) + ".";
        boolean misdirected = walk.wasMisdirected(request);
        if (walk.problem() instanceof FiniteProblem finite && !misdirected) {
            Feasibility.probe(finite.reducedNetwork());
        }
        String otherMethod = request.isOpen() ? "" : Advice.otherMethod(walk);
        if (misdirected) {
            throw new InvalidInputException(cause + otherMethod);
        }
        return cause + (otherMethod.isEmpty() ? Advice.torus(walk) + lastResort.get() : otherMethod);
    }
}
