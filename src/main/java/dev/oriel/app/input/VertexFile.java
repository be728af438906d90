package dev.oriel.app.input;

import dev.oriel.FiniteSampler;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * A list of vertices. A bare list has one name a row. Under a header whose first column is {@code vertex}, rows may also
 * give a {@code field}, a {@code field_SPIN} for any spin, a {@code list} of allowed spins, and a {@code pin}.
 */
public final class VertexFile {
    private static final String NAME = "(vertex|node)(name|id)?|vertices|name|id";

    private final Table table;
    private final int nameColumn;
    private final Set<String> names = new LinkedHashSet<>();

    /** Reads the names. */
    public VertexFile(Path file, boolean hasHeader) throws IOException {
        table = new Table(file, 1, row -> nameColumn(row) >= 0 || (hasHeader && row.filled() > 1));
        nameColumn = Math.max(0, table.header().map(VertexFile::nameColumn).orElse(0));
        int width = table.header().map(header -> header.cells().size()).orElse(1);
        table.forEachRow(row -> {
            if (row.cells().size() > width) {
                throw new InvalidInputException(
                        "this row has more cells than the header; a header reads like vertex,field,list,pin");
            }
            if (row.cell(nameColumn).isEmpty() || !names.add(row.cell(nameColumn))) {
                throw new InvalidInputException(
                        "the vertex name '" + row.cell(nameColumn) + "' is empty or repeats an earlier one");
            }
        });
    }

    private static int nameColumn(Row row) {
        List<String> cells = row.names();
        return IntStream.range(0, cells.size())
                .filter(column -> cells.get(column).matches(NAME))
                .findFirst()
                .orElse(-1);
    }

    /** Returns the names, in order. */
    public Set<String> names() {
        return names;
    }

    /** Applies the other columns to a graph whose vertices are in this file's order. */
    public void condition(FiniteSampler.OnGraph graph) {
        table.header().ifPresent(header -> {
            List<BiConsumer<Integer, String>> columns = IntStream.range(
                            0, header.cells().size())
                    .mapToObj(column -> column(header, column, graph))
                    .toList();
            int[] vertex = {0};
            table.forEachRow(row -> {
                for (int column = 0; column < row.cells().size(); column++) {
                    if (!row.cell(column).isEmpty()) {
                        columns.get(column).accept(vertex[0], row.cell(column));
                    }
                }
                vertex[0]++;
            });
        });
    }

    private BiConsumer<Integer, String> column(Row header, int column, FiniteSampler.OnGraph graph) {
        Spins spins = graph.spins();
        String name = Row.asName(header.cell(column));
        if (column == nameColumn || name.isEmpty() || name.matches("label|notes?|comments?|remarks?|description")) {
            return (vertex, cell) -> {};
        }
        if (name.matches("pin|pinned|spin")) {
            return (vertex, cell) -> graph.pin(vertex, spins.parse(cell));
        }
        if (name.matches("list|allowed|colou?rs|colou?rlist")) {
            return (vertex, cell) -> graph.allow(
                    vertex,
                    Arrays.stream(cell.split("\\s*[;|,]\\s*|\\s+", -1))
                            .mapToInt(spins::parse)
                            .toArray());
        }
        if (name.equals("field") && spins.count() == 2) {
            return (vertex, cell) -> {
                FieldMap timesSpin = FieldMap.of(Box.ofSize(1), 1, new double[] {Row.logWeight(cell)});
                graph.logField(vertex, timesSpin.logWeight(0, 0, spins), timesSpin.logWeight(0, 1, spins));
            };
        }
        if (name.matches("field.+")) {
            int[] index = new int[1];
            header.blame(() ->
                    index[0] = spins.indexOf(spins.parse(header.cell(column).replaceFirst("(?i)^field[ _]?", ""))));
            return (vertex, cell) -> graph.logField(
                    vertex,
                    IntStream.range(0, spins.count())
                            .mapToDouble(s -> s == index[0] ? Row.logWeight(cell) : 0)
                            .toArray());
        }
        throw header.fault("unknown column '" + header.cell(column)
                + "'; the columns are vertex, field (for two spins), field_SPIN, list, pin and label");
    }
}
