package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.World;
import dev.oriel.io.Png;
import dev.oriel.io.Style;
import dev.oriel.io.Tileset;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/** What the page can ask about worlds. Coordinates and seeds travel as decimal text, which JavaScript keeps whole. */
final class Api {
    /** A request may ask for a rectangle of tiles, with so many along a side. */
    private static final int MOST_TILES = 8;

    /** Enough for all that a screen of 4096 by 4096 pixels shows from furthest out. */
    private static final int WIDEST_PICTURE = 1 << 15;

    private final Menu menu;
    private final Worlds worlds;
    private final Downloads downloads;

    /** What a request does with the world that it names. */
    private interface Action {
        Reply on(Selection choice) throws IOException;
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
                    case "/api/world" -> choice -> describe(choice, worlds.get(choice));
                    case "/api/remedies" -> choice -> Reply.json(Offers.ofValue(choice, worlds));
                    case "/api/ages" -> choice -> Reply.json(Offers.ofAge(choice, worlds));
                    case "/api/legend" -> Api::legend;
                    case "/api/spec" ->
                        choice -> Reply.text(200, worlds.get(choice).spec().toText());
                    case "/api/spin" -> spin(coordinate(query, "x"), coordinate(query, "y"));
                    case "/api/tile" -> tiles(query);
                    case "/api/picture" -> picture(query);
                    default -> null;
                });
        return action.map(found -> {
            Selection choice = menu.choice(query);
            return () -> found.on(choice);
        });
    }

    private static long coordinate(Query query, String name) {
        return query.integer(name, -Box.MAX_COORDINATE, Box.MAX_COORDINATE);
    }

    private static Reply describe(Selection choice, World world) {
        Spins spins = world.spins();
        Optional<Tileset> art = choice.entry().art();
        List<Integer> colours = art.map(tiles -> tiles.colours(spins)).orElse(spins.colours());
        Pace pace = Pace.of(world);
        Map<String, Object> facts = object(
                "formula", world.model().formula(),
                "noisy", !world.model().noise().isEmpty(),
                "method", world.method(),
                "art", art.isPresent(),
                "atCorners", art.filter(Tileset::hasTerrainSet).isPresent(),
                "farthestZoom", pace.farthestZoom(),
                "pace", object("secondsPerSite", pace.secondsPerSite(), "rim", pace.rim(), "threads", world.threads()),
                "request", object("mostSites", pace.mostSites(), "mostTiles", MOST_TILES),
                "spins",
                        IntStream.range(0, spins.count())
                                .mapToObj(s -> object(
                                        "value",
                                        spins.value(s),
                                        "name",
                                        spins.names().get(s),
                                        "colour",
                                        String.format("#%06x", colours.get(s))))
                                .toList());
        world.spec().phase().ifPresent(phase -> facts.put("phase", phase));
        return Reply.json(facts);
    }

    private static Reply legend(Selection choice) throws IOException {
        Tileset art = choice.entry().art().orElseThrow(() -> new InvalidInputException("this model has no tileset"));
        return Reply.png(
                out -> Png.writeLegend(choice.model().on(choice.lattice()).spins(), art, out));
    }

    private Action spin(long x, long y) {
        return choice -> Reply.text(
                200,
                Integer.toString(
                        worlds.get(choice).spinAt(slice(choice, x, y, 1, 1).corner())));
    }

    private Action tiles(Query query) {
        long x = coordinate(query, "x");
        long y = coordinate(query, "y");
        int zoom = (int) query.integer("zoom", Pace.FARTHEST_ZOOM, Pace.NEAREST_ZOOM);
        long side = Pace.tileSide(zoom);
        long width = side * query.integer("across", 1, MOST_TILES, 1);
        long height = side * query.integer("down", 1, MOST_TILES, 1);
        return choice -> {
            World world = worlds.get(choice);
            Pace pace = Pace.of(world);
            if (zoom < pace.farthestZoom()) {
                throw new InvalidInputException("this world is too costly to show below zoom " + pace.farthestZoom());
            }
            if (width * height > Math.max((double) side * side, pace.mostSites())) {
                throw new InvalidInputException("this world is too costly for so many tiles at once");
            }
            Box box = slice(choice, x, y, width, height);
            Optional<Tileset> art = choice.entry().art();
            return art.isPresent()
                    ? Reply.png(out -> Png.writeZoomed(world, box, zoom, art.get(), out))
                    : Reply.png(out -> Png.writeZoomed(world, box, zoom, out));
        };
    }

    /** The scale is the pixels for a site, but art is drawn at a whole multiple of its own size. */
    private Action picture(Query query) {
        long x = coordinate(query, "x");
        long y = coordinate(query, "y");
        int scale = (int) query.integer("scale", 1, 1 << Pace.NEAREST_ZOOM);
        long width = query.integer("width", 1, WIDEST_PICTURE / scale);
        long height = query.integer("height", 1, WIDEST_PICTURE / scale);
        return choice -> {
            int tile = choice.entry().art().map(Tileset::tileSize).orElse(1);
            Style style =
                    new Style(Math.max(1, scale / tile), false, choice.entry().art());
            if (Math.max(width, height) * tile > WIDEST_PICTURE) {
                throw new InvalidInputException(
                        "with its art, this view is over " + WIDEST_PICTURE + " pixels wide; zoom in");
            }
            World world = worlds.get(choice);
            return downloads.png(
                    out -> Png.write(world, slice(choice, x, y, width, height), style, out, Progress.NONE));
        };
    }

    /** Returns a rectangle in the plane through the origin, cut off at the last coordinate. */
    private static Box slice(Selection choice, long x, long y, long width, long height) {
        return Box.around(new long[choice.lattice().dimension()], 0)
                .withRange(0, x, Math.min(x + width - 1, Box.MAX_COORDINATE) - x + 1)
                .withRange(1, y, Math.min(y + height - 1, Box.MAX_COORDINATE) - y + 1);
    }
}
