package dev.oriel.app.input;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the header of a list of vertices. Any word could name a vertex, so the edges serve as evidence. */
final class VertexHeader {
    /** The names of the column of vertices. */
    static final Pattern NAME = Pattern.compile("(vertex|node)(name|id)?|vertices|nodes|name|id");

    private static final Pattern SHORT_NAME = Pattern.compile("name|id");

    /** Words that head a column far more often than they name an island, with the defaults of R and pandas. */
    private static final Pattern SUSPECT = Pattern.compile(
            "x|v1|x0|(value|label|code|key|name|id|site|area|region|state|district|tract|zone)s?|index|fips|geoid|(count|countr|cit)(y|ies)|source|from");

    private static final Pattern SUSPECT_ENDING = Pattern.compile("(?i).+[ _.](id|name|code)s?");

    private VertexHeader() {}

    static boolean isSure(Row row) {
        return row.has(NAME) && row.has(VertexColumns.ROLE);
    }

    static Optional<Row> find(Table table, boolean hasHeader, EdgeList edges) {
        if (table.top().stream().allMatch(row -> row.width() == 1)
                || (table.width() == 1
                        && table.top().stream().noneMatch(row -> row.width() > 1 && isHeader(row, edges)))) {
            return Headers.commented(table, VertexHeader::isSure).or(() -> ofOneColumn(table.top(), hasHeader, edges));
        }
        return Headers.named(table, row -> row.width() > 1 && isHeader(row, edges))
                .or(() -> Headers.evident(table, 1))
                .or(() -> Headers.commented(table, row -> row.has(NAME) || row.has(VertexColumns.ROLE)))
                .or(() -> hasHeader ? Headers.first(table) : Optional.empty());
    }

    private static boolean isHeader(Row row, EdgeList edges) {
        return isSure(row)
                || ((row.has(NAME) || row.has(VertexColumns.ROLE))
                        && row.cells().stream().noneMatch(cell -> Numbers.isNumber(cell) || edges.has(cell)));
    }

    private static Optional<Row> ofOneColumn(List<Row> rows, boolean hasHeader, EdgeList edges) {
        for (int place = 0; place < Math.min(Headers.MOST_TITLE_ROWS, rows.size()); place++) {
            Row row = rows.get(place);
            List<Row> below = rows.subList(place + 1, rows.size());
            boolean repeated = below.stream().anyMatch(other -> other.cells().equals(row.cells()));
            if (place == 0 && repeated && (row.has(NAME) || row.cell(0).equals("0"))) {
                return Optional.of(row);
            }
            if (edges.has(row.cell(0))) {
                break;
            }
            if (row.has(NAME) && (place == 0 || isBelowTitle(row, rows.subList(0, place)))) {
                return Optional.of(row);
            }
        }
        return rows.size() < 2 || edges.has(rows.get(0).cell(0))
                ? Optional.empty()
                : ofUnknownName(rows.get(0), rows.subList(1, rows.size()), hasHeader);
    }

    private static boolean isBelowTitle(Row row, List<Row> above) {
        boolean apart = above.get(above.size() - 1).line() + 1 < row.line();
        boolean prose = above.stream().allMatch(Row::isProse);
        boolean telling = !row.has(SHORT_NAME);
        if (!apart && prose != telling) {
            throw row.fault(
                    row.quoted()
                            + " may be a vertex, or a header below a title; if it is a header, delete the lines above it, and if not, put the header vertex on the first line");
        }
        return apart || prose;
    }

    /** Judges a first row that is in no edge, and so is either an island or a header. */
    private static Optional<Row> ofUnknownName(Row first, List<Row> below, boolean hasHeader) {
        boolean numbers = Headers.holdsNumbers(below, 0);
        if (numbers && !Numbers.isNumber(first.cell(0))) {
            return Optional.of(first);
        }
        // A title stands apart from the rows, unless those are all double-spaced.
        boolean title = first.isProse()
                && first.line() + 1 < below.get(0).line()
                && (below.size() == 1 || below.get(below.size() - 1).line() - first.line() < 2L * below.size());
        boolean pandas = first.cell(0).equals("0") && below.stream().noneMatch(row -> Numbers.isNumber(row.cell(0)));
        boolean series = first.cell(0).matches("\\D+\\d+")
                && below.get(0).cell(0).matches(Pattern.quote(first.cell(0).replaceAll("\\d", "")) + "\\d+");
        if (series
                || !(title
                        || pandas
                        || first.has(SUSPECT)
                        || SUSPECT_ENDING.matcher(first.cell(0)).matches())) {
            return Optional.empty();
        }
        if (!hasHeader || title) {
            throw first.fault(
                    first.quoted()
                            + " may be a header, or a vertex with no edges; if it is a header, change it to vertex, and if not, put the header vertex above it");
        }
        return Optional.of(first);
    }
}
