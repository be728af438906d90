package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    /** So many rows are read ahead, for the first to be compared with. */
    static final int TOP = 50_000;

    /** So many of them show the separator, and what each column holds. */
    static final int SAMPLE = 200;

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
    private final boolean startWithNumbers;

    Rows(TextLines lines, TextTable.Kind kind) throws IOException {
        this.lines = lines;
        List<Row> head = new ArrayList<>();
        for (Row line = nextLine(); line != null; line = head.size() < TOP ? nextLine() : null) {
            head.add(line);
        }
        List<Row> sample = head.stream()
                .filter(line -> !line.isMarked() && !isComment(line))
                .limit(SAMPLE)
                .toList();
        // Spaces part a list of vertices only under known names, which NumPy puts in a comment.
        Stream<Row> above = head.stream().limit(kind.mayBeOneColumn() ? 1 : 0).filter(Row::isMarked);
        List<Row> evidence =
                Stream.concat(above.map(Row::uncommented), sample.stream()).toList();
        separator = Stream.of(Separator.values())
                .max(Comparator.comparingDouble(candidate -> merit(candidate, evidence, kind)))
                .orElseThrow();
        List<Row> rows = split(separator, sample);
        width = commonWidth(rows);
        startWithNumbers =
                Column.of(rows.subList(rows.size() / 2, rows.size()), 0).holdsNumbers();
        for (Row line : head) {
            if (top.isEmpty() && line.isMarked()) {
                comments.add(line);
            }
            boolean header = top.isEmpty()
                    && line.isMarked()
                    && separator
                            .split(line)
                            .filter(row -> kind.hasKnownNames(row, rows))
                            .isPresent();
            if (!header) {
                cells(line).ifPresent(top::add);
            }
        }
    }

    /** A separator is worth the lines that it parts, less those whose quotes it breaks, and more if it shows a header. */
    private static double merit(Separator separator, List<Row> lines, TextTable.Kind kind) {
        List<Row> rows = split(separator, lines);
        long broken =
                lines.stream().filter(line -> separator.split(line).isEmpty()).count();
        int width = commonWidth(rows);
        boolean header = rows.stream()
                .limit(TextTable.MOST_TITLES)
                .anyMatch(row -> row.width() > 1 && row.width() <= width && kind.hasKnownNames(row, rows));
        double worth = 1;
        if (separator == Separator.SPACE) {
            worth = kind.mayBeOneColumn() ? -0.1 : rows.stream().allMatch(Rows::hasOnlyDecimalCommas) ? 1.1 : 0.5;
        }
        long parted = lines.stream()
                .flatMap(line -> separator.split(line).stream())
                .filter(separator::parts)
                .count();
        return worth * parted - broken + (header ? 2 * lines.size() : 0);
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

    void forEachBelowTop(Consumer<Row> action) throws IOException {
        for (Row line = nextLine(); line != null; line = nextLine()) {
            cells(line).ifPresent(action);
        }
    }

    /** Returns a line with its cells, unless it is a comment or they are all empty. */
    private Optional<Row> cells(Row line) {
        if (isComment(line)) {
            return Optional.empty();
        }
        if (!line.isMarked()) {
            return Optional.of(separator.split(line).orElseThrow(() -> strayQuote(line)))
                    .filter(row -> row.width() > 0);
        }
        int cells = separator.split(line).orElse(line).width();
        if (!startWithNumbers && (cells == width || (cells > 1 && width > 2 && separator != Separator.SPACE))) {
            throw line.fault(line.quoted()
                    + " may be a comment or a row; put a space after the mark of a comment, and quotes around a name");
        }
        return Optional.empty();
    }

    /** Tells whether a line is plainly a comment. With no space after its mark, it could start with a name like #java. */
    private static boolean isComment(Row line) {
        return !Character.isDigit(line.text().charAt(0))
                && COMMENT.matcher(line.text()).matches();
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
