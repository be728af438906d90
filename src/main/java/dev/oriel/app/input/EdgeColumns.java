package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What the columns of a table of edges hold. A table whose ends could lie in other columns is refused.
 *
 * @param weight the column of weights, or -1; it is set even if they are turned off, since a 0 there marks an island
 * @param width the most cells that a row may have
 */
record EdgeColumns(int from, int to, int weight, int width) {
    private static final String RENAME = "name the columns of the two ends source and target";

    /** Finds the columns under a header, given the first rows. */
    static EdgeColumns under(Row header, List<Row> rows, WeightChoice choice) {
        Optional<List<Integer>> named = EdgeHeader.ends(header, EdgeHeader.NAMES);
        if (named.isEmpty()) {
            checkNoMatrix(header, rows);
            // R numbers the columns of a matrix, so V1 and V2 say nothing of what V3 holds.
            named = header.has(Pattern.compile("[vx]3")) ? named : EdgeHeader.ends(header, EdgeHeader.SHORT_NAMES);
        }
        List<Integer> others = header.columnsOtherThan(named.orElse(List.of()));
        int found = choice.among(others.stream().map(header::cell).toList());
        int weight = found >= 0 ? others.get(found) : choice.place();
        List<Integer> ends = named.orElseGet(() -> firstTwo(header, rows, weight));
        boolean placed = others.contains(weight) && (named.isPresent() || weight > ends.get(1));
        if (choice.isNamed() && found < 0 && !placed) {
            throw choice.notFound("the header of " + header.file() + " is " + header.quoted()
                    + "; give the name of a column that is not an end");
        }
        boolean padded =
                header.cell(0).isEmpty() && !header.isMarked() && !header.text().matches("(?s)([\t;,|]|\"\").*");
        if (padded
                && (!Column.of(rows, 0).holdsNumbers()
                        || (!rows.get(0).isQuoted(0) && share(rows, 0, 1) && !share(rows, 1, 2)))) {
            throw header.fault("the header has one cell fewer than the rows; give every column a name, and " + RENAME);
        }
        return new EdgeColumns(ends.get(0), ends.get(1), weight, header.width());
    }

    private static List<Integer> firstTwo(Row header, List<Row> rows, int weight) {
        List<Integer> columns =
                header.columnsOtherThan(header.width() > 2 ? header.columns(Column.INDEX) : List.of()).stream()
                        .filter(column ->
                                column != weight && !header.cell(column).isEmpty())
                        .toList();
        if (columns.size() < 2
                || (columns.size() > 2 && mayBeLater(rows, columns.get(0), columns.get(1), columns.get(2)))) {
            throw header.fault(
                    "it is not clear which columns of " + header.quoted() + " are the ends of the edges; " + RENAME);
        }
        return columns.subList(0, 2);
    }

    /** Finds the columns of a table with no header, given its first rows. */
    static EdgeColumns bare(List<Row> rows, WeightChoice choice) {
        Row first = rows.get(0);
        if (first.width() <= 2 || first.hasAttributes()) {
            if (choice.isNamed() && (choice.place() >= 0 || !first.hasAttributes())) {
                throw choice.notFound(first.file() + " has no header, and its rows are like " + first.quoted());
            }
            return new EdgeColumns(0, 1, -1, 2);
        }
        checkNoMatrix(first, rows);
        String notAnEdge = "an edge is two vertex names, but this row is " + first.quoted();
        if (rows.stream().anyMatch(row -> row.width() != first.width())) {
            throw first.fault(notAnEdge
                    + ", and other rows differ in length; write one edge a row, under the header source,target");
        }
        boolean indexed = rows.size() > 1 && Column.of(rows, 0).countsRows() && share(rows, 1, 2) && !share(rows, 0, 1);
        if (indexed || (choice.isNone() && mayBeLater(rows, 0, 1, 2))) {
            throw first.fault(
                    "the first column may number the rows, or be an end of the edges; add a header, and " + RENAME);
        }
        if (!choice.isNone() && (choice.place() < 2 || choice.place() >= first.width())) {
            throw first.fault(notAnEdge
                    + "; give --header if it is a header, or --edge-weight 3 if the third column is the weight");
        }
        return new EdgeColumns(0, 1, choice.isNone() ? 2 : choice.place(), first.width());
    }

    /** Tells whether a third column could be an end. The two ends draw on one set of names, and so tend to share some. */
    private static boolean mayBeLater(List<Row> rows, int first, int second, int third) {
        return rows.stream().noneMatch(row -> row.cell(third).matches("-?\\d*[.,]\\d*[1-9]\\d*"))
                && (Column.of(rows, first).countsRows()
                        || (!share(rows, first, second) && (share(rows, second, third) || share(rows, first, third))));
    }

    private static boolean share(List<Row> rows, int one, int other) {
        return Column.of(rows, one).sharesCellsWith(Column.of(rows, other));
    }

    /** A matrix is a square of numbers, whose diagonal is constant or whose rows are labelled as its columns are. */
    private static void checkNoMatrix(Row first, List<Row> rows) {
        for (int skip : new int[] {0, 1}) {
            int side = first.width() - skip;
            boolean square = side >= 3 - skip
                    && (rows.size() == side || (side > rows.size() && rows.size() >= Rows.TOP / 2))
                    && IntStream.range(0, rows.size())
                            .allMatch(column -> Column.of(rows, column + skip).holdsNumbers());
            List<String> diagonal = IntStream.range(0, rows.size())
                    .mapToObj(row -> rows.get(row).cell(row + skip))
                    .distinct()
                    .toList();
            boolean hollow =
                    diagonal.size() == 1 && (side > 3 || diagonal.get(0).matches("|NA|[0.,]+(e\\+00)?"));
            boolean labelled = !Numbers.isNumber(first.cell(1))
                    && IntStream.range(0, rows.size())
                            .allMatch(row -> rows.get(row).cell(0).equals(first.cell(row + 1)));
            if (square && (hollow || labelled)) {
                throw new InvalidInputException(
                        first.file()
                                + " looks like an adjacency matrix; write one edge a row under the header source,target, or save the matrix in Matrix Market form as a .mtx file");
            }
        }
    }
}
