package dev.oriel.app.input;

import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads pins: rows of coordinates and a spin, by value or name, under an optional header such as {@code x,y,spin}. */
public final class PinFile {
    private static final String SPIN = "spin|value|pin|state|colou?r|tile";
    private static final String AXIS = "[xyzw]";

    /** These mark a header too, which is then refused, since the order of its columns is in doubt. */
    private static final String OTHER_AXIS = "[ijkrc]|rows?|col(umn)?s?";

    private PinFile() {}

    /** Reads the pins of a lattice with so many axes. */
    public static Pins read(Path file, FirstRow stated, int dimension, Spins spins) throws IOException {
        PinHeader kind = new PinHeader(
                IntStream.range(0, dimension).mapToObj(Spins::axisName).toList());
        try (TextLines lines = new TextLines(file)) {
            TextTable table = new TextTable(lines, kind, stated, false);
            List<Integer> columns = table.header
                    .map(kind::columns)
                    .orElse(IntStream.rangeClosed(0, dimension).boxed().toList());
            List<Integer> site = columns.subList(0, dimension);
            int spin = columns.get(dimension);
            int width = table.header.map(Row::width).orElse(dimension + 1);
            String notAPin = "is not a pin, which is " + kind.layout();
            Pins.Builder pins = Pins.builder();
            table.forEachRow(row -> {
                boolean cutShort = row.cell(spin).isEmpty() && (table.header.isEmpty() || table.spaced);
                row.refuseIf(row.width() > width || cutShort || site.stream().anyMatch(row::isMissing), notAPin);
                long[] at = site.stream()
                        .mapToLong(axis -> Numbers.integer(row, axis))
                        .toArray();
                if (holdsSpin(row, spin, spins)) {
                    row.blame(() -> pins.pin(at, spins.parse(row.cell(spin))));
                }
            });
            Pins read = pins.build();
            table.top.forEach(row -> row.refuseIf(read.count() == 0, "gives no spin, and nor does any other row"));
            return read;
        }
    }

    /** Tells whether a cell gives a spin, which a missing value does only if a spin has that name. */
    static boolean holdsSpin(Row row, int column, Spins spins) {
        return !row.isMissing(column) || spins.names().stream().anyMatch(row.cell(column)::equalsIgnoreCase);
    }

    private record PinHeader(List<String> axes) implements TextTable.Kind {
        @Override
        public boolean hasKnownNames(Row first, List<Row> below) {
            // A comment such as "sorted by y, x" names no column of spins.
            boolean spinToo = !first.isMarked() || first.has(SPIN) || !first.isNamed(first.width() - 1, AXIS);
            return (axes.stream().allMatch(first::has) && spinToo)
                    || first.named(OTHER_AXIS).size() > 1;
        }

        @Override
        public boolean isSetApart(Row first, List<Row> below) {
            return first.mayNameColumns();
        }

        /** Returns the columns of the axes, and then that of the spin. Those that pandas or R numbered come in order. */
        List<Integer> columns(Row header) {
            List<Integer> named = header.columns(column -> !header.isNamed(column, TextTable.INDEX));
            if (named.size() == axes.size() + 1 && named.equals(header.named("[vx]?\\d"))) {
                return named;
            }
            List<Integer> site = axes.stream()
                    .flatMap(axis -> header.named(axis).stream().limit(1))
                    .toList();
            List<Integer> spin = header.has(SPIN)
                    ? header.named(SPIN)
                    : named.stream().filter(column -> !site.contains(column)).toList();
            boolean clear = site.size() == axes.size() && site.containsAll(header.named(AXIS)) && spin.size() == 1;
            header.refuseIf(!clear, "must name the columns " + layout() + " (x counts an array's columns, y its rows)");
            return Stream.concat(site.stream(), spin.stream()).toList();
        }

        String layout() {
            return String.join(",", axes) + ",spin";
        }
    }
}
