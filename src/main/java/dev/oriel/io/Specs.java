package dev.oriel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Outputs;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipException;

/** Saves specs, and finds them again in spec files, pictures, Tiled maps, Zarr arrays and tile pyramids. */
public final class Specs {
    /** The name of the spec within a Zarr array or a pyramid. */
    static final String IN_FOLDER = "oriel.world";

    static final String BOX_COMMENT = "# box ";
    static final String SPEC_KEY = "oriel-spec";
    static final String BOX_KEY = "oriel-box";

    /** Room for the largest field map and the most pins. */
    private static final int MAX_BYTES = 384 << 20;

    private Specs() {}

    /**
     * What a file says of its origin.
     *
     * @param spec the world
     * @param box the sites that the file shows; a spec file shows none
     */
    public record Saved(WorldSpec spec, Optional<Box> box) {}

    /** Writes a spec file. */
    public static void write(WorldSpec spec, Path file) throws IOException {
        Outputs.write(file, out -> out.write(spec.toText().getBytes(UTF_8)));
    }

    /**
     * Reads a spec file, or the spec in a PNG, a Tiled map, a Zarr array or a pyramid that Oriel wrote.
     *
     * @throws InvalidInputException if it holds none, or one in a format that this release does not know
     */
    public static Saved read(Path path) throws IOException {
        Path file = Files.isDirectory(path) ? path.resolve(IN_FOLDER) : path;
        if (Files.isDirectory(path) && !Files.exists(file)) {
            throw new InvalidInputException(path + " is a folder, but not one that Oriel wrote");
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            in.mark(PngEncoder.SIGNATURE.length);
            if (Arrays.equals(in.readNBytes(PngEncoder.SIGNATURE.length), PngEncoder.SIGNATURE)) {
                return fromLabels(PngText.read(new DataInputStream(in), Set.of(SPEC_KEY, BOX_KEY), MAX_BYTES));
            }
            in.reset();
            if (Files.size(file) > MAX_BYTES) {
                throw new InvalidInputException("it is too large to be a spec");
            }
            String text = new String(in.readNBytes(MAX_BYTES), UTF_8);
            if (text.startsWith("<?xml")) {
                return fromLabels(Tmx.properties(text));
            }
            Optional<String> box =
                    text.lines().filter(line -> line.startsWith(BOX_COMMENT)).findFirst();
            return new Saved(WorldSpec.parse(text), box.map(line -> Box.parse(line.substring(BOX_COMMENT.length()))));
        } catch (EOFException | ZipException e) {
            throw new InvalidInputException(path + " is damaged or cut short", e);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(path + ": " + e.getMessage(), e);
        }
    }

    /** Returns what a file that shows a box of a world records of its origin. */
    static Map<String, String> labels(Optional<String> spec, Box box) {
        return spec.<Map<String, String>>map(text -> new TreeMap<>(Map.of(SPEC_KEY, text, BOX_KEY, box.toString())))
                .orElse(Map.of());
    }

    private static Saved fromLabels(Map<String, String> labels) {
        String spec = labels.get(SPEC_KEY);
        if (spec == null) {
            throw new InvalidInputException(
                    "it records no world: Oriel did not write it, or the program that saved it last dropped the record");
        }
        return new Saved(
                WorldSpec.parse(spec), Optional.ofNullable(labels.get(BOX_KEY)).map(Box::parse));
    }
}
