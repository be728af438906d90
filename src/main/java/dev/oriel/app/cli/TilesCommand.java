package dev.oriel.app.cli;

import dev.oriel.io.Pyramid;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Write a zoomable pyramid of 256-pixel tiles, with an index.html that works offline.")
final class TilesCommand extends Subcommand {
    @Mixin
    final BoxOptions options = new BoxOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            required = true,
            order = 20,
            description = "A new folder, or that of the same job to resume it.")
    Path output = Path.of("");

    TilesCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Box box = options.boxToShow();
        Pyramid.check(box);
        options.checkOutput(output, List.of());
        Pyramid pyramid = new Pyramid(options.series(box, null, terminal), output);
        try (Terminal.Bar bar = terminal.bar("tiling")) {
            pyramid.write(bar);
        }
        return options.finish(terminal);
    }
}
