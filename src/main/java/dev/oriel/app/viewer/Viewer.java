package dev.oriel.app.viewer;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.LimitException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * The server of the endless map. It serves the page's own files from the jar, and the {@link Api}. Each request has a
 * thread that samples nothing, so a client that stalls holds up nobody else.
 */
public final class Viewer implements AutoCloseable {
    private static final String LEAFLET = "/META-INF/resources/webjars/leaflet/1.9.4/";
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    static {
        // Without this, Nagle's algorithm holds each small reply for 40 ms. The others drop clients that stall, and
        // bound the number of threads.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
        System.setProperty("sun.net.httpserver.maxRspTime", "180");
        System.setProperty("jdk.httpserver.maxConnections", "512");
    }

    private final Menu menu;
    private final Api api;
    private final HttpServer server;
    private final Jobs tiles;

    // Neither a reading nor a new world waits behind tiles, or behind the other.
    private final Jobs readings = new Jobs(2, Jobs.SECONDS);
    private final Jobs builds = new Jobs(2, Jobs.SECONDS);

    private final Downloads downloads = new Downloads();
    private final ExecutorService requests = Executors.newCachedThreadPool();

    /** Starts a server that samples on so many threads, and offers a given world beside the built-in models. */
    public Viewer(InetSocketAddress address, Optional<Given> given, int threads) throws IOException {
        menu = new Menu(given);
        Worlds worlds = new Worlds(threads);
        given.ifPresent(own -> worlds.keep(menu.choice(new Query(URI.create(""))), own.world()));
        api = new Api(menu, worlds, downloads);
        server = HttpServer.create(address, 128);
        tiles = new Jobs(threads, Jobs.SECONDS);
        server.setExecutor(requests);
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
        Reply reply;
        try {
            reply = answer(exchange);
        } catch (ExecutionException e) {
            reply = failure(Objects.requireNonNullElse(e.getCause(), e));
        } catch (RuntimeException e) {
            reply = failure(e);
        }
        reply.send(exchange);
    }

    private Reply answer(HttpExchange exchange) throws IOException, ExecutionException {
        String path = exchange.getRequestURI().getPath();
        if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
            exchange.getResponseHeaders().set("Allow", "GET, HEAD");
            return Reply.text(405, "only GET and HEAD are served");
        }
        if (isFromAnotherSite(exchange.getRequestHeaders(), path)) {
            return Reply.text(403, "this server answers only its own page, at " + address());
        }
        if (!path.startsWith("/api/")) {
            return bundled(path.equals("/") ? "/index.html" : path);
        }
        Query query = new Query(exchange.getRequestURI());
        Optional<String> ticket = query.optional("ticket");
        if (path.equals("/api/cancel")) {
            boolean found = ticket.isPresent() && queues().anyMatch(jobs -> jobs.cancel(ticket.get()));
            return Reply.text(200, found ? "cancelled" : "no such job");
        }
        if (path.equals("/api/status")) {
            return Reply.json(menu.status());
        }
        if (path.equals("/api/menu")) {
            return Reply.json(menu.form(query));
        }
        Optional<Callable<Reply>> work = api.prepare(path, query);
        Jobs jobs = path.equals("/api/tile") ? tiles : path.equals("/api/spin") ? readings : builds;
        return work.isPresent() ? jobs.run(ticket, work.get()) : nothing();
    }

    private Stream<Jobs> queues() {
        return Stream.of(tiles, readings, builds);
    }

    /** Another site's page must not spend this machine's time, nor read a private world by rebinding its own name. */
    private boolean isFromAnotherSite(Headers headers, String path) {
        String host = Objects.requireNonNullElse(headers.getFirst("Host"), "localhost");
        String site = Objects.requireNonNullElse(headers.getFirst("Sec-Fetch-Site"), "none");
        boolean foreignName = server.getAddress().getAddress().isLoopbackAddress()
                && !host.matches("(?i)(localhost|[\\d.]+|\\[[\\da-f:]+])(:\\d+)?");
        return foreignName || (path.startsWith("/api/") && !site.matches("same-origin|none"));
    }

    /** Only plain names in this package, and Leaflet's, can be asked for. */
    private static Reply bundled(String path) throws IOException {
        String type = TYPES.get(path.substring(path.lastIndexOf('.') + 1));
        if (type == null || !path.matches("/[a-z]+\\.[a-z]+")) {
            return nothing();
        }
        String name = path.substring(1);
        try (InputStream in = Viewer.class.getResourceAsStream(name.startsWith("leaflet.") ? LEAFLET + name : name)) {
            return in == null ? nothing() : Reply.of(200, type + "; charset=utf-8", in.readAllBytes());
        }
    }

    private static Reply nothing() {
        return Reply.text(404, "there is nothing at this address");
    }

    private static Reply failure(Throwable cause) {
        String message = String.valueOf(cause.getMessage());
        if (cause instanceof Menu.OtherEditionException) {
            return Reply.text(409, message);
        }
        if (cause instanceof IllegalArgumentException) {
            return Reply.text(400, message);
        }
        if (cause instanceof BeyondReachException || cause instanceof LimitException) {
            return Reply.text(422, message);
        }
        return Reply.text(
                500,
                cause instanceof OutOfMemoryError
                        ? "the server has too little memory for this world"
                        : "internal error: " + cause);
    }

    @Override
    public void close() {
        server.stop(0);
        queues().forEach(Jobs::close);
        downloads.close();
        requests.shutdownNow();
    }
}
