package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line of a file as it was written, and its cells, trimmed, up to the last that is not empty. */
record Row(Path file, long line, String text, List<String> cells) {
    /** What a spreadsheet writes for a formula that failed, in any language, or for a number that does not fit. */
    static final Pattern ERROR =
            Pattern.compile("#[¡¿]?\\p{Lu}[\\p{Lu}/0_.]++[!?]|#N/[ABD]\\b|#NV\\b|#{3,}+(?!\\s|$)|Err:\\d{3}");

    /** What R, pandas and databases write for a missing value. */
    private static final Set<String> MISSING =
            Set.of("", "NA", "<NA>", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "\\N");

    /** With no space after its mark, a line could start with a name like #java. These are comments beyond doubt. */
    private static final Pattern COMMENT =
            Pattern.compile("(?s)\\s*+(([#%]++|//)(\\s.*)?|##(?!#*+[;,|]).*|%%.*|\"?(?i:sep)=.\"?[\t;,]*|```\\w*)");

    private static final Pattern FILLER = Pattern.compile("[\\s_#%.-]");

    Row with(List<String> otherCells) {
        return new Row(file, line, text, otherCells);
    }

    Row withText(String otherText) {
        return new Row(file, line, otherText, cells);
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

    boolean isMissing(int column) {
        return MISSING.contains(cell(column));
    }

    boolean isWord(int column) {
        String cell = cell(column);
        return !isMissing(column) && !Numbers.isNumber(cell) && !cell.startsWith("#");
    }

    boolean holdsNumbers() {
        return cells.stream().allMatch(Numbers::isNumber);
    }

    boolean holdsNoNumber() {
        return cells.stream().noneMatch(Numbers::isNumber);
    }

    /** Tells whether the cells are 0, 1, 2 and so on, which is how pandas heads columns that have no names. */
    boolean numbersColumns() {
        return columns(column -> !cell(column).equals("" + column)).isEmpty();
    }

    /** Tells whether the cells are not numbers, or are as pandas heads unnamed columns, or start above an index. */
    boolean mayNameColumns() {
        return holdsNoNumber() || numbersColumns() || cell(0).isEmpty();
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

    boolean isPlainComment() {
        return !Character.isDigit(text.charAt(0)) && COMMENT.matcher(text).matches();
    }

    boolean isComment() {
        return isMarked() || isPlainComment();
    }

    /** Returns a cell as the name of a column, in lower case and without spaces or punctuation. */
    static String asName(String cell) {
        return FILLER.matcher(cell.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    List<Integer> columns(IntPredicate test) {
        return IntStream.range(0, width()).filter(test).boxed().toList();
    }

    /** Tells whether the name of a column matches a regular expression. */
    boolean isNamed(int column, String names) {
        return asName(cell(column)).matches(names);
    }

    List<Integer> named(String names) {
        return columns(column -> isNamed(column, names));
    }

    boolean has(String names) {
        return !named(names).isEmpty();
    }

    InvalidInputException fault(String problem) {
        return new InvalidInputException(file + ", line " + line + ": " + problem);
    }

    /** Refuses the file with a complaint whose subject is this line. */
    void refuseIf(boolean wrong, String complaint) {
        if (wrong) {
            throw fault("'" + text.strip().replaceFirst("(?s)(.{60}).+", "$1...") + "' " + complaint);
        }
    }

    /** Runs a step, and adds this row's place to any complaint that lacks it. */
    void blame(Runnable step) {
        try {
            step.run();
        } catch (InvalidInputException e) {
            String problem = String.valueOf(e.getMessage());
            throw problem.startsWith(file + ", line ") ? e : fault(problem);
        }
    }
}
