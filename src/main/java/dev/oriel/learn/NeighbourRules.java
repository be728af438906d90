package dev.oriel.learn;

import dev.oriel.internal.art.Flips;
import dev.oriel.internal.art.PictureFiles;
import dev.oriel.internal.art.Pixels;
import dev.oriel.internal.art.SpriteSheet;
import dev.oriel.internal.art.Xml;
import dev.oriel.learn.Rules.Piece;
import dev.oriel.model.Spins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads a tile set of Maxim Gumin's WaveFunctionCollapse. Each tile has a symmetry, and comes in every orientation that this
 * tells apart. The file lists some pairs that may lie side by side, and their turns and mirror images may too.
 */
final class NeighbourRules {
    /** For each symmetry, a picture that has it and no other, standing as the tile is drawn. */
    private static final Map<String, String> SHAPES = Map.of(
            "X",
            ".........",
            "I",
            ".#.....#.",
            "\\",
            "#.......#",
            "T",
            ".......#.",
            "L",
            "..#......",
            "F",
            "##.......");

    /** The flips of each orientation: four turns, and then the mirror image of each. */
    private static final List<Integer> ORIENTATIONS = IntStream.range(0, 8)
            .mapToObj(number -> Flips.then(Flips.TURNS.get(number % 4), number < 4 ? 0 : Flips.HORIZONTAL))
            .toList();

    /** A tile in one orientation. */
    private record Oriented(String tile, Pixels shape) {
        Oriented flipped(int flips) {
            return new Oriented(tile, shape.flipped(flips));
        }
    }

    private final Xml set;
    private final Map<String, Oriented> drawn = new HashMap<>();
    private final List<Oriented> spins = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Pixels> sprites = new ArrayList<>();

    private NeighbourRules(Xml set) {
        this.set = set;
    }

    static Rules read(Path file, Optional<String> subset) throws IOException {
        Xml set = Xml.read(file, "set");
        List<Xml> tiles = set.all("tiles", "tile");
        Set<String> kept = (subset.isPresent()
                        ? set.named(set.all("subsets", "subset"), subset.get(), "subset")
                                .all("tile")
                        : tiles)
                .stream().map(tile -> tile.text("name")).collect(Collectors.toSet());
        NeighbourRules reader = new NeighbourRules(set);
        for (Xml tile : tiles) {
            reader.add(tile, kept.contains(tile.text("name")));
        }
        if (reader.pieces.isEmpty()) {
            throw set.fault("it lists no tiles");
        }
        Legend legend = Legend.ofSprites(reader.pieces.stream().map(Piece::name).toList(), reader.sprites);
        return new Rules(legend, "tile", reader.pieces, reader.fit(), Optional.empty(), List.of());
    }

    private void add(Xml tile, boolean kept) throws IOException {
        String name = tile.text("name");
        String shape = SHAPES.get(
                tile.text("symmetry").isEmpty() ? "X" : tile.text("symmetry").toUpperCase(Locale.ROOT));
        if (shape == null) {
            throw set.fault("the tile " + name + " has the symmetry '" + tile.text("symmetry")
                    + "', and not X, I, \\, T, L or F");
        }
        Oriented upright = new Oriented(name, Pixels.of(3, 3, (x, y) -> shape.charAt(3 * y + x)));
        if (drawn.put(name, upright) != null) {
            throw set.fault("it lists the tile " + name + " twice");
        }
        List<Oriented> all =
                ORIENTATIONS.stream().map(upright::flipped).distinct().toList();
        for (int number = 0; kept && number < all.size(); number++) {
            if (spins.size() == Spins.MAX) {
                throw set.fault("it has more than " + Spins.MAX
                        + " tiles, counting each orientation, which is the limit; try a subset");
            }
            pieces.add(new Piece(
                    all.size() == 1 ? name : name + "_" + number,
                    tile.number("weight", 1),
                    name,
                    all.size() == 1,
                    Rules.spin(spins.size())));
            spins.add(all.get(number));
            sprites.add(
                    set.flag("unique")
                            ? sprite(name + " " + number)
                            : sprite(name).flipped(ORIENTATIONS.get(number)));
        }
    }

    /** The pictures are in a folder that is named as the file is or, as in early sets, beside it. */
    private Pixels sprite(String name) throws IOException {
        Path folder = set.file()
                .resolveSibling(String.valueOf(set.file().getFileName()).replaceFirst("\\.[^.]*$", ""));
        Path beside = set.file().resolveSibling(name + ".png");
        Path file = set.existing(
                Files.isDirectory(folder) || !Files.exists(beside) ? folder.resolve(name + ".png") : beside);
        Pixels sprite = PictureFiles.read(file, SpriteSheet.MAX_SIZE * SpriteSheet.MAX_SIZE);
        int size = (sprites.isEmpty() ? sprite : sprites.get(0)).width();
        if (sprite.width() != size || sprite.height() != size) {
            throw set.fault(file + " is " + sprite.width() + "x" + sprite.height()
                    + " pixels, but its tiles must all be " + size + "x" + size);
        }
        return sprite;
    }

    private Rules.Fit fit() {
        boolean[][][] fits = new boolean[2][spins.size()][spins.size()];
        for (Xml pair : set.all("neighbors", "neighbor")) {
            Oriented left = named(pair.text("left"));
            Oriented right = named(pair.text("right"));
            for (int flips : ORIENTATIONS) {
                int first = spins.indexOf(left.flipped(flips));
                int second = spins.indexOf(right.flipped(flips));
                Pixels laid = Pixels.of(2, 1, (x, y) -> x == 0 ? first : second).flipped(flips);
                if (first >= 0 && second >= 0) {
                    fits[laid.height() - 1][laid.at(0, 0)][laid.at(laid.width() - 1, laid.height() - 1)] = true;
                }
            }
        }
        return (axis, first, second) -> fits[axis][first][second];
    }

    private Oriented named(String text) {
        boolean numbered = text.matches(".* [0-7]");
        Oriented upright =
                drawn.get(numbered ? text.substring(0, text.length() - 1).strip() : text);
        if (upright == null) {
            throw set.fault("a neighbor is '" + text + "', which is not a tile's name with an orientation from 0 to 7");
        }
        return upright.flipped(numbered ? ORIENTATIONS.get(text.charAt(text.length() - 1) - '0') : 0);
    }
}
