package dev.oriel.learn;

import dev.oriel.internal.art.Flips;
import dev.oriel.internal.art.Pixels;
import dev.oriel.internal.art.SpriteSheet;
import dev.oriel.internal.art.Xml;
import dev.oriel.model.Spins;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;

/** Reads a map of the Tiled editor as an example. A cell holds the tiles of all visible layers, and cells that look alike count as one. */
final class TiledMap {
    private static final int MOST_LAYERS = 16;

    private final Xml map;

    /** By the id of their first tiles. */
    private final TreeMap<Integer, SpriteSheet> sheets = new TreeMap<>();

    /** The different cells, as their tiles' ids from the bottom up. */
    private final List<List<Integer>> stacks = new ArrayList<>();

    private final Map<List<Integer>, Integer> byIds = new HashMap<>();
    private final Map<Pixels, Integer> byLook = new HashMap<>();

    private TiledMap(Xml map) throws IOException {
        this.map = map;
        for (Xml tileset : map.all("tileset")) {
            SpriteSheet sheet = SpriteSheet.read(
                    tileset.text("source").isEmpty() ? tileset : Xml.read(tileset.source(), "tileset"));
            if (sheet.size() != map.integer("tilewidth") || sheet.size() != map.integer("tileheight")) {
                throw map.fault("the tiles of " + sheet.file() + " are not the size of its cells");
            }
            sheets.put(tileset.integer("firstgid"), sheet);
        }
    }

    static Example read(Path file) throws IOException {
        Xml map = Xml.read(file, "map");
        if (!map.text("orientation").equals("orthogonal") || map.flag("infinite")) {
            throw map.fault("an example is an orthogonal map that is not infinite; see Map Properties in Tiled");
        }
        int width = map.integer("width");
        int height = map.integer("height");
        Example.checkSize(width, height);
        List<Xml> visible = layers(map).toList();
        if (visible.isEmpty()
                || visible.size() > MOST_LAYERS
                || map.all("tileset").isEmpty()) {
            throw map.fault("an example has a tileset, and 1 to " + MOST_LAYERS + " visible layers of tiles");
        }
        List<int[]> layers = new ArrayList<>();
        for (Xml data : visible) {
            layers.add(ids(data, width * height));
        }
        TiledMap reader = new TiledMap(map);
        Pixels cells =
                Pixels.of(width, height, (x, y) -> reader.number(layers.stream().map(ids -> ids[y * width + x])));
        return new Example(
                cells,
                "tile",
                (cell, flips) -> reader.number(reader.stacks.get(cell).stream().map(id -> Flips.then(id, flips))),
                reader::legend);
    }

    private static Stream<Xml> layers(Xml parent) {
        return parent.all("layer|group").stream()
                .filter(layer -> !layer.text("visible").equals("0"))
                .flatMap(layer -> layer.tag().equals("group") ? layers(layer) : layer.first("data").stream());
    }

    private static int[] ids(Xml data, int count) throws IOException {
        String text = data.element().getTextContent().replaceAll("\\s", "");
        try {
            int[] ids = switch (data.text("encoding")) {
                case "csv" ->
                    Arrays.stream(text.split(",", count + 1))
                            .mapToInt(Integer::parseUnsignedInt)
                            .toArray();
                case "base64" ->
                    unpacked(data, new ByteArrayInputStream(Base64.getDecoder().decode(text)), count);
                default ->
                    data.all("tile").stream()
                            .mapToInt(tile -> (int) (long) tile.number("gid", 0))
                            .toArray();
            };
            if (ids.length == count) {
                return ids;
            }
        } catch (IllegalArgumentException | ZipException | EOFException e) {
            // The complaint follows.
        }
        throw data.fault(
                "a layer is damaged, or not in CSV, Base64, zlib or gzip; in Tiled's Map Properties, set the layer format to CSV");
    }

    private static int[] unpacked(Xml data, InputStream packed, int count) throws IOException {
        try (InputStream in = switch (data.text("compression")) {
            case "" -> packed;
            case "gzip" -> new GZIPInputStream(packed);
            default -> new InflaterInputStream(packed);
        }) {
            ByteBuffer bytes =
                    ByteBuffer.wrap(in.readNBytes(Integer.BYTES * (count + 1))).order(ByteOrder.LITTLE_ENDIAN);
            int[] ids = new int[bytes.remaining() / Integer.BYTES];
            bytes.asIntBuffer().get(ids);
            return ids;
        }
    }

    private int number(Stream<Integer> ids) {
        List<Integer> stack = ids.filter(id -> Flips.place(id) >= 0).toList();
        return byIds.computeIfAbsent(
                stack,
                unseen -> byLook.computeIfAbsent(sprite(stack), unlike -> {
                    if (stacks.size() == Spins.MAX) {
                        throw map.fault(
                                "it has more than " + stacks.size()
                                        + " different tiles, which is the limit. Each flip of a tile"
                                        + " counts, as does each pile of tiles from several layers; hide some layers, or use less symmetry");
                    }
                    stacks.add(stack);
                    return stacks.size() - 1;
                }));
    }

    private Pixels sprite(List<Integer> stack) {
        return stack.stream()
                .map(id -> {
                    Map.Entry<Integer, SpriteSheet> sheet = sheets.floorEntry(Flips.place(id) + 1);
                    if (sheet == null) {
                        throw map.fault("no tileset has its tile " + (Flips.place(id) + 1));
                    }
                    return sheet.getValue().tile(id - sheet.getKey() + 1);
                })
                .reduce(sheets.firstEntry().getValue().tile(0), Pixels::under);
    }

    /** A model refers to the map's own tileset, if that is one file and each cell has one tile of it. */
    private Legend legend(List<Integer> kinds) {
        List<List<Integer>> cells = kinds.stream().map(stacks::get).toList();
        Xml first = map.all("tileset").get(0);
        if (sheets.keySet().equals(Set.of(1))
                && !first.text("source").isEmpty()
                && cells.stream().allMatch(stack -> stack.size() < 2)) {
            return Legend.ofTiles(
                    first.source(),
                    sheets.firstEntry().getValue(),
                    cells.stream()
                            .map(stack -> stack.isEmpty() ? 0 : stack.get(0))
                            .toList());
        }
        return Legend.ofSprites(
                cells.stream()
                        .map(stack -> stack.isEmpty()
                                ? Legend.tileName(0)
                                : stack.stream().map(Legend::tileName).collect(Collectors.joining("/")))
                        .toList(),
                cells.stream().map(this::sprite).toList());
    }
}
