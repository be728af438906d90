package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads a table with one edge a row. */
final class EdgeTable {
    private final EdgeList edges;
    private final WeightChoice choice;
    private final Numbers numbers;
    private final EdgeColumns columns;

    /** Whether every row has all its cells, as it must with no header, or where spaces cannot show an empty one. */
    private final boolean full;

    private boolean weightSeen;
    private long rows;

    private EdgeTable(EdgeList edges, Numbers numbers, EdgeColumns columns, boolean full) {
        this.edges = edges;
        this.choice = edges.choice();
        this.numbers = numbers;
        this.columns = columns;
        this.full = full;
    }

    /**
     * Adds a table's edges to a list.
     *
     * @param hasHeader whether the table is said to have a header, whatever its names
     */
    static void read(Lines lines, boolean hasHeader, EdgeList edges) throws IOException {
        Table table = new Table(lines, false, EdgeColumns::isSureHeader);
        Optional<Row> header = header(table, hasHeader, edges.choice());
        List<Row> top = table.topBelow(header);
        if (header.isEmpty() && top.isEmpty()) {
            throw lines.empty();
        }
        // Split at spaces, a title has more words than a row has cells.
        Optional<Row> columnNames = header.filter(row -> table.separator() != Separator.SPACE
                || top.isEmpty()
                || top.stream().anyMatch(below -> below.width() >= row.width()));
        EdgeColumns columns = columnNames
                .map(names -> EdgeColumns.under(names, top, edges.choice()))
                .orElseGet(() -> EdgeColumns.bare(top, edges.choice()));
        columnNames.ifPresent(names -> IntStream.range(0, names.width())
                .filter(column -> column != columns.from() && column != columns.to() && column != columns.weight())
                .forEach(column -> edges.ignore(names.cell(column))));
        EdgeTable reader = new EdgeTable(
                edges, table.numbers(), columns, columnNames.isEmpty() || table.separator() == Separator.SPACE);
        table.forEachRow(header, reader::add);
        if (edges.choice().isNamed() && columns.weight() < 0 && !reader.weightSeen) {
            throw edges.choice().notFound("no edge has that attribute");
        }
        if (header.isEmpty()) {
            FirstRow.doubt(table, reader.rows, edges).ifPresent(edges::doubt);
        }
        header.filter(row -> !hasHeader && row.width() == 2 && !EdgeColumns.isSureHeader(row))
                .ifPresent(edges::guessHeader);
        edges.noteRepeats();
    }

    private static Optional<Row> header(Table table, boolean hasHeader, WeightChoice choice) {
        if (!table.top().isEmpty() && Attributes.end(table.top().get(0))) {
            return Optional.empty();
        }
        return Headers.named(table, EdgeColumns::isSureHeader)
                .or(() -> Headers.evident(table, 2))
                .or(() -> table.top().stream()
                        .limit(1)
                        .filter(row -> row.width() > 2
                                && choice.numbered() < 0
                                && row.cells().stream().skip(2).anyMatch(choice::matches))
                        .findFirst())
                .or(() -> Headers.commented(table, EdgeColumns::isLikelyHeader))
                .or(() -> hasHeader ? Headers.first(table) : Optional.empty());
    }

    private void add(Row row) {
        rows++;
        boolean attributes = columns.width() == 2 && Attributes.end(row);
        if (!attributes
                && (row.width() > columns.width() || (full && row.width() < columns.width() && columns.width() > 2))) {
            throw notAnEdge(row);
        }
        boolean hasFrom = holdsName(row, columns.from());
        if (!hasFrom || !holdsName(row, columns.to())) {
            island(row, hasFrom ? columns.from() : columns.to(), hasFrom ? columns.to() : columns.from());
            return;
        }
        Optional<String> weight = attributes
                ? weight(Attributes.of(row))
                : columns.weight() < 0 ? Optional.empty() : Optional.of(row.cell(columns.weight()));
        edges.add(
                edges.vertex(row, row.cell(columns.from())),
                edges.vertex(row, row.cell(columns.to())),
                weight,
                numbers);
    }

    private Optional<String> weight(Map<String, String> attributes) {
        List<String> keys = new ArrayList<>(attributes.keySet());
        int place = choice.among(keys);
        Optional<String> weight =
                place < 0 ? Optional.empty() : Optional.ofNullable(attributes.get(keys.remove(place)));
        weightSeen |= weight.isPresent();
        keys.forEach(edges::ignore);
        return weight;
    }

    /** In quotes, NA is a name. */
    private static boolean holdsName(Row row, int column) {
        return !row.isMissing(column) || (!row.cell(column).isEmpty() && row.isQuoted(column));
    }

    /** A missing end marks an island only if it cannot be a name: beside a number, or where names have quotes. */
    private void island(Row row, int end, int missing) {
        String word = row.cell(missing);
        boolean quotesNames =
                !word.isEmpty() && row.isQuoted(end) && !row.cell(end).matches("(?s).*[\\s;,|].*");
        boolean number = Numbers.isNumber(row.cell(end))
                && !(word.isEmpty() && (full || row.text().strip().equals(row.cell(end))));
        if (holdsName(row, end) && (quotesNames || number)) {
            edges.vertex(row, row.cell(end));
        } else if (word.isEmpty()) {
            throw notAnEdge(row);
        } else {
            throw new InvalidInputException(
                    "'" + word
                            + "' may be a missing value or a name; put a real name in double quotes, or else delete the row and list any vertex that has no edges in --vertices");
        }
    }

    private InvalidInputException notAnEdge(Row row) {
        String remedy = row.width() > columns.width()
                ? "give every column a name, in a header such as source,target,weight"
                : "start a title or a note with '# ', and list any vertex that has no edges in --vertices";
        return new InvalidInputException(
                "an edge is two vertex names, but this row is " + row.quoted() + "; " + remedy);
    }
}
