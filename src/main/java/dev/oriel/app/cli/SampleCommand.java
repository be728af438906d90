package dev.oriel.app.cli;

import dev.oriel.Series;
import dev.oriel.space.Box;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Write the spins of a window as an int8 array with x last, or as a Tiled map.")
final class SampleCommand extends Subcommand {
    @Mixin
    final BoxOptions options = new BoxOptions();

    @Mixin
    final ArrayOptions array = new ArrayOptions();

    SampleCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Box box = options.box();
        ArrayOptions.Writer writer = array.writer(options, box, terminal);
        Series series = options.series(box, array.count, terminal);
        try (Terminal.Bar bar = terminal.bar("sampling")) {
            writer.write(series, bar);
        }
        return options.finish(terminal);
    }
}
