package dev.oriel.app.cli;

import dev.oriel.Series;
import dev.oriel.internal.util.Outputs;
import dev.oriel.io.Png;
import dev.oriel.io.Style;
import dev.oriel.io.Tileset;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Draw a window as a PNG; in higher dimensions, the slice through its corner.")
final class RenderCommand extends Subcommand {
    /** Enough pixels for a hexagon to look like one. */
    private static final int GEOMETRY_SCALE = 8;

    @Mixin
    final BoxOptions options = new BoxOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.png",
            required = true,
            order = 20,
            description = "The picture. It records its world, for --world.")
    Path output = Path.of("");

    @Option(
            names = "--scale",
            paramLabel = "K",
            order = 21,
            description =
                    "Pixels a site (default 1, that of a --world picture, or 8 in true geometry). From 4 up, dimers are dominoes. It magnifies a tileset.")
    @Nullable
    Integer scale;

    @Option(
            names = "--true-geometry",
            order = 22,
            description = "Draw the triangular or honeycomb lattice with equal edges and angles.")
    boolean trueGeometry;

    @Mixin
    final TilesetOptions sheet = new TilesetOptions();

    RenderCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() throws IOException {
        Box box = options.boxToShow();
        sheet.checkSizeHasSheet();
        Optional<Tileset> art = sheet.read(options.world.model.files());
        Style style =
                new Style(scale != null ? scale : trueGeometry ? GEOMETRY_SCALE : savedScale(art), trueGeometry, art);
        Png.check(options.world.lattice(), box.slice(), style);
        Arguments.format(output, ".png");
        options.checkOutput(output, sheet.files(art));
        Outputs.checkRoom(output, 0);
        Series series = options.series(box, null, terminal);
        TilesetOptions.check(art, series);
        try (Terminal.Bar bar = terminal.bar("rendering")) {
            Png.write(series.replica(0, series.threads()), box.slice(), style, output, bar);
        }
        return options.finish(terminal);
    }

    /** Returns the scale at which sites are as large as in a saved picture, or else 1. */
    private int savedScale(Optional<Tileset> art) throws IOException {
        int scale = options.world.savedScale().orElse(1)
                / art.map(Tileset::tileSize).orElse(1);
        return Math.max(1, Math.min(Style.MAX_SCALE, scale));
    }
}
