package dev.oriel.app.cli;

import dev.oriel.FiniteSampler;
import dev.oriel.internal.util.Parallel;
import dev.oriel.internal.util.Seeds;
import dev.oriel.run.InvalidInputException;
import org.apache.commons.rng.simple.RandomSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which sample is drawn, and on how many threads. */
final class RunOptions {
    @Option(
            names = "--seed",
            paramLabel = "S",
            order = 30,
            description = "Any 64-bit integer (default: drawn, and printed on standard error).")
    @Nullable
    String seed;

    @Option(
            names = "--first",
            paramLabel = "K",
            order = 32,
            description = "The number of the first replica (default 0).")
    @Nullable
    Long first;

    @Option(
            names = "--threads",
            paramLabel = "N",
            order = 60,
            description = "Changes speed alone (default: all cores).")
    int threads = Parallel.allCores();

    private @Nullable Long drawn;

    long seed() {
        if (seed != null) {
            return Seeds.parse("--seed", seed);
        }
        drawn = drawn != null ? drawn : Long.valueOf(RandomSource.createLong() >>> 1);
        return drawn;
    }

    /** Prints the seed if it was drawn. Call it once the input has proved good, so that a refusal stands alone. */
    void announceSeed(Terminal terminal) {
        if (drawn != null) {
            terminal.note("seed " + drawn);
        }
    }

    long first(long otherwise) {
        if (first != null && first < 0) {
            throw new InvalidInputException("--first must be 0 or more, not " + first);
        }
        return first == null ? otherwise : first;
    }

    int threads() {
        return Parallel.checkThreads(threads);
    }

    /** Gives a finite sampler this seed, and a model's method and radius. */
    <B extends FiniteSampler.Builder<B>> B settle(B builder, ModelOptions model) {
        model.radius().ifPresent(builder::radius);
        return builder.seed(seed()).method(model.method());
    }

    /** Builds a graph's sampler; see {@link #settle}. */
    FiniteSampler build(FiniteSampler.OnGraph builder, ModelOptions model) {
        return settle(builder, model).build();
    }
}
