package dev.oriel.app.input;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.io.IOException;
import java.util.stream.IntStream;

/** Reads the GAL and GWT files of GeoDa, PySAL and spdep. */
final class SpatialWeights {
    private SpatialWeights() {}

    /** Reads records, each a vertex and its number of neighbours, and on the next line those neighbours. */
    static void readGal(TextLines lines, EdgeList edges) throws IOException {
        int declared = declare(lines.expect("its first line"), edges);
        IntLinkedOpenHashSet order = new IntLinkedOpenHashSet();
        for (Row record = lines.nextWords(); record != null; record = lines.nextWords()) {
            record.refuseIf(record.width() != 2, "is not a vertex and its number of neighbours");
            int degree = Numbers.integer(record, 1, "the number of neighbours", 0, declared);
            record.refuseIf(!order.add(edges.names.number(record, record.cell(0))), "is a vertex's second record");
            if (degree > 0) {
                Row row = lines.expect("a list of neighbours");
                row.refuseIf(row.width() != degree, "has more or fewer neighbours than its record promises");
                row.cells().forEach(name -> edges.add(row, order.lastInt(), edges.names.number(row, name), "1"));
            }
        }
        lines.checkCount(declared, order.size(), "vertices");
        edges.order = order.toIntArray();
    }

    /** Reads rows of two vertices and a weight. Islands have no row, so their names are known only if they are 0 or 1 to N. */
    static void readGwt(TextLines lines, EdgeList edges) throws IOException {
        Row header = lines.expect("its first line");
        int declared = declare(header, edges);
        VertexNames names = edges.names;
        IntLinkedOpenHashSet order = new IntLinkedOpenHashSet();
        for (Row row = lines.nextWords(); row != null; row = lines.nextWords()) {
            row.refuseIf(row.width() != 3, "is not two vertices and a weight");
            int from = names.number(row, row.cell(0));
            order.add(from);
            edges.add(row, from, names.number(row, row.cell(1)), row.cell(2));
        }
        lines.checkCount(declared, Math.max(declared, names.count()), "vertices");
        boolean fromZero = countFrom(0, declared, names);
        if (fromZero != countFrom(1, declared, names)) {
            edges.arrangeByNumber(header, fromZero ? 0 : 1);
        } else {
            IntStream.range(0, names.count()).forEach(order::add);
            edges.order = order.toIntArray();
        }
    }

    /** Tells whether all the names are among so many numbers from a first one on. */
    private static boolean countFrom(int first, int count, VertexNames names) {
        IntStream numbers = IntStream.range(first, first + count);
        return numbers.filter(name -> names.has("" + name)).count() == names.count();
    }

    /** Reads the first line, which is {@code N} or {@code 0 N LAYER ID-COLUMN}. Some programs write 1 for the 0. */
    private static int declare(Row header, EdgeList edges) {
        boolean flagged = header.cell(0).matches("[01]") && !(header.width() == 3 && header.holdsNumbers());
        header.refuseIf(header.width() > 1 && !flagged, "is not the number of vertices, as 'N' or '0 N LAYER ID'");
        return edges.declare(header, header.width() == 1 ? 0 : 1);
    }
}
