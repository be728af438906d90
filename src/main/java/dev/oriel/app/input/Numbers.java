package dev.oriel.app.input;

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

    /** Whether a comma before three digits marks decimals, as it does in a file with semicolons. */
    boolean decimalCommas;

    private boolean pointSeen;
    private boolean commaSeen;
    private String doubtful = "";

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    static boolean isWhole(String cell) {
        return isNumber(cell) && exact(cell).stripTrailingZeros().scale() <= 0;
    }

    static boolean isDigits(String cell) {
        int place = cell.length() > 1 && cell.startsWith("-") ? 1 : 0;
        while (place < cell.length() && cell.charAt(place) >= '0' && cell.charAt(place) <= '9') {
            place++;
        }
        return place > 0 && place == cell.length();
    }

    /** Tells whether a number's point or comma could mark either decimals or thousands. */
    static boolean mayHaveThousands(String cell) {
        return THOUSANDS.matcher(cell).matches();
    }

    static BigDecimal exact(String number) {
        return new BigDecimal(plain(number));
    }

    private static String plain(String number) {
        return number.replace('\u2212', '-').replace(',', '.');
    }

    /** Refuses a whole number whose exponent seems to stand for digits that were dropped. 1e+12 is taken as round. */
    static void checkNotRounded(Row row, String cell) {
        BigDecimal number = exact(cell);
        boolean spreadsheet = cell.contains("E+") && number.abs().doubleValue() >= LONG_FOR_A_SPREADSHEET;
        boolean rounded = number.scale() < 0
                && (spreadsheet || number.stripTrailingZeros().precision() > 3);
        row.refuseIf(rounded, "has a number that may have been rounded when it was saved; write all its digits");
    }

    static long integer(Row row, int column) {
        String cell = row.cell(column);
        if (isDigits(cell) && cell.length() < 19) {
            return Long.parseLong(cell);
        }
        if (!isWhole(cell)
                || mayHaveThousands(cell)
                || exact(cell).toBigInteger().bitLength() > 63) {
            throw row.fault(
                    "'" + cell + "' is not a whole number up to 2^62; write all its digits, with no separators");
        }
        checkNotRounded(row, cell);
        return exact(cell).longValue();
    }

    static int integer(Row row, int column, String what, int least, int greatest) {
        long number = integer(row, column);
        if (number < least || number > greatest) {
            throw row.fault(what + " must be from " + least + " to " + greatest + ", not " + number);
        }
        return (int) number;
    }

    /** Reads a number or an infinity. */
    double real(Row row, String cell) {
        if (!isNumber(cell)) {
            if (INFINITY.matcher(cell).matches()) {
                return plain(cell).startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
            }
            throw row.fault("'" + cell + "' is not a number");
        }
        pointSeen |= cell.contains(".");
        commaSeen |= cell.contains(",");
        doubtful = !doubtful.contains(",") && mayHaveThousands(cell) ? cell : doubtful;
        if (doubtful.contains(",") ? pointSeen || !decimalCommas : !doubtful.isEmpty() && commaSeen) {
            throw row.fault(
                    "'" + doubtful + "' may have decimals or thousands; use decimal points, and no other marks");
        }
        return Double.parseDouble(plain(cell));
    }
}
