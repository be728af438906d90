package dev.oriel.app.input;

import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads pins: rows of coordinates and a spin, by value or name, under an optional header such as {@code x,y,spin}. */
public final class PinFile {
    private static final Set<String> SPIN = Set.of("spin", "value", "pin", "state", "colour", "color", "tile");

    private PinFile() {}

    /** Reads the pins of a lattice with so many axes. */
    public static Pins read(Path file, int dimension, Spins spins) throws IOException {
        List<String> axes =
                IntStream.range(0, dimension).mapToObj(Spins::axisName).toList();
        String layout = String.join(",", axes) + ",spin";
        Table table = new Table(file, 2, row -> row.names().containsAll(axes));
        int[] columns = table.header()
                .map(header -> columns(header, axes, layout))
                .orElseGet(() -> IntStream.rangeClosed(0, dimension).toArray());
        int width = table.header().map(header -> header.cells().size()).orElse(dimension + 1);
        Pins.Builder pins = Pins.builder();
        table.forEachRow(row -> {
            if (row.cells().size() > width
                    || IntStream.of(columns).anyMatch(column -> row.cell(column).isEmpty())) {
                throw new InvalidInputException(
                        "a pin is " + layout + ", but this row is '" + String.join(",", row.cells()) + "'");
            }
            long[] site = IntStream.range(0, dimension)
                    .mapToLong(axis -> Row.integer(row.cell(columns[axis])))
                    .toArray();
            pins.pin(site, spins.parse(row.cell(columns[dimension])));
        });
        return pins.build();
    }

    private static int[] columns(Row header, List<String> axes, String layout) {
        List<String> names = header.names();
        int[] spin = IntStream.range(0, names.size())
                .filter(column -> SPIN.contains(names.get(column)))
                .toArray();
        if (spin.length != 1
                || names.stream()
                        .filter(name -> name.matches("[xyzw]") && !axes.contains(name))
                        .findAny()
                        .isPresent()) {
            throw header.fault("the header must name the columns " + layout);
        }
        return IntStream.concat(axes.stream().mapToInt(names::indexOf), IntStream.of(spin))
                .toArray();
    }
}
