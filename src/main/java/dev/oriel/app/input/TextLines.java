package dev.oriel.app.input;

import dev.oriel.internal.util.Interrupts;
import dev.oriel.internal.util.Texts;
import dev.oriel.run.InvalidInputException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a file that are not blank. It is read once, so it may be a pipe. */
final class TextLines implements Closeable {
    private static final int MOST_MEGABYTES = 1024;
    private static final int MOST_LINES_IN_A_CELL = 100;
    private static final Pattern OPENING_QUOTE = Pattern.compile("(^|[\t;,| ])\"");

    final Path file;
    final Numbers numbers = new Numbers();
    private final BufferedReader reader;
    private long number;

    TextLines(Path file) throws IOException {
        this.file = file;
        reader = Texts.open(file, MOST_MEGABYTES);
    }

    private @Nullable Row next() throws IOException {
        try {
            for (String text = reader.readLine(); text != null; text = reader.readLine()) {
                Interrupts.check();
                number++;
                if (text.indexOf('\0') >= 0) {
                    throw Texts.notText(file);
                }
                // These are the byte-order marks of joined files, zero-width spaces, and the end-of-file mark of DOS.
                text = text.replace("\uFEFF", "").replace("\u200B", "").replace("\u001A", "");
                if (!text.replace('\u00A0', ' ').isBlank()) {
                    return new Row(file, number, text.replace('\u00A0', ' '), List.of());
                }
            }
            return null;
        } catch (CharacterCodingException e) {
            throw Texts.notText(file);
        }
    }

    /** Returns the next lines of a table, up to some number. Each includes those that a quoted cell runs on to. */
    List<Row> nextRecords(int most) throws IOException {
        List<Row> records = new ArrayList<>();
        for (Row line = nextRecord(); line != null; line = records.size() < most ? nextRecord() : null) {
            records.add(line);
        }
        return records;
    }

    private @Nullable Row nextRecord() throws IOException {
        Row line = next();
        while (line != null && endsWithinQuotes(line.text()) && !line.isMarked()) {
            Row more = next();
            if (more == null || number > line.line() + MOST_LINES_IN_A_CELL) {
                throw line.fault("there is an unclosed quote");
            }
            line = line.withText(line.text() + '\n' + more.text());
        }
        return line;
    }

    private static boolean endsWithinQuotes(String text) {
        return text.contains("\"") && OPENING_QUOTE.matcher(text).find() && text.split("\"", -1).length % 2 == 0;
    }

    /** Returns the words of the next line, or null at the end. */
    @Nullable
    Row nextWords() throws IOException {
        Row line = next();
        return line == null ? null : line.with(Separator.words(line.text()));
    }

    /** Returns the words of a line that must come next. */
    Row expect(String what) throws IOException {
        Row line = nextWords();
        if (line == null) {
            throw fault(number == 0 ? "is empty" : "ends before " + what + "; it may be cut short");
        }
        return line;
    }

    /** Refuses a file that does not hold what it declares. */
    void checkCount(long declared, long found, String things) {
        if (found != declared) {
            String cause = found < declared ? "; it may be cut short" : "";
            throw fault("declares " + declared + " " + things + ", but holds " + found + cause);
        }
    }

    InvalidInputException fault(String problem) {
        return new InvalidInputException(file + " " + problem);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
