package dev.oriel.app.input;

import dev.oriel.app.input.TextTable.Look;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The known names of a list of vertices, and what sets its first row apart. Any word could name a vertex, so the edges
 * serve as evidence.
 *
 * @param used the names that the edges use
 */
record VertexHeader(VertexNames used) implements TextTable.Kind {
    static final Pattern NAME = Pattern.compile("(vertex|node)(name|id)?|vertices|nodes|name|id");

    @Override
    public boolean hasKnownNames(Row first, List<Row> below) {
        if (first.width() == 1) {
            return first.has(NAME) && look(first, below) != Look.SURELY_DATA;
        }
        boolean namesHaveSpaces =
                below.stream().map(row -> row.text().strip()).anyMatch(text -> text.contains(" ") && used.has(text));
        boolean named = first.has(NAME)
                || first.has(VertexColumns.ROLE)
                || first.cell(0).isEmpty();
        return named && !namesHaveSpaces && look(first, below) != Look.SURELY_DATA;
    }

    /** A name that the edges use, and that is not listed again, must be data. One that they do not use may be an island. */
    @Override
    public Look look(Row first, List<Row> below) {
        String name = first.cell(0);
        boolean needed =
                used.has(name) && below.stream().noneMatch(row -> row.cells().contains(name));
        boolean values =
                first.width() > 1 && !name.isEmpty() && first.cells().stream().anyMatch(Numbers::isNumber);
        if (needed || (values && !first.numbersColumns() && !first.has(NAME))) {
            return Look.SURELY_DATA;
        }
        if (first.width() > 1 || first.numbersColumns() || used.has(name)) {
            return Look.SET_APART;
        }
        return Column.of(below, 0).hasSeriesOf(name) ? Look.SURELY_DATA : Look.SET_APART;
    }

    @Override
    public boolean sharesOption() {
        return true;
    }

    @Override
    public boolean mayBeOneColumn() {
        return true;
    }
}
