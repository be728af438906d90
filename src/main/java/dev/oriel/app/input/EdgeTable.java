package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads a table with one edge a row. In the file of a spin glass, a row {@code i i h} is a field. */
final class EdgeTable {
    private static final Pattern NESTED = Pattern.compile("(?<=.)\\{[^{}]*+}");
    private static final Pattern ATTRIBUTE =
            Pattern.compile("[{,] ?['\"]([^'\"]*+)['\"]: *+(?:np\\.\\w++\\()?['\"]?([^,}'\")]*+)");

    private final TextTable table;
    private final EdgeList edges;
    private final EdgeColumns columns;
    private final boolean loopsAreFields;
    private boolean attributeFound;
    private long rows;

    private EdgeTable(TextTable table, boolean counted, EdgeList edges) {
        this.table = table;
        this.edges = edges;
        // The numbers with which pandas heads its columns say nothing of a third one, unless it is asked for by them.
        boolean unnamed = !edges.choice.isNamed() && !table.top.isEmpty();
        Optional<Row> header = table.header.filter(row -> !counted && !(unnamed && row.numbersColumns()));
        boolean glass = edges.choice.option() == null && table.spaced && hasFields(table.top);
        WeightChoice choice = glass ? new WeightChoice("3") : edges.choice;
        columns = counted && choice.allowsThirdColumn()
                ? new EdgeColumns(0, 1, 2, 3)
                : header.map(names -> EdgeColumns.under(names, table.top, edges.choice))
                        .orElseGet(() -> EdgeColumns.bare(table.top, choice));
        header.ifPresent(names -> names.columnsOtherThan(List.of(columns.from(), columns.to(), columns.weight()))
                .forEach(column -> edges.ignore(names.cell(column))));
        loopsAreFields = columns.weight() >= 0
                && !choice.isNone()
                && header.flatMap(names -> EdgeHeader.ends(names, EdgeHeader.NAMES))
                        .isEmpty();
    }

    /** Tells whether rows are triples of numbers with a loop among them, and with third ones that cannot be vertices. */
    private static boolean hasFields(List<Row> rows) {
        return rows.stream().allMatch(row -> row.width() == 3 && row.holdsNumbers())
                && rows.stream().anyMatch(row -> row.cell(0).equals(row.cell(1)))
                && rows.stream().anyMatch(row -> !row.cell(2).matches("\\d+"));
    }

    /**
     * Adds a table's edges to a list.
     *
     * @param vertexLines the lines of the list of vertices, if there is one
     */
    static void read(TextLines lines, FirstRow stated, List<Row> vertexLines, EdgeList edges) throws IOException {
        TextTable table = new TextTable(lines, new EdgeHeader(edges.choice, vertexLines), stated);
        Optional<Row> counts = table.header.filter(row -> EdgeHeader.isCounts(row, table.top));
        EdgeTable reader = new EdgeTable(table, counts.isPresent(), edges);
        table.forEachRow(reader::add);
        if (edges.choice.isNamed() && reader.columns.weight() < 0 && !reader.attributeFound) {
            throw edges.choice.notFound("no edge has that attribute");
        }
        counts.ifPresent(row -> row.blame(() -> {
            if (Numbers.integer(row.cell(1)) != reader.rows) {
                throw lines.miscounted(Numbers.integer(row.cell(1)), reader.rows, "edges");
            }
            edges.declare(Numbers.vertexCount(row.cell(0)));
            edges.arrangeByNumber(row, edges.names.has("0") ? 0 : 1);
        }));
        edges.noteRepeats();
    }

    private void add(Row row) {
        boolean attributes = columns.width() == 2 && row.hasAttributes();
        boolean mustBeFull = (table.header.isEmpty() || table.spaced) && columns.width() > 2;
        if (!attributes && (row.width() > columns.width() || (mustBeFull && row.width() < columns.width()))) {
            throw notAnEdge(row);
        }
        rows++;
        if (!holdsName(row, columns.from()) || !holdsName(row, columns.to())) {
            addIsland(row);
            return;
        }
        int known = edges.names.count();
        int from = edges.names.number(row, row.cell(columns.from()));
        int to = edges.names.number(row, row.cell(columns.to()));
        if (rows > 1 && Math.min(from, to) >= known && !attributes && isLateHeader(row)) {
            throw new InvalidInputException(
                    row.quoted()
                            + " looks like a header, but the lines above it look like rows; move it to the top or, if it is an edge, put its names in double quotes");
        }
        if (from == to && loopsAreFields && Numbers.isNumber(row.cell(columns.from()))) {
            edges.addField(from, row.cell(columns.weight()), table.numbers);
        } else {
            Optional<String> cell = columns.weight() < 0 ? Optional.empty() : Optional.of(row.cell(columns.weight()));
            edges.add(from, to, attributes ? weightAmongAttributes(row) : cell, table.numbers);
        }
    }

    private boolean isLateHeader(Row row) {
        return rows < Rows.SAMPLE
                && !row.isQuoted(columns.from())
                && EdgeHeader.ends(row, EdgeHeader.NAMES).isPresent();
    }

    /** Reads a dictionary such as <code>{'weight': np.float64(2.0)}</code>. */
    private Optional<String> weightAmongAttributes(Row row) {
        List<MatchResult> entries = new ArrayList<>(ATTRIBUTE
                .matcher(NESTED.matcher(row.cell(2)).replaceAll("..."))
                .results()
                .toList());
        int place =
                edges.choice.among(entries.stream().map(entry -> entry.group(1)).toList());
        Optional<String> weight = place < 0
                ? Optional.empty()
                : Optional.of(entries.remove(place).group(2).strip());
        attributeFound |= weight.isPresent();
        entries.forEach(entry -> edges.ignore(entry.group(1)));
        return weight;
    }

    /** In quotes, NA is a name. A spreadsheet's #N/A passes for one too, to be refused as an error. */
    private static boolean holdsName(Row row, int column) {
        String cell = row.cell(column);
        return !row.isMissing(column) || cell.startsWith("#") || (!cell.isEmpty() && row.isQuoted(column));
    }

    /** A missing end marks an island only if it cannot be a name: beside a number, or where names have quotes. */
    private void addIsland(Row row) {
        int end = holdsName(row, columns.from()) ? columns.from() : columns.to();
        String name = row.cell(end);
        String missing = row.cell(columns.from() + columns.to() - end);
        if (missing.isEmpty()
                && (!Numbers.isNumber(name)
                        || table.header.isEmpty()
                        || row.text().strip().equals(name))) {
            throw notAnEdge(row);
        }
        if (!Numbers.isNumber(name)
                && (!holdsName(row, end) || !row.isQuoted(end) || name.matches("(?s).*[\\s;,|].*"))) {
            throw VertexNames.mayBeMissing(missing);
        }
        edges.names.number(row, name);
    }

    private InvalidInputException notAnEdge(Row row) {
        String remedy = row.width() > columns.width()
                ? "give every column a name, in a header such as source,target,weight"
                : "start a title or a note with '# ', and list any vertex that has no edges in --vertices";
        return new InvalidInputException(
                "an edge is two vertex names, but this row is " + row.quoted() + "; " + remedy);
    }
}
