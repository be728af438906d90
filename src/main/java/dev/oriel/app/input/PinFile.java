package dev.oriel.app.input;

import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads pins: rows of coordinates and a spin, by value or name, under an optional header such as {@code x,y,spin}. */
public final class PinFile {
    private static final Pattern SPIN = Pattern.compile("spin|value|pin|state|colou?r|tile");
    private static final Pattern ANY_AXIS = Pattern.compile("[xyzw]");
    private static final Pattern UNKNOWN_AXIS = Pattern.compile("[ijkrc]|rows?|col(umn)?s?");

    private final List<Pattern> axes;
    private final String layout;

    private PinFile(int dimension) {
        List<String> names =
                IntStream.range(0, dimension).mapToObj(Spins::axisName).toList();
        axes = names.stream().map(Pattern::compile).toList();
        layout = names.stream().collect(Collectors.joining(",", "", ",spin"));
    }

    /** Reads the pins of a lattice with so many axes. */
    public static Pins read(Path file, int dimension, Spins spins) throws IOException {
        try (Lines lines = new Lines(file)) {
            return new PinFile(dimension).read(lines, spins);
        }
    }

    private Pins read(Lines lines, Spins spins) throws IOException {
        Table table = new Table(lines, false, this::namesTheAxes);
        Optional<Row> header = Headers.named(table, this::namesTheAxes)
                .or(() -> Headers.evident(table, 0))
                .or(() -> Headers.commented(table, this::describesColumns));
        if (header.isEmpty() && table.top().isEmpty()) {
            throw lines.empty();
        }
        int dimension = axes.size();
        List<Integer> columns = header.map(this::columns)
                .orElseGet(() -> IntStream.rangeClosed(0, dimension).boxed().toList());
        int width = header.map(Row::width).orElse(dimension + 1);
        int spin = columns.get(dimension);
        Pins.Builder pins = Pins.builder();
        table.forEachRow(header, row -> {
            boolean cutShort = row.cell(spin).isEmpty() && (header.isEmpty() || table.separator() == Separator.SPACE);
            if (row.width() > width
                    || cutShort
                    || columns.subList(0, dimension).stream().anyMatch(row::isMissing)) {
                throw new InvalidInputException("a pin is " + layout + ", but this row is " + row.quoted());
            }
            long[] site = columns.subList(0, dimension).stream()
                    .mapToLong(column -> Numbers.integer(row.cell(column)))
                    .toArray();
            if (holdsSpin(row, spin, spins)) {
                pins.pin(site, spins.parse(row.cell(spin)));
            }
        });
        Pins read = pins.build();
        if (read.count() == 0 && !table.topBelow(header).isEmpty()) {
            throw table.topBelow(header).get(0).fault("neither this row nor any other gives a spin");
        }
        return read;
    }

    /** Tells whether a cell gives a spin, which a missing value does only if a spin has that name. */
    static boolean holdsSpin(Row row, int column, Spins spins) {
        return !row.isMissing(column) || spins.names().stream().anyMatch(row.cell(column)::equalsIgnoreCase);
    }

    private boolean namesTheAxes(Row row) {
        return row.width() > 1 && axes.stream().allMatch(row::has);
    }

    /** A comment that names the columns in other words is refused later, since their order is then in doubt. */
    private boolean describesColumns(Row comment) {
        boolean spinLast = axes.stream().noneMatch(axis -> comment.columns(axis).contains(comment.width() - 1));
        return comment.width() > 1
                && (namesTheAxes(comment)
                        ? spinLast || comment.has(SPIN)
                        : comment.columns(UNKNOWN_AXIS).size() > 1);
    }

    private List<Integer> columns(Row header) {
        List<Integer> columns = new ArrayList<>();
        axes.forEach(axis -> columns.addAll(header.columns(axis)));
        boolean axesFit =
                namesTheAxes(header) && columns.size() == axes.size() && columns.containsAll(header.columns(ANY_AXIS));
        List<Integer> others = IntStream.range(0, header.width())
                .filter(column -> !columns.contains(column)
                        && !Headers.INDEX.matcher(header.name(column)).matches())
                .boxed()
                .toList();
        List<Integer> spin = header.has(SPIN) ? header.columns(SPIN) : others;
        if (!axesFit || spin.size() != 1) {
            throw header.fault("the header " + header.quoted() + " must name the columns " + layout
                    + ", in any order; x counts the columns of an array, and y its rows");
        }
        columns.addAll(spin);
        return columns;
    }
}
