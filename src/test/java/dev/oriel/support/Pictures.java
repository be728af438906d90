package dev.oriel.support;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads back what was written, with the JDK's own decoder. */
public final class Pictures {
    private Pictures() {}

    /** Returns the palette indices of a picture's top left corner, row by row. */
    public static ByteBuffer indices(BufferedImage image, int width, int height) {
        int[] samples = image.getRaster().getSamples(0, 0, width, height, 0, (int[]) null);
        byte[] indices = new byte[samples.length];
        for (int i = 0; i < samples.length; i++) {
            indices[i] = (byte) samples[i];
        }
        return ByteBuffer.wrap(indices);
    }

    /** Returns the bytes of every file under a folder, by relative name. */
    public static Map<String, ByteBuffer> contents(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            Map<String, ByteBuffer> contents = new TreeMap<>();
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                contents.put(folder.relativize(file).toString(), ByteBuffer.wrap(Files.readAllBytes(file)));
            }
            return contents;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
