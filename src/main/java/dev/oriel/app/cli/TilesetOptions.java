package dev.oriel.app.cli;

import dev.oriel.io.Tileset;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The sprite sheet of a picture or a Tiled map. */
final class TilesetOptions {
    @Option(
            names = "--tileset",
            paramLabel = "SHEET.png",
            order = 25,
            description = "A sprite sheet, whose tiles stand for the spins in row order.")
    @Nullable
    Path file;

    @Option(names = "--tile-size", paramLabel = "N", order = 26, description = "The pixels along a tile's side.")
    @Nullable
    Integer tileSize;

    boolean isEmpty() {
        return file == null && tileSize == null;
    }

    List<Path> files() {
        return Arguments.given(file);
    }

    /** Reads the sheet, if one was given. */
    Optional<Tileset> read() throws IOException {
        if (file == null) {
            return Optional.empty();
        }
        if (tileSize == null) {
            throw new InvalidInputException("--tileset needs --tile-size, the pixels along a side of its tiles");
        }
        return Optional.of(Tileset.read(file, tileSize));
    }
}
