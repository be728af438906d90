package dev.oriel.app.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A table as programs and people save one: with any of the usual separators, quotes, empty rows and comments. Its layout
 * is judged from its top, and the rest is streamed.
 */
final class Table {
    static final int TOP_ROWS = 200;

    private static final int MOST_LINES_IN_A_CELL = 100;
    private static final Pattern COMMENT =
            Pattern.compile("(?s)\\s*+(([#%]++|//)(\\s.*)?|##.*|%%.*|\"?(?i:sep)=.\"?[\t;,]*|```\\w*)");
    private static final Pattern OPENING_QUOTE = Pattern.compile("(^|[\t;,| ])\"");

    private final Lines lines;
    private final Separator separator;
    private final List<Row> top = new ArrayList<>();
    private final List<Row> comments = new ArrayList<>();
    private final int width;
    private final boolean marksStartNames;
    private final boolean startsWithNumbers;

    /**
     * Reads the top of a table.
     *
     * @param oneColumn whether it may have a single column
     * @param isHeader tells whether a row is beyond doubt a header of several columns
     */
    Table(Lines lines, boolean oneColumn, Predicate<Row> isHeader) throws IOException {
        this.lines = lines;
        List<Row> head = new ArrayList<>();
        for (Row line = next(); line != null; line = head.size() < TOP_ROWS ? next() : null) {
            if (!isPlainComment(line)) {
                head.add(line);
            } else if (head.stream().allMatch(Table::isMarked)) {
                comments.add(line);
            }
        }
        List<Row> unmarked = head.stream().filter(line -> !isMarked(line)).toList();
        separator = Separator.of(unmarked.isEmpty() ? head : unmarked, oneColumn, isHeader);
        List<Row> sure = unmarked.stream()
                .map(line -> separator.split(line, true))
                .filter(row -> row.width() > 0)
                .toList();
        width = commonWidth(sure);
        List<Row> data = sure.stream()
                .filter(row -> row.width() == width && !isHeader.test(row))
                .toList();
        marksStartNames = data.isEmpty()
                || head.stream()
                        .flatMap(line -> separator.trySplit(line).stream())
                        .anyMatch(row -> !row.isMissing(1) && startsWithMark(row.cell(1)));
        startsWithNumbers = data.stream().skip(data.size() > 1 ? 1 : 0).allMatch(row -> Numbers.isNumber(row.cell(0)));
        for (Row line : head) {
            boolean header = isMarked(line)
                    && top.isEmpty()
                    && separator
                            .trySplit(line)
                            .filter(isHeader)
                            .filter(row -> row.width() == width)
                            .isPresent();
            if (header || !isComment(line)) {
                top.add(separator.split(line, true));
                top.removeIf(row -> row.width() == 0);
            } else if (top.isEmpty()) {
                comments.add(line);
            }
        }
        comments.sort(Comparator.comparingLong(Row::line));
        if (top.isEmpty() && comments.isEmpty()) {
            throw lines.empty();
        }
    }

    /** Returns the width of the most rows, and in a tie the one that comes last. */
    private static int commonWidth(List<Row> rows) {
        Map<Integer, Long> counts = rows.stream().collect(Collectors.groupingBy(Row::width, Collectors.counting()));
        return rows.stream()
                .map(Row::width)
                .reduce(
                        0,
                        (best, width) ->
                                counts.getOrDefault(width, 0L) >= counts.getOrDefault(best, 0L) ? width : best);
    }

    /** Returns the next line, with those that a quoted cell runs on to. */
    private @Nullable Row next() throws IOException {
        Row line = lines.next();
        if (line == null
                || !hasOddQuotes(line.text())
                || isMarked(line)
                || !OPENING_QUOTE.matcher(line.text()).find()) {
            return line;
        }
        StringBuilder text = new StringBuilder(line.text());
        for (int count = 0; count < MOST_LINES_IN_A_CELL; count++) {
            Row more = lines.next();
            if (more == null) {
                break;
            }
            text.append('\n').append(more.text());
            if (hasOddQuotes(more.text())) {
                return new Row(line.file(), line.line(), text.toString(), List.of());
            }
        }
        throw line.strayQuote();
    }

    private static boolean hasOddQuotes(String text) {
        return text.contains("\"") && text.chars().filter(c -> c == '"').count() % 2 == 1;
    }

    private static boolean isPlainComment(Row line) {
        return !Character.isDigit(line.text().charAt(0))
                && COMMENT.matcher(line.text()).matches();
    }

    private static boolean isMarked(Row line) {
        return startsWithMark(line.text().stripLeading()) && !line.text().startsWith("#N/A");
    }

    private static boolean startsWithMark(String text) {
        return text.startsWith("#") || text.startsWith("%");
    }

    /** With no space after its mark, a line could also be a row about a hashtag. */
    private boolean isComment(Row line) {
        if (isPlainComment(line)) {
            return true;
        }
        if (!isMarked(line)) {
            return false;
        }
        if (width > 0
                && separator
                        .trySplit(line)
                        .filter(row ->
                                row.width() == width || (width > 2 && row.width() > 1 && separator != Separator.SPACE))
                        .isEmpty()) {
            return true;
        }
        if (!marksStartNames && !startsWithNumbers) {
            throw line.fault(line.quoted()
                    + " may be a comment or a row; put a space after the mark of a comment, and quotes around a name");
        }
        return !marksStartNames;
    }

    Separator separator() {
        return separator;
    }

    /** Returns the first rows, with any title and header. */
    List<Row> top() {
        return top;
    }

    /** Returns the number of cells that most rows have. */
    int width() {
        return width;
    }

    /** Returns the comments above the first row, not split into cells. */
    List<Row> comments() {
        return comments;
    }

    /** Returns the first rows below a header, less repeats of it. */
    List<Row> topBelow(Optional<Row> header) {
        return top.stream().filter(row -> isBelow(header, row)).toList();
    }

    /** Files that were joined repeat their header. But a vertex or an edge may be spelt as a short header is. */
    private static boolean isBelow(Optional<Row> header, Row row) {
        if (header.isEmpty()) {
            return true;
        }
        Row names = header.get();
        return row.line() > names.line()
                && !(row.text().equals(names.text()) && row.width() > 1 && !Headers.couldBeData(row));
    }

    /** Hands over all rows below a header, once, adding each row's place to any complaint. */
    void forEachRow(Optional<Row> header, Consumer<Row> action) throws IOException {
        topBelow(header).forEach(row -> row.blame(() -> action.accept(row)));
        for (Row line = next(); line != null; line = next()) {
            Row row = isComment(line) ? line : separator.split(line, true);
            if (row.width() > 0 && isBelow(header, row)) {
                row.blame(() -> action.accept(row));
            }
        }
    }

    /** Returns a reader of this table's numbers. */
    Numbers numbers() {
        return new Numbers(separator == Separator.SEMICOLON);
    }
}
