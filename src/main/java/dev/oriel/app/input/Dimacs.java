package dev.oriel.app.input;

import dev.oriel.space.Graph;
import java.io.IOException;

/** Reads a DIMACS graph: comments {@code c}, a line {@code p edge N M}, and edges {@code e U V} with any weight after. */
final class Dimacs {
    private Dimacs() {}

    static void read(TextLines lines, EdgeList edges) throws IOException {
        Row problem = lines.expect("its line p");
        while (isRemark(problem.cell(0))) {
            problem = lines.expect("its line p");
        }
        boolean graph = String.join(" ", problem.cells()).matches("p (edges?|col|sp|tw|td|ds) \\S+ \\S+");
        problem.refuseIf(!graph, "is not DIMACS, which starts with 'p edge VERTICES EDGES'");
        int vertices = edges.declare(problem, 2);
        long declared = Numbers.integer(problem, 3, "the number of edges", 0, 2 * Graph.MAX_EDGES);
        edges.arrangeByNumber(problem, 1);
        long found = 0;
        for (Row row = lines.nextWords(); row != null; row = lines.nextWords()) {
            String kind = row.cell(0);
            if (kind.equals("n")) {
                edges.ignored.add("vertex weights");
            } else if (!isRemark(kind)) {
                int start = kind.equals("e") || kind.equals("a") ? 1 : 0;
                boolean edge = row.width() <= start + 3 && Numbers.isNumber(row.cell(start));
                row.refuseIf(!edge || row.width() < start + 2, "is not an edge, which is 'e VERTEX VERTEX'");
                int from = Numbers.integer(row, start, "a vertex", 1, vertices) - 1;
                int to = Numbers.integer(row, start + 1, "a vertex", 1, vertices) - 1;
                edges.add(row, from, to, row.width() > start + 2 ? row.cell(start + 2) : "1");
                found++;
            }
        }
        // Some published benchmarks count an edge once, and list it both ways.
        boolean bothWays = declared == edges.edgeCount && found == 2 * declared;
        lines.checkCount(declared, bothWays ? declared : found, "edges");
    }

    /** Lines d, v and x say how the graph was generated, and where to draw it. */
    private static boolean isRemark(String kind) {
        return kind.startsWith("c") || kind.equals("d") || kind.equals("v") || kind.equals("x");
    }
}
