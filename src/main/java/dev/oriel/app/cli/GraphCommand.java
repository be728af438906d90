package dev.oriel.app.cli;

import dev.oriel.FiniteSampler;
import dev.oriel.Series;
import dev.oriel.app.input.GraphFiles;
import dev.oriel.internal.util.Outputs;
import dev.oriel.internal.util.Parallel;
import dev.oriel.io.Csv;
import dev.oriel.io.Npy;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Sample a finite graph: a row a sample, and a labelled column a vertex (for dimers, an edge).")
final class GraphCommand extends Subcommand {
    /** Each thread takes about so many spins at a time. */
    private static final int BATCH = 1 << 14;

    @Mixin
    final ModelOptions options = new ModelOptions();

    @Mixin
    final RunOptions run = new RunOptions();

    @Mixin
    final GraphOptions input = new GraphOptions();

    @Mixin
    final HeaderOptions header = new HeaderOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 20,
            description = "A .csv or .npy name (default: CSV on standard output).")
    @Nullable
    Path output;

    @Option(
            names = "--count",
            paramLabel = "N",
            order = 31,
            description = "The number of independent samples (default 1).")
    long count = 1;

    GraphCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Model model = options.model();
        boolean npy = output != null && Arguments.format(output, ".csv", ".npy").equals(".npy");
        if (output != null) {
            Arguments.checkDistinct(output, input.files());
            Arguments.checkDistinct(output, options.files());
        }
        GraphFiles files = input.read(header, terminal);
        FiniteSampler.OnGraph builder = files.builder(model);
        List<String> labels = labels(model, files.graph());
        Series.checkSize(Box.ofSize(labels.size()), count);
        FiniteSampler sampler = run.build(builder, options);
        if (output == null) {
            terminal.emit(out -> write(sampler, labels, false, out, Progress.NONE));
            return Failures.DONE;
        }
        Outputs.checkRoom(output, count * labels.size());
        try (Terminal.Bar bar = terminal.bar("sampling")) {
            Outputs.write(output, out -> write(sampler, labels, npy, out, bar));
        }
        return Failures.DONE;
    }

    private static List<String> labels(Model model, Graph graph) {
        return model.is(Family.MONOMER_DIMER)
                ? IntStream.range(0, graph.edgeCount())
                        .mapToObj(edge -> graph.name(graph.source(edge)) + "--" + graph.name(graph.target(edge)))
                        .toList()
                : IntStream.range(0, graph.vertexCount()).mapToObj(graph::name).toList();
    }

    private void write(FiniteSampler sampler, List<String> labels, boolean npy, OutputStream out, Progress progress)
            throws IOException {
        long first = run.first(0);
        int batch = run.threads() * Math.max(1, BATCH / labels.size());
        run.announceSeed(terminal);
        if (npy) {
            Npy.writeHeader(out, count, labels.size());
        } else {
            Csv.writeLabels(out, labels);
        }
        OutputStream rows = npy ? out : Csv.rows(out, labels.size());
        for (long done = 0; done < count; done += batch) {
            long start = first + done;
            byte[][] samples = new byte[(int) Math.min(batch, count - done)][];
            Parallel.forEach(samples.length, run.threads(), i -> samples[(int) i] = sampler.sample(start + i));
            for (byte[] sample : samples) {
                rows.write(sample);
            }
            progress.report(done + samples.length, count);
        }
    }
}
