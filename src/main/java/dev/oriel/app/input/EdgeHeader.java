package dev.oriel.app.input;

import java.util.ArrayList;
import java.util.List;

/** The known names of a table of edges, and what sets its first row apart. */
record EdgeHeader(WeightChoice choice) implements TextTable.Kind {
    /** Pairs of names for the two ends, which may go on as in source_node or FromNodeId. */
    static final List<String> NAMES = List.of(
            "source target|destination", "from to", "src dst|dest|tgt", "origin destination", "focal neighbou?r");

    /** These could as well be vertices, so they are known only above numbers. */
    static final List<String> SHORT_NAMES = List.of(
            "u v", "i j", "x y", "row col(umn)?", "(node|vertex|site|id|v|x)[1ai] (node|vertex|site|id|v|x)[2bj]");

    /** Returns the two columns that bear one of some pairs of names, or none. Of j and J, the capital is the coupling. */
    static List<Integer> ends(Row header, List<String> pairs) {
        for (String pair : pairs) {
            List<Integer> ends = new ArrayList<>();
            for (String name : pair.split(" ", -1)) {
                List<Integer> columns = header.named("(" + name + ")(node|vertex|site|name)?(id)?");
                columns.stream()
                        .filter(column ->
                                columns.size() == 1 || !header.cell(column).equals("J"))
                        .limit(1)
                        .forEach(ends::add);
            }
            if (ends.size() == 2) {
                return ends;
            }
        }
        return List.of();
    }

    /** Known too are a column of weights, an index with no name, and pandas' numbers of the columns above words. */
    @Override
    public boolean hasKnownNames(Row first, List<Row> below) {
        List<Integer> shortNames = ends(first, SHORT_NAMES);
        boolean aboveNumbers =
                !shortNames.isEmpty() && !Column.of(below, shortNames.get(1)).holdsWords();
        boolean weights = first.cells().stream().skip(2).anyMatch(choice::matches);
        return !ends(first, NAMES).isEmpty()
                || (first.holdsNoNumber() && (aboveNumbers || weights))
                || (first.width() > 2 && first.cell(0).isEmpty() && !first.isMissing(1))
                || (first.numbersColumns()
                        && Column.of(below, 0).holdsWords()
                        && Column.of(below, 1).holdsWords())
                || countsTriples(first, below);
    }

    /** networkx's first edge is often 0 1, but pandas writes no spaces when it numbers the columns. */
    @Override
    public boolean isSetApart(Row first, List<Row> below) {
        List<Row> others =
                below.stream().filter(row -> !row.text().equals(first.text())).toList();
        return (first.numbersColumns() && !first.text().matches("\\s*0,? .*") && !below.isEmpty())
                || first.cell(0).isEmpty()
                || countsTriples(first, below)
                || countsPairs(first, below)
                || (others.isEmpty() ? hasKnownNames(first, below) : hasStrangeEnds(first, others));
    }

    /** Tells whether no other edge shares an end with the first row, and its names are not made as the others are. */
    private static boolean hasStrangeEnds(Row first, List<Row> others) {
        List<String> ends = List.of(first.cell(0), first.cell(1));
        List<Column> columns = List.of(Column.of(others, 0), Column.of(others, 1));
        boolean shared = others.stream().anyMatch(row -> ends.contains(row.cell(0)) || ends.contains(row.cell(1)));
        boolean series = ends.stream().allMatch(end -> columns.stream().anyMatch(column -> column.hasSeriesOf(end)));
        boolean letters = (others.get(0).cell(0) + String.join("", first.cells())).matches("\\p{L}{3}\\P{L}*");
        return !shared && !series && !(letters && ends(first, SHORT_NAMES).isEmpty());
    }

    /** Gset starts with the numbers of vertices and edges, above rows of two ends and a weight. */
    static boolean countsTriples(Row first, List<Row> below) {
        boolean triples =
                below.stream().limit(TextTable.SAMPLE).allMatch(row -> row.width() == 3 && row.holdsNumbers());
        return first.width() == 2 && first.holdsNumbers() && !below.isEmpty() && triples;
    }

    /** Above pairs, those numbers look like an edge, but that they count and bound the rest. */
    private static boolean countsPairs(Row first, List<Row> below) {
        return first.text().matches("\\s*\\d{1,9}\\s+\\d{1,9}\\s*")
                && below.size() > 1
                && Math.min(Numbers.integer(first, 1), TextTable.TOP / 2) == Math.min(below.size(), TextTable.TOP / 2)
                && below.stream()
                        .flatMap(row -> row.cells().stream())
                        .allMatch(end -> end.matches("\\d{1,9}") && Long.parseLong(end) <= Numbers.integer(first, 0));
    }
}
