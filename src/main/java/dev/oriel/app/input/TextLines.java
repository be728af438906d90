package dev.oriel.app.input;

import dev.oriel.internal.util.Interrupts;
import dev.oriel.internal.util.Texts;
import dev.oriel.run.InvalidInputException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lines of a file that are not blank. It is read once, so it may be a pipe. */
final class TextLines implements Closeable {
    private static final int MOST_MEGABYTES = 1024;

    final Path file;
    private final BufferedReader reader;
    private final Queue<Row> ahead = new ArrayDeque<>();
    private long number;

    TextLines(Path file) throws IOException {
        this.file = file;
        reader = Texts.open(file, MOST_MEGABYTES);
    }

    /** Returns the next line, not yet split into cells, or null at the end. */
    @Nullable
    Row next() throws IOException {
        return ahead.isEmpty() ? read() : ahead.remove();
    }

    private @Nullable Row read() throws IOException {
        try {
            for (String text = reader.readLine(); text != null; text = reader.readLine()) {
                Interrupts.check();
                number++;
                if (text.indexOf('\0') >= 0) {
                    throw Texts.notText(file);
                }
                // These are the byte-order marks of joined files, zero-width spaces, and the end-of-file mark of DOS.
                text = text.replace("\uFEFF", "").replace("\u200B", "").replace("\u001A", "");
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

    /** Returns the rest of the lines, which stay to be read. */
    List<Row> peek() throws IOException {
        for (Row line = read(); line != null; line = read()) {
            ahead.add(line);
        }
        return List.copyOf(ahead);
    }

    /** Hands over the words of each remaining line, adding the line's place to any complaint. */
    void forEachInWords(Consumer<Row> action) throws IOException {
        for (Row line = next(); line != null; line = next()) {
            Row words = line.with(Separator.words(line.text()));
            words.blame(() -> action.accept(words));
        }
    }

    Row firstInWords() throws IOException {
        Row line = next();
        if (line == null) {
            throw empty();
        }
        return line.with(Separator.words(line.text()));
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
