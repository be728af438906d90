package dev.oriel.app.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.oriel.internal.util.Json;
import dev.oriel.internal.util.Outputs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** A whole response. */
final class Reply {
    private final int status;
    private final String type;
    private final byte[] body;

    Reply(int status, String type, byte[] body) {
        this.status = status;
        this.type = type;
        this.body = body;
    }

    static Reply text(int status, String text) {
        return new Reply(status, "text/plain; charset=utf-8", (text.stripTrailing() + "\n").getBytes(UTF_8));
    }

    static Reply json(Object value) {
        return new Reply(200, "application/json", Json.of(value).getBytes(UTF_8));
    }

    static Reply png(Outputs.Content picture) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        picture.writeTo(bytes);
        return new Reply(200, "image/png", bytes.toByteArray());
    }

    /** Sends this and ends the exchange. Returns whether the client was still there. */
    boolean send(HttpExchange exchange) {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'");
        headers.set("Cache-Control", "no-store");
        try (exchange) {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
