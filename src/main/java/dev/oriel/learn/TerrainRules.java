package dev.oriel.learn;

import dev.oriel.internal.art.ArtFiles;
import dev.oriel.internal.art.Flips;
import dev.oriel.internal.art.Pixels;
import dev.oriel.internal.art.SpriteSheet;
import dev.oriel.internal.art.WangSet;
import dev.oriel.internal.art.WangSet.Variant;
import dev.oriel.internal.art.Xml;
import dev.oriel.learn.Rules.Piece;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Spins;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns a Tiled terrain set into rules. A corner set has its terrains for spins, and 2×2 patterns of them for tiles. Any
 * other set has its tiles for spins if they are few enough, and otherwise the marks that a site owns.
 */
final class TerrainRules {
    /** Where terrains cover areas, tiles of a single terrain get this share. With their own, an area would be a tile or two. */
    private static final double PLAIN_SHARE = 0.6;

    private final Xml tileset;
    private final SpriteSheet sheet;
    private final WangSet set;

    /** The variants of positive probability, by their marks. */
    private final Map<Pixels, List<Variant>> tiles = new LinkedHashMap<>();

    private final double plainFactor;
    private final List<String> notes;

    private TerrainRules(Path tsx, Optional<String> name) throws IOException {
        tileset = Xml.read(tsx, "tileset");
        sheet = SpriteSheet.read(tileset);
        set = new WangSet(tileset, name, sheet);
        List<Xml> sets = tileset.all("wangsets", "wangset");
        notes = name.isEmpty() && sets.size() > 1
                ? List.of("this is the first of the terrain sets " + Xml.names(sets)
                        + "; name another as the set to learn that")
                : List.of();
        set.tiles()
                .forEach((marks, variants) -> tiles.put(
                        marks,
                        variants.stream()
                                .filter(variant -> variant.probability() > 0)
                                .toList()));
        tiles.values().removeIf(List::isEmpty);
        if (tiles.isEmpty()) {
            throw tileset.fault("each tile of its terrain set has the probability 0");
        }
        Map<Boolean, Double> sums = tiles.keySet().stream()
                .collect(Collectors.partitioningBy(this::isPlain, Collectors.summingDouble(this::probability)));
        double factor = PLAIN_SHARE / (1 - PLAIN_SHARE) * sums.getOrDefault(false, 0.0) / sums.getOrDefault(true, 0.0);
        plainFactor = set.hasCorners() && factor > 1 ? factor : 1;
    }

    static Rules read(Path tsx, Optional<String> name) throws IOException {
        TerrainRules rules = new TerrainRules(tsx, name);
        boolean few = rules.tiles.values().stream().mapToInt(List::size).sum() <= Spins.MAX;
        return rules.set.hasEdges() && few ? rules.asSpins() : rules.asPatterns();
    }

    private boolean isPlain(Pixels marks) {
        return marks.equals(marks.flipped(Flips.TURNS.get(1))) && (!set.hasEdges() || marks.at(0, 0) == marks.at(1, 0));
    }

    /** Tiles that differ only in their flips do not make their marks more common. */
    private double probability(Pixels marks) {
        return tiles.getOrDefault(marks, List.of()).stream()
                .map(variant -> new Variant(Flips.place(variant.id()), variant.probability()))
                .distinct()
                .mapToDouble(Variant::probability)
                .sum();
    }

    private Piece piece(Pixels marks, int id, double part, List<Pixels> squares) {
        Object family = IntStream.range(0, 8)
                .mapToObj(flips -> marks.flipped(flips << 29))
                .collect(Collectors.toSet());
        return new Piece(
                Legend.tileName(id),
                part * probability(marks) * (isPlain(marks) ? plainFactor : 1),
                family,
                marks.equals(marks.flipped(Flips.TURNS.get(1))),
                squares);
    }

