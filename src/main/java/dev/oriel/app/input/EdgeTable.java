package dev.oriel.app.input;

import java.io.IOException;
import java.util.Collections;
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
    private boolean weighted;
    private long rows;

    private EdgeTable(TextTable table, boolean counted, EdgeList edges) {
        this.table = table;
        this.edges = edges;
        Row unnamed = table.first.with(Collections.nCopies(Math.max(2, table.first.width()), "?"));
        Row header = table.header.filter(row -> !counted).orElse(unnamed);
        boolean attributes = table.first.hasAttributes();
        if (attributes || (counted && edges.choice.allowsThirdColumn())) {
            columns = attributes ? new EdgeColumns(0, 1, -1, 2) : new EdgeColumns(0, 1, 2, 3);
        } else {
            columns = EdgeColumns.of(header, table.top, isSpinGlass() ? new WeightChoice("3") : edges.choice);
        }
        List<Integer> read = List.of(columns.from(), columns.to(), columns.weight());
        if (table.header.isPresent() && !counted) {
            header.columns(column -> !read.contains(column)).forEach(column -> edges.ignored.add(header.cell(column)));
        }
        weighted = columns.weight() >= 0;
        loopsAreFields = weighted
                && !edges.choice.isNone()
                && EdgeHeader.ends(header, EdgeHeader.NAMES).isEmpty();
    }

    static void read(TextTable table, EdgeList edges) throws IOException {
        Optional<Row> counts = table.header.filter(row -> EdgeHeader.countsTriples(row, table.top));
        EdgeTable reader = new EdgeTable(table, counts.isPresent(), edges);
        table.forEachRow(reader::add);
        edges.choice.refuseIf(edges.choice.isNamed() && !reader.weighted, table.first);
        counts.ifPresent(row -> {
            edges.lines.checkCount(Numbers.integer(row, 1), reader.rows, "edges");
            edges.declare(row, 0);
            edges.arrangeByNumber(row, edges.names.has("0") ? 0 : 1);
        });
        edges.noteRepeats();
    }

    /** A spin glass shows by bare triples of numbers, with a loop among them, and third ones that cannot be vertices. */
    private boolean isSpinGlass() {
        return edges.choice.option() == null
                && table.header.isEmpty()
                && table.spaced
                && table.top.stream().allMatch(row -> row.width() == 3 && row.holdsNumbers())
                && table.top.stream().anyMatch(row -> row.cell(0).equals(row.cell(1)))
                && table.top.stream().anyMatch(row -> !row.cell(2).matches("\\d+"));
    }

    private void add(Row row) {
        rows++;
        boolean attributes = columns.width() == 2 && row.hasAttributes();
        boolean cutShort = row.width() < columns.width() && (table.header.isEmpty() || table.spaced);
        row.refuseIf(cutShort, "has too few cells; start a note with '# ', and list any island in --vertices");
        row.refuseIf(row.width() > columns.width() && !attributes, "has too many cells; give every column a name");
        if (!holdsName(row, columns.from()) || !holdsName(row, columns.to())) {
            addIsland(row, holdsName(row, columns.from()) ? columns.from() : columns.to());
            return;
        }
        int known = edges.names.count();
        int from = edges.names.number(row, row.cell(columns.from()));
        int to = edges.names.number(row, row.cell(columns.to()));
        if (rows > 1 && rows < TextTable.SAMPLE && Math.min(from, to) >= known && !attributes) {
            boolean names = !row.isQuoted(columns.from())
                    && !EdgeHeader.ends(row, EdgeHeader.NAMES).isEmpty();
            row.refuseIf(
                    names, "looks like a header; move it to the top or, if it is an edge, put its names in quotes");
        }
        String weight = attributes ? attribute(row) : columns.weight() < 0 ? "1" : row.cell(columns.weight());
        if (from == to && loopsAreFields && Numbers.isNumber(row.cell(columns.from()))) {
            edges.addField(row, from, weight);
        } else {
            edges.add(row, from, to, weight);
        }
    }

    /** Returns the weight in a dictionary such as <code>{'weight': np.float64(2.0)}</code>. */
    private String attribute(Row row) {
        String flat = NESTED.matcher(row.cell(2)).replaceAll("...");
        List<MatchResult> entries = ATTRIBUTE.matcher(flat).results().toList();
        List<String> keys = entries.stream().map(entry -> entry.group(1)).toList();
        int place = edges.choice.among(row, keys);
        weighted |= place >= 0;
        keys.stream().filter(key -> place < 0 || !key.equals(keys.get(place))).forEach(edges.ignored::add);
        return place < 0 ? "1" : entries.get(place).group(2).strip();
    }

    /** In quotes, NA is a name. A spreadsheet's #N/A passes for one too, to be refused as an error. */
    private static boolean holdsName(Row row, int column) {
        String cell = row.cell(column);
        return !row.isMissing(column) || cell.startsWith("#") || (!cell.isEmpty() && row.isQuoted(column));
    }

    /** A missing end marks an island only if it cannot be a name: beside a number, or where names have needless quotes. */
    private void addIsland(Row row, int end) {
        String name = row.cell(end);
        boolean quoted = holdsName(row, end) && row.isQuoted(end) && !name.matches("(?s).*[\\s;,|].*");
        boolean empty = row.cell(columns.from() + columns.to() - end).isEmpty();
        boolean cutShort =
                empty && (table.header.isEmpty() || name.equals(row.text().strip()));
        boolean island = Numbers.isNumber(name) ? !cutShort : quoted && !empty;
        row.refuseIf(!island, "lacks an end; put a real name NA in quotes, and list any island in --vertices");
        edges.names.number(row, name);
    }
}
