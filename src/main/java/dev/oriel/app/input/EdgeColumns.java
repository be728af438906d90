package dev.oriel.app.input;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What the columns of a table of edges hold. The ends are the columns that are named so. Without such names, they are
 * the two that are left beside any index and weight, and a table that leaves more is refused.
 *
 * @param weight the column of weights, or -1; it is set even if they are turned off, since a 0 there marks an island
 * @param width the most cells that a row may have
 */
record EdgeColumns(int from, int to, int weight, int width) {
    private static final String UNCLEAR = "does not show which columns are the ends; ";
    private static final String RENAME = "name the two ends source and target in a header";

    /** Finds the columns under a header, given the first rows. */
    static EdgeColumns of(Row header, List<Row> rows, WeightChoice choice) {
        // R numbers the columns of a matrix, so V1 and V2 say nothing of what V3 holds.
        boolean longNames = header.has("[vx]3")
                || !EdgeHeader.ends(header, EdgeHeader.NAMES).isEmpty();
        List<Integer> ends = EdgeHeader.ends(header, longNames ? EdgeHeader.NAMES : EdgeHeader.SHORT_NAMES);
        List<Integer> others = header.columns(column -> !ends.contains(column));
        int found = choice.among(header, others.stream().map(header::cell).toList());
        int weight = found >= 0 ? others.get(found) : choice.place();
        choice.refuseIf(choice.isNamed() && !others.contains(weight), header);
        return ends.isEmpty()
                ? byPlace(header, rows, choice, weight)
                : new EdgeColumns(ends.get(0), ends.get(1), weight, header.width());
    }

    private static EdgeColumns byPlace(Row header, List<Row> rows, WeightChoice choice, int chosen) {
        List<Integer> columns =
                header.columns(column -> header.width() < 3 || !header.isNamed(column, TextTable.INDEX));
        header.refuseIf(
                header.width() > 2 && hasZeroDiagonal(rows, columns),
                "starts an adjacency matrix; write one edge a row, or save it as a .mtx file");
        int weight = chosen < 0 && choice.isNone() && columns.size() == 3 ? columns.get(2) : chosen;
        List<Integer> ends = columns.stream().filter(column -> column != weight).toList();
        String option = "give --edge-weight " + header.width() + " or none if weights come last, or ";
        header.refuseIf(ends.size() != 2, UNCLEAR + (columns.size() == 3 ? option : "") + RENAME);
        if (choice.place() >= 0 || weight != chosen) {
            choice.refuseIf(weight < ends.get(1), header);
            // networkx's write_weighted_edgelist parts its cells by spaces, and writes no index.
            boolean networkx = choice.place() == 2 && header.text().matches("\\S+ \\S+ \\S+");
            boolean index = !networkx && mayBeIndexAndEnds(rows, ends.get(0), ends.get(1), weight);
            header.refuseIf(index, "has a first column that may number the rows; " + RENAME);
            rows.forEach(row -> row.refuseIf(row.isWord(weight), "ends in a word, and not a weight; " + RENAME));
        }
        return new EdgeColumns(ends.get(0), ends.get(1), weight, header.width());
    }

    private static boolean mayBeIndexAndEnds(List<Row> rows, int first, int second, int third) {
        Predicate<Row> numbered = row -> !row.isWord(second) && row.cell(third).matches("\\d+(\\.0)?");
        return rows.size() > 1
                && Column.of(rows, first).isDistinct()
                && rows.stream().allMatch(numbered);
    }

    private static boolean hasZeroDiagonal(List<Row> rows, List<Integer> columns) {
        IntStream places = IntStream.range(0, rows.size());
        return rows.size() == columns.size()
                && places.allMatch(
                        place -> rows.get(place).cell(columns.get(place)).matches("|NA|[0.,]+(e\\+00)?"));
    }
}
