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

    static void read(Lines lines, EdgeList edges) throws IOException {
        Dimacs file = new Dimacs(edges);
        lines.forEachInWords(file::add);
        if (file.vertices == 0) {
            throw lines.empty();
        }
        // Of the published benchmarks, some count an edge once and list it both ways, and some do the reverse.
        if (file.declared != file.found && file.declared != edges.edgeCount() && file.declared != 2 * file.found) {
            throw lines.miscounted(file.declared, file.found, "edges");
        }
    }

    private void add(Row row) {
        String kind = row.cell(0);
        if (kind.startsWith("c")) {
            return;
        }
        if (vertices == 0) {
            if (!kind.equals("p") || row.width() != 4 || !row.cell(1).matches("edges?|col|sp|tw|td|ds")) {
                throw new InvalidInputException(
                        "a DIMACS graph starts with 'p edge VERTICES EDGES', but this line is " + row.quoted());
            }
            vertices = Numbers.integer(row.cell(2), "the number of vertices", 1, Graph.MAX_VERTICES);
            declared = Numbers.integer(row.cell(3), "the number of edges", 0, 2 * Graph.MAX_EDGES);
            edges.numberVertices(row, vertices);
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
