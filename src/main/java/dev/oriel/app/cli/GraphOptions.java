package dev.oriel.app.cli;

import dev.oriel.FiniteSampler;
import dev.oriel.app.input.GraphFiles;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The files that give a graph, and how to read them. */
final class GraphOptions {
    @Option(
            names = "--edges",
            paramLabel = "FILE",
            order = 10,
            description = "A table with two vertex names a row, or a .gal, .gwt, .dimacs or .mtx file.")
    @Nullable
    Path edgeFile;

    @Option(
            names = "--vertices",
            paramLabel = "FILE",
            order = 11,
            description = "All the vertices in order, under an optional header such as vertex,field,list,pin.")
    @Nullable
    Path vertexFile;

    @Option(
            names = "--edge-weight",
            paramLabel = "COLUMN",
            order = 13,
            description =
                    "The column that multiplies each edge's log-interaction, by name or number, or none (default: weight, weights, coupling or J).")
    @Nullable
    String weightColumn;

    boolean isEmpty() {
        return files().isEmpty() && weightColumn == null;
    }

    List<Path> files() {
        return Arguments.given(edgeFile, vertexFile);
    }

    GraphFiles read(HeaderOptions header, Terminal terminal) throws IOException {
        if (edgeFile == null) {
            throw new InvalidInputException("a graph needs --edges FILE");
        }
        return GraphFiles.read(edgeFile, vertexFile, header.firstRow(), weightColumn, terminal::note);
    }

    /** Starts a graph's sampler for a command that also takes boxes, and refuses the options that are for those alone. */
    FiniteSampler.OnGraph builder(WorldOptions world, CommandSpec command, Terminal terminal, String... ownOptions)
            throws IOException {
        CommandSpec takes = CommandSpec.forAnnotatedObject(new GraphCommand(terminal));
        List<String> foreign = command.commandLine().getParseResult().matchedOptions().stream()
                .map(OptionSpec::longestName)
                .filter(name ->
                        takes.findOption(name) == null && !List.of(ownOptions).contains(name))
                .toList();
        if (!foreign.isEmpty()) {
            throw new InvalidInputException("a graph takes no " + String.join(" or ", foreign));
        }
        return world.run.settle(read(world.conditions.header, terminal).builder(world.model.model()), world.model);
    }
}
