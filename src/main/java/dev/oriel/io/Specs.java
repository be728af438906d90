package dev.oriel.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Outputs;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Saves specs, and finds them again in spec files, pictures, Zarr arrays and tile pyramids. */
public final class Specs {
    /** The name of the spec within a Zarr array or a pyramid. */
    static final String IN_FOLDER = "oriel.world";

    static final String BOX_COMMENT = "# box ";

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
     * Reads a spec file, or the spec in a PNG, a Zarr array or a pyramid that Oriel wrote.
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
                return fromPng(new DataInputStream(in));
            }
            in.reset();
            if (Files.size(file) > MAX_BYTES) {
                throw new InvalidInputException("it is too large to be a spec");
            }
            String text = new String(in.readNBytes(MAX_BYTES), UTF_8);
            Optional<String> box =
                    text.lines().filter(line -> line.startsWith(BOX_COMMENT)).findFirst();
            return new Saved(WorldSpec.parse(text), box.map(line -> Box.parse(line.substring(BOX_COMMENT.length()))));
        } catch (EOFException | ZipException e) {
            throw new InvalidInputException(path + " is damaged or cut short", e);
        } catch (InvalidInputException e) {
            throw new InvalidInputException(path + ": " + e.getMessage(), e);
        }
    }

    private static Saved fromPng(DataInputStream in) throws IOException {
        Map<String, String> texts = new HashMap<>();
        for (String type = ""; !type.equals("IEND") && texts.size() < 2; ) {
            long length = Integer.toUnsignedLong(in.readInt());
            type = new String(in.readNBytes(4), ISO_8859_1);
            byte[] body = in.readNBytes(type.equals("zTXt") ? (int) Math.min(length, MAX_BYTES) : 0);
            in.skipNBytes(length - body.length + 4);
            for (String key : new String[] {Png.SPEC_KEY, Png.BOX_KEY}) {
                int start = key.length() + 2;
                if (body.length > start && new String(body, 0, start, ISO_8859_1).equals(key + "\0\0")) {
                    try (InputStream text =
                            new InflaterInputStream(new ByteArrayInputStream(body, start, body.length - start))) {
                        texts.put(key, new String(text.readNBytes(MAX_BYTES), ISO_8859_1));
                    }
                }
            }
        }
        String spec = texts.get(Png.SPEC_KEY);
        if (spec == null) {
            throw new InvalidInputException(
                    "the picture records no world; only Oriel's own pictures of infinite worlds do");
        }
        return new Saved(
                WorldSpec.parse(spec),
                Optional.ofNullable(texts.get(Png.BOX_KEY)).map(Box::parse));
    }
}
