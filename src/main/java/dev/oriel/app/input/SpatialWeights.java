package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads the GAL and GWT files of GeoDa, PySAL and spdep. Both start with {@code N}, or with {@code 0 N LAYER ID-COLUMN},
 * where some programs write 1 for the 0.
 */
final class SpatialWeights {
    private final EdgeList edges;
    private final VertexNames names;
    private final Numbers numbers = new Numbers(false);
    private final IntLinkedOpenHashSet order = new IntLinkedOpenHashSet();
    private final Row header;
    private int declared;
    private int neighboursLeft;

    private SpatialWeights(TextLines lines, EdgeList edges) throws IOException {
        this.edges = edges;
        names = edges.names;
        header = lines.firstInWords();
        header.blame(() -> {
            if (header.width() > 1
                    && (!header.cell(0).matches("[01]") || (header.width() == 3 && header.holdsNumbers()))) {
                throw new InvalidInputException(
                        "the first line must give the number of vertices, as 'N' or '0 N LAYER ID', but it is "
                                + header.quoted());
            }
            declared = Numbers.vertexCount(header.cell(header.width() == 1 ? 0 : 1));
        });
        edges.declare(declared);
    }

    /** Reads records, each a vertex and its number of neighbours, and on the next line those neighbours. */
    static void readGal(TextLines lines, EdgeList edges) throws IOException {
        SpatialWeights file = new SpatialWeights(lines, edges);
        lines.forEachInWords(file::addGalLine);
        if (file.neighboursLeft > 0) {
            throw new InvalidInputException(lines.file + " ends within a list of neighbours; it may be cut short");
        }
        if (file.order.size() != file.declared) {
            throw lines.miscounted(file.declared, file.order.size(), "vertices");
        }
        edges.arrange(new IntArrayList(file.order));
    }

    private void addGalLine(Row row) {
        if (neighboursLeft == 0) {
            if (row.width() != 2) {
                throw new InvalidInputException(
                        "a record starts with a vertex and its number of neighbours, but this line is " + row.quoted());
            }
            neighboursLeft = Numbers.integer(row.cell(1), "the number of neighbours", 0, declared);
            if (!order.add(names.number(row, row.cell(0)))) {
                throw new InvalidInputException("the vertex '" + row.cell(0) + "' has a second record");
            }
        } else if (row.width() != neighboursLeft) {
            throw new InvalidInputException(
                    "the record promises " + neighboursLeft + " neighbours, but this line has " + row.width());
        } else {
            row.cells().forEach(name -> edges.add(order.lastInt(), names.number(row, name), 1));
            neighboursLeft = 0;
        }
    }

    /** Reads rows of two vertices and a weight. Islands have no row, so their names are known only if they are 0 or 1 to N. */
    static void readGwt(TextLines lines, EdgeList edges) throws IOException {
        SpatialWeights file = new SpatialWeights(lines, edges);
        lines.forEachInWords(file::addGwtLine);
        int named = edges.names.count();
        if (named > file.declared) {
            throw lines.miscounted(file.declared, named, "vertices");
        }
        int[] starts = IntStream.of(0, 1)
                .filter(start -> IntStream.range(start, start + file.declared)
                                .filter(name -> edges.names.has(Integer.toString(name)))
                                .count()
                        == named)
                .toArray();
        if (starts.length == 1) {
            edges.arrangeByNumber(file.header, starts[0]);
        } else {
            IntStream.range(0, named).forEach(file.order::add);
            edges.arrange(new IntArrayList(file.order));
        }
    }

    private void addGwtLine(Row row) {
        if (row.width() != 3) {
            throw new InvalidInputException("a row is two vertices and a weight, but this one is " + row.quoted());
        }
        int from = names.number(row, row.cell(0));
        order.add(from);
        edges.add(from, names.number(row, row.cell(1)), Optional.of(row.cell(2)), numbers);
    }
}
