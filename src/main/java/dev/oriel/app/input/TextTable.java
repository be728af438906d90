package dev.oriel.app.input;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table, parted into its header and its rows by one rule. A first row is a header if it has known column names, or
 * with {@code --header}. It is data with {@code --no-header}, or if nothing sets it apart from the other rows.
 * Otherwise the user is asked. Titles and comments above it are passed over, though a comment may hold the known names.
 */
final class TextTable {
    static final int MOST_TITLES = 10;

    /** How a first row compares with the others. */
    enum Look {
        SET_APART,
        LIKE_THE_REST,
        /** It cannot be a header, so {@code --header} is meant for another file. */
        SURELY_DATA
    }

    /** What the rule needs to know of a table of edges, of vertices or of pins. */
    interface Kind {
        boolean hasKnownNames(Row first, List<Row> below);

        Look look(Row first, List<Row> below);

        /** Tells whether a second table is read under the same option, so that {@code --no-header} may be meant for it. */
        default boolean sharesOption() {
            return false;
        }

        /** Tells whether the table may be a single column of names, which may hold spaces. */
        default boolean mayBeOneColumn() {
            return false;
        }
    }

    final Optional<Row> header;

    /** The first rows of data. */
    final List<Row> top;

    /** Whether cells are parted by spaces, which cannot show an empty one. */
    final boolean spaced;

    final Numbers numbers;
    private final Kind kind;
    private final Rows rows;

    /** Files that were joined repeat their header. But one that is like the rows could be a row too. */
    private final boolean mayRepeat;

    TextTable(TextLines lines, Kind kind, FirstRow stated) throws IOException {
        this.kind = kind;
        rows = new Rows(lines, kind);
        spaced = rows.separator == Separator.SPACE;
        numbers = new Numbers(rows.separator == Separator.SEMICOLON);
        int titles = (int) IntStream.range(0, Math.min(MOST_TITLES, rows.top.size() - 1))
                .takeWhile(this::isTitle)
                .count();
        List<Row> body = rows.top.subList(titles, rows.top.size());
        Optional<Row> comment = body.isEmpty() || !hasKnownNames(titles) ? namesInComment(body) : Optional.empty();
        header = comment.isEmpty() && !body.isEmpty() && isHeader(titles, stated) ? Optional.of(row(titles)) : comment;
        mayRepeat = header.filter(row -> row.width() > 1 && row.holdsWord() && kind.look(row, body) == Look.SET_APART)
                .isPresent();
        top = body.stream().filter(this::isData).toList();
        if (header.isEmpty() && top.isEmpty()) {
            throw lines.empty();
        }
        if (titles > 0
                && stated != FirstRow.HEADER
                && !top.isEmpty()
                && top.get(0).equals(body.get(0))
                && !Column.of(top, 0).holdsNumbers()) {
            Row title = rows.top.get(0);
            throw title.fault(
                    title.quoted() + " may be a title or a row; start a title with '# ', or put a header below it");
        }
    }

    private boolean isHeader(int place, FirstRow stated) {
        Row first = row(place);
        Look look = kind.look(first, below(place));
        boolean known = hasKnownNames(place);
        boolean apart = look == Look.SET_APART;
        // The header that the option speaks of may be the line that was taken for a title or a comment.
        boolean headed = (spaced && place > 0) || (first.holdsNumbers() && (place > 0 || !rows.comments.isEmpty()));
        return look != Look.SURELY_DATA
                && switch (stated) {
                    case HEADER -> apart || !headed;
                    case DATA -> known && apart && kind.sharesOption();
                    case UNSTATED -> {
                        if (known != apart) {
                            throw first.headerOrData();
                        }
                        yield known;
                    }
                };
    }

    private boolean hasKnownNames(int place) {
        return kind.hasKnownNames(row(place), below(place));
    }

    private List<Row> below(int place) {
        return rows.top.subList(place + 1, rows.top.size());
    }

    /** A title is text that does not fill the columns, or that a gap or a row of known names parts from the rows. */
    private boolean isTitle(int place) {
        Row row = row(place);
        List<Row> below = below(place);
        if (hasKnownNames(place)) {
            return spaced && row.width() > rows.width;
        }
        if (!row.holdsWord() || kind.look(row, below) == Look.SURELY_DATA) {
            return false;
        }
        long filled = row.cells().stream().filter(cell -> !cell.isEmpty()).count();
        boolean prose = row.text().strip().contains(" ") || row.text().contains(":");
        // Some files have a gap after every row.
        boolean gap = below.get(0).line() > row.line() + 1
                && below.get(below.size() - 1).line() < row.line() + 2L * below.size();
        if (IntStream.range(place + 1, Math.min(MOST_TITLES, rows.top.size())).anyMatch(this::hasKnownNames)) {
            return filled != rows.width || ((prose || gap) && kind.look(row, below) == Look.SET_APART);
        }
        return (filled != rows.width && (spaced || filled == 1))
                || (prose && gap && kind.look(row(place + 1), below(place + 1)) == Look.SET_APART);
    }

    /** Returns a row of the top. R's write.table gives its row names no cell in the header, so this adds an empty one. */
    private Row row(int place) {
        Row row = rows.top.get(place);
        List<Row> below = below(place);
        if (below.stream().mapToInt(Row::width).max().orElse(0) != row.width() + 1
                || row.cells().stream().anyMatch(cell -> cell.isEmpty() || Numbers.isNumber(cell))) {
            return row;
        }
        Column names = Column.of(below, 0);
        boolean quoted =
                row.isQuoted(0) && below.stream().allMatch(other -> other.text().startsWith("\""));
        boolean counted = (spaced || rows.separator == Separator.TAB) && row.width() > 1 && names.countsRows();
        return counted || (quoted && names.isDistinct())
                ? row.with(Stream.concat(Stream.of(""), row.cells().stream()).toList())
                : row;
    }

    /** Returns the last comment that is a row of known names, or that ends in one, as those of NumPy and SNAP do. */
    private Optional<Row> namesInComment(List<Row> body) {
        int width = body.stream().mapToInt(Row::width).max().orElse(0);
        return rows.comments.stream()
                .flatMap(comment -> {
                    String text = comment.uncommented().text();
                    List<String> words = Separator.words(text.replaceAll("[,;|:()\\[\\]\"']", " "));
                    return Stream.of(
                            comment.with(
                                    words.subList(width < 2 ? 0 : Math.max(0, words.size() - width), words.size())),
                            comment.with(
                                    spaced
                                            ? List.of()
                                            : rows.separator.cells(text).orElse(List.of())));
                })
                .filter(row -> width == 1 ? row.width() == 1 : row.width() >= width && !row.holdsNumbers())
                .filter(row -> kind.hasKnownNames(row, body))
                .reduce((upper, lower) -> lower);
    }

    private boolean isData(Row row) {
        return header.filter(names ->
                        row.line() <= names.line() || (mayRepeat && row.text().equals(names.text())))
                .isEmpty();
    }

    /** Hands over all rows of data, once, adding each row's place to any complaint. */
    void forEachRow(Consumer<Row> action) throws IOException {
        top.forEach(row -> row.blame(() -> action.accept(row)));
        rows.forEachBelowTop(row -> {
            if (isData(row)) {
                row.blame(() -> action.accept(row));
            }
        });
    }
}
