package dev.oriel.internal.util;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a text file: UTF-8, or whichever kind of Unicode its byte-order mark names. */
public final class Texts {
    private Texts() {}

    /** Returns the whole text of a file of at most so many megabytes. */
    public static String read(Path file, int mostMegabytes) throws IOException {
        if (Files.size(file) > (long) mostMegabytes << 20) {
            throw new InvalidInputException(file + " is larger than " + mostMegabytes + " MB, which is the limit");
        }
        if (Files.isDirectory(file)) {
            throw new InvalidInputException(file + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            StringWriter text = new StringWriter();
            new UnicodeReader(in).transferTo(text);
            return text.toString();
        } catch (CharacterCodingException e) {
            throw new InvalidInputException(file + " is not UTF-8 text; save it as UTF-8", e);
        }
    }
}
