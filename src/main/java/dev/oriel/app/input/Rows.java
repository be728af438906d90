package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a table as programs and people save one: with any of the usual separators, quotes, empty rows and
 * comments. The layout is taken from the top of the file, and the rest is streamed.
 */
final class Rows {
    static final int TOP = 200;

    /** The first row is compared with so many more. */
    static final int FURTHER = 100_000;

    private static final int MOST_LINES_IN_A_CELL = 100;
    private static final Pattern COMMENT =
            Pattern.compile("(?s)\\s*+(([#%]++|//)(\\s.*)?|##(?!#*+[;,|]).*|%%.*|\"?(?i:sep)=.\"?[\t;,]*|```\\w*)");
    private static final Pattern OPENING_QUOTE = Pattern.compile("(^|[\t;,| ])\"");

    final Separator separator;

    /** The number of cells that most rows have. */
    final int width;

    /** The first rows, with any titles and header. */
    final List<Row> top = new ArrayList<>();

    /** The comments above the first row, not split into cells. */
    final List<Row> comments = new ArrayList<>();

    private final TextLines lines;
    private final List<Row> further = new ArrayList<>();
    private final boolean startWithNumbers;
    private final boolean holdHashtags;

    Rows(TextLines lines, TextTable.Kind kind) throws IOException {
        this.lines = lines;
        List<Row> head = new ArrayList<>();
        for (Row line = nextLine(); line != null; line = head.size() < TOP ? nextLine() : null) {
            if (!COMMENT.matcher(line.text()).matches()) {
                head.add(line);
            } else if (head.stream().allMatch(Row::isMarked)) {
                comments.add(line);
            }
        }
        List<Row> plain = head.stream().allMatch(Row::isMarked)
                ? head
                : head.stream().filter(line -> !line.isMarked()).toList();
        separator = Stream.of(Separator.values())
                .max(Comparator.comparingDouble(candidate -> merit(candidate, plain, kind)))
                .orElseThrow();
        List<Row> sure = split(separator, plain);
        width = commonWidth(sure);
        startWithNumbers =
                Column.of(sure.subList(sure.size() / 2, sure.size()), 0).holdsNumbers();
        holdHashtags = split(separator, head).stream()
                .anyMatch(row -> row.cell(width > 1 ? 1 : 0).matches(width > 1 ? "#\\p{L}+" : "#\\p{L}\\S*"));
        for (Row line : head) {
            Row row = cells(
                    line,
                    top.isEmpty()
                            && split(separator, List.of(line)).stream()
                                    .anyMatch(names -> kind.hasKnownNames(names, sure)));
            if (row.width() > 0) {
                top.add(row);
            } else if (top.isEmpty() && line.isMarked()) {
                comments.add(line);
            }
        }
    }

    /** A separator is worth the lines that it parts, and more if it reveals a header. */
    private static double merit(Separator separator, List<Row> lines, TextTable.Kind kind) {
        List<Row> rows =
                lines.stream().flatMap(line -> separator.split(line).stream()).toList();
        long parted = rows.stream().filter(separator::parts).count();
        int width = commonWidth(rows);
        boolean reveals = width > 1
                && rows.stream()
                        .limit(TextTable.MOST_TITLES)
                        .anyMatch(row -> row.width() > 1 && row.width() <= width && kind.hasKnownNames(row, rows));
        double worth = separator != Separator.SPACE
                ? 1
                : kind.mayBeOneColumn() ? -0.1 : rows.stream().allMatch(Rows::hasOnlyDecimalCommas) ? 1.1 : 0.5;
        return worth * parted + (reveals ? 2 * lines.size() : 0) - (lines.size() - rows.size());
    }

    private static boolean hasOnlyDecimalCommas(Row words) {
        return words.text().contains(",")
                && words.cells().stream()
                        .allMatch(word -> Numbers.isNumber(word) || (words.width() > 2 && !word.contains(",")));
    }

    private static List<Row> split(Separator separator, List<Row> lines) {
        return lines.stream()
                .flatMap(line -> separator.split(line).stream())
                .filter(row -> row.width() > 0)
                .toList();
    }

    /** Returns the width of the most rows, and in a tie the one that comes last. */
    private static int commonWidth(List<Row> rows) {
        Map<Integer, Long> counts = rows.stream().collect(Collectors.groupingBy(Row::width, Collectors.counting()));
        return rows.stream()
                .map(Row::width)
                .reduce(
                        0,
                        (best, next) -> counts.getOrDefault(next, 0L) >= counts.getOrDefault(best, 0L) ? next : best);
    }

    /** Returns many of the rows below the top, which stay to be handed over. */
    List<Row> further() throws IOException {
        for (Row row = next(); row != null; row = further.size() < FURTHER ? next() : null) {
            further.add(row);
        }
        return further;
    }

    void forEachBelowTop(Consumer<Row> action) throws IOException {
        further.forEach(action);
        further.clear();
        for (Row row = next(); row != null; row = next()) {
            action.accept(row);
        }
    }

    private @Nullable Row next() throws IOException {
        for (Row line = nextLine(); line != null; line = nextLine()) {
            Row row = COMMENT.matcher(line.text()).matches() ? line : cells(line, false);
            if (row.width() > 0) {
                return row;
            }
        }
        return null;
    }

    /** Returns a line with its cells, or with none if it is a comment. With no space after its mark, it may be either. */
    private Row cells(Row line, boolean header) {
        if (!line.isMarked()) {
            return separator.split(line).orElseThrow(() -> strayQuote(line));
        }
        Row row = separator.split(line).orElse(line);
        boolean fits = row.width() == width || (row.width() > 1 && width > 2 && separator != Separator.SPACE);
        if (!fits || header || (startWithNumbers && !holdHashtags)) {
            return line;
        }
        if (!holdHashtags) {
            throw line.fault(line.quoted()
                    + " may be a comment or a row; put a space after the mark of a comment, and quotes around a name");
        }
        return row;
    }

    /** Returns the next line, with those that a quoted cell runs on to. */
    private @Nullable Row nextLine() throws IOException {
        Row line = lines.next();
        if (line == null
                || !hasOddQuotes(line)
                || line.isMarked()
                || !OPENING_QUOTE.matcher(line.text()).find()) {
            return line;
        }
        StringBuilder text = new StringBuilder(line.text());
        for (Row more = lines.next();
                more != null && more.line() < line.line() + MOST_LINES_IN_A_CELL;
                more = lines.next()) {
            text.append('\n').append(more.text());
            if (hasOddQuotes(more)) {
                return new Row(line.file(), line.line(), text.toString(), List.of());
            }
        }
        throw strayQuote(line);
    }

    private static boolean hasOddQuotes(Row line) {
        return line.text().contains("\"")
                && line.text().chars().filter(c -> c == '"').count() % 2 == 1;
    }

    private static InvalidInputException strayQuote(Row line) {
        return line.fault("there is a stray or unclosed quote in " + line.quoted());
    }
}
