package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What the columns of a table of edges hold. The ends are the columns that are named so, or else the first two. A table
 * whose ends could lie in other columns is refused.
 *
 * @param weight the column of weights, or -1; it is set even if they are turned off, since a 0 there marks an island
 * @param width the most cells that a row may have
 */
record EdgeColumns(int from, int to, int weight, int width) {
    private static final String RENAME = "name the columns of the two ends source and target";

    /** Finds the columns under a header, given the first rows. */
    static EdgeColumns under(Row header, List<Row> rows, WeightChoice choice) {
        // R numbers the columns of a matrix, so V1 and V2 say nothing of what V3 holds.
        List<String> shortNames = header.has(Pattern.compile("[vx]3")) ? List.of() : EdgeHeader.SHORT_NAMES;
        Optional<List<Integer>> named =
                EdgeHeader.ends(header, EdgeHeader.NAMES).or(() -> EdgeHeader.ends(header, shortNames));
        List<Integer> others = header.columnsOtherThan(named.orElse(List.of()));
        int found = choice.among(others.stream().map(header::cell).toList());
        int weight = found >= 0 ? others.get(found) : choice.place();
        List<Integer> ends = named.orElseGet(() -> firstTwo(header, rows, weight));
        if (choice.isNamed()
                && found < 0
                && !(others.contains(weight) && (named.isPresent() || weight > ends.get(1)))) {
            throw choice.notFound("the header of " + header.file() + " is " + header.quoted()
                    + "; give the name of a column that is not an end");
        }
        if (isOneCellShort(header, rows)) {
            throw header.fault("the header has one cell fewer than the rows; give every column a name, and " + RENAME);
        }
        return new EdgeColumns(ends.get(0), ends.get(1), weight, header.width());
    }

    /** Tells whether the first column was taken for R's row names, which have no header, but looks like an end. */
    private static boolean isOneCellShort(Row header, List<Row> rows) {
        boolean rowNames =
                header.cell(0).isEmpty() && !header.isMarked() && !header.text().matches("(?s)([\t;,|]|\"\").*");
        return rowNames
                && (!Column.of(rows, 0).holdsNumbers()
                        || (!rows.get(0).isQuoted(0) && share(rows, 0, 1) && !share(rows, 1, 2)));
    }

    private static List<Integer> firstTwo(Row header, List<Row> rows, int weight) {
        checkNoMatrix(header, rows);
        List<Integer> indices = header.width() > 2 ? header.columns(Column.INDEX) : List.of();
        List<Integer> columns = header.columnsOtherThan(indices).stream()
                .filter(column -> column != weight)
                .toList();
        if (columns.size() < 2 || (columns.size() > 2 && thirdMayBeAnEnd(rows, columns))) {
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
            throw first.fault(notAnEdge + ", and other rows differ in length; write one edge a row");
        }
        boolean networkx = choice.place() == 2 && first.text().matches("\\S+ \\S+ \\S+");
        if (!networkx && thirdMayBeAnEnd(rows, List.of(0, 1, 2))) {
            throw first.fault("the first column may number the rows, or be an end; add a header, and " + RENAME);
        }
        int weight = choice.isNone() ? 2 : choice.place();
        if (weight < 2 || weight >= first.width()) {
            throw first.fault(notAnEdge
                    + "; give --header if it is a header, or --edge-weight 3 if the third column is the weight");
        }
        return new EdgeColumns(0, 1, weight, first.width());
    }

    /**
     * Tells whether the third of some columns could name vertices, while the first numbers the rows or shares no name with
     * the second. The edges of a path count up too, and are in doubt only if the third column carries the count on.
     */
    private static boolean thirdMayBeAnEnd(List<Row> rows, List<Integer> columns) {
        int first = columns.get(0);
        int second = columns.get(1);
        int third = columns.get(2);
        boolean names = rows.stream()
                .allMatch(row -> !row.cell(second).equals(row.cell(third))
                        && (row.isWord(second)
                                ? row.isWord(third)
                                : row.cell(third).matches("\\d+(\\.0)?")));
        boolean counts =
                Column.of(rows, first).countsRows() && (!follows(rows, first, second) || follows(rows, second, third));
        boolean strangers = !share(rows, first, second) && (share(rows, second, third) || share(rows, first, third));
        return rows.size() > 1 && names && (counts || strangers);
    }

    /** Tells whether each row starts where the one above it ends. */
    private static boolean follows(List<Row> rows, int start, int end) {
        return IntStream.range(1, rows.size())
                .allMatch(row ->
                        rows.get(row).cell(start).equals(rows.get(row - 1).cell(end)));
    }

    private static boolean share(List<Row> rows, int one, int other) {
        return Column.of(rows, one).sharesCellsWith(Column.of(rows, other));
    }

    /** A matrix is a square of numbers, whose diagonal is constant or whose rows are labelled as its columns are. */
    private static void checkNoMatrix(Row first, List<Row> rows) {
        int side = rows.size();
        int labels = first.width() - side;
        if (first.width() < 3 || labels < 0 || labels > 1) {
            return;
        }
        List<String> diagonal = IntStream.range(0, side)
                .mapToObj(row -> rows.get(row).cell(row + labels))
                .distinct()
                .toList();
        boolean constant = diagonal.size() == 1 && (side > 3 || diagonal.get(0).matches("|NA|[0.,]+(e\\+00)?"));
        boolean labelled = first.isWord(1)
                && IntStream.range(0, side)
                        .allMatch(row -> rows.get(row).cell(0).equals(first.cell(row + 1)));
        if ((constant || labelled) && Column.of(rows, 1).holdsNumbers()) {
            throw new InvalidInputException(
                    first.file()
                            + " looks like an adjacency matrix; write one edge a row under the header source,target, or save the matrix in Matrix Market form as a .mtx file");
        }
    }
}
