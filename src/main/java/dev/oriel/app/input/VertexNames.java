package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the vertices as they first appear, and decides which spellings are one vertex. Each name has a key: its
 * composed Unicode form or, for a whole number that was saved as a float, its digits. So 2.0 is 2, while 01001 is not
 * 1001.
 */
final class VertexNames {
    private static final Pattern FLOAT =
            Pattern.compile("-?((0|[1-9]\\d{0,18})[.,]0{1,30}|\\d([.,]\\d{1,30})?[eE]\\+\\d\\d)");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([ ,.]\\d{3}){1,5}");
    private static final Pattern SLIPS = Pattern.compile("\\.$| (?= )");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");

    private final Path file;
    private final Graph.Builder graph;
    private final IntArrayList firstLines = new IntArrayList();

    /** The first spelling of each vertex, where that is not its key. */
    private final Int2ObjectOpenHashMap<String> spellings = new Int2ObjectOpenHashMap<>();

    private boolean allWhole = true;
    private boolean exponents;
    private @Nullable InvalidInputException clash;

    /** Takes the file of the edges, and the graph whose vertices are named by their keys. */
    VertexNames(Path file, Graph.Builder graph) {
        this.file = file;
        this.graph = graph;
    }

    int count() {
        return firstLines.size();
    }

    boolean has(String name) {
        return graph.contains(key(name));
    }

    /** Returns the number of the vertex that a row names, which is added if it is new. */
    int number(Row row, String name) {
        String key = key(name);
        int vertex = graph.numberOf(key);
        if (isDigits(key) && !name.equals(key)) {
            Numbers.checkNotRounded(name);
        }
        String first = spellings.getOrDefault(vertex, key);
        if (vertex == count()) {
            add(row, key, name);
        } else if (!first.equals(name) && !isDigits(key)) {
            spellings.remove(vertex);
        } else if (!first.equals(name)) {
            allWhole &= !Numbers.mayHaveThousands(first) && !Numbers.mayHaveThousands(name);
            clash = clash != null
                    ? clash
                    : row.fault(oneOrTwo(first, name, "give them names that are not the same number"));
        }
        return vertex;
    }

    private void add(Row row, String key, String name) {
        if (name.indexOf('\n') >= 0) {
            throw new InvalidInputException("a name runs over several lines, so there may be a stray quote");
        }
        if (!isDigits(key) && (Row.ERROR.matcher(name).matches() || name.matches("###+"))) {
            throw new InvalidInputException("'" + name + "' is a spreadsheet's error, not a vertex; mend the cell");
        }
        if (!name.equals(key)) {
            spellings.put(count(), name);
            exponents |= name.contains("+");
        }
        allWhole &= isDigits(key);
        firstLines.add((int) row.line());
    }

    private static String key(String name) {
        if (isDigits(name)) {
            return name;
        }
        if (FLOAT.matcher(name).matches()) {
            BigDecimal number = Numbers.exact(name);
            return Numbers.isWhole(number) ? number.toBigInteger().toString() : name;
        }
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static boolean isDigits(String name) {
        int place = name.startsWith("-") ? 1 : 0;
        while (place < name.length() && name.charAt(place) >= '0' && name.charAt(place) <= '9') {
            place++;
        }
        return place == name.length();
    }

    /** Refuses two spellings of a number, unless every name is a whole number, so that nothing else can be meant. */
    void checkNumbers() {
        if (clash != null && !allWhole) {
            throw clash;
        }
    }

    /** Refuses two names that differ only as a slip of the hand would make them. */
    void checkSlips(Graph read) {
        Map<String, Integer> seen = new HashMap<>();
        for (int vertex = 0; vertex < count(); vertex++) {
            String name = read.name(vertex);
            String folded = isDigits(name) ? name : folded(name);
            Integer twin = folded.equals(name)
                    ? null
                    : graph.contains(folded) ? Integer.valueOf(read.vertex(folded)) : seen.put(folded, vertex);
            if (twin != null) {
                throw fault(
                        Math.max(twin, vertex), oneOrTwo(read.name(twin), name, "list all the vertices in --vertices"));
            }
        }
    }

    /** Short codes such as a1 and A1 often differ by their case on purpose, so only words lose theirs. */
    private static String folded(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKC);
        plain = GROUPED.matcher(plain).matches()
                ? plain.replaceAll("\\D", "")
                : SLIPS.matcher(plain).replaceAll("");
        return WORD.matcher(plain).find() ? plain.toLowerCase(Locale.ROOT) : plain;
    }

    /** Tells whether every vertex is labelled by its key. */
    boolean arePlain() {
        return spellings.isEmpty() || (allWhole && (exponents || clash != null));
    }

    String label(int vertex, String key) {
        return arePlain() ? key : spellings.getOrDefault(vertex, key);
    }

    /** Returns a complaint at the line that first names a vertex. */
    InvalidInputException fault(int vertex, String problem) {
        return Row.fault(file, firstLines.getInt(vertex), problem);
    }

    private static String oneOrTwo(String one, String other, String remedy) {
        return "'" + one + "' and '" + other
                + "' may be one vertex or two; spell one vertex in one way or, if they are two, " + remedy;
    }

    static InvalidInputException mayBeMissing(String name) {
        return new InvalidInputException(
                "'" + name
                        + "' may be a missing value or a name; put a real name in double quotes, or else delete the row and list any vertex that has no edges in --vertices");
    }
}
