package dev.oriel.app.input;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the dictionary that networkx writes after an edge, such as <code>{'weight': np.float64(2.0)}</code>. */
final class Attributes {
    private static final Pattern NESTED = Pattern.compile("(?<=.)\\{[^{}]*+}");
    private static final Pattern ENTRY =
            Pattern.compile("[{,] ?['\"]([^'\"]*+)['\"]: *+(?:np\\.\\w++\\()?['\"]?([^,}'\")]*+)");

    private Attributes() {}

    /** Tells whether a row is two names and a dictionary. */
    static boolean end(Row row) {
        return row.width() == 3 && row.cell(2).startsWith("{") && row.cell(2).endsWith("}");
    }

    /** Returns the text of each value, under its key. */
    static Map<String, String> of(Row row) {
        Map<String, String> values = new LinkedHashMap<>();
        ENTRY.matcher(NESTED.matcher(row.cell(2)).replaceAll("..."))
                .results()
                .forEach(entry -> values.put(entry.group(1), entry.group(2).strip()));
        return values;
    }
}
