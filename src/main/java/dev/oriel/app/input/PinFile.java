package dev.oriel.app.input;

import dev.oriel.app.input.TextTable.Look;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads pins: rows of coordinates and a spin, by value or name, under an optional header such as {@code x,y,spin}. */
public final class PinFile {
    private static final Pattern SPIN = Pattern.compile("spin|value|pin|state|colou?r|tile");
    private static final Pattern AXIS = Pattern.compile("[xyzw]");

    /** These mark a header too, which is then refused, since the order of its columns is in doubt. */
    private static final Pattern OTHER_AXIS = Pattern.compile("[ijkrc]|rows?|col(umn)?s?");

    /** The names that pandas and R give to columns that have none. */
    private static final Pattern PLACEHOLDER = Pattern.compile("[vx]?\\d");

    private final List<String> axes;
    private final String layout;

    private PinFile(int dimension) {
        axes = IntStream.range(0, dimension).mapToObj(Spins::axisName).toList();
        layout = String.join(",", axes) + ",spin";
    }

    /** Reads the pins of a lattice with so many axes. */
    public static Pins read(Path file, FirstRow stated, int dimension, Spins spins) throws IOException {
        PinFile reader = new PinFile(dimension);
        try (TextLines lines = new TextLines(file)) {
            return reader.read(new TextTable(lines, new PinHeader(reader.axes), stated), spins);
        }
    }

    private Pins read(TextTable table, Spins spins) throws IOException {
        List<Integer> columns = table.header
                .map(this::columns)
                .orElseGet(() -> IntStream.rangeClosed(0, axes.size()).boxed().toList());
        List<Integer> site = columns.subList(0, axes.size());
        int spin = columns.get(axes.size());
        int width = table.header.map(Row::width).orElse(columns.size());
        Pins.Builder pins = Pins.builder();
        table.forEachRow(row -> {
            boolean cutShort = row.cell(spin).isEmpty() && (table.header.isEmpty() || table.spaced);
            if (row.width() > width || cutShort || site.stream().anyMatch(row::isMissing)) {
                throw new InvalidInputException("a pin is " + layout + ", but this row is " + row.quoted());
            }
            long[] at = site.stream().map(row::cell).mapToLong(Numbers::integer).toArray();
            if (holdsSpin(row, spin, spins)) {
                pins.pin(at, spins.parse(row.cell(spin)));
            }
        });
        Pins read = pins.build();
        if (read.count() == 0 && !table.top.isEmpty()) {
            throw table.top.get(0).fault("neither this row nor any other gives a spin");
        }
        return read;
    }

    /** Tells whether a cell gives a spin, which a missing value does only if a spin has that name. */
    static boolean holdsSpin(Row row, int column, Spins spins) {
        return !row.isMissing(column) || spins.names().stream().anyMatch(row.cell(column)::equalsIgnoreCase);
    }

    /** Returns the columns of the axes, and then that of the spin. */
    private List<Integer> columns(Row header) {
        List<Integer> named = header.columnsOtherThan(header.columns(Column.INDEX));
        if (named.size() == axes.size() + 1 && named.equals(header.columns(PLACEHOLDER))) {
            return named;
        }
        List<Integer> columns = new ArrayList<>();
        axes.forEach(
                axis -> header.columns(Pattern.compile(axis)).stream().limit(1).forEach(columns::add));
        List<Integer> spin = header.has(SPIN)
                ? header.columns(SPIN)
                : named.stream().filter(column -> !columns.contains(column)).toList();
        if (columns.size() != axes.size() || !columns.containsAll(header.columns(AXIS)) || spin.size() != 1) {
            throw header.fault("the header " + header.quoted() + " must name the columns " + layout
                    + ", in any order; x counts the columns of an array, and y its rows");
        }
        columns.addAll(spin);
        return columns;
    }

    private record PinHeader(List<String> axes) implements TextTable.Kind {
        @Override
        public boolean hasKnownNames(Row first, List<Row> below) {
            // A comment such as "sorted by y, x" names no column of spins.
            boolean spinToo =
                    !first.isMarked() || first.has(SPIN) || !first.columns(AXIS).contains(first.width() - 1);
            return (axes.stream().map(Pattern::compile).allMatch(first::has) && spinToo)
                    || first.columns(OTHER_AXIS).size() > 1;
        }

        @Override
        public Look look(Row first, List<Row> below) {
            boolean words = first.cells().stream().noneMatch(Numbers::isNumber);
            return words || first.numbersColumns() || first.cell(0).isEmpty() ? Look.SET_APART : Look.LIKE_THE_REST;
        }
    }
}
