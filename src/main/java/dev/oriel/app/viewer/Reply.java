package dev.oriel.app.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.oriel.internal.util.Json;
import dev.oriel.internal.util.Outputs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/**
 * A response.
 *
 * @param length the bytes in the body, or 0 if it is made as it is sent
 */
record Reply(int status, String type, int length, Outputs.Content body) {
    static Reply of(int status, String type, byte[] body) {
        return new Reply(status, type, body.length, out -> out.write(body));
    }

    static Reply text(int status, String text) {
        return of(status, "text/plain; charset=utf-8", (text.stripTrailing() + "\n").getBytes(UTF_8));
    }

    static Reply json(Object value) {
        return of(200, "application/json", Json.of(value).getBytes(UTF_8));
    }

    /** Draws a picture now. */
    static Reply png(Outputs.Content picture) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        picture.writeTo(bytes);
        return of(200, "image/png", bytes.toByteArray());
    }

    /**
     * Sends this and ends the exchange. A failure leaves the exchange open and must reach the server, which then cuts
     * the connection, so that no client takes half a body for a whole one.
     */
    void send(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type);
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
        headers.set("Cache-Control", "no-store");
        if (exchange.getRequestMethod().equals("HEAD")) {
            if (length > 0) {
                headers.set("Content-Length", Integer.toString(length));
            }
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, length);
            body.writeTo(exchange.getResponseBody());
        }
        exchange.close();
    }
}
