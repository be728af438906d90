package dev.oriel.app.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** What parts the cells of a table. */
enum Separator {
    TAB("\t"),
    SEMICOLON(";"),
    COMMA(","),
    BAR("|"),
    SPACE(" ");

    /** networkx writes vertices that are tuples, and dictionaries of attributes, without quotes. */
    private static final Pattern TUPLES = Pattern.compile("^(\\([^()\"]*+\\))([\t;,| ])(\\([^()\"]*+\\))");

    private static final Pattern DICTIONARY = Pattern.compile("([\t;,| ]) *+(\\{['\"}].*+)");

    /** A remark at the end of a line: any after numbers, and otherwise words after a mark and a space. */
    private static final Pattern REMARK =
            Pattern.compile("^([\\s\\d,;|.eE+-]++)(?<=\\s)#(?!\\p{Lu}).*|\\s#\\s++\\D[^\"\t;,|]*+$");

    private final String mark;

    Separator(String mark) {
        this.mark = mark;
    }

    /** Returns the separator that parts the most lines, and in a tie the earliest. */
    static Separator of(List<Row> lines, boolean spacesToo) {
        EnumSet<Separator> choice = EnumSet.range(TAB, spacesToo ? SPACE : BAR);
        return Collections.max(choice, Comparator.comparing(separator -> separator.merit(lines)));
    }

    /** Names may hold spaces, so those count for half. But they win a tie with commas that lie only within numbers. */
    private double merit(List<Row> lines) {
        double merit = 0;
        for (Row line : lines.subList(0, Math.min(TextTable.SAMPLE, lines.size()))) {
            Row row = split(line).orElse(null);
            if (row == null) {
                merit--;
            } else if (row.width() > 1 || (this != SPACE && row.text().endsWith(mark))) {
                merit += this != SPACE ? 1 : hasOnlyDecimalCommas(row) ? 1.001 : 0.5;
            }
        }
        return merit;
    }

    private static boolean hasOnlyDecimalCommas(Row words) {
        Stream<String> others = words.cells().stream().filter(word -> !Numbers.isNumber(word));
        return words.text().contains(",") && others.allMatch(word -> words.width() > 2 && !word.contains(","));
    }

    static List<String> words(String text) {
        return Stream.of(text.replace('\t', ' ').strip().split(" ", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Returns a line with its cells, unless they are all empty. */
    Optional<Row> row(Row line) {
        Optional<Row> row = split(line);
        line.refuseIf(row.isEmpty(), "has a stray quote or separator");
        return row.filter(cells -> cells.width() > 0);
    }

    /** Returns a line with its cells, unless its quotes or its dictionary make no sense with this separator. */
    Optional<Row> split(Row line) {
        String text = this == SPACE ? line.text().replace('\t', ' ').strip() : line.text();
        Matcher dictionary = DICTIONARY.matcher(text);
        boolean attributes = text.stripTrailing().endsWith("}") && dictionary.find();
        if (attributes && !dictionary.group(1).equals(mark)) {
            return Optional.empty();
        }
        text = attributes ? text.substring(0, dictionary.start()) : text;
        text = text.startsWith("(") ? TUPLES.matcher(text).replaceFirst("\"$1\"$2\"$3\"") : text;
        text = text.contains("#") ? REMARK.matcher(text).replaceFirst("$1") : text;
        List<String> cells = new ArrayList<>();
        try {
            unquoted(text).forEach(cell -> cells.add(cell.strip()));
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
        cells.removeIf(cell -> this == SPACE && cell.isEmpty());
        cells.add(attributes ? dictionary.group(2).strip() : "");
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return Optional.of(line.with(cells));
    }

    private Stream<String> unquoted(String text) throws IOException {
        if (!text.contains("\"")) {
            return Stream.of(text.split(mark.replace("|", "\\|"), -1));
        }
        CSVFormat.Builder format =
                CSVFormat.DEFAULT.builder().setDelimiter(mark).setIgnoreSurroundingSpaces(true);
        try (CSVParser parser = CSVParser.parse(text, format.get())) {
            List<CSVRecord> records = parser.getRecords();
            if (records.size() != 1) {
                throw new IOException("a line break outside quotes");
            }
            return records.get(0).stream();
        }
    }
}
