package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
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
    private static final String ONE_OR_TWO =
            "' may be one vertex or two; spell one vertex in one way or, if they are two, ";

    private final Path file;
    private final Graph.Builder graph;
    private final IntArrayList firstLines = new IntArrayList();

    /** The first spelling of each vertex, where that is not its key. */
    private final Int2ObjectOpenHashMap<String> spellings = new Int2ObjectOpenHashMap<>();

    private boolean allWhole = true;
    private boolean exponents;

    /** The complaint about two spellings of a number, which stands unless every name is a whole number. */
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
        boolean whole = Numbers.isDigits(key);
        if (whole && !name.equals(key)) {
            Numbers.checkNotRounded(row, name);
        }
        String first = spellings.getOrDefault(vertex, key);
        if (vertex == count()) {
            boolean error = !whole && (Row.ERROR.matcher(name).matches() || name.matches("###+"));
            row.refuseIf(error, "has a spreadsheet's error for a vertex; mend the cell");
            row.refuseIf(name.contains("\n"), "has a name of several lines, so there may be a stray quote");
            if (!name.equals(key)) {
                spellings.put(vertex, name);
                exponents |= name.contains("+");
            }
            allWhole &= whole;
            firstLines.add((int) row.line());
        } else if (!whole && !first.equals(name)) {
            spellings.remove(vertex);
        } else if (!first.equals(name)) {
            allWhole &= !Numbers.mayHaveThousands(first) && !Numbers.mayHaveThousands(name);
            clash = clash != null ? clash : row.fault("'" + first + "' and '" + name + ONE_OR_TWO + "rename one");
        }
        return vertex;
    }

    private static String key(String name) {
        if (Numbers.isDigits(name)) {
            return name;
        }
        boolean whole = FLOAT.matcher(name).matches() && Numbers.isWhole(name);
        return whole ? Numbers.exact(name).toBigInteger().toString() : Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** Refuses two spellings of a number and, unless a list vouches for both, two names that differ by a likely slip. */
    void check(Graph read, boolean listed) {
        if (clash != null && !allWhole) {
            throw clash;
        }
        Map<String, String> seen = new HashMap<>();
        for (int vertex = 0; vertex < count() && !listed; vertex++) {
            String name = read.name(vertex);
            String folded = Numbers.isDigits(name) ? name : folded(name);
            String twin = folded.equals(name) ? null : graph.contains(folded) ? folded : seen.put(folded, name);
            if (twin != null) {
                String problem = "'" + twin + "' and '" + name + ONE_OR_TWO + "list all the vertices in --vertices";
                throw fault(Math.max(read.vertex(twin), vertex), problem);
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
        return new Row(file, firstLines.getInt(vertex), "", List.of()).fault(problem);
    }
}
