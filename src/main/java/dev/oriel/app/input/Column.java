package dev.oriel.app.input;

import java.util.List;
import java.util.Set;

/** The cells that the first rows of a table have in one place, less those that are missing. */
record Column(List<String> cells) {
    static Column of(List<Row> rows, int place) {
        return new Column(rows.stream()
                .limit(TextTable.SAMPLE)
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
        return Set.copyOf(cells).size() == cells.size();
    }

    /** Tells whether a name differs from one of these only by its digits, as 7 does from 12, or n1 from n20. */
    boolean hasSeriesOf(String name) {
        return cells.stream().map(Column::stem).anyMatch(stem(name)::equals);
    }

    private static String stem(String name) {
        return Numbers.isNumber(name) ? "0" : name.replaceAll("-?\\d+", "0");
    }
}
