package dev.oriel.app.input;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to find a table's header. Rows above a header are dropped, so each of them must be plainly a title. */
final class Headers {
    static final int MOST_TITLE_ROWS = 10;

    /** What pandas, R, spreadsheets and GIS programs call a column that numbers the rows. */
    static final Pattern INDEX =
            Pattern.compile("|index|idx|level0|unnamed:0|row(id|num|number|names?)?|no|nr|edge(id)?|fid|objectid");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,;|#%:()\\[\\]\"']+");

    private Headers() {}

    /** Returns the row near the top that has the names of a header, unless those are names in the data. */
    static Optional<Row> named(Table table, Predicate<Row> isHeader) {
        List<Row> top = table.top();
        for (int place = 0; place < Math.min(MOST_TITLE_ROWS, top.size()); place++) {
            Row row = top.get(place);
            // Split at spaces, a title may hold the words of a header.
            boolean sentence = table.separator() == Separator.SPACE && row.width() > table.width();
            if (sentence || !isHeader.test(row)) {
                continue;
            }
            if (hasOnlyTitlesAbove(table, row)) {
                return Optional.of(overRowNames(table, row));
            }
            Set<String> others =
                    cells(top.stream().filter(other -> !other.cells().equals(row.cells())));
            if (row.cells().stream().noneMatch(others::contains)) {
                throw row.fault(
                        row.quoted()
                                + " looks like a header, but the lines above it look like rows; move it to the top, or start each of them with '# '");
            }
        }
        return Optional.empty();
    }

    private static boolean hasOnlyTitlesAbove(Table table, Row header) {
        List<Row> above = table.top().subList(0, table.top().indexOf(header));
        Set<String> below = cells(table.topBelow(Optional.of(header)).stream());
        boolean apart = !above.isEmpty() && above.get(above.size() - 1).line() + 1 < header.line();
        return above.stream()
                .allMatch(row -> row.filled() != header.filled()
                        || ((apart || row.isProse())
                                && row.cells().stream().noneMatch(cell -> !cell.isEmpty() && below.contains(cell))));
    }

    private static Set<String> cells(Stream<Row> rows) {
        return rows.flatMap(row -> row.cells().stream()).collect(Collectors.toSet());
    }

    /**
     * Returns a first row of words above rows of numbers, or one that leaves the column of row names unnamed.
     *
     * @param nameColumns how many columns of a row hold names, which may be words in one row and numbers in the next
     */
    static Optional<Row> evident(Table table, int nameColumns) {
        return table.top().stream()
                .limit(MOST_TITLE_ROWS)
                .filter(row -> row.width() > 1 || isShort(table, row))
                .filter(row -> hasOnlyTitlesAbove(table, row) && isEvident(table, row, nameColumns))
                .reduce((upper, lower) -> lower)
                .map(row -> overRowNames(table, row));
    }

    private static boolean isEvident(Table table, Row row, int nameColumns) {
        List<Row> below = table.topBelow(Optional.of(row));
        boolean first = table.top().stream()
                .takeWhile(above -> above.line() < row.line())
                .noneMatch(above -> above.cells().stream().allMatch(Numbers::isNumber));
        if (below.isEmpty() || !first) {
            return false;
        }
        if ((row.cell(0).isEmpty()
                        && row.width() >= table.width()
                        && below.stream().noneMatch(other -> other.cell(0).isEmpty()))
                || isShort(table, row)) {
            return true;
        }
        boolean words = IntStream.range(0, row.width())
                .noneMatch(column -> Numbers.isNumber(row.cell(column))
                        || (row.isMissing(column) && !row.cell(column).isEmpty()));
        long numeric = IntStream.range(0, row.width())
                .filter(column -> !row.cell(column).isEmpty() && holdsNumbers(below, column))
                .count();
        return words && numeric >= (row.width() > nameColumns ? 1 : nameColumns);
    }

    /** Tells whether a column holds numbers, and apart from missing values nothing else. */
    static boolean holdsNumbers(List<Row> rows, int column) {
        List<Row> present = rows.stream().filter(row -> !row.isMissing(column)).toList();
        return !present.isEmpty() && present.stream().allMatch(row -> Numbers.isNumber(row.cell(column)));
    }

