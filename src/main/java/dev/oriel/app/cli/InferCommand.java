package dev.oriel.app.cli;

import dev.oriel.FiniteSampler;
import dev.oriel.Inference;
import dev.oriel.Marginals;
import dev.oriel.World;
import dev.oriel.internal.util.Json;
import dev.oriel.internal.util.Outputs;
import dev.oriel.io.Npy;
import dev.oriel.measure.Estimate;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description =
                "Find log Z, the entropy and marginals of a box, a graph or the infinite lattice: exactly, or with standard errors.")
final class InferCommand extends Subcommand {
    private static final long SAMPLES_OF_WINDOW = 1000;

    @Mixin
    final BoxOptions options = new BoxOptions();

    @Mixin
    final GraphOptions graph = new GraphOptions();

    @Option(names = "--json", order = 20, description = "Print JSON, not a table.")
    boolean json;

    @Option(
            names = "--error",
            paramLabel = "E",
            order = 21,
            description = "The standard error to reach in log Z per site (default: 3e-5, unless that is slow).")
    @Nullable
    Double error;

    @Option(
            names = "--marginals",
            paramLabel = "FILE.npy",
            order = 22,
            description = "Write each site's law, as [y,x,q] or [vertex,q].")
    @Nullable
    Path marginalsFile;

    @Option(
            names = "--count",
            paramLabel = "N",
            order = 31,
            description =
                    "The samples behind marginals that are not exact (default: up to 10,000; 1,000 for a window).")
    @Nullable
    Long count;

    @Spec
    @Nullable
    CommandSpec command;

    InferCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        if (marginalsFile == null ? count != null : !Arguments.endsIn(marginalsFile, ".npy")) {
            throw new InvalidInputException("--marginals takes a name that ends in .npy, and --count goes with it");
        }
        if (marginalsFile != null) {
            options.checkOutput(marginalsFile, graph.files());
            Outputs.checkRoom(marginalsFile, 0);
        }
        Inference.Settings unused = settings(Progress.NONE);
        if (!graph.isEmpty()) {
            options.world.checkFinite();
            CommandSpec given = Objects.requireNonNull(command);
            finite(
                    graph.builder(options.world, given, terminal, "--json", "--error", "--marginals")
                            .build(),
                    null);
            options.world.run.announceSeed(terminal);
            return Failures.DONE;
        }
        if (options.isFinite()) {
            Box box = options.box();
            finite(options.sampler(box, terminal), box);
            return options.finish(terminal);
        }
        infinite();
        return options.world.finish(terminal);
    }

    private Inference.Settings settings(Progress progress) {
        return new Inference.Settings(
                error == null ? OptionalDouble.empty() : OptionalDouble.of(error),
                options.world.run.threads(),
                progress);
    }

    private void finite(FiniteSampler sampler, @Nullable Box box) throws IOException {
        long replica = options.world.first();
        Inference inference = infer(true, settings -> Inference.of(sampler, replica, settings));
        if (marginalsFile != null) {
            save(
                    count == null ? inference.marginals() : inference.marginals(count),
                    sampler.spins().count(),
                    box);
        }
    }

    private void infinite() throws IOException {
        if (options.fieldFile != null || (options.hasBox() && marginalsFile == null)) {
            throw new InvalidInputException(
                    "a window onto the infinite lattice serves only for --marginals; for log Z of the box itself, add --boundary free, periodic or fixed:SPIN");
        }
        Box box = marginalsFile != null
                ? options.box()
                : Box.around(new long[options.world.lattice().dimension()], 0);
        options.check(box, count);
        World world = options.world.world(box.corner(), terminal);
        Inference unused = infer(false, settings -> Inference.of(world, settings));
        options.world.run.announceSeed(terminal);
        if (marginalsFile != null) {
            save(
                    Marginals.of(world, box, Objects.requireNonNullElse(count, SAMPLES_OF_WINDOW)),
                    world.spins().count(),
                    box);
        }
    }

    private Inference infer(boolean finite, Function<Inference.Settings, Inference> start) throws IOException {
        Map<String, Estimate> figures = new LinkedHashMap<>();
        Inference inference;
        try (Terminal.Bar bar = terminal.bar("estimating")) {
            inference = start.apply(settings(bar));
            if (finite) {
                figures.put("log Z", inference.logZ());
            }
            figures.put("log Z per site", inference.logZPerSite());
            figures.put("entropy per site", inference.entropyPerSite());
        }
        Map<String, Object> object = new LinkedHashMap<>();
        StringBuilder table = new StringBuilder(inference.how() + "\n\n");
        figures.forEach((label, figure) -> {
            object.put(label.toLowerCase(Locale.ROOT).replace(' ', '_'), MeasureCommand.entry(figure));
            table.append(
                    inference.isExact()
                            ? String.format(Locale.ROOT, "%-24s %16.12f\n", label, figure.value())
                            : MeasureCommand.line(label, figure));
        });
        object.putAll(Json.object("exact", inference.isExact(), "how", inference.how()));
        terminal.print(json ? Json.of(object) + "\n" : table.toString());
        return inference;
    }

    private void save(Marginals marginals, int spins, @Nullable Box box) throws IOException {
        double[] chances = marginals.toArray();
        LongStream sites = box == null
                ? LongStream.of(chances.length / spins)
                : IntStream.range(0, box.dimension()).mapToLong(axis -> box.size(box.dimension() - 1 - axis));
        Npy.write(
                chances,
                LongStream.concat(sites, LongStream.of(spins)).toArray(),
                Objects.requireNonNull(marginalsFile));
        if (Double.isFinite(marginals.samples())) {
            terminal.note(String.format(
                    Locale.ROOT,
                    "the marginals are worth %.0f samples, so a standard error is at most %.2g",
                    marginals.samples(),
                    0.5 / Math.sqrt(marginals.samples())));
        }
    }
}