    private Rules asSpins() {
        List<Piece> pieces = new ArrayList<>();
        List<Pixels> marked = new ArrayList<>();
        List<Integer> ids = new ArrayList<>();
        tiles.forEach((marks, variants) -> variants.forEach(variant -> {
            double part = variant.probability()
                    / variants.stream().mapToDouble(Variant::probability).sum();
            pieces.add(piece(marks, variant.id(), part, Rules.spin(pieces.size())));
            marked.add(marks);
            ids.add(variant.id());
        }));
        return rules(Legend.ofTiles(tileset.file(), sheet, ids), pieces, marked);
    }

    private Rules asPatterns() {
        // Each spin, and the plainest tile that shows it. Their order is that of the terrains.
        Map<String, Pixels> spins = new LinkedHashMap<>();
        tiles.keySet().stream()
                .sorted(Comparator.comparingInt((Pixels marks) -> marks.at(0, 0))
                        .thenComparingInt(marks -> marks.at(1, 0))
                        .thenComparingInt(marks -> marks.at(0, 1))
                        .thenComparing(marks -> !isPlain(marks)))
                .forEach(marks -> spins.putIfAbsent(set.spin(marks), marks));
        if (spins.size() > Spins.MAX) {
            throw tooLarge(Spins.MAX + " spins");
        }
        List<Pixels> owned =
                spins.values().stream().map(marks -> marks.square(0, 0, 2)).toList();
        List<Piece> pieces = new ArrayList<>();
        int patterns = 0;
        for (Pixels marks : tiles.keySet()) {
            List<Pixels> squares = squares(marks, owned);
            patterns += squares.size();
            if (patterns > CustomModel.MAX_PATTERNS) {
                throw tooLarge(CustomModel.MAX_PATTERNS + " patterns");
            }
            pieces.add(piece(marks, likeliest(marks), 1, squares));
        }
        Legend legend = Legend.of(
                List.copyOf(spins.keySet()),
                spins.values().stream()
                        .map(marks -> sheet.tile(likeliest(marks)))
                        .toList(),
                modelFile -> "{sheet: " + ModelWriter.quoted(ArtFiles.relative(tileset.file(), modelFile)) + ", set: "
                        + ModelWriter.quoted(set.name()) + "}");
        return rules(legend, pieces, List.copyOf(tiles.keySet()));
    }

    private Rules rules(Legend legend, List<Piece> pieces, List<Pixels> marks) {
        return new Rules(legend, "tile", pieces, Rules.Fit.ofOverlaps(marks, 2), Optional.empty(), notes);
    }

    private int likeliest(Pixels marks) {
        return tiles.getOrDefault(marks, List.of()).stream()
                .max(Comparator.comparingDouble(Variant::probability))
                .orElseThrow()
                .id();
    }

    /** Returns the squares of spins that give a tile its marks. The later sites also own marks of other tiles, which are free. */
    private static List<Pixels> squares(Pixels marks, List<Pixels> owned) {
        List<Pixels> squares = List.of(Pixels.of(2, 2, (x, y) -> 0));
        for (int site = 0; site < 4; site++) {
            int left = site % 2;
            int top = site / 2;
            Pixels wanted = Pixels.of(2 - left, 2 - top, (x, y) -> marks.at(2 * left + x, 2 * top + y));
            squares = squares.stream()
                    .flatMap(square -> IntStream.range(0, owned.size())
                            .filter(spin -> Pixels.of(2 - left, 2 - top, owned.get(spin)::at)
                                    .equals(wanted))
                            .mapToObj(
                                    spin -> Pixels.of(2, 2, (x, y) -> x == left && y == top ? spin : square.at(x, y))))
                    .toList();
        }
        return squares;
    }

    private RuntimeException tooLarge(String limit) {
        return tileset.fault("its terrain set needs more than " + limit + ", which is the limit; use fewer terrains"
                + (set.hasEdges() ? ", or at most " + Spins.MAX + " tiles" : ""));
    }
}
