package dev.oriel.internal.envelope;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.elimination.Factors;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.run.BeyondReachException;
import java.util.stream.IntStream;

/**
 * The {@code envelope} method, for any model on a finite system that is too wide for {@code elimination}. The logarithm of
 * its acceptance falls with the area, so it doubles or triples the side of a frustrated box, and no more.
 */
public final class EnvelopeEngine implements Engine {
    private static final int MOST_SPINS = 1 << 15;

    @Override
    public String name() {
        return "envelope";
    }

    @Override
    public String merit() {
        return "elimination with limited tables bounds any model, and enough of its proposals are accepted";
    }

    @Override
    public Radii radii() {
        return Radii.between(0, Envelopes.MOST_RADIUS);
    }

    @Override
    public void check(Problem problem) {
        Objection.unless(problem instanceof FiniteProblem, "is for finite graphs and boxes");
        if (((FiniteProblem) problem).size() > MOST_SPINS) {
            throw new BeyondReachException("there may be at most " + MOST_SPINS + " spins");
        }
    }

    @Override
    public boolean takesPatterns() {
        return true;
    }

    @Override
    public IntStream defaultRadii(Problem problem, double patience) {
        FiniteProblem finite = (FiniteProblem) problem;
        Envelopes envelopes = envelopes(finite);
        int radius = envelopes.search(patience);
        finite.keep(envelopes);
        return IntStream.of(radius);
    }

    private static Envelopes envelopes(FiniteProblem problem) {
        return new Envelopes(
                Factors.of(problem.lineGraphObjection().isEmpty() ? problem.reducedNetwork() : problem.network()));
    }

    @Override
    public Piloted<Draw> draw(FiniteProblem problem, int radius) {
        Envelopes envelopes = problem.kept(Envelopes.class).orElseGet(() -> envelopes(problem));
        Envelope envelope = envelopes.at(radius);
        // Under noise, each sample fills tables of its own.
        double setUp = problem.traits().model().noise().isEmpty() ? 0 : envelopes.nanosToFill(radius);
        Piloted<Draw> piloted = new Piloted<>(envelope, patience -> {
            double proposals = 1 / envelopes.judge(patience);
            return new Cost(proposals, (setUp + proposals * envelope.nanosPerProposal()) / envelope.vertices());
        });
        return problem.lineGraphObjection().isEmpty() ? problem.reduced(network -> piloted) : piloted;
    }
}
