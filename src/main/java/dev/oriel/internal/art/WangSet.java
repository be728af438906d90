package dev.oriel.internal.art;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A terrain set of the Tiled editor: tiles that are marked with a terrain at their corners, their edges or both.
 *
 * <p>A tile's <em>marks</em> are a 3×3 picture of terrains' numbers, in which 0 is none. Each site owns the marks of its
 * top left corner, its top edge and its left edge, and its spin is named after them, as in {@code grass} for a corner set
 * or {@code road/grass} for an edge set. So the spins of a 2×2 square of sites give all the marks of the first one's tile.
 */
public final class WangSet {
    /** Where each number of a {@code wangid} lies among the marks, which it lists clockwise from the top edge. */
    private static final List<Integer> CLOCKWISE = List.of(1, 2, 5, 8, 7, 6, 3, 0);

    private static final Pixels UNMARKED = Pixels.of(3, 3, (x, y) -> 0);

    private final String name;
    private final List<String> terrains;
    private final List<String> shades;
    private final Map<Pixels, List<Variant>> tiles = new LinkedHashMap<>();
    private final boolean corners;
    private final boolean edges;

    /** A tile, by its {@linkplain Flips id}, and its chance against the others that have its marks. */
    public record Variant(int id, double probability) {}

    /** Reads the set with a name, or else the first, of a {@code <tileset>}. */
    public WangSet(Xml tileset, Optional<String> wanted, SpriteSheet sheet) {
        if (!isIn(tileset)
                || !tileset.all("wangsets", "wangset", "wang(edge|corner)color").isEmpty()) {
            throw tileset.fault("it has no terrain set in the form of Tiled 1.5 and later; mark its tiles with terrains"
                    + " there, and save it");
        }
        List<Xml> sets = tileset.all("wangsets", "wangset");
        Xml set = wanted.map(text -> tileset.named(sets, text, "terrain set")).orElse(sets.get(0));
        name = set.text("name");
        List<Xml> colours = set.all("wangcolor");
        terrains = SpinNames.of(
                Stream.concat(
                                Stream.of("none"),
                                colours.stream()
                                        .map(colour -> colour.text("name").replace('/', '_')))
                        .toList(),
                "terrain");
        shades = colours.stream()
                .map(colour -> colour.text("color").toLowerCase(Locale.ROOT))
                .toList();
        Map<Integer, Double> chances = new HashMap<>();
        tileset.all("tile").forEach(tile -> chances.put(tile.integer("id"), tile.number("probability", 1)));
        for (Xml tile : set.all("wangtile")) {
            Pixels marks = marks(tile, set.text("type"));
            double probability = marks.stream()
                    .filter(terrain -> terrain > 0)
                    .mapToDouble(terrain -> colours.get(terrain - 1).number("probability", 1))
                    .reduce(chances.getOrDefault(tile.integer("tileid"), 1.0), (first, second) -> first * second);
            add(marks, new Variant(sheet.check(Math.min(tile.integer("tileid"), 1 << 27) + 1), probability));
        }
        corners = tiles.keySet().stream()
                .anyMatch(marks -> !masked(marks, true, false).equals(UNMARKED));
        edges = tiles.keySet().stream()
                .anyMatch(marks -> !masked(marks, false, true).equals(UNMARKED));
        if (!corners && !edges) {
            throw set.fault("no tile of its terrain set '" + name + "' is marked with a terrain");
        }
        tileset.first("transformations").ifPresent(this::transform);
        if (tiles.keySet().stream()
                .map(this::owned)
                .flatMap(List::stream)
                .anyMatch(spin -> spin.matches("none(/none)*"))) {
            tiles.putIfAbsent(UNMARKED, List.of(new Variant(0, 1)));
        }
    }

    /** Tells whether a {@code <tileset>} has any terrain set. */
    public static boolean isIn(Xml tileset) {
        return !tileset.all("wangsets", "wangset").isEmpty();
    }

    private Pixels marks(Xml tile, String type) {
        String id = tile.text("wangid").replace(" ", "");
        int[] numbers = id.matches("\\d{1,3}(,\\d{1,3}){7}")
                ? Arrays.stream(id.split(",")).mapToInt(Integer::parseInt).toArray()
                : new int[] {terrains.size()};
        if (Arrays.stream(numbers).anyMatch(terrain -> terrain >= terrains.size())) {
            throw tile.fault("the wangid of tile " + tile.text("tileid") + " must list 8 terrains, from 0 to "
                    + (terrains.size() - 1));
        }
        Pixels marks = Pixels.of(3, 3, (x, y) -> x == 1 && y == 1 ? 0 : numbers[CLOCKWISE.indexOf(3 * y + x)]);
        return masked(marks, !type.equals("edge"), !type.equals("corner"));
    }

