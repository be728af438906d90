package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.Method;
import dev.oriel.World;
import dev.oriel.io.Png;
import dev.oriel.io.Pyramid;
import dev.oriel.io.Style;
import dev.oriel.model.Family;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/** What the page can ask about worlds. Coordinates and seeds travel as decimal text, which JavaScript keeps whole. */
final class Api {
    static final int NEAREST_ZOOM = 5;
    static final int FARTHEST_ZOOM = -3;

    /** A zoomed-out tile may take about a quarter of a second; see {@link #farthestZoom}. */
    private static final double NANOS_PER_TILE = 2.5e8;

    private static final int WIDEST_PICTURE = 8192;

    private final Worlds worlds;

    /** What a request does once its world is built. */
    private interface Action {
        Reply on(World world) throws IOException;
    }

    Api(Worlds worlds) {
        this.worlds = worlds;
    }

    /** Returns the models and lattices to choose from, and the world to start at. */
    Reply choices() {
        Map<String, Object> choices = object(
                "models",
                Arrays.stream(Family.values())
                        .map(family -> object("name", family, "parameters", family.parameters()))
                        .toList(),
                "lattices",
                Worlds.LATTICES);
        worlds.given()
                .ifPresent(world -> choices.put(
                        "given",
                        object(
                                "title",
                                world.model() + ", " + world.lattice(),
                                "seed",
                                Long.toString(world.spec().seed()))));
        return Reply.json(choices);
    }

    /** Checks a request's parameters at once, and returns its work; or nothing, if there is no such request. */
    Optional<Callable<Reply>> prepare(String path, Query query) {
        Optional<Action> action = Optional.ofNullable(
                switch (path) {
                    case "/api/world" -> Api::describe;
                    case "/api/spec" -> world -> Reply.text(200, world.spec().toText());
                    case "/api/spin" -> spin(coordinate(query, "x"), coordinate(query, "y"));
                    case "/api/tile" ->
                        tile(coordinate(query, "x"), coordinate(query, "y"), (int)
                                query.integer("zoom", FARTHEST_ZOOM, NEAREST_ZOOM));
                    case "/api/picture" -> picture(query);
                    default -> null;
                });
        return action.map(found -> {
            Worlds.Name name = worlds.name(query);
            query.checkAllTaken();
            return () -> found.on(worlds.get(name));
        });
    }

    private static long coordinate(Query query, String name) {
        return query.integer(name, -Box.MAX_COORDINATE, Box.MAX_COORDINATE);
    }

    private static Reply describe(World world) {
        Spins spins = world.spins();
        return Reply.json(object(
                "formula", world.model().formula(),
                "method", world.spec().method(),
                "farthestZoom", farthestZoom(world),
                "nearestZoom", NEAREST_ZOOM,
                "spins",
                        IntStream.range(0, spins.count())
                                .mapToObj(s -> object(
                                        "value",
                                        spins.value(s),
                                        "name",
                                        spins.names().get(s),
                                        "colour",
                                        String.format("#%06x", spins.colours().get(s))))
                                .toList()));
    }

    /** Each step out quadruples a tile's sites, so costly worlds stop sooner. The costs are rough, and fixed. */
    private static int farthestZoom(World world) {
        boolean bitSliced = world.spec().method() == Method.CFTP
                && world.spec().radius() == 1
                && world.spins().count() == 2;
        double nanos =
                world.workPerSite() * (bitSliced ? 0.3 : 60) * (world.lattice().dimension() > 2 ? 16 : 1);
        int zoom = 0;
        while (zoom > FARTHEST_ZOOM
                && Math.scalb(nanos * Pyramid.TILE * Pyramid.TILE, 2 - 2 * zoom) <= NANOS_PER_TILE) {
            zoom--;
        }
        return zoom;
    }

    private static Action spin(long x, long y) {
        return world -> Reply.text(
                200, Integer.toString(world.spinAt(slice(world, x, y, 1, 1).corner())));
    }

    private static Action tile(long x, long y, int zoom) {
        return world -> {
            if (zoom < farthestZoom(world)) {
                throw new InvalidInputException("this world is too costly to show below zoom " + farthestZoom(world));
            }
            long side = (long) Math.scalb((double) Pyramid.TILE, -zoom);
            return Reply.png(out -> Png.writeZoomed(world.window(slice(world, x, y, side, side)), zoom, out));
        };
    }

    private static Action picture(Query query) {
        long x = coordinate(query, "x");
        long y = coordinate(query, "y");
        Style style = new Style((int) query.integer("scale", 1, 1 << NEAREST_ZOOM), false);
        long width = query.integer("width", 1, WIDEST_PICTURE / style.scale());
        long height = query.integer("height", 1, WIDEST_PICTURE / style.scale());
        if (width * height > WIDEST_PICTURE * WIDEST_PICTURE / 4) {
            throw new InvalidInputException("a picture may show at most 2^24 sites");
        }
        return world ->
                Reply.png(out -> Png.write(world, slice(world, x, y, width, height), style, out, Progress.NONE));
    }

    /** Returns a rectangle in the plane through the origin, cut off at the last coordinate. */
    private static Box slice(World world, long x, long y, long width, long height) {
        return Box.around(new long[world.lattice().dimension()], 0)
                .withRange(0, x, Math.min(x + width - 1, Box.MAX_COORDINATE) - x + 1)
                .withRange(1, y, Math.min(y + height - 1, Box.MAX_COORDINATE) - y + 1);
    }
}
