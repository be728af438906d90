package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.util.Collections;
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
    private static final String NOUN = "(node|vertex|site|name)?(id)?";
    private static final String RENAME = "name the columns of the two ends source and target";

    /** The names that are taken for a header wherever they stand. */
    private static final List<List<Pattern>> SURE = List.of(
            pair("source" + NOUN, "(target|destination)" + NOUN),
            pair("from" + NOUN, "to" + NOUN),
            pair("src", "dst|dest|tgt"),
            pair("origin", "destination"),
            pair("focal", "neighbou?r"));

    /** The names that could also be vertices. */
    private static final List<List<Pattern>> LIKELY = List.of(
            pair("u", "v"),
            pair("i", "j"),
            pair("row", "col(umn)?"),
            pair("(node|vertex|site|id|v|x|var)(1|a|i)", "(node|vertex|site|id|v|x|var)(2|b|j)"));

    private static List<Pattern> pair(String from, String to) {
        return List.of(Pattern.compile(from), Pattern.compile(to));
    }

    static boolean isSureHeader(Row row) {
        return ends(row, SURE).isPresent();
    }

    static boolean isLikelyHeader(Row row) {
        return isSureHeader(row) || ends(row, LIKELY).isPresent();
    }

    private static Optional<List<Integer>> ends(Row header, List<List<Pattern>> pairs) {
        return pairs.stream()
                .filter(pair -> pair.stream().allMatch(header::has))
                .map(pair -> pair.stream()
                        .map(header::columns)
                        // Of j and J, the capital is the coupling.
                        .map(columns -> columns.stream()
                                .filter(column -> !header.cell(column).equals("J"))
                                .findFirst()
                                .orElse(columns.get(0)))
                        .toList())
                .findFirst();
    }

    /** Finds the columns under a header, given the first rows. */
    static EdgeColumns under(Row header, List<Row> rows, WeightChoice choice) {
        if (!isSureHeader(header)) {
            checkNoMatrix(header, rows);
        }
        // R numbers the columns of a matrix, so V1 and V2 say nothing of what V3 holds.
        boolean numbered = header.has(Pattern.compile("(v|x)3"));
        Optional<List<Integer>> named = ends(header, SURE).or(() -> ends(header, numbered ? List.of() : LIKELY));
        List<String> others = IntStream.range(0, header.width())
                .mapToObj(column -> named.orElse(List.of()).contains(column) ? "" : header.cell(column))
                .toList();
        int[] weight = new int[1];
        header.blame(() -> weight[0] = choice.among(others));
        if (weight[0] < 0 && choice.isNamed()) {
            weight[0] = choice.numbered();
            if (weight[0] < 0
                    || weight[0] >= header.width()
                    || others.get(weight[0]).isEmpty()) {
                throw choice.notFound("the header of " + header.file() + " is " + header.quoted());
            }
        }
        List<Integer> ends = named.orElseGet(() -> firstTwo(header, rows, weight[0]));
        if (Headers.wasShort(header)
                && rows.size() > 1
                && !rows.get(0).isQuoted(0)
                && share(rows, 0, 1)
                && !share(rows, 1, 2)) {
            throw header.fault("the header has one cell fewer than the rows; give every column a name, and " + RENAME);
        }
        return new EdgeColumns(ends.get(0), ends.get(1), weight[0], header.width());
    }

    /** Finds the columns of a table with no header, given its first rows. */
    static EdgeColumns bare(List<Row> rows, WeightChoice choice) {
        Row first = rows.get(0);
        if (first.width() <= 2 || Attributes.end(first)) {
            if (choice.isNamed() && !Attributes.end(first) && choice.numbered() < 0) {
                throw choice.notFound(first.file() + " has no header");
            }
            if (choice.numbered() >= 0) {
                throw first.fault("there is no column of weights in " + first.quoted());
            }
            return new EdgeColumns(0, 1, -1, 2);
        }
        checkNoMatrix(first, rows);
        if (rows.stream().anyMatch(row -> row.width() != first.width())) {
            throw first.fault(
                    "an edge is two vertex names, but this row is " + first.quoted()
                            + ", and other rows differ in length; write one edge a row, below any title and the header source,target");
        }
        boolean indexed = rows.size() > 1 && Headers.countsRows(rows) && share(rows, 1, 2) && !share(rows, 0, 1);
        if (indexed || (choice.isNone() && mayStartWithIndex(rows, List.of(0, 1, 2)))) {
            throw first.fault(
                    "the first column may number the rows, or be an end of the edges; add a header, and " + RENAME);
        }
        if (!choice.isNone() && (choice.numbered() < 2 || choice.numbered() >= first.width())) {
            throw first.fault(
                    "an edge is two vertex names, but this row is " + first.quoted()
                            + "; add a header such as source,target,weight or, if the first two columns are the ends and the third is the weight, give --edge-weight 3");
        }
        return new EdgeColumns(0, 1, choice.isNone() ? 2 : choice.numbered(), first.width());
    }

    private static List<Integer> firstTwo(Row header, List<Row> rows, int weight) {
        List<Integer> columns = IntStream.range(0, header.width())
                .filter(column -> column != weight
                        && !Headers.INDEX.matcher(header.name(column)).matches())
                .boxed()
                .toList();
        if (columns.size() < 2 && header.width() == 2 && weight < 0 && header.filled() == 2) {
            return List.of(0, 1);
        }
        if (columns.size() < 2 || (columns.size() > 2 && mayStartWithIndex(rows, columns))) {
            throw header.fault(
                    "it is not clear which columns of " + header.quoted() + " are the ends of the edges; " + RENAME);
        }
        return columns.subList(0, 2);
    }

    /** The ends of edges are drawn from one set of names, so the two columns that hold them tend to share some. */
    private static boolean mayStartWithIndex(List<Row> rows, List<Integer> columns) {
        int first = columns.get(0);
        int second = columns.get(1);
        int third = columns.get(2);
        if (rows.stream().anyMatch(row -> row.cell(third).matches("-?\\d*[.,]\\d*[1-9]\\d*"))) {
            return false;
        }
        return (first == 0 && Headers.countsRows(rows))
                || (!share(rows, first, second) && (share(rows, second, third) || share(rows, first, third)));
    }

    private static boolean share(List<Row> rows, int one, int other) {
        return !Collections.disjoint(Headers.column(rows, one), Headers.column(rows, other));
    }

    /** A matrix is square, and its diagonal is constant or its rows are labelled as its columns are. */
    private static void checkNoMatrix(Row first, List<Row> rows) {
        for (int labels = 0; labels < 2; labels++) {
            int skip = labels;
            int side = first.width() - skip;
            if (side < 3 - skip
                    || (rows.size() != side && (side < rows.size() || rows.size() < Table.TOP_ROWS / 2))
                    || !IntStream.range(skip, skip + rows.size())
                            .allMatch(column -> Headers.holdsNumbers(rows, column))) {
                continue;
            }
            boolean labelled = skip == 1
                    && IntStream.range(0, rows.size())
                            .allMatch(row -> rows.get(row).cell(0).equals(first.cell(row + 1))
                                    && !Numbers.isNumber(first.cell(row + 1)));
            List<String> diagonal = IntStream.range(0, rows.size())
                    .mapToObj(row -> rows.get(row).cell(row + skip))
                    .distinct()
                    .toList();
            boolean hollow = diagonal.size() == 1
                    && (side > 3
                            || !Numbers.isNumber(diagonal.get(0))
                            || Numbers.exact(diagonal.get(0)).signum() == 0);
            if (labelled || hollow) {
                throw new InvalidInputException(
                        first.file()
                                + " looks like an adjacency matrix; write one edge a row under the header source,target, or save the matrix in Matrix Market form as a .mtx file");
            }
        }
    }
}
