package dev.oriel.app.input;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The cells that the first rows have in one place, less those that are missing. */
record Column(List<String> cells) {
    /** What pandas, R, spreadsheets and GIS programs call a column that numbers the rows. */
    static final Pattern INDEX =
            Pattern.compile("|index|idx|level0|unnamed:0|row(id|num|number|names?)?|no|nr|edge(id)?|fid|objectid");

    static Column of(List<Row> rows, int place) {
        return new Column(rows.stream()
                .limit(Rows.SAMPLE)
                .filter(row -> !row.isMissing(place))
                .map(row -> row.cell(place))
                .toList());
    }

    boolean holdsNumbers() {
        return !cells.isEmpty() && cells.stream().allMatch(Numbers::isNumber);
    }

    boolean holdsWords() {
        return !cells.isEmpty() && cells.stream().noneMatch(Numbers::isNumber);
    }

    boolean isDistinct() {
        return new HashSet<>(cells).size() == cells.size();
    }

    /** Tells whether the cells are whole numbers that rise from row to row. */
    boolean countsRows() {
        return cells.stream().allMatch(cell -> cell.matches("\\d{1,9}"))
                && IntStream.range(1, cells.size())
                        .allMatch(row -> Integer.parseInt(cells.get(row)) > Integer.parseInt(cells.get(row - 1)));
    }

    boolean sharesCellsWith(Column other) {
        return !Collections.disjoint(new HashSet<>(cells), other.cells);
    }

    /** Tells whether a name differs from one of these only by its digits, as 7 does from 12, or n1 from n20. */
    boolean hasSeriesOf(String name) {
        return cells.stream().anyMatch(cell -> stem(cell).equals(stem(name)));
    }

    /** Tells whether a name and all of these are codes of one form, such as AK and MT, or single letters. */
    boolean areCodesLike(String name) {
        return !name.matches("\\p{L}\\p{Ll}+")
                && cells.stream().allMatch(cell -> form(cell).equals(form(name)));
    }

    private static String stem(String name) {
        return Numbers.isNumber(name) ? "0" : name.replaceAll("-?\\d+", "0");
    }

    private static String form(String name) {
        return name.replaceAll("\\p{Lu}", "A").replaceAll("\\p{Ll}", "a").replaceAll("\\d", "0");
    }
}
