package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * A row of a table that is not empty.
 *
 * @param cells its cells, trimmed, up to the last that is not empty
 */
record Row(Path file, long line, List<String> cells) {
    /** Returns a cell, which is empty if the row ends before it. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    long filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Returns the cells as column names, in lower case and without spaces, hyphens or underscores. */
    List<String> names() {
        return cells.stream().map(Row::asName).toList();
    }

    static String asName(String cell) {
        return cell.toLowerCase(Locale.ROOT).replaceAll("[\\s_#-]", "");
    }

    /** Runs a step, and adds this row's place to any complaint. */
    void blame(Runnable step) {
        try {
            step.run();
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ", line " + line + ": " + e.getMessage(), e);
        }
    }

    InvalidInputException fault(String problem) {
        return new InvalidInputException(file + ", line " + line + ": " + problem);
    }

    /** Reads a whole number. A spreadsheet drops digits from long ones, which shows as an exponent that stands for them. */
    static long integer(String cell) {
        String plain = cell.replace('\u2212', '-');
        if (plain.matches("[+-]?\\d{1,19}([.,]0{1,2}|\\.0{4,20}|([.,]\\d{1,20})?[eE]\\+?\\d{1,2})?")) {
            BigDecimal number = new BigDecimal(plain.replace(',', '.'));
            boolean allDigits = number.scale() >= 0 || number.abs().doubleValue() < 1e11;
            if (allDigits
                    && number.stripTrailingZeros().scale() <= 0
                    && number.toBigInteger().bitLength() < 64) {
                return number.longValue();
            }
        }
        throw new InvalidInputException(
                "'" + cell + "' is not a whole number up to 2^62; write all its digits, with no separators");
    }

    /** Reads a log-weight, with a decimal point or comma, or an infinity. */
    static double logWeight(String cell) {
        String plain = cell.replace('\u2212', '-');
        if (plain.matches("(?i)[+-]?inf(inity)?")) {
            return plain.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        if (plain.matches("[+-]?[1-9]\\d{0,2},\\d{3}")) {
            throw new InvalidInputException(
                    "the comma in '" + cell + "' may mark decimals or thousands; use a decimal point");
        }
        try {
            return new BigDecimal(plain.replace(',', '.')).doubleValue();
        } catch (NumberFormatException e) {
            throw new InvalidInputException("'" + cell + "' is not a number", e);
        }
    }
}
