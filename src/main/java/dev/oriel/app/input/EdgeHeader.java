package dev.oriel.app.input;

import dev.oriel.app.input.TextTable.Look;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The known names of a table of edges, and what sets its first row apart.
 *
 * @param vertexLines the lines of the list of vertices, if there is one
 */
record EdgeHeader(WeightChoice choice, List<Row> vertexLines) implements TextTable.Kind {
    private static final String NOUN = "(node|vertex|site|name)?(id)?";

    static final List<String> NAMES = List.of(
            "source" + NOUN + " (target|destination)" + NOUN,
            "from" + NOUN + " to" + NOUN,
            "src dst|dest|tgt",
            "origin destination",
            "focal neighbou?r");

    /** These could as well be vertices, so they are known only above numbers. */
    static final List<String> SHORT_NAMES = List.of(
            "u v", "i j", "x y", "row col(umn)?", "(node|vertex|site|id|v|x)[1ai] (node|vertex|site|id|v|x)[2bj]");

    /** Returns the columns that bear one of some pairs of names. Of j and J, the capital is the coupling. */
    static Optional<List<Integer>> ends(Row header, List<String> pairs) {
        return pairs.stream()
                .map(pair -> Stream.of(pair.split(" ", -1))
                        .flatMap(name -> header.columns(Pattern.compile(name)).stream()
                                .reduce((one, other) -> header.cell(one).equals("J") ? other : one)
                                .stream())
                        .toList())
                .filter(ends -> ends.size() == 2)
                .findFirst();
    }

    /** Gset starts with the numbers of vertices and edges, above rows of two ends and a weight. */
    static boolean isCounts(Row first, List<Row> below) {
        return first.width() == 2
                && first.holdsNumbers()
                && !below.isEmpty()
                && below.stream().limit(Rows.SAMPLE).allMatch(row -> row.width() == 3 && row.holdsNumbers());
    }

    @Override
    public boolean hasKnownNames(Row first, List<Row> below) {
        boolean shortNames = ends(first, SHORT_NAMES)
                .filter(ends -> !Column.of(below, ends.get(1)).holdsWords())
                .isPresent();
        boolean weights = choice.place() < 0 && first.cells().stream().skip(2).anyMatch(choice::matches);
        boolean unnamedIndex = first.width() > 2 && first.cell(0).isEmpty() && !first.isMissing(1);
        boolean numbersAboveWords = first.numbersColumns()
                && Column.of(below, 0).holdsWords()
                && Column.of(below, 1).holdsWords();
        return ends(first, NAMES).isPresent()
                || ((shortNames || weights) && first.cells().stream().noneMatch(Numbers::isNumber))
                || unnamedIndex
                || numbersAboveWords
                || isCounts(first, below);
    }

    @Override
    public Look look(Row first, List<Row> below) {
        if (first.hasAttributes()) {
            return Look.SURELY_DATA;
        }
        if (standsOut(first, below)) {
            return Look.SET_APART;
        }
        boolean known = hasKnownNames(first, below);
        if (!known && first.width() > 1 && isListed(first.cell(0)) && isListed(first.cell(1))) {
            return Look.SURELY_DATA;
        }
        List<Row> others =
                below.stream().filter(row -> !row.text().equals(first.text())).toList();
        return (others.isEmpty() ? !known : endsAreAlike(first, others)) ? Look.LIKE_THE_REST : Look.SET_APART;
    }

    /** Tells whether a row stands out whatever its ends. networkx's first edge is often 0 1, but pandas writes no spaces. */
    private static boolean standsOut(Row first, List<Row> below) {
        boolean pandas = first.numbersColumns() && !first.text().matches("\\s*0,? .*") && !below.isEmpty();
        boolean wordAboveNumbers = IntStream.range(2, first.width())
                .anyMatch(column ->
                        first.isWord(column) && Column.of(below, column).holdsNumbers());
        return pandas
                || wordAboveNumbers
                || first.cell(0).isEmpty()
                || isCounts(first, below)
                || mayCountPairs(first, below);
    }

    /** Above pairs, the numbers of vertices and edges look like an edge, but that they bound and count the rest. */
    private static boolean mayCountPairs(Row first, List<Row> below) {
        if (!first.text().matches("\\s*\\d{1,9}\\s+\\d{1,9}\\s*") || below.size() < 2) {
            return false;
        }
        int vertices = Integer.parseInt(first.cell(0));
        return Math.min(Integer.parseInt(first.cell(1)), Rows.TOP / 2) == Math.min(below.size(), Rows.TOP / 2)
                && below.stream()
                        .flatMap(row -> row.cells().stream())
                        .allMatch(name -> name.matches("\\d{1,9}") && Integer.parseInt(name) <= vertices);
    }

    /** Tells whether another edge shares an end with the first row, or both its names are made as the others are. */
    private static boolean endsAreAlike(Row first, List<Row> others) {
        List<String> ends = List.of(first.cell(0), first.cell(1));
        Column names = new Column(others.stream()
                .limit(Rows.SAMPLE)
                .flatMap(row -> Stream.of(row.cell(0), row.cell(1)))
                .filter(name -> !name.isEmpty())
                .toList());
        return others.stream().anyMatch(row -> ends.contains(row.cell(0)) || ends.contains(row.cell(1)))
                || ends.stream().allMatch(names::hasSeriesOf)
                || (ends.stream().allMatch(names::areCodesLike)
                        && ends(first, SHORT_NAMES).isEmpty());
    }

    private boolean isListed(String name) {
        Pattern cell = Pattern.compile("(?<![^\\s;,|\"])" + Pattern.quote(name) + "(?![^\\s;,|\"])");
        return vertexLines.stream().anyMatch(line -> cell.matcher(line.text()).find());
    }

    @Override
    public boolean sharesOption() {
        return !vertexLines.isEmpty();
    }
}
