package dev.oriel.internal.util;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes JSON, which the library must do without a dependency. Nothing reads it. */
public final class Json {
    private Json() {}

    /** Returns an object with its keys in this order; keys and values alternate. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    /** Returns maps, collections, numbers, booleans and text as ASCII that is safe in a page. NaN and infinity are null. */
    public static String of(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> of(entry.getKey()) + ": " + of(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof Collection<?> list) {
            return list.stream().map(Json::of).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Double number && !Double.isFinite(number)) {
            return "null";
        }
        if (value instanceof Number || value instanceof Boolean) {
            return value.toString();
        }
        StringBuilder text = new StringBuilder("\"");
        value.toString()
                .chars()
                .forEach(c -> text.append(
                        c < ' ' || c > '~' || "\"\\<>&".indexOf(c) >= 0
                                ? String.format("\\u%04x", c)
                                : Character.toString(c)));
        return text.append('"').toString();
    }
}
