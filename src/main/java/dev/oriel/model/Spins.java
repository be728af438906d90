package dev.oriel.model;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The spins of a model, as people see them. Each has an <em>index</em> from 0, which tables and palettes use; a
 * <em>value</em>, which queries return and files hold; a name; and a colour. Values equal indices, except that Ising's
 * are -1 and +1.
 *
 * @param values the value of each spin, by index
 * @param names the name of each spin, by index
 * @param colours the colour of each spin as 0xRRGGBB, by index
 */
public record Spins(List<Integer> values, List<String> names, List<Integer> colours) {
    /** The most spins that a model may have. */
    public static final int MAX = 64;

    private static final String AXES = "xyzwvuts";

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
     * Returns the value of the spin that a user wrote by name (in any letter case) or by value; a name comes first.
     *
     * @throws InvalidInputException if the text is neither
     */
    public int parse(String text) {
        String wanted = text.strip();
        for (int index = 0; index < count(); index++) {
            if (names.get(index).equalsIgnoreCase(wanted)) {
                return value(index);
            }
        }
        String number = wanted.replace('\u2212', '-').replace(',', '.');
        if (!number.matches("[+-]?\\d{1,3}(\\.\\d+)?([eE]\\+?0?\\d)?") || Double.parseDouble(number) % 1 != 0) {
            throw unknown("'" + wanted + "'");
        }
        return value(indexOf((int) Double.parseDouble(number)));
    }

    private InvalidInputException unknown(String spin) {
        String range = count() == 2 ? value(0) + " and " + value(1) : value(0) + " to " + value(count() - 1);
        boolean named = !names.get(0).equals("0");
        return new InvalidInputException("the model has no spin " + spin + "; its spins are " + range
                + (named ? " (" + String.join(", ", names) + ")" : ""));
    }
}
