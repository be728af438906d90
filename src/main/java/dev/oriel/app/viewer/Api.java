package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.World;
import dev.oriel.io.Png;
import dev.oriel.io.Pyramid;
import dev.oriel.io.Style;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/** What the page can ask about worlds. Coordinates and seeds travel as decimal text, which JavaScript keeps whole. */
final class Api {
    private static final int NEAREST_ZOOM = 5;
    private static final int FARTHEST_ZOOM = -3;

    /** A zoomed-out tile may take about a quarter of a second; see {@link #farthestZoom}. */
    private static final double NANOS_PER_TILE = 2.5e8;

    /** In more than two dimensions, a site of a slice costs about so many of a solid window. */
    private static final int SLAB = 128;

    /** Enough for all that a screen of 4096 by 4096 pixels shows from furthest out. */
    private static final int WIDEST_PICTURE = 1 << 15;

    private final Menu menu;
    private final Worlds worlds;
    private final Downloads downloads;

    /** What a request does with the world that it names. */
    private interface Action {
        Reply on(Choice choice) throws IOException;
    }

    Api(Menu menu, Worlds worlds, Downloads downloads) {
        this.menu = menu;
        this.worlds = worlds;
        this.downloads = downloads;
    }

    /** Checks a request's parameters at once, and returns its work; or nothing, if there is no such request. */
    Optional<Callable<Reply>> prepare(String path, Query query) {
        Optional<Action> action = Optional.ofNullable(
                switch (path) {
                    case "/api/world" -> choice -> describe(worlds.get(choice));
                    case "/api/remedies" -> choice -> Reply.json(Offers.of(choice, worlds));
                    case "/api/spec" ->
                        choice -> Reply.text(200, worlds.get(choice).spec().toText());
                    case "/api/spin" -> spin(coordinate(query, "x"), coordinate(query, "y"));
                    case "/api/tile" ->
                        tile(coordinate(query, "x"), coordinate(query, "y"), (int)
                                query.integer("zoom", FARTHEST_ZOOM, NEAREST_ZOOM));
                    case "/api/picture" -> picture(query);
                    default -> null;
                });
        return action.map(found -> {
            Choice choice = menu.choice(query);
            return () -> found.on(choice);
        });
    }

    private static long coordinate(Query query, String name) {
        return query.integer(name, -Box.MAX_COORDINATE, Box.MAX_COORDINATE);
    }

    private static Reply describe(World world) {
        Spins spins = world.spins();
        Map<String, Object> facts = object(
                "formula", world.model().formula(),
                "noisy", !world.model().noise().isEmpty(),
                "method", world.method(),
                "farthestZoom", farthestZoom(world),
                "spins",
                        IntStream.range(0, spins.count())
                                .mapToObj(s -> object(
                                        "value",
                                        spins.value(s),
                                        "name",
                                        spins.names().get(s),
                                        "colour",
                                        String.format("#%06x", spins.colours().get(s))))
                                .toList());
        world.spec().phase().ifPresent(phase -> facts.put("phase", phase));
        return Reply.json(facts);
    }

    /** Each step out quadruples a tile's sites, so costly worlds stop sooner. */
    private static int farthestZoom(World world) {
        double nanos = world.nanosPerSite() * (world.lattice().dimension() > 2 ? SLAB : 1);
        int zoom = 0;
        while (zoom > FARTHEST_ZOOM
                && Math.scalb(nanos * Pyramid.TILE * Pyramid.TILE, 2 - 2 * zoom) <= NANOS_PER_TILE) {
            zoom--;
        }
        return zoom;
    }

    private Action spin(long x, long y) {
        return choice -> Reply.text(
                200,
                Integer.toString(
                        worlds.get(choice).spinAt(slice(choice, x, y, 1, 1).corner())));
    }

    private Action tile(long x, long y, int zoom) {
        return choice -> {
            World world = worlds.get(choice);
            if (zoom < farthestZoom(world)) {
                throw new InvalidInputException("this world is too costly to show below zoom " + farthestZoom(world));
            }
            long side = (long) Math.scalb((double) Pyramid.TILE, -zoom);
            return Reply.png(out -> Png.writeZoomed(world, slice(choice, x, y, side, side), zoom, out));
        };
    }

    private Action picture(Query query) {
        long x = coordinate(query, "x");
        long y = coordinate(query, "y");
        Style style = new Style((int) query.integer("scale", 1, 1 << NEAREST_ZOOM), false);
        long width = query.integer("width", 1, WIDEST_PICTURE / style.scale());
        long height = query.integer("height", 1, WIDEST_PICTURE / style.scale());
        return choice -> {
            World world = worlds.get(choice);
            return downloads.png(
                    out -> Png.write(world, slice(choice, x, y, width, height), style, out, Progress.NONE));
        };
    }

    /** Returns a rectangle in the plane through the origin, cut off at the last coordinate. */
    private static Box slice(Choice choice, long x, long y, long width, long height) {
        return Box.around(new long[choice.lattice().dimension()], 0)
                .withRange(0, x, Math.min(x + width - 1, Box.MAX_COORDINATE) - x + 1)
                .withRange(1, y, Math.min(y + height - 1, Box.MAX_COORDINATE) - y + 1);
    }
}
