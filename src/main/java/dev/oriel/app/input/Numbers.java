package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Reads the numbers of one file, which may have decimal points or commas. It never guesses at a mark of thousands. */
final class Numbers {
    private static final Pattern NUMBER =
            Pattern.compile("[+\u2212-]?(\\d{1,400}+([.,]\\d{1,400}+|\\.)?|\\.\\d{1,400}+)([eE][+-]?\\d{1,3})?");
    private static final Pattern INFINITY = Pattern.compile("(?i)[+\u2212-]?inf(inity)?");
    private static final Pattern THOUSANDS = Pattern.compile("[+\u2212-]?[1-9]\\d{0,2}[.,]\\d{3}");

    /** A spreadsheet writes numbers from this size on with an exponent, whatever digits that drops. */
    private static final double LONG_FOR_A_SPREADSHEET = 1e11;

    private final boolean decimalCommas;
    private boolean pointSeen;
    private boolean commaSeen;
    private String doubtful = "";

    /** Takes whether a comma before three digits marks decimals, as it does in a file with semicolons. */
    Numbers(boolean decimalCommas) {
        this.decimalCommas = decimalCommas;
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    /** Tells whether a number's point or comma could mark either decimals or thousands. */
    static boolean mayHaveThousands(String cell) {
        return THOUSANDS.matcher(cell).matches();
    }

    /** Returns the exact value of a cell that {@link #isNumber is a number}. */
    static BigDecimal exact(String cell) {
        return new BigDecimal(plain(cell));
    }

    private static String plain(String cell) {
        return cell.replace('\u2212', '-').replace(',', '.');
    }

    static boolean isWhole(BigDecimal number) {
        return number.stripTrailingZeros().scale() <= 0;
    }

    /** Refuses a whole number whose exponent seems to stand for digits that were dropped. 1e+12 is taken as round. */
    static void checkNotRounded(String cell) {
        BigDecimal number = exact(cell);
        boolean spreadsheet = cell.contains("E+") && number.abs().doubleValue() >= LONG_FOR_A_SPREADSHEET;
        if (number.scale() < 0 && (spreadsheet || number.stripTrailingZeros().precision() > 3)) {
            throw new InvalidInputException(
                    "'" + cell + "' may have been rounded when it was saved; write all its digits");
        }
    }

    static long integer(String cell) {
        if (!isNumber(cell)
                || mayHaveThousands(cell)
                || !isWhole(exact(cell))
                || exact(cell).toBigInteger().bitLength() > 63) {
            throw new InvalidInputException(
                    "'" + cell + "' is not a whole number up to 2^62; write all its digits, with no separators");
        }
        checkNotRounded(cell);
        return exact(cell).longValue();
    }

    /** Reads a whole number within a range, such as a count that a file declares. */
    static int integer(String cell, String what, int least, int greatest) {
        long number = !cell.isEmpty() && cell.length() < 10 && cell.chars().allMatch(c -> c >= '0' && c <= '9')
                ? Integer.parseInt(cell)
                : integer(cell);
        if (number < least || number > greatest) {
            throw new InvalidInputException(what + " must be from " + least + " to " + greatest + ", not " + cell);
        }
        return (int) number;
    }

    static int vertexCount(String cell) {
        return integer(cell, "the number of vertices", 1, Graph.MAX_VERTICES);
    }

    /** Reads a number or an infinity. */
    double real(String cell) {
        if (!isNumber(cell)) {
            if (INFINITY.matcher(cell).matches()) {
                return plain(cell).startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
            }
            throw new InvalidInputException("'" + cell + "' is not a number");
        }
        pointSeen |= cell.contains(".");
        commaSeen |= cell.contains(",");
        if (!doubtful.contains(",") && mayHaveThousands(cell)) {
            doubtful = cell;
        }
        if (doubtful.contains(",") ? pointSeen || !decimalCommas : !doubtful.isEmpty() && commaSeen) {
            throw new InvalidInputException("the " + (doubtful.contains(",") ? "comma" : "point") + " in '" + doubtful
                    + "' may mark decimals or thousands; use decimal points, and no other marks");
        }
        return Double.parseDouble(plain(cell));
    }
}
