package dev.oriel.internal.inference;

import dev.oriel.internal.envelope.Envelope;
import dev.oriel.internal.noise.Noise;
import dev.oriel.measure.Estimate;

/**
 * Estimates from an envelope's proposals, each weighed by its ratio. No ratio exceeds 1, so there is no rare, heavy proposal
 * for the errors to miss. The mean ratio is Z / e^bound, and the entropy is log Z less the weighted mean log-weight.
 */
final class ByRatios implements Solution.Finite {
    /** The ratios must be worth so many exact samples before their scatter is trusted. */
    private static final int LEAST_SAMPLES = 200;

    private static final int LEAST_PROPOSALS = 1024;

    private final FiniteSystem system;
    private final Envelope envelope;
    private final Noise key;
    private final Accuracy accuracy;
    private final double logScale;

    /** Of the ratio, and of the ratio times the log-weight less the bound. */
    private final Averages averages;

    ByRatios(FiniteSystem system, Envelope envelope, Noise key, Accuracy accuracy) {
        this.system = system;
        this.envelope = envelope;
        this.key = key;
        this.accuracy = accuracy;
        logScale = system.isReduced() ? system.logScale(system.restore(envelope.sample(key))) : 0;
        averages = new Averages(2, number -> {
            Frequencies.Weighted proposal = propose(number);
            double ratio = proposal.weight();
            return new double[] {
                ratio, ratio == 0 ? 0 : ratio * (system.network.logWeight(proposal.spins()) - envelope.logBound())
            };
        });
    }

    private Frequencies.Weighted propose(long number) {
        byte[] spins = new byte[system.network.size()];
        return new Frequencies.Weighted(spins, StrictMath.exp(envelope.propose(key.with(number), spins)));
    }

    /** Returns the mean ratio, once it is known well enough. */
    private double acceptance() {
        while (true) {
            double mean = averages.mean(1);
            double variance = varianceOfLog(mean);
            if (variance * LEAST_SAMPLES < 1
                    && averages.count() > 0
                    && accuracy.isMet(variance, averages.count() * envelope.nanosPerProposal())) {
                return mean;
            }
            averages.run(Math.max(LEAST_PROPOSALS, averages.count() / 2), accuracy.threads());
        }
    }

    /** A tight envelope rejects so seldom that the proposals may show no scatter, so this allows for one rejection more. */
    private double varianceOfLog(double mean) {
        return averages.variance(1 / mean) + 1.0 / averages.count() / averages.count();
    }

    @Override
    public String how() {
        acceptance();
        return "estimated from " + averages.count() + " proposals of an envelope at radius " + envelope.radius();
    }

    @Override
    public Estimate logZ() {
        double mean = acceptance();
        return new Estimate(envelope.logBound() + StrictMath.log(mean) + logScale, Math.sqrt(varianceOfLog(mean)));
    }

    @Override
    public Estimate entropy() {
        double mean = acceptance();
        double excess = averages.mean(0, 1) / mean;
        return new Estimate(
                StrictMath.log(mean) - excess, Math.sqrt(averages.variance((1 + excess) / mean, -1 / mean)));
    }

    @Override
    public FiniteSystem system() {
        return system;
    }

    @Override
    public Frequencies marginals(long samples) {
        Frequencies seen = new Frequencies(system.sites.size() * system.sites.spins());
        for (long done = 0, more = samples; seen.samples() < samples; done += more, more = done / 4 + 1) {
            seen.add(done, done + more, accuracy.threads(), number -> {
                Frequencies.Weighted proposal = propose(number);
                return new Frequencies.Weighted(system.restore(proposal.spins()), proposal.weight());
            });
        }
        return seen;
    }

    @Override
    public double nanosPerSample() {
        double mean = acceptance();
        return envelope.nanosPerProposal() * (1 + averages.variance(1 / mean) * averages.count());
    }
}
