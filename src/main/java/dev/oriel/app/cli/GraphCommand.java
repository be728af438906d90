package dev.oriel.app.cli;

import dev.oriel.FiniteSampler;
import dev.oriel.Series;
import dev.oriel.app.input.EdgeFile;
import dev.oriel.app.input.VertexFile;
import dev.oriel.internal.util.Outputs;
import dev.oriel.internal.util.Parallel;
import dev.oriel.io.Csv;
import dev.oriel.io.Npy;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.run.InvalidInputException;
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

    @Option(
            names = "--edges",
            paramLabel = "FILE",
            required = true,
            order = 10,
            description = "Two vertex names a row.")
    Path edgeFile = Path.of("");

    @Option(
            names = "--vertices",
            paramLabel = "FILE",
            order = 11,
            description = "All the vertices in order, under an optional header such as vertex,field,list,pin.")
    @Nullable
    Path vertexFile;

    @Option(
            names = "--header",
            order = 12,
            description = "The edges have a header other than source,target or from,to.")
    boolean header;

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
        VertexFile vertices = vertexFile == null ? null : new VertexFile(vertexFile, header);
        Graph graph = readGraph(vertices);
        FiniteSampler.OnGraph builder = FiniteSampler.onGraph(model, graph);
        if (vertices != null) {
            vertices.condition(builder);
        }
        List<String> labels = labels(model, graph);
        Series.checkSize(Box.ofSize(labels.size()), count);
        FiniteSampler sampler = run.build(builder, options);
        if (output == null) {
            terminal.emit(out -> write(sampler, labels, false, out, Progress.NONE));
            return Failures.DONE;
        }
        Arguments.checkDistinct(output, Arguments.given(edgeFile, vertexFile));
        Outputs.checkRoom(output, count * labels.size());
        try (Terminal.Bar bar = terminal.bar("sampling")) {
            Outputs.write(output, out -> write(sampler, labels, npy, out, bar));
        }
        return Failures.DONE;
    }

    private Graph readGraph(@Nullable VertexFile vertices) throws IOException {
        Graph.Builder graph = Graph.builder();
        if (vertices != null) {
            vertices.names().forEach(graph::vertex);
        }
        EdgeFile.read(edgeFile, header, (from, to) -> {
            for (String name : List.of(from, to)) {
                if (vertices != null && !vertices.names().contains(name)) {
                    throw new InvalidInputException("the vertex '" + name + "' is not in " + vertexFile);
                }
            }
            graph.edge(from, to);
        });
        if (graph.mergedEdges() > 0) {
            terminal.note("merged " + graph.mergedEdges()
                    + (graph.mergedEdges() == 1 ? " repeated edge" : " repeated edges"));
        }
        return graph.build();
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
