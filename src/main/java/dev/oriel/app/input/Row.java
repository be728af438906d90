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
    /** What a spreadsheet writes for a formula that failed, in any language, or for a number that does not fit. */
    static final Pattern ERROR =
            Pattern.compile("#[¡¿]?\\p{Lu}[\\p{Lu}/0_.]++[!?]|#N/[ABD]\\b|#NV\\b|#{3,}+(?!\\s|$)|Err:\\d{3}");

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

    boolean isQuoted(int column) {
        return text.contains('"' + cell(column) + '"');
    }

    /** Tells whether a cell is empty, or holds the word that R, pandas or a database writes for a missing value. */
    boolean isMissing(int column) {
        return cell(column).isEmpty() || MISSING.contains(cell(column));
    }

    boolean holdsNumbers() {
        return cells.stream().allMatch(Numbers::isNumber);
    }

    boolean holdsWord() {
        return IntStream.range(0, width()).anyMatch(this::isWord);
    }

    boolean isWord(int column) {
        return !isMissing(column)
                && !Numbers.isNumber(cell(column))
                && !ERROR.matcher(cell(column)).matches();
    }

    /** Tells whether the cells are 0, 1, 2 and so on, which is how pandas heads columns that have no names. */
    boolean numbersColumns() {
        return IntStream.range(0, width()).allMatch(column -> cell(column).equals(Integer.toString(column)));
    }

    /** Tells whether the cells are two names and the dictionary that networkx writes. */
    boolean hasAttributes() {
        return width() == 3 && cell(2).startsWith("{") && cell(2).endsWith("}");
    }

    /** Tells whether the line starts as a comment does. */
    boolean isMarked() {
        String start = text.stripLeading();
        return (start.startsWith("#") || start.startsWith("%"))
                && !ERROR.matcher(start).lookingAt();
    }

    Row uncommented() {
        return new Row(file, line, text.replaceFirst("^[\\s#%]+", ""), cells);
    }

    /** Returns a cell as the name of a column, in lower case and without spaces or punctuation. */
    static String asName(String cell) {
        return FILLER.matcher(cell.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    /** Returns the columns whose names match a pattern. */
    List<Integer> columns(Pattern name) {
        return IntStream.range(0, width())
                .filter(column -> name.matcher(asName(cell(column))).matches())
                .boxed()
                .toList();
    }

    List<Integer> columnsOtherThan(List<Integer> taken) {
        return IntStream.range(0, width())
                .filter(column -> !taken.contains(column))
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

    InvalidInputException headerOrData() {
        return fault(quoted() + " may be a header or data; say which with --header or --no-header");
    }

    InvalidInputException fault(String problem) {
        return fault(file, line, problem);
    }

    static InvalidInputException fault(Path file, long line, String problem) {
        return new InvalidInputException(file + ", line " + line + ": " + problem);
    }
}
