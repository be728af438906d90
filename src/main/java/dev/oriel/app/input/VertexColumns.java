package dev.oriel.app.input;

import dev.oriel.FiniteSampler;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Spins;
import dev.oriel.space.Box;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The columns of a list of vertices that condition the law. An empty cell, or a missing value, sets nothing. */
final class VertexColumns {
    private static final String PIN = "pins?|pinned|spin";
    private static final String LIST = "lists?|allowed|colou?rs|colou?rlist";
    private static final String MISSPELT = "feild|filed|fild|feld|fiel";

    /** The names of these columns. A slip of the pen is among them, so that it is refused and not ignored. */
    static final Pattern ROLE = Pattern.compile(PIN + "|" + LIST + "|(field|" + MISSPELT + ").*");

    private final Row header;
    private final FiniteSampler.OnGraph graph;
    private final Spins spins;
    private final Numbers numbers;

    private VertexColumns(Row header, FiniteSampler.OnGraph graph, Numbers numbers) {
        this.header = header;
        this.graph = graph;
        this.spins = graph.spins();
        this.numbers = numbers;
    }

    /** Applies the columns to a graph whose vertices are in the order of the rows. */
    static void apply(Row header, List<Row> rows, Numbers numbers, FiniteSampler.OnGraph graph) {
        VertexColumns columns = new VertexColumns(header, graph, numbers);
        List<ObjIntConsumer<Row>> steps =
                header.columns(ROLE).stream().map(columns::step).toList();
        IntStream.range(0, rows.size())
                .forEach(vertex ->
                        rows.get(vertex).blame(() -> steps.forEach(step -> step.accept(rows.get(vertex), vertex))));
    }

    private ObjIntConsumer<Row> step(int column) {
        String name = Row.asName(header.cell(column));
        boolean ofSpins = name.matches(PIN + "|" + LIST);
        ObjIntConsumer<String> step = ofSpins ? restriction(name) : field(column);
        return (row, vertex) -> {
            if (ofSpins ? PinFile.holdsSpin(row, column, spins) : !row.isMissing(column)) {
                step.accept(row.cell(column), vertex);
            }
        };
    }

    private ObjIntConsumer<String> restriction(String name) {
        if (name.matches(PIN)) {
            return (cell, vertex) -> graph.pin(vertex, spins.parse(cell));
        }
        // pandas writes a list or a set in brackets.
        return (cell, vertex) -> graph.allow(
                vertex,
                Arrays.stream(cell.replaceAll("^[\\[{]\\s*'?|'?\\s*[\\]}]$", "").split("'?\\s*[;|,]\\s*'?|\\s+", -1))
                        .mapToInt(spins::parse)
                        .toArray());
    }

    private ObjIntConsumer<String> field(int column) {
        String name = Row.asName(header.cell(column));
        boolean plain = name.matches("fields?");
        if (plain && spins.count() == 2) {
            return (cell, vertex) -> {
                FieldMap timesSpin = FieldMap.of(Box.ofSize(1), 1, new double[] {numbers.real(cell)});
                graph.logField(vertex, timesSpin.logWeight(0, 0, spins), timesSpin.logWeight(0, 1, spins));
            };
        }
        if (plain || !name.startsWith("field")) {
            throw header.fault("the column '" + header.cell(column)
                    + "' cannot be read; a field is in the column field (for two spins) or field_SPIN");
        }
        int[] index = new int[1];
        header.blame(
                () -> index[0] = spins.indexOf(spins.parse(header.cell(column).replaceFirst("(?i)^field[ _.]?", ""))));
        return (cell, vertex) -> {
            double[] logWeights = new double[spins.count()];
            logWeights[index[0]] = numbers.real(cell);
            graph.logField(vertex, logWeights);
        };
    }
}
