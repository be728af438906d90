package dev.oriel.internal.inference;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.inference.PathWeights.Summand;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.plan.Keys;
import dev.oriel.internal.plan.Plan;
import dev.oriel.model.Family;
import dev.oriel.run.BeyondReachException;
import java.util.stream.IntStream;

/** Integration along a path on a finite system. Under noise, all its samples have the field of one replica. */
final class FinitePath extends AlongPath implements Solution.Finite {
    private final FiniteSystem system;
    private final FiniteSystem end;
    private final PathWeights weights;

    FinitePath(Question question, FiniteSystem system) {
        super(question, ModelPath.of(question.source(), system.network));
        this.system = system;
        if (question.source().model().is(Family.MONOMER_DIMER) && system.network.spins() > 2) {
            throw new BeyondReachException(
                    "log Z is beyond reach: these dimers have no empty state to start a path from.");
        }
        Noise noise = Keys.ofNoise(question.seed(), question.replica());
        end = new FiniteSystem(path.at().apply(1), noise);
        weights = new PathWeights(
                new FiniteSystem(path.at().apply(0), noise).network,
                end.network,
                IntStream.range(0, end.network.size()).toArray());
    }

    private Draw draw(Plan plan) {
        return plan.draw(question.seed(), question.replica());
    }

    @Override
    Expectation expectation(Summand summand, double t, Plan plan, Noise key) {
        Draw draw = draw(plan);
        return new Expectation(
                number -> weights.sums(summand, t, system.reduce(draw.sample(key.with(number))), 1),
                plan.cost().nanos() * system.sites.size() + weights.nanos());
    }

    /** At the end, the penalty should be as good as a ban. A sample that pays it shows that it is not. */
    @Override
    double logScale() {
        byte[] spins = draw(plan(1)).sample(Noise.ROOT);
        double logScale = system.sites.logWeight(spins) - end.network.logWeight(system.reduce(spins));
        if (Double.isInfinite(logScale)) {
            throw new BeyondReachException("log Z is beyond reach: no path of penalties leads to these constraints.");
        }
        return logScale;
    }

    @Override
    public FiniteSystem system() {
        return system;
    }

    @Override
    public Frequencies marginals(long samples) {
        Draw draw = draw(question.plan());
        Noise key = question.key();
        return Frequencies.of(
                system.sites.size(),
                system.sites.spins(),
                samples,
                question.accuracy().threads(),
                number -> draw.sample(key.with(-3).with(number)));
    }

    @Override
    public double nanosPerSample() {
        return question.plan().cost().nanos() * system.sites.size();
    }
}
