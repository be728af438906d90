package dev.oriel.app.cli;

import dev.oriel.Series;
import dev.oriel.io.Pyramid;
import dev.oriel.io.Tileset;
import dev.oriel.model.CustomModel;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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

    @Mixin
    final TilesetOptions sheet = new TilesetOptions();

    TilesCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Box box = options.boxToShow();
        Pyramid.check(box);
        sheet.checkSizeHasSheet();
        // Art makes a pyramid hundreds of times larger, so a model's own is not taken unasked.
        Optional<Tileset> art = sheet.read(List.of());
        options.checkOutput(output, sheet.files(art));
        Series series = options.series(box, null, terminal);
        TilesetOptions.check(art, series);
        // A built-in model's parameters say more than the name of the file that they were saved in.
        Optional<String> title = options.world
                .fileName()
                .filter(name -> series.origin().orElseThrow().model() instanceof CustomModel);
        Pyramid pyramid = new Pyramid(series, art, title, output);
        try (Terminal.Bar bar = terminal.bar("tiling")) {
            pyramid.write(bar);
        }
        return options.finish(terminal);
    }
}
