package dev.oriel.app.cli;

import dev.oriel.Series;
import dev.oriel.internal.util.Outputs;
import dev.oriel.io.Csv;
import dev.oriel.io.Npy;
import dev.oriel.io.Zarr;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Write the spins of a window as an int8 array, with x last.")
final class SampleCommand extends Subcommand {
    @Mixin
    final BoxOptions options = new BoxOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 20,
            description =
                    "A .npy, .csv or .zarr name (default: CSV on standard output). A Zarr array resumes if it was cut short.")
    @Nullable
    Path output;

    @Option(
            names = "--count",
            paramLabel = "N",
            order = 31,
            description = "Add a first axis of so many independent replicas.")
    @Nullable
    Long count;

    SampleCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Box box = options.box();
        if (output == null) {
            Series series = options.series(box, count, terminal);
            terminal.emit(out -> Csv.write(series, out, Progress.NONE));
        } else {
            write(box, output);
        }
        return options.world.finish(terminal);
    }

    private void write(Box box, Path file) throws IOException {
        String format = Arguments.format(file, ".npy", ".csv", ".zarr");
        options.checkOutput(file);
        if (!format.equals(".zarr")) {
            Outputs.checkRoom(file, 0);
        }
        Series series = options.series(box, count, terminal);
        try (Terminal.Bar bar = terminal.bar("sampling")) {
            switch (format) {
                case ".npy" -> Npy.write(series, file, bar);
                case ".csv" -> Csv.write(series, file, bar);
                default -> new Zarr(series, file).write(bar);
            }
        }
    }
}
