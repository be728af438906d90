package dev.oriel.app.input;

import dev.oriel.run.InvalidInputException;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides which spellings are one vertex. Each name has a key: its composed Unicode form or, for a whole number that was
 * saved as a float, its digits. So 2.0 is 2, while 01001 is not 1001.
 */
final class VertexNames {
    private static final Pattern FLOAT =
            Pattern.compile("-?((0|[1-9]\\d{0,18})[.,]0{1,30}|\\d([.,]\\d{1,30})?[eE]\\+\\d\\d)");

    /** The first spelling of each vertex, where that is not its key. */
    private final Int2ObjectOpenHashMap<String> spellings = new Int2ObjectOpenHashMap<>();

    private boolean allWhole = true;
    private boolean exponents;
    private @Nullable InvalidInputException clash;

    static String key(String name) {
        if (isDigits(name)) {
            return name;
        }
        if (name.indexOf('\n') >= 0) {
            throw new InvalidInputException("a name runs over several lines, so there may be a stray quote");
        }
        if (FLOAT.matcher(name).matches()) {
            Numbers.checkNotRounded(name);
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
        allWhole &= isDigits(key);
        if (!name.equals(key)) {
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
        allWhole &= !Numbers.mayHaveThousands(first) && !Numbers.mayHaveThousands(name);
        if (clash == null) {
            clash = row.fault(
                    "'" + first + "' and '" + name
                            + "' may be one vertex or two; spell one vertex in one way, or give two vertices names that are not the same number");
        }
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
