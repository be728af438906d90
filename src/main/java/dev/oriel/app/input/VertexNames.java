package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides which spellings are one vertex. Each name has a key: its composed Unicode form or, for a whole number that was
 * saved as a float, its digits. So 2.0 is 2, while 01001 is not 1001.
 */
final class VertexNames {
    private static final Pattern FLOAT =
            Pattern.compile("-?((0|[1-9]\\d{0,18})[.,]0{1,30}|\\d([.,]\\d{1,30})?[eE]\\+\\d\\d)");

    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([ ,.]\\d{3}){1,5}");
    private static final Pattern SLIPS = Pattern.compile("\\.$| (?= )");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");

    /** The first spelling of each vertex, where that is not its key. */
    private final Int2ObjectOpenHashMap<String> spellings = new Int2ObjectOpenHashMap<>();

    private boolean allWhole = true;
    private boolean exponents;
    private @Nullable InvalidInputException clash;

    static String key(String name) {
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
        for (int place = name.startsWith("-") ? 1 : 0; place < name.length(); place++) {
            if (name.charAt(place) < '0' || name.charAt(place) > '9') {
                return false;
            }
        }
        return true;
    }

    /** Records the first spelling of a vertex. */
    void first(int vertex, String key, String name) {
        if (name.indexOf('\n') >= 0) {
            throw new InvalidInputException("a name runs over several lines, so there may be a stray quote");
        }
        allWhole &= isDigits(key);
        if (!name.equals(key)) {
            checkDigits(key, name);
            spellings.put(vertex, name);
            exponents |= name.contains("+");
        }
    }

    /** Records a later spelling of a vertex. */
    void again(int vertex, String key, String name, Row row) {
        String first = spellings.getOrDefault(vertex, key);
        if (first.equals(name) || !isDigits(key)) {
            return;
        }
        checkDigits(key, name);
        allWhole &= !Numbers.mayHaveThousands(first) && !Numbers.mayHaveThousands(name);
        if (clash == null) {
            clash = row.fault(
                    "'" + first + "' and '" + name
                            + "' may be one vertex or two; spell one vertex in one way, or give two vertices names that are not the same number");
        }
    }

    private static void checkDigits(String key, String name) {
        if (isDigits(key) && !isDigits(name)) {
            Numbers.checkNotRounded(name);
        }
    }

    /** Returns two vertices whose names differ only as a slip of the hand would make them, if there are any. */
    static Optional<List<Integer>> nearTwins(Graph graph, Predicate<String> isName) {
        Map<String, Integer> seen = new HashMap<>();
        for (int vertex = 0; vertex < graph.vertexCount(); vertex++) {
            String name = graph.name(vertex);
            String folded = isDigits(name) ? name : folded(name);
            if (!folded.equals(name)) {
                Integer twin = isName.test(folded) ? Integer.valueOf(graph.vertex(folded)) : seen.put(folded, vertex);
                if (twin != null) {
                    return Optional.of(List.of(Math.min(twin, vertex), Math.max(twin, vertex)));
                }
            }
        }
        return Optional.empty();
    }

    /** Short codes such as a1 and A1 often differ by their case on purpose, so only words lose theirs. */
    private static String folded(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKC);
        plain = GROUPED.matcher(plain).matches()
                ? plain.replaceAll("\\D", "")
                : SLIPS.matcher(plain).replaceAll("");
        return WORD.matcher(plain).find() ? plain.toLowerCase(Locale.ROOT) : plain;
    }

    /** Refuses two spellings of a number, unless every name is a whole number, so that nothing else can be meant. */
    void check() {
        if (clash != null && !allWhole) {
            throw clash;
        }
    }

    /** Tells whether every vertex is labelled by its key. */
    boolean arePlain() {
        return spellings.isEmpty() || (allWhole && (exponents || clash != null));
    }

    String label(int vertex, String key) {
        return arePlain() ? key : spellings.getOrDefault(vertex, key);
    }
}
