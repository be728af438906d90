package dev.oriel.app.input;

import dev.oriel.FiniteSampler;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A list of all the vertices in order: one name a row or, under a header, a table with {@link VertexColumns}. */
final class VertexFile {
    private final EdgeList edges;
    private final Optional<Row> header;
    private final Numbers numbers;
    private final List<Row> rows = new ArrayList<>();
    private final IntArrayList order = new IntArrayList();
    private final BitSet listed = new BitSet();

    private VertexFile(EdgeList edges, Optional<Row> header, Numbers numbers) {
        this.edges = edges;
        this.header = header;
        this.numbers = numbers;
    }

    /** Reads the list, adds its islands to the edges' vertices, and gives them its order. */
    static VertexFile read(Path file, boolean hasHeader, EdgeList edges, Consumer<String> notes) throws IOException {
        try (Lines lines = new Lines(file)) {
            Table table = new Table(lines, true, VertexHeader::isSure);
            Optional<Row> header = VertexHeader.find(table, hasHeader, edges);
            VertexFile vertices = new VertexFile(edges, header, table.numbers());
            int width = header.map(Row::width).orElse(1);
            table.forEachRow(header, row -> vertices.collect(row, width, table.separator()));
            if (width > 1) {
                vertices.listTable(header.orElseThrow(), notes);
            }
            edges.arrangeAsListed(vertices.order);
            return vertices;
        }
    }

    private void collect(Row row, int width, Separator separator) {
        if (row.width() > width) {
            throw new InvalidInputException(
                    "this row has more cells than the header; a header reads like vertex,field,list,pin, and a name that holds a separator needs quotes");
        }
        if (separator == Separator.SPACE && row.width() < width) {
            throw new InvalidInputException(
                    "this row has fewer cells than the header; between spaces, write NA for an empty cell");
        }
        if (width == 1) {
            list(row, 0);
        } else if (rows.size() == Graph.MAX_VERTICES) {
            throw new InvalidInputException("a graph may have at most " + Graph.MAX_VERTICES + " vertices");
        } else {
            rows.add(row);
        }
    }

    private void list(Row row, int column) {
        String name = row.cell(column);
        if (name.isEmpty()) {
            throw new InvalidInputException("the vertex has no name");
        }
        if (row.isMissing(column) && !row.isQuoted(column) && !edges.has(name)) {
            throw new InvalidInputException("'" + name
                    + "' may be a missing value or a name; put a real name in double quotes, or else delete the row");
        }
        int vertex = edges.vertex(row, name);
        if (listed.get(vertex)) {
            throw new InvalidInputException("the vertex name '" + name + "' repeats an earlier one");
        }
        listed.set(vertex);
        order.add(vertex);
    }

    private void listTable(Row names, Consumer<String> notes) {
        List<Integer> roles = names.columns(VertexColumns.ROLE);
        List<Integer> others = IntStream.range(0, names.width())
                .filter(column -> !roles.contains(column))
                .boxed()
                .toList();
        int column = nameColumn(names, others);
        Row last = rows.isEmpty() ? names : rows.get(rows.size() - 1);
        if (last.name(column).matches("(grand)?totals?:?|sum|mean|average") && !edges.has(last.cell(column))) {
            throw last.fault(
                    last.quoted() + " looks like a summary of the rows; delete it or, if it is a vertex, move it up");
        }
        rows.forEach(row -> row.blame(() -> list(row, column)));
        List<String> ignored = others.stream()
                .filter(other -> other != column)
                .map(names::cell)
                .filter(name -> !name.isEmpty())
                .toList();
        if (!ignored.isEmpty()) {
            notes.accept(GraphFiles.ignoring(names.file(), ignored));
        }
    }

    /** Where several columns could hold the names, as with igraph's "vertex ID" and "name", the edges decide. */
    private int nameColumn(Row names, List<Integer> others) {
        // This is how pandas and R write a plain list beside the numbers of its rows.
        if (names.width() == 2
                && names.cell(0).isEmpty()
                && names.cell(1).matches("0|x")
                && Headers.countsRows(rows)
                && !fitting(List.of(1)).isEmpty()) {
            return 1;
        }
        List<Integer> named = names.columns(VertexHeader.NAME);
        List<Integer> candidates = named.isEmpty() ? others : named;
        List<Integer> fitting = candidates.size() == 1 ? candidates : fitting(candidates);
        if (named.size() == 1
                && others.size() > 1
                && names.name(named.get(0)).matches("name|id")
                && fitting(named).isEmpty()
                && !fitting(others).isEmpty()) {
            fitting = fitting(others);
        }
        if (fitting.isEmpty() && !candidates.isEmpty()) {
            return candidates.stream()
                    .filter(column -> !names.cell(column).isEmpty())
                    .findFirst()
                    .orElse(candidates.get(0));
        }
        List<Integer> found = fitting;
        if (found.isEmpty()
                || rows.stream()
                        .anyMatch(
                                row -> found.stream().map(row::cell).distinct().count() > 1)) {
            throw names.fault("it is not clear which column of " + names.quoted()
                    + " holds the names that the edges use; call that one vertex, and no other one name or id");
        }
        return found.get(0);
    }

    /** Returns the columns that name every vertex of the edges, and no vertex twice. */
    private List<Integer> fitting(List<Integer> columns) {
        return columns.stream()
                .filter(column ->
                        rows.stream().filter(row -> edges.has(row.cell(column))).count() == edges.vertexCount()
                                && Headers.column(rows, column).size() == rows.size())
                .toList();
    }

    /** Applies the other columns to a graph whose vertices are in this file's order. */
    void condition(FiniteSampler.OnGraph graph) {
        header.filter(names -> names.width() > 1).ifPresent(names -> VertexColumns.apply(names, rows, numbers, graph));
    }
}
