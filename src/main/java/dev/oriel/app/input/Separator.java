package dev.oriel.app.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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

    private static final Pattern DICTIONARY = Pattern.compile("([\t;,| ] *+)(\\{['\"}].*+)");

    /** A remark at the end of a line: any after numbers, and otherwise words after a mark and a space. */
    private static final Pattern REMARK =
            Pattern.compile("^([\\s\\d,;|.eE+-]++)(?<=\\s)#(?!\\p{Lu}).*|\\s#\\s++\\D[^\"\t;,|]*+$");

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

    static List<String> words(String text) {
        return Arrays.stream(text.replace('\t', ' ').strip().split(" ", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Returns a line's cells, unless its quotes make no sense with this separator. */
    Optional<List<String>> cells(String line) {
        String text = this == SPACE ? line.replace('\t', ' ').strip() : line;
        String attributes = "";
        Matcher dictionary = DICTIONARY.matcher(text);
        if (text.stripTrailing().endsWith("}") && dictionary.find()) {
            if (dictionary.group(1).charAt(0) != mark) {
                return Optional.of(List.of(text.strip()));
            }
            attributes = dictionary.group(2).strip();
            text = text.substring(0, dictionary.start());
        }
        text = text.startsWith("(") ? TUPLES.matcher(text).replaceFirst("\"$1\"$2\"$3\"") : text;
        text = text.contains("#") ? REMARK.matcher(text).replaceFirst("$1") : text;
        List<String> cells = new ArrayList<>();
        try {
            for (String cell : text.contains("\"") ? unquoted(text) : text.split(this == BAR ? "\\|" : "" + mark, -1)) {
                if (this != SPACE || !cell.isEmpty()) {
                    cells.add(cell.strip());
                }
            }
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
        cells.add(attributes);
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return Optional.of(cells);
    }

    Optional<Row> split(Row line) {
        return cells(line.text()).map(line::with);
    }

    private String[] unquoted(String text) throws IOException {
        try (CSVParser parser = CSVParser.parse(text, format)) {
            List<CSVRecord> records = parser.getRecords();
            if (records.size() != 1) {
                throw new IOException("a line break outside quotes");
            }
            return records.get(0).values();
        }
    }

    /** Tells whether this separator parts a row, if only from empty cells. */
    boolean parts(Row row) {
        return row.width() > 1 || (this != SPACE && row.text().endsWith("" + mark));
    }
}
