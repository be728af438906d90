package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.longs.Long2DoubleLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleMap;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads an adjacency matrix in Matrix Market form, sparse or dense. An entry that is not 0 is an edge of that weight. One
 * that is given twice is the sum, as in SciPy.
 */
final class MatrixMarket {
    private static final Pattern BANNER = Pattern.compile(
            "%%?matrixmarket matrix (coordinate|array) (real|double|(?:unsigned-)?integer|pattern) (general|symmetric)");

    private final EdgeList edges;
    private final Numbers numbers = new Numbers(false);
    private final Long2DoubleLinkedOpenHashMap entries = new Long2DoubleLinkedOpenHashMap();
    private final boolean dense;
    private final boolean pattern;
    private final boolean symmetric;
    private int side;
    private long declared;
    private long found;

    /** The place of a dense matrix's next entry. It is stored by columns, and if symmetric only from the diagonal down. */
    private int nextRow;

    private int nextColumn;

    private MatrixMarket(Row first, EdgeList edges) {
        Matcher banner = BANNER.matcher(String.join(" ", first.cells()).toLowerCase(Locale.ROOT));
        if (!banner.matches()) {
            throw first.fault(
                    "a graph is a real, integer or pattern matrix that is general or symmetric, as in '%%MatrixMarket matrix coordinate real symmetric', but this line is "
                            + first.quoted());
        }
        this.edges = edges;
        dense = banner.group(1).equals("array");
        pattern = banner.group(2).equals("pattern");
        symmetric = banner.group(3).equals("symmetric");
    }

    static void read(TextLines lines, EdgeList edges) throws IOException {
        MatrixMarket file = new MatrixMarket(lines.firstInWords(), edges);
        lines.forEachInWords(file::add);
        if (file.side == 0) {
            throw lines.empty();
        }
        if (file.found != file.declared) {
            throw lines.miscounted(file.declared, file.found, "entries");
        }
        for (Long2DoubleMap.Entry entry : file.entries.long2DoubleEntrySet()) {
            int row = (int) (entry.getLongKey() >> 32);
            int column = (int) entry.getLongKey();
            try {
                if (entry.getDoubleValue() != 0) {
                    edges.add(row, column, entry.getDoubleValue());
                }
            } catch (InvalidInputException e) {
                throw new InvalidInputException(
                        lines.file + ", row " + (row + 1) + ", column " + (column + 1) + ": " + e.getMessage(), e);
            }
        }
    }

    private void add(Row row) {
        if (row.cell(0).startsWith("%")) {
            return;
        }
        int width = side == 0 ? (dense ? 2 : 3) : dense ? 1 : pattern ? 2 : 3;
        if (row.width() != width) {
            throw new InvalidInputException("this line must hold " + width + (width == 1 ? " number" : " numbers")
                    + ", but it is " + row.quoted());
        }
        if (side == 0) {
            size(row);
        } else if (++found > declared) {
            throw new InvalidInputException("there are more than the " + declared + " entries that the file declares");
        } else if (dense) {
            entry(nextRow, nextColumn, row.cell(0));
            if (++nextRow == side) {
                nextColumn++;
                nextRow = symmetric ? nextColumn : 0;
            }
        } else {
            entry(index(row.cell(0)), index(row.cell(1)), pattern ? "1" : row.cell(2));
        }
    }

    private void size(Row row) {
        side = Numbers.vertexCount(row.cell(0));
        if (Numbers.integer(row.cell(1)) != side) {
            throw new InvalidInputException(
                    "an adjacency matrix is square, but this one is " + side + " by " + row.cell(1));
        }
        declared = dense
                ? (symmetric ? side * (side + 1L) / 2 : (long) side * side)
                : Numbers.integer(
                        row.cell(2), "the number of entries", 0, symmetric ? Graph.MAX_EDGES : 2 * Graph.MAX_EDGES);
        edges.declare(side);
        edges.arrangeByNumber(row, 1);
    }

    private int index(String cell) {
        return Numbers.integer(cell, "a row or column", 1, side) - 1;
    }

    private void entry(int row, int column, String cell) {
        double value = edges.choice.isNone() ? numbers.real(cell) : EdgeList.value(cell, numbers);
        long mirror = (long) column << 32 | row;
        if (value != 0) {
            entries.addTo(symmetric && entries.containsKey(mirror) ? mirror : (long) row << 32 | column, value);
        }
    }
}
