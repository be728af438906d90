package dev.oriel.app.input;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which column holds the edges' weights, by the value of {@code --edge-weight}: a name, a number, or {@code none}. */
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
    boolean matches(String cell) {
        String name = Row.asName(cell);
        return (option == null || isNone()) ? USUAL.contains(name) : name.equals(Row.asName(option));
    }

    /** Returns the place of the one name that {@link #matches}, or -1. */
    int among(Row row, List<String> names) {
        List<String> found = names.stream().filter(this::matches).toList();
        if (option != null && found.contains(option)) {
            return names.indexOf(option);
        }
        row.refuseIf(found.size() > 1 && !isNone(), "has two columns of weights; choose one with --edge-weight");
        return found.isEmpty() ? -1 : names.indexOf(found.get(0));
    }

    /** Returns the column that was asked for by its number, counted from 0, or -1. */
    int place() {
        return option != null && option.matches("[1-9]\\d{0,5}") ? Integer.parseInt(option) - 1 : -1;
    }

    /** Refuses a row that lacks the column that was asked for. */
    void refuseIf(boolean lacking, Row row) {
        row.refuseIf(lacking, "does not have the column '" + option + "' beside its two ends, as --edge-weight asks");
    }
}
