package dev.oriel.app.input;

import dev.oriel.internal.util.Texts;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table as spreadsheets and people save one: with any of the usual separators, quotes, empty rows and columns, comment
 * lines, and perhaps a header with a title above it.
 */
final class Table {
    /** In order of preference. A comma may also be a decimal mark, and a space part of a name, so they come late. */
    private static final String SEPARATORS = "\t;,| ";

    private static final int MOST_MEGABYTES = 1024;
    private static final int SAMPLE_ROWS = 200;
    private static final int MOST_TITLE_ROWS = 10;

    private final Path file;
    private final String text;
    private final char separator;
    private final Optional<Row> header;

    /**
     * Reads a table.
     *
     * @param leastColumns how many columns it must have; with one, spaces never separate
     * @param isHeader tells whether a row near the top is the header
     */
    Table(Path file, int leastColumns, Predicate<Row> isHeader) throws IOException {
        this.file = file;
        // Excel's "sep=" line and comment lines become empty, so that line numbers stay true.
        text = Texts.read(file, MOST_MEGABYTES).replaceAll("(?m)^(\"?(?i:sep)=.\"?|#( .*)?|```\\w*)$", "");
        char best = ',';
        long mostSplit = 0;
        for (char candidate : (leastColumns > 1 ? SEPARATORS : SEPARATORS.stripTrailing()).toCharArray()) {
            List<Row> sample = sample(candidate);
            long split = sample.stream().filter(row -> row.cells().size() > 1).count();
            // A space wins only if most rows have no other separator.
            if (candidate == ' ' ? split > 2 * mostSplit : split > mostSplit) {
                best = candidate;
                mostSplit = split;
            }
        }
        separator = best;
        if (text.isBlank()) {
            throw new InvalidInputException(file + " is empty");
        }
        header = header(sample(best), isHeader);
    }

    /** Rows above the header are titles, so none of them may look like data. */
    private Optional<Row> header(List<Row> rows, Predicate<Row> isHeader) {
        List<Row> top = rows.subList(0, Math.min(MOST_TITLE_ROWS, rows.size()));
        Optional<Row> found = top.stream().filter(isHeader).findFirst();
        return found.filter(row -> top.subList(0, top.indexOf(row)).stream().allMatch(above -> isTitle(above, row)));
    }

    private boolean isTitle(Row row, Row header) {
        boolean prose = row.cells().stream().anyMatch(cell -> cell.contains(" ") || cell.contains(":"));
        return row.filled() != header.filled() || prose || header.filled() == 1;
    }

    private List<Row> sample(char candidate) {
        List<Row> rows = new ArrayList<>();
        try {
            read(candidate, row -> rows.add(row) && rows.size() < SAMPLE_ROWS);
        } catch (InvalidInputException e) {
            // With the wrong separator quotes make no sense; with the right one, the fault is reported on reading.
            return rows;
        }
        return rows;
    }

    private void read(char delimiter, Predicate<Row> goOn) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (Iterator<CSVRecord> records = parser.iterator(); records.hasNext(); ) {
                List<String> cells = new ArrayList<>();
                records.next()
                        .forEach(cell -> cells.add(cell.replace('\u00A0', ' ').strip()));
                cells.removeIf(cell -> delimiter == ' ' && cell.isEmpty());
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty() && !goOn.test(new Row(file, parser.getCurrentLineNumber(), cells))) {
                    return;
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new InvalidInputException(
                    file + " has a stray or unclosed quote: " + (e.getCause() == null ? e : e.getCause()).getMessage(),
                    e);
        }
    }

    Optional<Row> header() {
        return header;
    }

    /** Hands over the rows below the header, less repeats of it, adding each row's place to any complaint. */
    void forEachRow(Consumer<Row> action) {
        read(separator, row -> {
            if (header.isEmpty()
                    || (row.line() > header.get().line()
                            && !row.cells().equals(header.get().cells()))) {
                row.blame(() -> action.accept(row));
            }
            return true;
        });
    }
}
