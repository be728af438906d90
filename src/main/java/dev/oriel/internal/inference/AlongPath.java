package dev.oriel.internal.inference;

import dev.oriel.internal.engine.Source;
import dev.oriel.internal.inference.PathWeights.Summand;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.plan.Plan;
import dev.oriel.internal.plan.Planner;
import dev.oriel.measure.Estimate;
import dev.oriel.run.BeyondReachException;
import org.jspecify.annotations.Nullable;

/**
 * Thermodynamic integration on exact samples. Along a {@link ModelPath}, the derivative of log Z is the mean of the change in the
 * log-weight, and at its start log Z is known. The entropy is log Z less the mean log-weight.
 */
abstract class AlongPath implements Solution {
    /** The mean log-weight has one node, and so needs about as much time as all those of the integral get at first. */
    private static final double LEAST_NANOS = 1e8;

    final Question question;
    final ModelPath path;
    private @Nullable Estimate logZ;

    AlongPath(Question question, ModelPath path) {
        this.question = question;
        this.path = path;
    }

    /** Returns the mean of a summand at t, over samples of a plan on keys below one. */
    abstract Expectation expectation(Summand summand, double t, Plan plan, Noise key);

    /** Returns what the problem's own log-weights have more than those at the path's end. */
    abstract double logScale();

    @Override
    public String how() {
        return "estimated from exact samples along a path from " + path.start();
    }

    final Plan plan(double t) {
        Source source = path.at().apply(t);
        return Planner.attempt(source, question.request(), 1)
                .orElseThrow(() -> new BeyondReachException("log Z is beyond reach: the path to it from " + path.start()
                        + " passes through " + source.model() + ", which cannot be sampled."));
    }

    @Override
    public Estimate logZ() {
        if (logZ == null) {
            Noise key = question.key();
            Estimate integral = Integral.of(
                    question.accuracy(),
                    expectation(Summand.LOG_Z_AT_START, 0, plan(0), key.with(-1)),
                    t -> expectation(Summand.SLOPE, t, plan(t), key.with(Double.doubleToLongBits(t))));
            logZ = new Estimate(integral.value() + logScale(), integral.error());
        }
        return logZ;
    }

    /** The mean log-weight is found only as well as log Z was, and with a quarter of the time. */
    @Override
    public Estimate entropy() {
        Estimate known = logZ();
        Accuracy accuracy = question.accuracy();
        Accuracy enough = new Accuracy(
                Math.max(accuracy.error(), known.error()),
                accuracy.mostNanos() / 4,
                accuracy.threads(),
                accuracy.progress());
        Expectation logWeight = expectation(
                Summand.LOG_WEIGHT_AT_END, 1, question.plan(), question.key().with(-2));
        double nanos = 0;
        do {
            nanos += logWeight.refine(accuracy.threads());
        } while (!enough.isMet(logWeight.variance(), nanos) || nanos < LEAST_NANOS);
        return new Estimate(
                known.value() - logScale() - logWeight.value(),
                Math.sqrt(known.error() * known.error() + logWeight.variance()));
    }
}
