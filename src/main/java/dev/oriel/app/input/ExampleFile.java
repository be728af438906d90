package dev.oriel.app.input;

import dev.oriel.learn.Learner;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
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
        List<Row> rows = rows(file);
        if (rows.isEmpty()) {
            throw new InvalidInputException(file + " has no rows of cells; part the cells with commas");
        }
        check(rows);
        boolean whole = rows.stream().flatMap(row -> row.cells().stream()).allMatch(ExampleFile::isWhole);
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

    private static boolean isWhole(String cell) {
        return Numbers.isNumber(cell)
                && !Numbers.mayHaveThousands(cell)
                && Numbers.isWhole(cell)
                && Numbers.exact(cell).toBigInteger().bitLength() < Integer.SIZE;
    }

    private static List<Row> rows(Path file) throws IOException {
        try (TextLines text = new TextLines(file)) {
            List<Row> lines = text.nextRecords(Integer.MAX_VALUE);
            Separator separator = Separator.of(lines, true);
            return lines.stream()
                    .flatMap(line -> separator.row(line).stream())
                    .filter(row -> !row.text().startsWith("```"))
                    .map(row -> row.with(row.cells().stream()
                            .map(cell -> Normalizer.normalize(cell, Normalizer.Form.NFKC))
                            .toList()))
                    .dropWhile(row -> row.width() == 1)
                    .toList();
        }
    }

    private static void check(List<Row> rows) {
        Row first = rows.get(0);
        String rule = "does not have the " + first.width() + " cells of line " + first.line()
                + "; an example fills every cell, and has no header";
        rows.forEach(
                row -> row.refuseIf(row.width() != first.width() || row.cells().contains(""), rule));
        long numbers = rows.stream()
                .flatMap(row -> row.cells().stream())
                .filter(ExampleFile::isWhole)
                .count();
        // A lone character, such as # for a wall, is meant; a word among numbers, such as NaN, is not.
        rows.forEach(row -> row.refuseIf(
                2 * numbers > (long) rows.size() * first.width()
                        && row.cells().stream().anyMatch(cell -> cell.length() > 1 && !isWhole(cell)),
                "has a cell that is not a whole number, as most are"));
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
