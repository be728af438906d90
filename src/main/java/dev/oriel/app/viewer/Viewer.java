package dev.oriel.app.viewer;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.oriel.World;
import dev.oriel.run.BeyondReachException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** The server of the endless map. It serves a fixed list of files from the jar, and the {@link Api}. */
public final class Viewer implements AutoCloseable {
    private static final String LEAFLET = "/META-INF/resources/webjars/leaflet/1.9.4/";
    private static final Map<String, String> FILES = Map.of(
            "/", "index.html",
            "/map.js", "map.js",
            "/panel.js", "panel.js",
            "/viewer.css", "viewer.css",
            "/leaflet.js", LEAFLET + "leaflet.js",
            "/leaflet.css", LEAFLET + "leaflet.css");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");

    /** Threads that read requests. They sample nothing, so a cancellation is heard while all the workers are busy. */
    private static final int READERS = 8;

    static {
        // Without this, Nagle's algorithm holds each small reply for 40 ms. The others drop clients that stall.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
        System.setProperty("sun.net.httpserver.maxRspTime", "180");
        System.setProperty("jdk.httpserver.maxConnections", "512");
    }

    private final Api api;
    private final HttpServer server;
    private final Jobs jobs;
    private final ExecutorService readers = Executors.newFixedThreadPool(READERS);

    /** Starts a server that samples on so many threads, and offers a given world beside the built-in models. */
    public Viewer(InetSocketAddress address, Optional<World> given, int threads) throws IOException {
        api = new Api(new Worlds(given));
        server = HttpServer.create(address, 128);
        jobs = new Jobs(threads);
        server.setExecutor(readers);
        server.createContext("/", this::handle);
        server.start();
    }

    /** Returns the address of the page. */
    public URI address() {
        String host = server.getAddress().getAddress().isAnyLocalAddress()
                ? "localhost"
                : server.getAddress().getAddress().getHostAddress();
        return URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                + server.getAddress().getPort() + "/");
    }

    private void handle(HttpExchange exchange) throws IOException {
        try {
            answerAtOnce(exchange).ifPresent(reply -> reply.send(exchange));
        } catch (IllegalArgumentException e) {
            failure(e).send(exchange);
        }
    }

    /** Returns the reply, unless the request has been queued. */
    private Optional<Reply> answerAtOnce(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        if (!exchange.getRequestMethod().equals("GET")) {
            exchange.getResponseHeaders().set("Allow", "GET");
            return Optional.of(Reply.text(405, "only GET is served"));
        }
        if (isFromAnotherSite(exchange, path)) {
            return Optional.of(Reply.text(403, "this server answers only its own page, at " + address()));
        }
        String file = FILES.get(path);
        if (file != null || path.equals("/api/choices")) {
            return Optional.of(file != null ? bundled(file) : api.choices());
        }
        Query query = new Query(exchange.getRequestURI());
        Optional<String> ticket = query.optional("ticket");
        if (path.equals("/api/cancel")) {
            return Optional.of(Reply.text(200, ticket.filter(jobs::cancel).isPresent() ? "cancelled" : "no such job"));
        }
        Optional<Callable<Reply>> work = api.prepare(path, query);
        work.ifPresent(found -> jobs.submit(ticket, found, done -> outcome(done).send(exchange)));
        return work.isPresent() ? Optional.empty() : Optional.of(Reply.text(404, "there is nothing at this address"));
    }

    /** Another site's page must not spend this machine's time, nor read a private world by rebinding its own name. */
    private boolean isFromAnotherSite(HttpExchange exchange, String path) {
        String host = Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Host"), "localhost");
        boolean foreignName = server.getAddress().getAddress().isLoopbackAddress()
                && !host.matches("(?i)(localhost|[\\d.]+|\\[[\\da-f:]+])(:\\d+)?");
        return foreignName
                || (path.startsWith("/api/")
                        && "cross-site".equals(exchange.getRequestHeaders().getFirst("Sec-Fetch-Site")));
    }

    private static Reply bundled(String file) throws IOException {
        try (InputStream in = Objects.requireNonNull(Viewer.class.getResourceAsStream(file), file)) {
            return new Reply(
                    200, TYPES.get(file.substring(file.lastIndexOf('.') + 1)) + "; charset=utf-8", in.readAllBytes());
        }
    }

    private static Reply outcome(Future<Reply> done) {
        try {
            return done.get();
        } catch (ExecutionException e) {
            return failure(Objects.requireNonNullElse(e.getCause(), e));
        } catch (CancellationException | InterruptedException e) {
            return Reply.text(503, "the request was cancelled, took too long, or found the server busy");
        }
    }

    private static Reply failure(Throwable cause) {
        if (cause instanceof IllegalArgumentException || cause instanceof BeyondReachException) {
            return Reply.text(cause instanceof BeyondReachException ? 422 : 400, String.valueOf(cause.getMessage()));
        }
        return cause instanceof OutOfMemoryError
                ? Reply.text(503, "the server has too little memory for this world")
                : Reply.text(500, "internal error: " + cause);
    }

    @Override
    public void close() {
        server.stop(0);
        jobs.close();
        readers.shutdownNow();
    }
}
