package dev.oriel.app.input;

import dev.oriel.FiniteSampler;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Spins;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A list of all the vertices in order: one name a row or, under a header, with fields, lists and pins. */
final class VertexFile {
    private static final String NAME = "(vertex|node)(name|id)?|vertices|nodes|name|id";
    private static final String PIN = "pins?|pinned|spin";
    private static final String LIST = "lists?|allowed|colou?rs|colou?rlist";

    /** Slips of the pen are among these names, so that they are refused and not ignored. */
    private static final String FIELD = "(field|feild|filed|fild|feld|fiel).*";

    private static final String CONDITION = PIN + "|" + LIST + "|" + FIELD;

    private final VertexNames names;
    private final Numbers numbers;
    private final Row header;
    private final List<Row> rows = new ArrayList<>();

    /** Reads the list, adds its islands to the edges' vertices, and gives them its order. */
    VertexFile(TextLines lines, FirstRow stated, boolean edgesAsked, EdgeList edges, Consumer<String> notes)
            throws IOException {
        names = edges.names;
        numbers = lines.numbers;
        TextTable table = new TextTable(lines, new VertexHeader(names), stated, true);
        header = table.header.orElse(table.first.with(List.of("vertex")));
        if (table.asked && table.header.isPresent() && header.width() == 1 && !names.has(header.cell(0))) {
            header.refuseIf(
                    edgesAsked,
                    "may be a header or an island, since --header serves the edges; start this file with the header vertex");
            notes.accept("with --header, '" + header.cell(0) + "' in " + lines.file + " is a header, and not a vertex");
        }
        table.forEachRow(row -> {
            row.refuseIf(row.width() > header.width(), "has too many cells; add a header, or put the name in quotes");
            row.refuseIf(row.width() < header.width() && table.spaced, "has too few cells; write NA in gaps");
            rows.add(row);
        });
        int column = nameColumn();
        List<Integer> ignored = header.columns(other -> other != column && !header.isNamed(other, CONDITION));
        GraphFiles.noteIgnored(notes, lines.file, ignored.stream().map(header::cell), "");
        IntLinkedOpenHashSet order = new IntLinkedOpenHashSet();
        rows.forEach(row -> row.refuseIf(!order.add(vertex(row, column)), "repeats an earlier vertex"));
        edges.order = order.toIntArray();
    }

    private int vertex(Row row, int column) {
        String name = row.cell(column);
        if (!names.has(name)) {
            boolean missing = row.isMissing(column) && (name.isEmpty() || !row.isQuoted(column));
            row.refuseIf(missing, "lacks a name; put a real name NA in quotes");
            boolean last = row.line() == rows.get(rows.size() - 1).line() && row.width() > 1;
            boolean total = last && row.isNamed(column, "(grand)?totals?:?|sum|mean|average");
            row.refuseIf(total, "looks like a summary of the rows; delete it or, if it is a vertex, move it up");
        }
        return names.number(row, name);
    }

    /** Where several columns could hold the names, as with igraph's "vertex ID" and "name", each preference narrows them. */
    private int nameColumn() {
        boolean oneName = header.named(NAME).size() == 1;
        List<Predicate<Integer>> preferences = List.of(
                column -> oneName && header.isNamed(column, "vertex|node"),
                this::namesEveryVertex,
                column -> header.isNamed(column, NAME),
                column -> !header.cell(column).isEmpty());
        List<Integer> best = new ArrayList<>(header.columns(column -> !header.isNamed(column, CONDITION)));
        for (Predicate<Integer> preferred : preferences) {
            if (best.size() > 1 && best.stream().anyMatch(preferred)) {
                best.removeIf(preferred.negate());
            }
        }
        header.refuseIf(
                best.size() != 1,
                "does not show which column the edges use; call it vertex, and no other one name or id");
        return best.get(0);
    }

    private boolean namesEveryVertex(int column) {
        return rows.stream().filter(row -> names.has(row.cell(column))).count() == names.count()
                && rows.stream().map(row -> row.cell(column)).distinct().count() == rows.size();
    }

    /** Applies the other columns to a graph whose vertices are in this file's order. */
    void condition(FiniteSampler.OnGraph graph) {
        Spins spins = graph.spins();
        for (int column : header.named(FIELD)) {
            DoubleFunction<double[]> field = field(column, spins);
            apply(column, spins, (cell, at) -> graph.logField(at, field.apply(numbers.real(rows.get(at), cell))));
        }
        header.named(LIST).forEach(column -> apply(column, spins, (cell, at) -> graph.allow(at, list(cell, spins))));
        header.named(PIN).forEach(column -> apply(column, spins, (cell, at) -> graph.pin(at, spins.parse(cell))));
    }

    /** Hands over each cell of a column that is not missing, with its vertex. */
    private void apply(int column, Spins spins, ObjIntConsumer<String> action) {
        IntStream.range(0, rows.size()).forEach(vertex -> {
            Row row = rows.get(vertex);
            if (PinFile.holdsSpin(row, column, spins)) {
                row.blame(() -> action.accept(row.cell(column), vertex));
            }
        });
    }

    /** Reads a list of spins, which pandas writes in brackets. */
    private static int[] list(String cell, Spins spins) {
        String items = cell.replaceAll("^[\\[{]\\s*'?|'?\\s*[\\]}]$", "");
        return Stream.of(items.split("'?\\s*[;|,]\\s*'?|\\s+", -1))
                .mapToInt(spins::parse)
                .toArray();
    }

    /** Returns the log-weights of the spins, as a function of the number in a column. */
    private DoubleFunction<double[]> field(int column, Spins spins) {
        boolean plain = header.isNamed(column, "fields?");
        if (plain && spins.count() == 2) {
            return value -> {
                FieldMap timesSpin = FieldMap.of(Box.ofSize(1), 1, new double[] {value});
                return new double[] {timesSpin.logWeight(0, 0, spins), timesSpin.logWeight(0, 1, spins)};
            };
        }
        boolean unknown = plain || !header.isNamed(column, "field.*");
        header.refuseIf(unknown, "has a column that is neither field (for two spins) nor field_SPIN");
        String spin = header.cell(column).replaceFirst("(?i)^field[ _.]?", "");
        header.blame(() -> spins.parse(spin));
        int index = spins.indexOf(spins.parse(spin));
        return value -> IntStream.range(0, spins.count())
                .mapToDouble(other -> other == index ? value : 0)
                .toArray();
    }

    /** Any word could name a vertex, so the names that the edges use serve as evidence. */
    private record VertexHeader(VertexNames used) implements TextTable.Kind {
        @Override
        public boolean hasKnownNames(Row first, List<Row> below) {
            boolean columns =
                    first.width() > 1 && (first.has(CONDITION) || first.cell(0).isEmpty());
            return (first.has(NAME) || columns) && isSetApart(first, below);
        }

        /** A name that the edges use, and that is not listed again, must be data. So must a name beside a number. */
        @Override
        public boolean isSetApart(Row first, List<Row> below) {
            String name = first.cell(0);
            boolean needed = used.has(name)
                    && below.stream().noneMatch(row -> row.cells().contains(name));
            boolean strange = used.has(name)
                    || first.numbersColumns()
                    || !Column.of(below, 0).hasSeriesOf(name);
            return !needed && (first.width() == 1 ? strange : first.mayNameColumns() || first.has(NAME));
        }

        @Override
        public boolean isOneName(Row line) {
            return used.has(Separator.TAB.split(line).orElse(line).cell(0));
        }
    }
}
