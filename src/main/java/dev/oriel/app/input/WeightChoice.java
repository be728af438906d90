package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which column holds the edges' weights.
 *
 * @param option the value of {@code --edge-weight}: a column's name or number, or {@code none}
 */
record WeightChoice(@Nullable String option) {
    private static final Set<String> USUAL = Set.of("weight", "weights", "coupling", "j");

    boolean isNone() {
        return "none".equalsIgnoreCase(option);
    }

    /** Tells whether the user has asked for a column. */
    boolean isNamed() {
        return option != null && !isNone();
    }

    /** Tells whether the choice suits a format whose weight always follows the two ends. */
    boolean allowsThirdColumn() {
        return !isNamed() || place() == 2 || matches("weight");
    }

    /** Tells whether a column has the name that was asked for or, if none was, a usual name of weights. */
    boolean matches(String name) {
        return (option != null && isNamed())
                ? Row.asName(name).equals(Row.asName(option))
                : USUAL.contains(Row.asName(name));
    }

    /** Returns the place of the one name that {@link #matches}, or -1. */
    int among(List<String> names) {
        List<String> found = names.stream().filter(this::matches).toList();
        if (option != null && found.contains(option)) {
            return names.indexOf(option);
        }
        if (found.size() > 1 && !isNone()) {
            throw new InvalidInputException("both '" + found.get(0) + "' and '" + found.get(1)
                    + "' could be the weights; choose one with --edge-weight");
        }
        return found.isEmpty() ? -1 : names.indexOf(found.get(0));
    }

    /** Returns the column that was asked for by its number, counted from 0, or -1. */
    int place() {
        return option != null && option.matches("[1-9]\\d{0,5}") ? Integer.parseInt(option) - 1 : -1;
    }

    InvalidInputException notFound(String columns) {
        return new InvalidInputException("--edge-weight asks for the column '" + option + "', but " + columns);
    }
}
