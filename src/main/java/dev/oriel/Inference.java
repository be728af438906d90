package dev.oriel;

import dev.oriel.internal.inference.Accuracy;
import dev.oriel.internal.inference.Question;
import dev.oriel.internal.inference.Solution;
import dev.oriel.internal.util.Parallel;
import dev.oriel.measure.Estimate;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The partition function, entropy and marginals of a model. Z sums the model's weights, unscaled, over the configurations
 * that agree with the pins. It includes fields, maps, and the edges to fixed walls.
 *
 * <pre>{@code
 * Inference inference = Inference.of(sampler);
 * Estimate logZ = inference.logZ();
 * double logChance = inference.logProbability(sampler.sample(0));
 * }</pre>
 *
 * <p>The answers are exact where {@link Method#ELIMINATION} applies. Elsewhere they are estimated from exact samples, with
 * standard errors, and depend on the seed but never on threads or the machine. Safe to share between threads.
 */
public final class Inference {
    private static final double USUAL_ERROR = 3e-5;
    private static final double USUAL_NANOS = 15e9;
    private static final long USUAL_SAMPLES = 10_000;
    private static final long LEAST_SAMPLES = 100;

    private final Solution solution;
    private final @Nullable FiniteSampler sampler;
    private final long replica;
    private final Estimate logZ;
    private @Nullable Estimate entropy;

    /**
     * How hard to work at an estimate.
     *
     * @param error the standard error wanted of log Z for a site, however long that takes; without it, work stops at 3e-5
     *     or after some 15 seconds of one thread, as the pilots count them
     * @param threads changes speed alone
     */
    public record Settings(OptionalDouble error, int threads, Progress progress) {
        /** The default error, on all cores. */
        public static final Settings USUAL = new Settings(OptionalDouble.empty(), Parallel.allCores(), Progress.NONE);

        /** Throws {@link InvalidInputException} for an error or a number of threads that is out of range. */
        public Settings {
            Parallel.checkThreads(threads);
            if (!(error.orElse(1) >= 1e-7 && error.orElse(1) <= 1)) {
                throw new InvalidInputException("the error must be from 1e-7 to 1, not " + error.orElseThrow());
            }
        }

        /** Returns these settings with another error. */
        public Settings withError(double perSite) {
            return new Settings(OptionalDouble.of(perSite), threads, progress);
        }

        private Accuracy accuracy(int sites) {
            return new Accuracy(
                    sites * error.orElse(USUAL_ERROR),
                    error.isPresent() ? Double.POSITIVE_INFINITY : USUAL_NANOS,
                    threads,
                    progress);
        }
    }

    private Inference(Question question, @Nullable FiniteSampler sampler) {
        solution = sampler == null ? question.infinite() : question.finite();
        this.sampler = sampler;
        replica = question.replica();
        Estimate found = perCount(solution.logZ(), 1);
        logZ = new Estimate(found.value() - question.excess(), found.error());
    }

    /** Works out log Z of a finite box or graph. Under noise, that is with the field of replica 0. */
    public static Inference of(FiniteSampler sampler) {
        return of(sampler, 0, Settings.USUAL);
    }

    /**
     * Works out log Z of a finite box or graph, with the noise, if there is any, of one replica.
     *
     * @throws InvalidInputException if the model has an age
     * @throws dev.oriel.run.BeyondReachException if the system can be sampled, but no path to it can
     */
    public static Inference of(FiniteSampler sampler, long replica, Settings settings) {
        if (sampler.sites() == 0) {
            throw new InvalidInputException("the mask keeps no site, so there is nothing to infer");
        }
        return new Inference(sampler.question(replica, settings.accuracy(sampler.sites())), sampler);
    }

    /** Estimates log Z for a site of an infinite world. Noise is averaged over, and pins and maps change nothing. */
    public static Inference of(World world) {
        return of(world, new Settings(OptionalDouble.empty(), world.threads(), Progress.NONE));
    }

    /** Does the same with other settings, and throws as {@link #of(FiniteSampler, long, Settings)} does. */
    public static Inference of(World world, Settings settings) {
        return new Inference(world.question(settings.accuracy(1)), null);
    }

    private Estimate perCount(Estimate total, int count) {
        double free = solution instanceof Solution.Finite own
                ? own.system().excess(finite().deleted().cardinality())
                : 0;
        return new Estimate((total.value() - free) / count, total.error() / count);
    }

    private int sites() {
        return sampler == null ? 1 : sampler.sites();
    }

    private FiniteSampler finite() {
        if (sampler == null) {
            throw new UnsupportedOperationException("an infinite world has log Z and an entropy only per site");
        }
        return sampler;
    }

    /** Tells whether the answers are exact, up to rounding. */
    public boolean isExact() {
        return solution.isExact();
    }

    /** Says in words how the answers were found. */
    public synchronized String how() {
        return solution.how();
    }

    /** Returns the natural logarithm of a finite system's Z. */
    public Estimate logZ() {
        FiniteSampler unused = finite();
        return logZ;
    }

    /** Returns log Z for each site that is not deleted, or for each vertex of a graph. */
    public Estimate logZPerSite() {
        return new Estimate(logZ.value() / sites(), logZ.error() / sites());
    }

    /** Returns the entropy for each site, in nats. It is worked out when first asked for. */
    public synchronized Estimate entropyPerSite() {
        entropy = entropy != null ? entropy : perCount(solution.entropy(), sites());
        return entropy;
    }

    /** Returns the logarithm of the chance of some spins, by value. Its error is that of log Z. */
    public double logProbability(byte[] spins) {
        return finite().statistics(spins, replica).logWeight() - logZ.value();
    }

    /** Returns a finite system's marginals. Unless they are exact, they are worth 10,000 samples, or fewer if those are slow. */
    public synchronized Marginals marginals() {
        FiniteSampler unused = finite();
        double affordable = USUAL_NANOS / ((Solution.Finite) solution).nanosPerSample();
        return marginals((long) Math.max(LEAST_SAMPLES, Math.min(USUAL_SAMPLES, affordable)));
    }

    /** Returns a finite system's marginals: exact, or else worth so many samples. For a world, see {@link Marginals#of}. */
    public synchronized Marginals marginals(long samples) {
        int q = finite().spins().count();
        Marginals.check(sites(), q, samples);
        return new Marginals(((Solution.Finite) solution).marginals(samples), q, finite().deleted());
    }
}
