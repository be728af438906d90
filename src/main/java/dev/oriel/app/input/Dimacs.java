package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import java.io.IOException;
import java.util.Optional;

/** Reads a DIMACS graph: comments {@code c}, a line {@code p edge N M}, and edges {@code e U V} with any weight after. */
final class Dimacs {
    private final EdgeList edges;
    private final Numbers numbers = new Numbers(false);
    private int vertices;
    private int declared;
    private long found;

    private Dimacs(EdgeList edges) {
        this.edges = edges;
    }

    static void read(TextLines lines, EdgeList edges) throws IOException {
        Dimacs file = new Dimacs(edges);
        lines.forEachInWords(file::add);
        if (file.vertices == 0) {
            throw lines.empty();
        }
        // Some published benchmarks count an edge once, and list it both ways.
        if (file.declared != file.found && (file.declared != edges.edgeCount() || 2L * file.declared != file.found)) {
            throw lines.miscounted(file.declared, file.found, "edges");
        }
    }

    private void add(Row row) {
        String kind = row.cell(0);
        // Lines d, v and x say how the graph was generated, and where to draw it.
        if (kind.startsWith("c") || kind.equals("d") || kind.equals("v") || kind.equals("x")) {
            return;
        }
        if (vertices == 0) {
            if (!kind.equals("p") || row.width() != 4 || !row.cell(1).matches("edges?|col|sp|tw|td|ds")) {
                throw new InvalidInputException(
                        "a DIMACS graph starts with 'p edge VERTICES EDGES', but this line is " + row.quoted());
            }
            vertices = Numbers.vertexCount(row.cell(2));
            declared = Numbers.integer(row.cell(3), "the number of edges", 0, 2 * Graph.MAX_EDGES);
            edges.declare(vertices);
            edges.arrangeByNumber(row, 1);
        } else if (kind.equals("n")) {
            edges.ignore("vertex weights");
        } else {
            int start = kind.equals("e") || kind.equals("a") ? 1 : 0;
            if (row.width() < start + 2 || row.width() > start + 3 || !Numbers.isNumber(row.cell(start))) {
                throw new InvalidInputException("an edge is 'e VERTEX VERTEX', but this line is " + row.quoted());
            }
            found++;
            edges.add(
                    vertex(row.cell(start)),
                    vertex(row.cell(start + 1)),
                    row.width() > start + 2 ? Optional.of(row.cell(start + 2)) : Optional.empty(),
                    numbers);
        }
    }

    private int vertex(String cell) {
        return Numbers.integer(cell, "a vertex", 1, vertices) - 1;
    }
}
