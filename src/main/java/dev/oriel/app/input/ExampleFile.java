package dev.oriel.app.input;

import dev.oriel.learn.Learner;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads an example that is a table, with a spin's name or number in each cell. It has no header, and {@code #} may be a name,
 * so only a line above it that does not fill a row is passed over.
 */
public final class ExampleFile {
    private static final int MOST_MEGABYTES = 4;

    private ExampleFile() {}

    /** Returns the learner for a table, or for any other file that {@link Learner} takes. */
    public static Learner learner(Path file) throws IOException {
        if (!file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(csv|tsv|txt)")) {
            return Learner.of(file);
        }
        if (Files.size(file) > MOST_MEGABYTES << 20) {
            throw new InvalidInputException(file + " is larger than " + MOST_MEGABYTES + " MB, which is the limit");
        }
        List<Row> rows;
        try (TextLines lines = new TextLines(file)) {
            rows = rows(lines.peek());
        }
        if (rows.isEmpty()) {
            throw new InvalidInputException(file + " has no rows of cells; part the cells with commas");
        }
        check(rows);
        boolean whole = rows.stream()
                .flatMap(row -> row.cells().stream())
                .allMatch(cell -> cell.matches("[+\u2212-]?\\d{1,9}([.,]0{1,2})?|[+-]?\\d(\\.\\d+)?[eE]\\+0\\d")
                        && Numbers.isWhole(Numbers.exact(cell)));
        return whole
                ? Learner.of(rows.stream()
                        .map(row -> row.cells().stream()
                                .mapToInt(cell -> Numbers.exact(cell).intValue())
                                .toArray())
                        .toArray(int[][]::new))
                : Learner.of(rows.stream()
                        .map(row -> row.cells().toArray(String[]::new))
                        .toArray(String[][]::new));
    }

    /** The separator is the first of those that part the most lines, counting from the first line that it parts. */
    private static List<Row> rows(List<Row> lines) {
        Separator separator = Stream.of(Separator.values())
                .max(Comparator.comparingDouble(candidate -> (candidate == Separator.SPACE ? 0.5 : 1)
                        * lines.stream()
                                .flatMap(line -> candidate.split(line).stream())
                                .filter(row -> row.width() > 1)
                                .count()))
                .orElseThrow();
        return lines.stream()
                .map(line -> separator
                        .split(line)
                        .orElseThrow(() -> line.fault("there is a stray or unclosed quote in " + line.quoted())))
                .filter(row -> row.width() > 0)
                .dropWhile(row -> row.width() == 1)
                .toList();
    }

    private static void check(List<Row> rows) {
        Row first = rows.get(0);
        for (Row row : rows) {
            if (row.width() != first.width() || row.cells().contains("")) {
                throw row.fault(row.quoted() + " has "
                        + row.cells().stream().filter(cell -> !cell.isEmpty()).count() + " cells, and line "
                        + first.line() + " has " + first.width() + "; an example fills every cell, and has no header");
            }
        }
        List<String> column = rows.stream().map(row -> row.cell(0)).toList();
        if (areLabels(first.cells(), rows.stream().skip(1).flatMap(row -> row.cells().stream()))
                || areLabels(
                        column,
                        rows.stream().flatMap(row -> row.cells().stream().skip(1)))) {
            throw first.fault(
                    "the first row or column looks like labels; an example has no header and no row numbers, so delete them");
        }
    }

    /** Labels all differ, and many of them occur nowhere else. */
    private static boolean areLabels(List<String> cells, Stream<String> others) {
        Set<String> alone = new HashSet<>(cells);
        boolean distinct = alone.size() == cells.size();
        others.forEach(alone::remove);
        return distinct && alone.size() > 1;
    }
}
