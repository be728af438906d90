package dev.oriel.internal.spec;

import dev.oriel.run.InvalidInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The keys and values of {@link Properties} text. A reader takes each key once, and must leave none over. */
final class Lines {
    private final Map<String, String> lines = new TreeMap<>();

    static Lines parse(String text) {
        Lines parsed = new Lines();
        Properties loader = new Properties() {
            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                if (parsed.lines.put((String) key, ((String) value).strip()) != null) {
                    throw new InvalidInputException("the spec gives the key '" + key + "' twice");
                }
                return null;
            }
        };
        try {
            loader.load(new StringReader(text.replaceFirst("^\uFEFF", "")));
        } catch (InvalidInputException e) {
            throw parsed.has("format") ? e : notASpec(e);
        } catch (IOException | IllegalArgumentException e) {
            throw notASpec(e);
        }
        return parsed;
    }

    private static InvalidInputException notASpec(Exception cause) {
        return new InvalidInputException("this is not the spec of an Oriel world", cause);
    }

    void put(String key, Object value) {
        lines.put(key, value.toString());
    }

    boolean has(String key) {
        return lines.containsKey(key);
    }

    <T> T take(String key, Function<String, T> parser) {
        return takeIfGiven(key, parser)
                .orElseThrow(() -> new InvalidInputException(
                        "this is not a whole spec of an Oriel world: it has no '" + key + "'"));
    }

    <T> Optional<T> takeIfGiven(String key, Function<String, T> parser) {
        try {
            return Optional.ofNullable(lines.remove(key)).map(parser);
        } catch (IllegalArgumentException | IndexOutOfBoundsException | ArithmeticException e) {
            throw new InvalidInputException("the spec's '" + key + "' cannot be read: " + e.getMessage(), e);
        }
    }

    /** Returns what has been read, or throws {@link InvalidInputException} if a key is left over. */
    <T> T finish(T result) {
        if (!lines.isEmpty()) {
            throw new InvalidInputException(
                    "the spec has the unknown key '" + lines.keySet().iterator().next() + "'");
        }
        return result;
    }

    static String join(Collection<?> entries) {
        return entries.stream().map(Object::toString).collect(Collectors.joining(","));
    }

    static long[] integers(String text) {
        return Arrays.stream(text.split(",", -1))
                .map(String::strip)
                .mapToLong(Long::parseLong)
                .toArray();
    }

    static double[] numbers(String text) {
        return Arrays.stream(text.split(",", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    /** Leaves out the date that Properties writes, and fixes the order, so that equal specs give equal text. */
    @Override
    public String toString() {
        Properties properties = new Properties();
        properties.putAll(lines);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            properties.store(bytes, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(StandardCharsets.ISO_8859_1)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .sorted()
                .collect(Collectors.joining("\n", "# An Oriel world\n", "\n"));
    }
}
