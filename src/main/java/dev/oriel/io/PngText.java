package dev.oriel.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Keeps ASCII text under a key in a PNG.
 *
 * <p>Text is written as a {@code zTXt} chunk, which editors keep, though they may turn it into {@code tEXt} or {@code
 * iTXt}. Pillow refuses a whole picture if such a chunk inflates past 1 MiB, and libpng objects to any chunk past 8 MB.
 * So longer text goes into private chunks, which other readers skip. Each is laid out like a {@code zTXt} chunk, and
 * holds the next piece.
 */
final class PngText {
    private static final int PIECE = 1_000_000;
    private static final String PRIVATE = "orTx";
    private static final Set<String> TYPES = Set.of("tEXt", "zTXt", "iTXt", PRIVATE);

    private PngText() {}

    static void write(OutputStream out, String key, String text) throws IOException {
        for (int from = 0; from < text.length(); from += PIECE) {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            body.write((key + "\0\0").getBytes(ISO_8859_1));
            try (OutputStream compressed = new DeflaterOutputStream(body)) {
                compressed.write(text.substring(from, Math.min(text.length(), from + PIECE))
                        .getBytes(ISO_8859_1));
            }
            PngEncoder.chunk(out, text.length() > PIECE ? PRIVATE : "zTXt", body.toByteArray());
        }
    }

    /** Reads the chunks that follow a PNG's signature, and returns the text under some keys, cut off at a length. */
    static Map<String, String> read(DataInputStream in, Set<String> keys, int longest) throws IOException {
        Map<String, ByteArrayOutputStream> texts = new HashMap<>();
        for (String type = ""; !type.equals("IEND") && !(type.equals("IDAT") && texts.size() == keys.size()); ) {
            long length = Integer.toUnsignedLong(in.readInt());
            type = new String(in.readNBytes(4), ISO_8859_1);
            byte[] body = in.readNBytes(TYPES.contains(type) ? (int) Math.min(length, longest) : 0);
            in.skipNBytes(length - body.length + 4);
            for (String key : keys) {
                byte[] start = (key + "\0").getBytes(ISO_8859_1);
                if (Arrays.equals(start, Arrays.copyOf(body, Math.min(body.length, start.length)))) {
                    ByteArrayOutputStream text = texts.computeIfAbsent(key, absent -> new ByteArrayOutputStream());
                    if (!type.equals(PRIVATE)) {
                        text.reset();
                    }
                    try (InputStream piece =
                            decode(type, new ByteArrayInputStream(body, start.length, body.length - start.length))) {
                        text.write(piece.readNBytes(longest - text.size()));
                    }
                }
            }
        }
        Map<String, String> found = new HashMap<>();
        texts.forEach((key, text) -> found.put(key, text.toString(ISO_8859_1)));
        return found;
    }

    /** Returns the text of a chunk, given what follows its key. */
    private static InputStream decode(String type, InputStream rest) throws IOException {
        if (type.equals("tEXt")) {
            return rest;
        }
        boolean international = type.equals("iTXt");
        boolean compressed = !international || rest.read() == 1;
        // The compression method comes next, and in iTXt a language and a translated key, which each end in a zero.
        rest.skipNBytes(1);
        for (int zeros = international ? 2 : 0; zeros > 0; ) {
            int next = rest.read();
            if (next < 0) {
                throw new EOFException();
            }
            zeros -= next == 0 ? 1 : 0;
        }
        return compressed ? new InflaterInputStream(rest) : rest;
    }
}
