package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A line of a file, and its cells.
 *
 * @param text the line as it was written
 * @param cells its cells, trimmed, up to the last that is not empty
 */
record Row(Path file, long line, String text, List<String> cells) {
    private static final Set<String> MISSING =
            Set.of("NA", "<NA>", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "\\N");
    private static final Pattern FILLER = Pattern.compile("[\\s_#%.-]");
    private static final int LONGEST_QUOTE = 60;

    Row with(List<String> otherCells) {
        return new Row(file, line, text, otherCells);
    }

    /** Returns a cell, which is empty if the row ends before it. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    int width() {
        return cells.size();
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    boolean isQuoted(int column) {
        return text.contains('"' + cell(column) + '"');
    }

    /** Tells whether a cell is empty, or holds the word that R, pandas or a database writes for a missing value. */
    boolean isMissing(int column) {
        return cell(column).isEmpty() || MISSING.contains(cell(column));
    }

    /** Tells whether a cell holds words with a space or a colon, as a title does. */
    boolean isProse() {
        return cells.stream().anyMatch(cell -> cell.contains(" ") || cell.contains(":"));
    }

    /** Returns a cell as the name of a column, in lower case and without spaces or punctuation. */
    String name(int column) {
        return asName(cell(column));
    }

    static String asName(String cell) {
        return FILLER.matcher(cell.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** Returns the columns whose names match a pattern. */
    List<Integer> columns(Pattern name) {
        return IntStream.range(0, width())
                .filter(column -> name.matcher(name(column)).matches())
                .boxed()
                .toList();
    }

    boolean has(Pattern name) {
        return !columns(name).isEmpty();
    }

    /** Returns the start of the line in quotes, for a message. */
    String quoted() {
        String line = text.strip();
        return "'" + (line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line) + "'";
    }

    /** Runs a step, and adds this row's place to any complaint. */
    void blame(Runnable step) {
        try {
            step.run();
        } catch (InvalidInputException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    InvalidInputException strayQuote() {
        return fault("there is a stray or unclosed quote in " + quoted());
    }

    InvalidInputException fault(String problem) {
        return fault(file, line, problem);
    }

    static InvalidInputException fault(Path file, long line, String problem) {
        return new InvalidInputException(file + ", line " + line + ": " + problem);
    }
}
