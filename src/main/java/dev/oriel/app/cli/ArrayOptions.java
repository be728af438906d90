package dev.oriel.app.cli;

import dev.oriel.Series;
import dev.oriel.SpinField;
import dev.oriel.internal.art.SpriteSheet;
import dev.oriel.internal.util.Outputs;
import dev.oriel.io.Csv;
import dev.oriel.io.Npy;
import dev.oriel.io.Tileset;
import dev.oriel.io.Tmx;
import dev.oriel.io.Zarr;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How many replicas {@code sample} writes, where, and in what format. */
final class ArrayOptions {
    private static final int USUAL_TILE_SIZE = 16;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 20,
            description =
                    "A .npy, .csv, .zarr or .tmx (Tiled) name (default: CSV on standard output). A Zarr array resumes if it was cut short.")
    @Nullable
    Path output;

    @Mixin
    final TilesetOptions sheet = new TilesetOptions();

    @Option(
            names = "--count",
            paramLabel = "N",
            order = 31,
            description = "Add a first axis of so many independent replicas.")
    @Nullable
    Long count;

    /** Writes a series to where the options say. */
    interface Writer {
        void write(Series series, Progress progress) throws IOException;
    }

    /** Checks all that can be checked before anything is sampled, and returns what will write the output. */
    Writer writer(BoxOptions options, Box box, Terminal terminal) throws IOException {
        Path file = output;
        String format = file == null ? "" : Arguments.format(file, ".npy", ".csv", ".zarr", ".tmx");
        if (!sheet.isEmpty() && !format.equals(".tmx")) {
            throw new InvalidInputException("--tileset and --tile-size are for a Tiled map, as in -o map.tmx");
        }
        if (file == null) {
            return (series, progress) -> terminal.emit(out -> Csv.write(series, out, Progress.NONE));
        }
        Optional<Tileset> art = format.equals(".tmx") ? sheet.read(options.world.model.files()) : Optional.empty();
        options.checkOutput(file, sheet.files(art));
        if (!format.equals(".zarr")) {
            Outputs.checkRoom(file, 0);
        }
        return switch (format) {
            case ".npy" -> (series, progress) -> Npy.write(series, file, progress);
            case ".csv" -> (series, progress) -> Csv.write(series, file, progress);
            case ".zarr" -> (series, progress) -> new Zarr(series, file).write(progress);
            default -> mapWriter(box, art, file, terminal);
        };
    }

    private Writer mapWriter(Box box, Optional<Tileset> tileset, Path file, Terminal terminal) {
        if (count != null) {
            throw new InvalidInputException("a Tiled map shows one replica, so it takes no --count; --first picks one");
        }
        Tmx.check(box);
        int tileSize = Objects.requireNonNullElse(sheet.tileSize, USUAL_TILE_SIZE);
        SpriteSheet.checkSize(tileSize);
        return (series, progress) -> {
            TilesetOptions.check(tileset, series);
            SpinField field = series.replica(0, series.threads());
            if (tileset.isPresent()) {
                Tmx.write(field, box, tileset.get(), file, progress);
            } else {
                terminal.note("the map's tiles are in " + Tmx.write(field, box, tileSize, file, progress));
            }
        };
    }
}
