package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges whether the first row of a table of edges, which was read as an edge, could be something else. */
final class FirstRow {
    private FirstRow() {}

    /** Returns the complaint about the first of so many rows, if it is in doubt. */
    static Optional<InvalidInputException> doubt(Table table, long rows, EdgeList edges) {
        Row first = table.top().get(0);
        List<String> others = table.top().stream()
                .skip(1)
                .flatMap(row -> row.cells().stream().limit(2))
                .toList();
        if (first.width() != 2 || others.isEmpty()) {
            return Optional.empty();
        }
        boolean counts = table.separator() == Separator.SPACE && isCounts(first, rows - 1, others);
        if (!counts && (edges.firstEndsRecur() || resembles(first, others))) {
            return Optional.empty();
        }
        return Optional.of(complaint(first, counts ? "the numbers of vertices and edges" : "a header"));
    }

    static InvalidInputException complaint(Row first, String otherReading) {
        return first.fault(
                first.quoted() + " may be an edge, or " + otherReading
                        + "; if it is an edge, put a header with the columns source and target above it, and if not, give --header");
    }

    /** Many benchmarks start with the numbers of vertices and edges. */
    private static boolean isCounts(Row first, long edges, List<String> others) {
        if (!first.cell(1).equals(Long.toString(edges))
                || !first.cell(0).matches("\\d{1,9}")
                || !others.stream().allMatch(name -> name.matches("\\d{1,9}"))) {
            return false;
        }
        return others.stream().mapToInt(Integer::parseInt).max().orElseThrow() <= Integer.parseInt(first.cell(0));
    }

    /** Tells whether both names are made as the others are: numbers, codes of one form, or one word with a number. */
    private static boolean resembles(Row first, List<String> others) {
        Set<String> stems = others.stream().map(FirstRow::stem).collect(Collectors.toSet());
        Set<String> forms = others.stream().map(FirstRow::form).collect(Collectors.toSet());
        boolean pandas = first.cells().equals(List.of("0", "1"));
        return first.cells().stream()
                .allMatch(name -> stems.contains(stem(name))
                        || (Numbers.isNumber(name) && !pandas)
                        || (forms.equals(Set.of(form(name))) && !EdgeColumns.isLikelyHeader(first)));
    }

    private static String stem(String name) {
        return Numbers.isNumber(name) ? "0" : name.replaceAll("\\d+", "0");
    }

    private static String form(String name) {
        return name.replaceAll("\\p{Lu}", "A").replaceAll("\\p{Ll}", "a").replaceAll("\\d", "0");
    }
}
