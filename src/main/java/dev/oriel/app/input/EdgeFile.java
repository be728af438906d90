package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Reads edges: two vertex names a row, kept as text. */
public final class EdgeFile {
    private static final String NOUN = "(node|vertex|site|id)";

    /** Pairs such as u,v or node1,node2 could be vertices, so they are left to {@code --header}. */
    private static final List<List<String>> HEADERS = List.of(
            List.of("source" + NOUN + "?", "(target|destination)" + NOUN + "?"),
            List.of("from" + NOUN + "?", "to" + NOUN + "?"),
            List.of("src", "(dst|dest|tgt)"),
            List.of("origin", "destination"),
            List.of("focal", "neighbou?r"));

    private EdgeFile() {}

    /**
     * Hands over each pair of names.
     *
     * @param hasHeader whether the first full row is a header, whatever it says
     */
    public static void read(Path file, boolean hasHeader, BiConsumer<String, String> edge) throws IOException {
        Table table = new Table(file, 2, row -> columns(row).isPresent() || (hasHeader && row.filled() >= 2));
        int[] ends = table.header()
                .flatMap(EdgeFile::columns)
                .orElseGet(() -> table.header().map(EdgeFile::firstTwo).orElse(new int[] {0, 1}));
        int width = table.header().map(header -> header.cells().size()).orElse(2);
        int weight =
                table.header().map(header -> header.names().indexOf("weight")).orElse(-1);
        table.forEachRow(row -> {
            if (row.cell(ends[0]).isEmpty()
                    || row.cell(ends[1]).isEmpty()
                    || row.cells().size() > width) {
                throw new InvalidInputException(
                        "an edge is two vertex names, but this row is '" + String.join(",", row.cells()) + "'"
                                + (table.header().isEmpty()
                                        ? "; a file with a title or more columns needs the header source,target"
                                        : ""));
            }
            if (weight >= 0 && !row.cell(weight).isEmpty() && Row.logWeight(row.cell(weight)) != 1) {
                throw new InvalidInputException(
                        "edge weights are not read from files; remove the column, or set them from Java");
            }
            edge.accept(row.cell(ends[0]), row.cell(ends[1]));
        });
    }

    private static Optional<int[]> columns(Row row) {
        List<String> names = row.names();
        return HEADERS.stream()
                .map(pair -> pair.stream()
                        .mapToInt(pattern -> IntStream.range(0, names.size())
                                .filter(column -> names.get(column).matches(pattern))
                                .findFirst()
                                .orElse(-1))
                        .toArray())
                .filter(ends -> ends[0] >= 0 && ends[1] >= 0)
                .findFirst();
    }

    private static int[] firstTwo(Row header) {
        return IntStream.range(0, header.cells().size())
                .filter(column -> !header.cell(column).isEmpty())
                .limit(2)
                .toArray();
    }
}
