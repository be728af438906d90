package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The spins of a model, as people see them. Each has an <em>index</em> from 0, which tables and palettes use; a
 * <em>value</em>, which queries return and files hold; a name; and a colour. Values equal indices, except that Ising's
 * are -1 and +1, and that a model of your own may choose them.
 *
 * @param values the value of each spin, by index
 * @param names the name of each spin, by index
 * @param colours the colour of each spin as 0xRRGGBB, by index
 */
public record Spins(List<Integer> values, List<String> names, List<Integer> colours) {
    /** The most spins that a model may have. */
    public static final int MAX = 64;

    private static final String AXES = "xyzwvuts";
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,3}(\\.\\d+)?([eE][+-]?\\d{1,2})?");

    public Spins {
        values = List.copyOf(values);
        names = List.copyOf(names);
        colours = List.copyOf(colours);
    }

    static Spins numbered(int count) {
        return named(IntStream.range(0, count).mapToObj(Integer::toString).toList());
    }

    static Spins named(List<String> names) {
        return new Spins(IntStream.range(0, names.size()).boxed().toList(), names, Palette.distinct(names.size()));
    }

    /** Returns the spins of a user's model, with a default for each list that is not given. */
    static Spins custom(
            int count, @Nullable List<Integer> values, @Nullable List<String> names, @Nullable List<Integer> colours) {
        List<Integer> numbers = values == null ? numbered(count).values : values;
        Spins spins = new Spins(
                numbers,
                names == null ? numbers.stream().map(Object::toString).toList() : names,
                colours == null ? Palette.distinct(count) : colours);
        Ranges.checkLength("values", spins.values.size(), "entries", count);
        Ranges.checkLength("spins", spins.names.size(), "names", count);
        Ranges.checkLength("colours", spins.colours.size(), "entries", count);
        TreeSet<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int s = 0; s < count; s++) {
            Ranges.check("values entry " + (s + 1), spins.value(s), -Byte.MAX_VALUE, Byte.MAX_VALUE);
            if (spins.indexOf(spins.value(s)) < s) {
                throw new InvalidInputException(
                        "values entry " + (s + 1) + " (" + spins.value(s) + ") repeats an earlier value");
            }
            String name = spins.names.get(s);
            if (name.isEmpty() || !seen.add(name)) {
                throw new InvalidInputException(
                        "spins entry " + (s + 1) + " ('" + name + "') is empty or repeats an earlier name");
            }
        }
        return spins;
    }

    static Spins signs() {
        return new Spins(List.of(-1, 1), List.of("down", "up"), List.of(Palette.INK, Palette.PAPER));
    }

    static Spins occupancy() {
        return new Spins(List.of(0, 1), List.of("empty", "occupied"), List.of(Palette.PAPER, Palette.INK));
    }

    static Spins partners(Lattice lattice) {
        List<String> names = new ArrayList<>(List.of("alone"));
        List<Integer> colours = new ArrayList<>(List.of(Palette.PAPER));
        for (int direction = 0; direction < lattice.directions(); direction++) {
            StringBuilder name = new StringBuilder();
            for (int axis = 0; axis < lattice.dimension(); axis++) {
                int step = lattice.step(direction, axis);
                name.append(step == 0 ? "" : (step > 0 ? "+" : "-") + axisName(axis));
            }
            names.add(name.toString());
            colours.add(Palette.colour(direction / 2));
        }
        return new Spins(named(names).values, names, colours);
    }

    /** Returns the name of an axis: x, y, z, w, v, u, t or s. */
    public static String axisName(int axis) {
        return AXES.substring(axis, axis + 1);
    }

    /** Returns the number of spins. */
    public int count() {
        return values.size();
    }

    /** Returns the value of the spin with this index. */
    public int value(int index) {
        return values.get(index);
    }

    /** Returns the index of the spin with this value, or throws {@link InvalidInputException} if there is none. */
    public int indexOf(int value) {
        int index = values.indexOf(value);
        if (index < 0) {
            throw unknown(Integer.toString(value));
        }
        return index;
    }

    /**
     * Returns the value of the spin that a user wrote by name (in any letter case) or by value.
     *
     * @throws InvalidInputException if the text is neither, or is the name of one spin and the value of another
     */
    public int parse(String text) {
        String wanted = text.strip();
        double number = number(wanted);
        int byName = -1;
        int byValue = -1;
        for (int index = 0; index < count(); index++) {
            String name = names.get(index);
            if (name.equalsIgnoreCase(wanted) || (byName < 0 && !Double.isNaN(number) && number(name) == number)) {
                byName = index;
            }
            if (value(index) == number) {
                byValue = index;
            }
        }
        if (byName < 0 && byValue < 0) {
            throw unknown(Double.isNaN(number) ? "'" + wanted + "'" : Ranges.plain(number));
        }
        if (byName >= 0 && byValue >= 0 && byName != byValue) {
            throw new InvalidInputException(
                    "the spin '" + wanted + "' is ambiguous: it is the name of the spin with value "
                            + value(byName) + ", and the value of the spin named '" + names.get(byValue)
                            + "'; if the name is meant, give the model values that match its names, and if the value is, names that are not numbers");
        }
        return value(Math.max(byName, byValue));
    }

    /** Returns the values of rows of spins, each written as {@link #parse(String)} takes it. */
    public Motif parse(String[][] rows) {
        return Motif.of(Arrays.stream(rows)
                .map(row -> Arrays.stream(row).mapToInt(this::parse).toArray())
                .toArray(int[][]::new));
    }

    /** Returns the small number that a text spells, or NaN. */
    private static double number(String text) {
        String plain = text.replace('\u2212', '-').replace(',', '.');
        return NUMBER.matcher(plain).matches() ? Double.parseDouble(plain) : Double.NaN;
    }

    private InvalidInputException unknown(String spin) {
        List<String> numbers = values.stream().map(Object::toString).toList();
        boolean run = count() > 2 && IntStream.range(0, count()).allMatch(s -> value(s) == value(0) + s);
        String range =
                run ? value(0) + " to " + value(count() - 1) : String.join(count() == 2 ? " and " : ", ", numbers);
        return new InvalidInputException("the model has no spin " + spin + "; its spins are " + range
                + (names.equals(numbers) ? "" : " (" + String.join(", ", names) + ")"));
    }
}