    /** Returns the header that stands in a comment, as NumPy writes it: the last words of a comment above the rows. */
    static Optional<Row> commented(Table table, Predicate<Row> isHeader) {
        int width = table.top().stream().mapToInt(Row::width).max().orElse(0);
        return table.comments().stream()
                .map(comment -> {
                    List<String> words = Arrays.stream(BETWEEN_WORDS.split(comment.text(), -1))
                            .filter(word -> !word.isEmpty())
                            .toList();
                    Optional<Row> whole = uncommented(table, comment)
                            .filter(row -> row.width() >= width && table.separator() != Separator.SPACE && width > 1)
                            .filter(isHeader);
                    return whole.orElse(comment.with(
                            words.subList(width == 0 ? 0 : Math.max(0, words.size() - width), words.size())));
                })
                .filter(row -> row.width() >= width && isHeader.test(row))
                .reduce((upper, lower) -> lower);
    }

    private static Optional<Row> uncommented(Table table, Row comment) {
        return table.separator()
                .trySplit(new Row(
                        comment.file(), comment.line(), comment.text().replaceFirst("^[\\s#%]+", ""), List.of()));
    }

    /** Returns the header of a table that is said to have one: the first full row, or a comment that fits the columns. */
    static Optional<Row> first(Table table) {
        return table.top().stream().filter(row -> row.filled() > 1).findFirst().map(row -> {
            boolean numbers = row.cells().stream().allMatch(Numbers::isNumber);
            return table.comments().stream()
                    .filter(comment -> comment.line() + 1 == row.line())
                    .flatMap(comment -> uncommented(table, comment).stream())
                    .filter(comment -> comment.width() == row.width()
                            && (numbers || (table.separator() != Separator.SPACE && !comment.isProse())))
                    .findFirst()
                    .orElse(overRowNames(table, row));
        });
    }

    /** Tells whether a header's cells are numbers or single letters, which a row of data could repeat. */
    static boolean couldBeData(Row row) {
        return row.cells().stream().allMatch(cell -> cell.length() == 1 || Numbers.isNumber(cell));
    }

    private static Row overRowNames(Table table, Row header) {
        return isShort(table, header)
                ? header.with(
                        Stream.concat(Stream.of(""), header.cells().stream()).toList())
                : header;
    }

    /** R's write.table starts each row with its name, and gives that column no cell in the header. */
    private static boolean isShort(Table table, Row header) {
        List<Row> rows = table.topBelow(Optional.of(header));
        if (rows.isEmpty()
                || rows.stream().mapToInt(Row::width).max().orElse(0) != header.width() + 1
                || header.cells().stream().anyMatch(cell -> cell.isEmpty() || Numbers.isNumber(cell))) {
            return false;
        }
        boolean spaced = table.separator().isWhitespace() && header.width() > 1;
        if (header.isQuoted(0) && rows.stream().allMatch(row -> row.text().startsWith("\""))) {
            return column(rows, 0).size() == rows.size()
                    && (spaced || countsRows(rows) || header.has(VertexColumns.ROLE));
        }
        return spaced && countsRows(rows) && rows.get(0).cell(0).matches("[01]");
    }

    /** Tells whether a header was given a first cell that its line lacks. */
    static boolean wasShort(Row header) {
        return header.cell(0).isEmpty() && !header.text().matches("(?s)([\t;,|]|\"\").*");
    }

    /** Tells whether the first column holds whole numbers that rise from row to row. */
    static boolean countsRows(List<Row> rows) {
        return rows.stream().allMatch(row -> row.cell(0).matches("\\d{1,9}"))
                && IntStream.range(1, rows.size())
                        .allMatch(row -> Integer.parseInt(rows.get(row).cell(0))
                                > Integer.parseInt(rows.get(row - 1).cell(0)));
    }

    /** Returns the distinct cells of a column. */
    static Set<String> column(List<Row> rows, int column) {
        return rows.stream().map(row -> row.cell(column)).collect(Collectors.toSet());
    }
}
