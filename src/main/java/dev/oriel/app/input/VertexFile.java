package dev.oriel.app.input;

import dev.oriel.FiniteSampler;
import dev.oriel.run.InvalidInputException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A list of all the vertices in order: one name a row or, under a header, a table with {@link VertexColumns}. */
final class VertexFile {
    private final VertexNames names;
    private final TextTable table;
    private final List<Row> rows = new ArrayList<>();

    /** Reads the list, adds its islands to the edges' vertices, and gives them its order. */
    VertexFile(TextLines file, FirstRow stated, EdgeList edges, Consumer<String> notes) throws IOException {
        names = edges.names;
        table = new TextTable(file, new VertexHeader(names), stated);
        table.forEachRow(this::collect);
        int column = table.header.map(header -> nameColumn(header, notes)).orElse(0);
        IntLinkedOpenHashSet order = new IntLinkedOpenHashSet();
        rows.forEach(row -> row.blame(() -> {
            if (!order.add(vertex(row, column))) {
                throw new InvalidInputException("the vertex name '" + row.cell(column) + "' repeats an earlier one");
            }
        }));
        edges.arrange(new IntArrayList(order));
    }

    private void collect(Row row) {
        int width = table.header.map(Row::width).orElse(1);
        if (row.width() > width) {
            throw new InvalidInputException(
                    "this row has more cells than the header; a header reads like vertex,field,list,pin, and a name that holds a separator needs quotes");
        }
        if (table.spaced && row.width() < width) {
            throw new InvalidInputException(
                    "this row has fewer cells than the header; between spaces, write NA for an empty cell");
        }
        rows.add(row);
    }

    private int vertex(Row row, int column) {
        String name = row.cell(column);
        if (name.isEmpty()) {
            throw new InvalidInputException("the vertex has no name");
        }
        if (!names.has(name) && row.isMissing(column) && !row.isQuoted(column)) {
            throw VertexNames.mayBeMissing(name);
        }
        boolean last = row.line() == rows.get(rows.size() - 1).line();
        if (last
                && row.width() > 1
                && !names.has(name)
                && Row.asName(name).matches("(grand)?totals?:?|sum|mean|average")) {
            throw new InvalidInputException(
                    row.quoted() + " looks like a summary of the rows; delete it or, if it is a vertex, move it up");
        }
        return names.number(row, name);
    }

    /** Where several columns could hold the names, as with igraph's "vertex ID" and "name", the edges decide. */
    private int nameColumn(Row header, Consumer<String> notes) {
        List<Integer> others = header.columnsOtherThan(header.columns(VertexColumns.ROLE));
        List<Integer> fitting = others.stream().filter(this::namesEveryVertex).toList();
        // A column with a known name is the best, and one with no name, which may only number the rows, the worst.
        List<Integer> titled =
                others.stream().filter(column -> !header.cell(column).isEmpty()).toList();
        List<Integer> best = narrowed(narrowed(narrowed(others, fitting), header.columns(VertexHeader.NAME)), titled);
        if (best.isEmpty()
                || (!fitting.isEmpty()
                        && rows.stream()
                                .anyMatch(row ->
                                        best.stream().map(row::cell).distinct().count() > 1))) {
            throw header.fault("it is not clear which column of " + header.quoted()
                    + " holds the names that the edges use; call that one vertex, and no other one name or id");
        }
        List<Integer> declared = header.columns(Pattern.compile("vertex|node"));
        int column =
                declared.size() == 1 && header.columns(VertexHeader.NAME).size() == 1 ? declared.get(0) : best.get(0);
        List<String> ignored = titled.stream()
                .filter(other -> other != column)
                .map(header::cell)
                .toList();
        if (!ignored.isEmpty()) {
            notes.accept(GraphFiles.ignoring(header.file(), ignored));
        }
        return column;
    }

    private static List<Integer> narrowed(List<Integer> columns, List<Integer> preferred) {
        List<Integer> both = columns.stream().filter(preferred::contains).toList();
        return both.isEmpty() ? columns : both;
    }

    private boolean namesEveryVertex(int column) {
        return rows.stream().filter(row -> names.has(row.cell(column))).count() == names.count()
                && rows.stream().map(row -> row.cell(column)).distinct().count() == rows.size();
    }

    /** Applies the other columns to a graph whose vertices are in this file's order. */
    void condition(FiniteSampler.OnGraph graph) {
        table.header.ifPresent(header -> VertexColumns.apply(header, rows, table.numbers, graph));
    }
}
