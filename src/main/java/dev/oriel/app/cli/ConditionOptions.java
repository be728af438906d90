package dev.oriel.app.cli;

import dev.oriel.app.input.PinFile;
import dev.oriel.io.NpyArray;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The pins and the field map on which a world or a box is conditioned. */
final class ConditionOptions {
    @Option(
            names = "--pins",
            paramLabel = "FILE",
            order = 50,
            description =
                    "Condition on rows of x,y,spin, or on a .npy of spins that lies at the window's corner, with -128 for no pin.")
    @Nullable
    Path pinFile;

    @Option(
            names = "--field-map",
            paramLabel = "FILE.npy",
            order = 51,
            description = "Add log-weights [y,x,q] or, for two spins, [y,x] times the spin. -inf forbids.")
    @Nullable
    Path mapFile;

    @Option(
            names = "--field-at",
            paramLabel = "X,Y",
            order = 52,
            description = "The field map's lowest corner (default: the origin).")
    @Nullable
    String mapAt;

    @Mixin
    final HeaderOptions header = new HeaderOptions();

    boolean isEmpty() {
        return files().isEmpty() && mapAt == null && header.isEmpty();
    }

    List<Path> files() {
        return Arguments.given(pinFile, mapFile);
    }

    /** Reads the pins. An array of them lies at a corner. */
    Pins pins(long[] corner, Spins spins) throws IOException {
        if (!header.isEmpty() && (pinFile == null || Arguments.endsIn(pinFile, ".npy"))) {
            throw new InvalidInputException("--header and --no-header are for a table of pins, edges or vertices");
        }
        if (pinFile == null) {
            return Pins.none();
        }
        return Arguments.endsIn(pinFile, ".npy")
                ? NpyArray.read(pinFile).toPins(corner, spins)
                : PinFile.read(pinFile, header.firstRow(), corner.length, spins);
    }

    Optional<FieldMap> fieldMap(int dimension) throws IOException {
        if (mapFile == null && mapAt != null) {
            throw new InvalidInputException("--field-at places a field map, so it needs --field-map");
        }
        long[] corner = mapAt == null ? new long[dimension] : Arguments.site("--field-at", mapAt, dimension);
        return mapFile == null
                ? Optional.empty()
                : Optional.of(NpyArray.read(mapFile).toFieldMap(corner));
    }
}
