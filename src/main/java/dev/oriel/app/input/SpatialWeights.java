package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the GAL and GWT files of GeoDa, PySAL and spdep. Both start with {@code N} or {@code 0 N LAYER ID-COLUMN}. */
final class SpatialWeights {
    private final EdgeList edges;
    private final Numbers numbers = new Numbers(false);
    private final IntLinkedOpenHashSet order = new IntLinkedOpenHashSet();
    private final Row header;
    private int declared;
    private int current;
    private int neighboursLeft;

    private SpatialWeights(Lines lines, EdgeList edges) throws IOException {
        this.edges = edges;
        header = lines.firstWords();
        header.blame(() -> {
            boolean edge = header.width() == 3 && header.cells().stream().allMatch(Numbers::isNumber);
            if (edge || (header.width() > 1 && !header.cell(0).equals("0"))) {
                throw new InvalidInputException(
                        "the first line must give the number of vertices, as 'N' or '0 N LAYER ID', but it is "
                                + header.quoted());
            }
            declared = Numbers.integer(
                    header.cell(header.width() == 1 ? 0 : 1), "the number of vertices", 1, Graph.MAX_VERTICES);
        });
    }

    /** Reads records, each a vertex and its number of neighbours, and on the next line those neighbours. */
    static void readGal(Lines lines, EdgeList edges) throws IOException {
        SpatialWeights file = new SpatialWeights(lines, edges);
        lines.forEachInWords(file::addGalLine);
        if (file.neighboursLeft > 0) {
            throw new InvalidInputException(
                    file.header.file() + " ends within a list of neighbours; it may be cut short");
        }
        if (file.order.size() != file.declared) {
            throw lines.miscounted(file.declared, file.order.size(), "vertices");
        }
        edges.declare(file.declared);
        edges.arrange(new IntArrayList(file.order));
    }

    private void addGalLine(Row row) {
        if (neighboursLeft == 0) {
            if (row.width() != 2) {
                throw new InvalidInputException(
                        "a record starts with a vertex and its number of neighbours, but this line is " + row.quoted());
            }
            current = edges.vertex(row, row.cell(0));
            neighboursLeft = Numbers.integer(row.cell(1), "the number of neighbours", 0, declared);
            if (!order.add(current)) {
                throw new InvalidInputException("the vertex '" + row.cell(0) + "' has a second record");
            }
        } else if (row.width() != neighboursLeft) {
            throw new InvalidInputException(
                    "the record promises " + neighboursLeft + " neighbours, but this line has " + row.width());
        } else {
            row.cells().forEach(name -> edges.add(current, edges.vertex(row, name), Optional.empty(), numbers));
            neighboursLeft = 0;
        }
    }

    /** Reads rows of two vertices and a weight. Islands have no row, so their names are known only if they are 0 or 1 to N. */
    static void readGwt(Lines lines, EdgeList edges) throws IOException {
        SpatialWeights file = new SpatialWeights(lines, edges);
        lines.forEachInWords(file::addGwtLine);
        int count = file.declared;
        if (edges.vertexCount() > count) {
            throw lines.miscounted(count, edges.vertexCount(), "vertices");
        }
        edges.declare(count);
        int[] starts = IntStream.of(0, 1)
                .filter(start -> IntStream.range(start, start + count)
                                .filter(name -> edges.has(Integer.toString(name)))
                                .count()
                        == edges.vertexCount())
                .toArray();
        if (starts.length == 1) {
            edges.arrange(IntArrayList.toList(IntStream.range(starts[0], starts[0] + count)
                    .map(name -> edges.vertex(file.header, Integer.toString(name)))));
            return;
        }
        IntStream.range(0, edges.vertexCount()).forEach(file.order::add);
        edges.arrange(new IntArrayList(file.order));
        if (edges.vertexCount() < count) {
            edges.doubt(file.header.fault("of the " + count + " vertices only " + edges.vertexCount()
                    + " have edges, and the file does not name the others; list all of them in --vertices"));
        }
    }

    private void addGwtLine(Row row) {
        if (row.width() != 3) {
            throw new InvalidInputException("a row is two vertices and a weight, but this one is " + row.quoted());
        }
        int from = edges.vertex(row, row.cell(0));
        order.add(from);
        edges.add(from, edges.vertex(row, row.cell(1)), Optional.of(row.cell(2)), numbers);
    }
}
