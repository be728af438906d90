package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** What parts the cells of a table. A comma may also be a decimal mark, and a space part of a name, so they come late. */
enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(','),
    BAR('|'),
    SPACE(' ');

    /** networkx writes vertices that are tuples, and dictionaries of attributes, without quotes. */
    private static final Pattern TUPLES = Pattern.compile("^(\\([^()\"]*+\\))([\t;,| ])(\\([^()\"]*+\\))");

    private static final Pattern DICTIONARY = Pattern.compile("[\t;,| ]\\{['\"}]");
    private static final Pattern REMARK_AFTER_NUMBERS = Pattern.compile("([\\s\\d,;|.eE+-]++)(?<=\\s)#");
    private static final Pattern REMARK = Pattern.compile("\\s#\\s++\\D");

    private final char mark;

    @SuppressWarnings("ImmutableEnumChecker") // A format is immutable, but not annotated so.
    private final CSVFormat format;

    Separator(char mark) {
        this.mark = mark;
        format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(mark)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    /**
     * Returns the separator of some lines: one that reveals a header, or else the one that splits the most.
     *
     * @param oneColumn whether the table may have a single column, whose names may hold spaces
     */
    static Separator of(List<Row> lines, boolean oneColumn, Predicate<Row> isHeader) {
        Separator best = COMMA;
        double highest = Math.min(0, COMMA.score(lines, oneColumn, isHeader));
        for (Separator candidate : values()) {
            double score = candidate.score(lines, oneColumn, isHeader);
            if (score > highest) {
                best = candidate;
                highest = score;
            }
        }
        return best == COMMA && !oneColumn && lines.stream().allMatch(Separator::hasSpacesAndDecimalCommas)
                ? SPACE
                : best;
    }

    private double score(List<Row> lines, boolean oneColumn, Predicate<Row> isHeader) {
        List<Row> rows = lines.stream().flatMap(line -> trySplit(line).stream()).toList();
        long split = rows.stream()
                .filter(row -> row.width() > 1 || (this != SPACE && row.text().endsWith("" + mark)))
                .count();
        boolean named = 2 * split >= lines.size()
                && rows.stream().limit(Headers.MOST_TITLE_ROWS).anyMatch(isHeader);
        double worth = this != SPACE ? 1 : oneColumn ? 0 : 0.5;
        return worth * split + (named ? lines.size() : 0) - (lines.size() - rows.size());
    }

    private static boolean hasSpacesAndDecimalCommas(Row line) {
        Row words = SPACE.split(line, false);
        return words.width() > 1
                && words.cells().stream()
                        .allMatch(word -> Numbers.isNumber(word) || (words.width() > 2 && !word.contains(",")));
    }

    boolean isWhitespace() {
        return this == TAB || this == SPACE;
    }

    /** Returns a line with its cells, unless its quotes make no sense with this separator. */
    Optional<Row> trySplit(Row line) {
        try {
            return Optional.of(split(line, true));
        } catch (InvalidInputException e) {
            return Optional.empty();
        }
    }

    /**
     * Returns a line with its cells.
     *
     * @param table whether quotes, brackets and remarks have their meaning
     */
    Row split(Row line, boolean table) {
        String text = this == SPACE ? line.text().replace('\t', ' ').strip() : line.text();
        String dictionary = "";
        if (table) {
            Matcher start = DICTIONARY.matcher(text);
            if (text.stripTrailing().endsWith("}") && start.find()) {
                if (text.charAt(start.start()) != mark
                        && text.lastIndexOf(mark, start.start()) != Math.max(0, start.start() - 1)) {
                    return line.with(List.of(text.strip()));
                }
                dictionary = text.substring(start.start() + 1).strip();
                text = text.substring(0, start.start());
            }
            text = withoutRemark(text.startsWith("(") ? TUPLES.matcher(text).replaceFirst("\"$1\"$2\"$3\"") : text);
        }
        List<String> cells = new ArrayList<>();
        for (String cell :
                table && text.contains("\"") ? unquoted(line, text) : text.split(this == BAR ? "\\|" : "" + mark, -1)) {
            if (this != SPACE || !cell.isEmpty()) {
                cells.add(cell.strip());
            }
        }
        cells.add(dictionary);
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return line.with(cells);
    }

    /** Drops a comment from the end of the last cell. */
    private String withoutRemark(String text) {
        if (text.indexOf('#') < 0) {
            return text;
        }
        Matcher numbers = REMARK_AFTER_NUMBERS.matcher(text);
        if (numbers.lookingAt()) {
            return numbers.group(1);
        }
        Matcher remark = REMARK.matcher(text);
        boolean last = remark.find()
                && text.indexOf('"', remark.start()) < 0
                && (this == SPACE || text.indexOf(mark, remark.start() + 1) < 0);
        return last ? text.substring(0, remark.start()) : text;
    }

    private String[] unquoted(Row line, String text) {
        try (CSVParser parser = CSVParser.parse(text, format)) {
            List<CSVRecord> records = parser.getRecords();
            if (records.size() == 1) {
                return records.get(0).values();
            }
        } catch (IOException | UncheckedIOException e) {
            throw line.strayQuote();
        }
        throw line.strayQuote();
    }
}
