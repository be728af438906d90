package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.longs.Long2DoubleLinkedOpenHashMap;
import java.io.IOException;
import java.util.Locale;

/**
 * Reads an adjacency matrix in Matrix Market form, sparse or dense. An entry that is not 0 is an edge of that weight. One
 * that is given twice is the sum, as in SciPy.
 */
final class MatrixMarket {
    private static final String BANNER =
            "%%?matrixmarket matrix (coordinate|array) (real|double|(unsigned-)?integer|pattern) (general|symmetric)";

    private final TextLines lines;
    private final EdgeList edges;
    private final boolean symmetric;
    private final Long2DoubleLinkedOpenHashMap sums = new Long2DoubleLinkedOpenHashMap();

    private MatrixMarket(TextLines lines, EdgeList edges, boolean symmetric) {
        this.lines = lines;
        this.edges = edges;
        this.symmetric = symmetric;
    }

    static void read(TextLines lines, EdgeList edges) throws IOException {
        Row first = lines.expect("its first line");
        String banner = String.join(" ", first.cells()).toLowerCase(Locale.ROOT);
        first.refuseIf(
                !banner.matches(BANNER), "is not a real, integer or pattern matrix that is general or symmetric");
        MatrixMarket matrix = new MatrixMarket(lines, edges, banner.endsWith("symmetric"));
        matrix.readEntries(banner.contains("array"), banner.contains("pattern"));
        for (Row row = lines.nextWords(); row != null; row = lines.nextWords()) {
            row.refuseIf(!row.cell(0).startsWith("%"), "is one entry more than the file declares");
        }
        matrix.sums.keySet().forEach(matrix::join);
    }

    private void readEntries(boolean dense, boolean pattern) throws IOException {
        Row size = next(dense ? 2 : 3);
        int side = edges.declare(size, 0);
        size.refuseIf(Numbers.integer(size, 1) != side, "is not the size of an adjacency matrix, which is square");
        int most = symmetric ? Graph.MAX_EDGES : 2 * Graph.MAX_EDGES;
        int sparseEntries = dense ? 0 : Numbers.integer(size, 2, "the number of entries", 0, most);
        edges.arrangeByNumber(size, 1);
        for (int entry = 0; entry < sparseEntries; entry++) {
            Row line = next(pattern ? 2 : 3);
            int row = Numbers.integer(line, 0, "a row", 1, side) - 1;
            add(line, row, Numbers.integer(line, 1, "a column", 1, side) - 1, pattern ? "1" : line.cell(2));
        }
        // A dense matrix is stored by columns, and if symmetric only from the diagonal down.
        for (int column = 0; dense && column < side; column++) {
            for (int row = symmetric ? column : 0; row < side; row++) {
                Row line = next(1);
                add(line, row, column, line.cell(0));
            }
        }
    }

    private Row next(int width) throws IOException {
        Row line;
        do {
            line = lines.expect("its last entry");
        } while (line.cell(0).startsWith("%"));
        line.refuseIf(line.width() != width, "has too many or too few numbers");
        return line;
    }

    private void add(Row line, int row, int column, String cell) {
        double value = edges.choice.isNone() ? lines.numbers.real(line, cell) : edges.value(line, cell);
        long mirror = (long) column << 32 | row;
        if (value != 0) {
            sums.addTo(symmetric && sums.containsKey(mirror) ? mirror : (long) row << 32 | column, value);
        }
    }

    private void join(long place) {
        int row = (int) (place >> 32);
        int column = (int) place;
        try {
            if (sums.get(place) != 0) {
                edges.join(row, column, sums.get(place));
            }
        } catch (InvalidInputException e) {
            throw lines.fault("at row " + (row + 1) + ", column " + (column + 1) + ": " + e.getMessage());
        }
    }
}
