package dev.oriel.app.input;

import dev.oriel.internal.util.Interrupts;
import dev.oriel.internal.util.Texts;
import dev.oriel.run.InvalidInputException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lines of a file that are not blank. It is read once, so it may be a pipe, and no more than a line is held. */
final class Lines implements Closeable {
    private static final int MOST_MEGABYTES = 1024;

    /** Byte-order marks of joined files, zero-width spaces, and the end-of-file mark of DOS. */
    private static final List<String> INVISIBLE = List.of("\uFEFF", "\u200B", "\u001A");

    private final Path file;
    private final BufferedReader reader;
    private long number;

    Lines(Path file) throws IOException {
        this.file = file;
        reader = Texts.open(file, MOST_MEGABYTES);
    }

    /** Returns the next line, not yet split into cells, or null at the end. */
    @Nullable
    Row next() throws IOException {
        try {
            for (String text = reader.readLine(); text != null; text = reader.readLine()) {
                Interrupts.check();
                number++;
                if (text.indexOf('\0') >= 0) {
                    throw Texts.notText(file);
                }
                for (String mark : INVISIBLE) {
                    text = text.replace(mark, "");
                }
                text = text.replace('\u00A0', ' ');
                if (!text.isBlank()) {
                    return new Row(file, number, text, List.of());
                }
            }
            return null;
        } catch (CharacterCodingException e) {
            throw Texts.notText(file);
        }
    }

    /** Hands over the words of each remaining line, adding the line's place to any complaint. */
    void forEachInWords(Consumer<Row> action) throws IOException {
        for (Row line = next(); line != null; line = next()) {
            Row words = Separator.SPACE.split(line, false);
            words.blame(() -> action.accept(words));
        }
    }

    /** Returns the words of the first line. */
    Row firstWords() throws IOException {
        Row line = next();
        if (line == null) {
            throw empty();
        }
        return Separator.SPACE.split(line, false);
    }

    InvalidInputException empty() {
        return new InvalidInputException(file + " is empty");
    }

    /** Returns the complaint about a file that does not hold what it declares. */
    InvalidInputException miscounted(long declared, long found, String things) {
        return new InvalidInputException(file + " declares " + declared + " " + things + ", but holds " + found
                + (found < declared ? "; it may be cut short" : ""));
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