    private static Pixels masked(Pixels marks, boolean corners, boolean edges) {
        return Pixels.of(3, 3, (x, y) -> ((x + y) % 2 == 0 ? corners : edges) ? marks.at(x, y) : 0);
    }

    private void add(Pixels marks, Variant variant) {
        tiles.computeIfAbsent(marks, key -> new ArrayList<>()).add(variant);
    }

    /** Adds the turns and mirror images that a tileset allows: all, or only those whose marks no tile has as it is drawn. */
    private void transform(Xml allowed) {
        List<Integer> flips = allowed.flag("rotate") ? Flips.TURNS : List.of(0);
        for (int mirror :
                new int[] {allowed.flag("hflip") ? Flips.HORIZONTAL : 0, allowed.flag("vflip") ? Flips.VERTICAL : 0}) {
            flips = flips.stream()
                    .flatMap(flip -> Stream.of(flip, Flips.then(flip, mirror)))
                    .distinct()
                    .toList();
        }
        Map<Pixels, List<Variant>> drawn = new LinkedHashMap<>(tiles);
        drawn.replaceAll((marks, variants) -> List.copyOf(variants));
        Set<Pixels> complete = allowed.flag("preferuntransformed") ? drawn.keySet() : Set.of();
        for (int flip : flips.subList(1, flips.size())) {
            drawn.forEach((marks, variants) -> variants.stream()
                    .filter(variant -> !complete.contains(marks.flipped(flip)))
                    .forEach(variant ->
                            add(marks.flipped(flip), new Variant(variant.id() | flip, variant.probability()))));
        }
    }

    /** Returns the set's name. */
    public String name() {
        return name;
    }

    /** Tells whether tiles are marked at their corners. */
    public boolean hasCorners() {
        return corners;
    }

    /** Tells whether tiles are marked at their edges. */
    public boolean hasEdges() {
        return edges;
    }

    /** Returns the variants that have each kind of marks, in the file's order. Some may have the probability 0. */
    public Map<Pixels, List<Variant>> tiles() {
        return Collections.unmodifiableMap(tiles);
    }

    /** Returns the name of the spin that a tile's own site has. */
    public String spin(Pixels marks) {
        return String.join(
                "/",
                IntStream.of(corners ? marks.at(0, 0) : -1, edges ? marks.at(1, 0) : -1, edges ? marks.at(0, 1) : -1)
                        .filter(terrain -> terrain >= 0)
                        .mapToObj(terrains::get)
                        .toList());
    }

    /** Returns the spins that a tile has at its site when it is mirrored in each way, which between them hold all its marks. */
    private List<String> owned(Pixels marks) {
        return IntStream.range(0, 4)
                .mapToObj(mirrors -> spin(marks.flipped(mirrors << 30)))
                .toList();
    }

    /** Returns the 2×2 marks that the spin with a name owns, if it is named after this set's terrains. */
    public Optional<Pixels> marksOf(String spin) {
        int[] named = Arrays.stream(spin.split("/", -1))
                .mapToInt(part -> IntStream.range(0, terrains.size())
                        .filter(terrain -> terrains.get(terrain).equalsIgnoreCase(part))
                        .findFirst()
                        .orElse(-1))
                .toArray();
        int first = corners ? 0 : 1;
        int end = edges ? 3 : 1;
        return named.length != end - first || Arrays.stream(named).anyMatch(terrain -> terrain < 0)
                ? Optional.empty()
                : Optional.of(Pixels.of(
                        2, 2, (x, y) -> 2 * y + x >= first && 2 * y + x < end ? named[2 * y + x - first] : 0));
    }

    /** Returns the name of the one terrain that the set shows in a colour, given as 0xRRGGBB. */
    public Optional<String> terrainIn(int colour) {
        String shade = String.format(Locale.ROOT, "#%06x", colour);
        return Collections.frequency(shades, shade) == 1
                ? Optional.of(terrains().get(shades.indexOf(shade)))
                : Optional.empty();
    }

    /** Returns a tile's marks, from those that each spin owns and a 2×2 picture of spins. */
    public static Pixels join(List<Pixels> owned, Pixels square) {
        return Pixels.of(3, 3, (x, y) -> owned.get(square.at(x / 2, y / 2)).at(x % 2, y % 2));
    }

    /** Returns the terrains' names, without the one that stands for none. */
    public List<String> terrains() {
        return terrains.subList(1, terrains.size());
    }
}
