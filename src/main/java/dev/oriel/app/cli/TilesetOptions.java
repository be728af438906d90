package dev.oriel.app.cli;

import dev.oriel.Series;
import dev.oriel.io.ModelFile;
import dev.oriel.io.Tileset;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The art of a picture, a pyramid or a Tiled map. */
final class TilesetOptions {
    @Option(
            names = "--tileset",
            paramLabel = "FILE",
            order = 25,
            description =
                    "The art: a sprite sheet, whose tiles stand for the spins in row order; a Tiled .tsx; a model file that has a tileset; or none.")
    @Nullable
    Path file;

    @Option(names = "--tile-size", paramLabel = "N", order = 26, description = "The pixels along a tile's side.")
    @Nullable
    Integer tileSize;

    @Option(names = "--tile-margin", paramLabel = "N", order = 27, description = "The pixels around a sheet's tiles.")
    @Nullable
    Integer margin;

    @Option(names = "--tile-spacing", paramLabel = "N", order = 28, description = "The pixels between them.")
    @Nullable
    Integer spacing;

    boolean isEmpty() {
        return file == null && tileSize == null && margin == null && spacing == null;
    }

    /** Returns the files that some art was read from. */
    List<Path> files(Optional<Tileset> art) {
        return art.stream()
                .flatMap(tileset -> Stream.concat(Stream.ofNullable(file), tileset.files().stream()))
                .toList();
    }

    /** Refuses a size on its own, which only a Tiled map can use. */
    void checkSizeHasSheet() {
        if (tileSize != null && (file == null || isNone(file))) {
            throw new InvalidInputException("--tile-size describes a --tileset; for larger sites, use --scale");
        }
    }

    /** Reads the art that the options name or, if they say nothing, that of the model file, if there is one. */
    Optional<Tileset> read(List<Path> modelFile) throws IOException {
        if (isEmpty()) {
            return modelFile.isEmpty() ? Optional.empty() : ModelFile.tileset(modelFile.get(0));
        }
        Path art = file == null || isNone(file) ? null : file;
        boolean model = art != null && ModelFile.isNamedBy(art.toString());
        if (art != null && !model && !Tileset.isTiled(art)) {
            if (tileSize == null) {
                throw new InvalidInputException("--tileset needs --tile-size, the pixels along a side of its tiles");
            }
            return Optional.of(Tileset.read(
                    art, tileSize, Objects.requireNonNullElse(margin, 0), Objects.requireNonNullElse(spacing, 0)));
        }
        if (margin != null || spacing != null || (art != null && tileSize != null)) {
            throw new InvalidInputException(
                    "--tile-size, --tile-margin and --tile-spacing describe a --tileset that is a picture");
        }
        if (art == null) {
            return Optional.empty();
        }
        return Optional.of(
                model
                        ? ModelFile.tileset(art).orElseThrow(() -> new InvalidInputException(art + " has no tileset"))
                        : Tileset.read(art));
    }

    private static boolean isNone(Path file) {
        return file.toString().equalsIgnoreCase("none");
    }

    /** Refuses art that lacks a tile, before a finite box is sampled. */
    static void check(Optional<Tileset> art, Series series) {
        art.ifPresent(tileset ->
                series.origin().ifPresent(spec -> tileset.check(spec.model().on(spec.lattice()))));
    }
}
