package dev.oriel.app.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.run.InvalidInputException;
import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The parameters of a request. Each is taken once, so that any left over can be refused. */
final class Query {
    private static final int LONGEST = 1024;

    private final Map<String, String> untaken = new HashMap<>();

    Query(URI uri) {
        String query = Objects.requireNonNullElse(uri.getRawQuery(), "");
        if (query.length() > LONGEST) {
            throw new InvalidInputException("the query is too long");
        }
        for (String pair : query.isEmpty() ? new String[0] : query.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length != 2 || untaken.put(parts[0], URLDecoder.decode(parts[1], UTF_8)) != null) {
                throw new InvalidInputException("each parameter takes one value, unlike '" + parts[0] + "'");
            }
        }
    }

    Optional<String> optional(String name) {
        return Optional.ofNullable(untaken.remove(name));
    }

    /** Takes a whole number that may be left out. */
    long integer(String name, long least, long most, long otherwise) {
        return untaken.containsKey(name) ? integer(name, least, most) : otherwise;
    }

    long integer(String name, long least, long most) {
        String text = optional(name).orElseThrow(() -> new InvalidInputException(name + " is missing"));
        try {
            long value = Long.parseLong(text);
            if (least <= value && value <= most) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw new InvalidInputException(name + " must be a whole number from " + least + " to " + most, e);
        }
        throw new InvalidInputException(name + " must be from " + least + " to " + most);
    }

    void checkAllTaken() {
        if (!untaken.isEmpty()) {
            throw new InvalidInputException(
                    "unknown parameter '" + untaken.keySet().iterator().next() + "'");
        }
    }
}
