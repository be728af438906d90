package dev.oriel.app.input;

import static java.util.Collections.frequency;

import java.io.IOException;
import java.util.ArrayList;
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
    /** So many lines are read ahead, for the first row to be compared with. The rest are streamed. */
    static final int TOP = 50_000;

    /** So many of them show the separator, and what each column holds. */
    static final int SAMPLE = 200;

    /** What pandas, R, spreadsheets and GIS programs call a column that numbers the rows. */
    static final String INDEX = "|index|idx|level0|unnamed:0|row(id|num|number|names?)?|no|nr|edge(id)?|fid|objectid";

    private static final int MOST_TITLES = 10;
    private static final String ASK = "may be a header or data; say which with --header or --no-header";

    /** What the rule needs to know of a table of edges, of vertices or of pins. */
    interface Kind {
        boolean hasKnownNames(Row first, List<Row> below);

        boolean isSetApart(Row first, List<Row> below);

        /** Tells whether a line is a single name, which shows that spaces do not part the cells. */
        default boolean isOneName(Row line) {
            return false;
        }
    }

    /** The first row below the titles, be it the header or data. */
    final Row first;

    final Optional<Row> header;

    /** Whether the first row was in doubt, and the user's option settled it. */
    final boolean asked;

    /** The first rows of data. */
    final List<Row> top;

    /** Whether cells are parted by spaces, which cannot show an empty one. */
    final boolean spaced;

    private final Separator separator;
    private final TextLines lines;
    private final Kind kind;
    private final List<Row> ahead;
    private final List<Row> rows = new ArrayList<>();
    private final int usualWidth;
    private final long lastLineOfHeading;

    /** The header's text, unless it could be a row too, for files that were joined repeat it. */
    private final String repeated;

    /** Reads the top of a table. An option that is shared with another table only settles a doubt. */
    TextTable(TextLines lines, Kind kind, FirstRow stated, boolean shared) throws IOException {
        this.lines = lines;
        this.kind = kind;
        ahead = lines.nextRecords(TOP);
        List<Row> text = ahead.stream().filter(line -> !line.isComment()).toList();
        separator = Separator.of(text, text.stream().noneMatch(kind::isOneName));
        spaced = separator == Separator.SPACE;
        lines.numbers.decimalCommas = separator == Separator.SEMICOLON;
        text.forEach(line -> separator.row(line).ifPresent(rows::add));
        usualWidth = usualWidth();
        allowForRowNames();

        int titles = 0;
        while (titles < Math.min(MOST_TITLES, rows.size() - 1) && isTitle(titles)) {
            titles++;
        }
        first = rows.get(titles);
        boolean known = hasKnownNames(titles);
        boolean apart = isSetApart(titles);
        Optional<Row> comment = known ? Optional.empty() : namesInComment(below(titles - 1));
        asked = known != apart && comment.isEmpty();
        first.refuseIf(asked && stated == FirstRow.UNSTATED, ASK);
        // Above numbers, the header that the option speaks of may be a line that was taken for a title or a comment.
        boolean headedAbove = comment.isPresent()
                || (first.holdsNumbers() && first.line() > ahead.get(0).line());
        boolean obeyed = asked || !(stated == FirstRow.UNSTATED || shared || headedAbove || first.hasAttributes());
        boolean headed = obeyed ? stated == FirstRow.HEADER : known;

        header = headed ? Optional.of(first) : comment;
        long lastTitle = titles == 0 ? 0 : rows.get(titles - 1).line();
        lastLineOfHeading = Math.max(lastTitle, header.map(Row::line).orElse(0L));
        repeated = headed && apart && first.width() > 1 && !first.holdsNumbers() ? first.text() : "";
        top = rows.stream().filter(this::isBelowHeading).toList();
        boolean mayBeRow =
                titles > 0 && !(headed && apart) && !Column.of(top, 0).holdsNumbers();
        boolean mayBeTitle = asked && headed && !top.isEmpty() && hasKnownNames(titles + 1);
        boolean doubt = mayBeRow || mayBeTitle;
        rows.get(0).refuseIf(doubt, "may be a title or a row; start a title with '# ', or put a header below it");
    }

    /** Hands over all rows of data, once. */
    void forEachRow(Consumer<Row> action) throws IOException {
        boolean numbered = Column.of(top, 0).holdsNumbers();
        for (List<Row> batch = ahead; !batch.isEmpty(); batch = lines.nextRecords(SAMPLE)) {
            batch.stream().filter(this::isBelowHeading).forEach(line -> {
                if (!line.isComment()) {
                    separator.row(line).ifPresent(action);
                } else if (!numbered && !line.isPlainComment()) {
                    int width = separator.split(line).orElse(line).width();
                    boolean fits = width == usualWidth || (width > 1 && usualWidth > 2 && !spaced);
                    line.refuseIf(fits, "may be a comment or a row; put a space after the mark, or the name in quotes");
                }
            });
        }
    }

    private boolean isBelowHeading(Row line) {
        return line.line() > lastLineOfHeading && !line.text().equals(repeated);
    }

    /** Returns the width of the most rows, and in a tie the one that comes last. */
    private int usualWidth() {
        List<Integer> widths = rows.stream().limit(SAMPLE).map(Row::width).toList();
        return widths.stream()
                .reduce((one, next) -> frequency(widths, one) > frequency(widths, next) ? one : next)
                .orElseThrow(() -> lines.fault("is empty"));
    }

    /** R's write.table puts names in quotes, and gives its row names no cell in the header. This adds one. */
    private void allowForRowNames() {
        Row row = rows.get(0);
        Column names = Column.of(below(0), 0);
        boolean quoted = row.isQuoted(0)
                && (names.holdsNumbers() || rows.get(rows.size() - 1).isQuoted(0));
        boolean oneShort = row.width() == usualWidth - 1 && row.holdsNoNumber();
        if (quoted && oneShort && names.isDistinct() && (spaced || separator == Separator.TAB)) {
            List<String> cells = new ArrayList<>(row.cells());
            cells.add(0, "");
            rows.set(0, row.with(cells));
        }
    }

    /** A title is text that does not fill the columns. Or it shows two of three signs: prose, a gap, known names below. */
    private boolean isTitle(int place) {
        Row row = rows.get(place);
        if (row.hasAttributes() || row.columns(row::isWord).isEmpty()) {
            return false;
        }
        if (hasKnownNames(place)) {
            return spaced && row.width() > usualWidth;
        }
        boolean headed =
                IntStream.range(place + 1, Math.min(MOST_TITLES, rows.size())).anyMatch(this::hasKnownNames);
        int filled = row.width() - frequency(row.cells(), "");
        boolean misfit = filled != usualWidth && (spaced || filled == 1 || headed);
        boolean prose = row.text().strip().contains(" ") || row.text().contains(":");
        boolean gap = rows.get(place + 1).line() > row.line() + 1;
        boolean apart = isSetApart(place) || (gap && isSetApart(place + 1));
        return misfit || (apart && (headed ? prose || gap : prose && gap));
    }

    /** Returns the last comment above the rows that is a row of known names, or ends in one, as NumPy and SNAP write. */
    private Optional<Row> namesInComment(List<Row> body) {
        int width = body.stream().mapToInt(Row::width).max().orElse(0);
        return ahead.stream()
                .filter(line -> line.isMarked() && line.line() < first.line())
                .flatMap(comment -> readings(comment, width).map(comment::with))
                .filter(row -> width == 1 ? row.width() == 1 : row.width() >= width && !row.holdsNumbers())
                .filter(row -> kind.hasKnownNames(row, body))
                .reduce((upper, lower) -> lower);
    }

    private Stream<List<String>> readings(Row comment, int width) {
        String text = comment.text().replaceFirst("^[\\s#%]+", "");
        List<String> words = Separator.words(text.replaceAll("[,;|:()\\[\\]\"']", " "));
        Optional<Row> split = spaced ? Optional.empty() : separator.split(comment.withText(text));
        int start = width == 1 ? 0 : Math.max(0, words.size() - width);
        return Stream.of(
                words.subList(start, words.size()), split.map(Row::cells).orElse(List.of()));
    }

    private boolean hasKnownNames(int place) {
        return !rows.get(place).hasAttributes() && kind.hasKnownNames(rows.get(place), below(place));
    }

    private boolean isSetApart(int place) {
        return !rows.get(place).hasAttributes() && kind.isSetApart(rows.get(place), below(place));
    }

    private List<Row> below(int place) {
        return rows.subList(place + 1, rows.size());
    }
}
