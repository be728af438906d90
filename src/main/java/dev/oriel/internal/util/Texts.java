package dev.oriel.internal.util;

import dev.oriel.run.InvalidInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a text file: UTF-8, or whichever kind of Unicode its byte-order mark names. */
public final class Texts {
    private Texts() {}

    /** Opens a file of at most so many megabytes. */
    public static BufferedReader open(Path file, int mostMegabytes) throws IOException {
        if (Files.size(file) > (long) mostMegabytes << 20) {
            throw new InvalidInputException(file + " is larger than " + mostMegabytes + " MB, which is the limit");
        }
        if (Files.isDirectory(file)) {
            throw new InvalidInputException(file + " is a folder, not a file");
        }
        return new BufferedReader(new UnicodeReader(Files.newInputStream(file)));
    }

    /** Returns the whole text of a file of at most so many megabytes. */
    public static String read(Path file, int mostMegabytes) throws IOException {
        try (Reader in = open(file, mostMegabytes)) {
            StringWriter text = new StringWriter();
            in.transferTo(text);
            return text.toString();
        } catch (CharacterCodingException e) {
            throw notText(file);
        }
    }

    /** Returns the complaint about a file whose bytes are not text. */
    public static InvalidInputException notText(Path file) {
        return new InvalidInputException(file + " is not UTF-8 text; save it as UTF-8");
    }
}
