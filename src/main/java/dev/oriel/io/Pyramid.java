package dev.oriel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.Series;
import dev.oriel.SpinField;
import dev.oriel.Window;
import dev.oriel.WorldSpec;
import dev.oriel.internal.art.Pixels;
import dev.oriel.internal.util.Json;
import dev.oriel.internal.util.Outputs;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * A flat box as a zoomable pyramid of 256-pixel tiles, {@code {z}/{x}/{y}.png}, with an {@code index.html} that works
 * offline. The deepest level has a pixel a site or, with a tileset, its art at the next power of 2 in size. Each level above averages the one below, up to a single tile at
 * level 0. Past the box, tiles are transparent. Stage 0 samples the deepest level, and each later stage makes a level.
 */
public final class Pyramid extends Mosaic {
    /** The pixels along a tile's side. */
    public static final int TILE = 256;

    /** A task of stage 0 samples a square of so many tiles a side, or more if that is fewer than so many sites. */
    private static final int GROUP = 4;

    private static final int LEAST_GROUP_SITES = 128;

    /** A longer spec is kept only in the folder, and not in every tile. */
    private static final int LONGEST_SPEC_IN_TILES = 4096;

    private final SpinField field;
    private final Box box;
    private final String title;
    private final Optional<Tileset> tileset;

    /** The sites along a tile of the deepest level. */
    private final int across;

    private final int group;
    private final int deepest;
    private final Optional<String> spec;

    /** Describes the pyramid of a series with one replica; nothing is written yet. */
    public Pyramid(Series series, Path folder) {
        this(series, Optional.empty(), Optional.empty(), folder);
    }

    /** Describes a pyramid that is drawn with a tileset, if one is given. Without a title, its page names the model. */
    public Pyramid(Series series, Optional<Tileset> tileset, Optional<String> title, Path folder) {
        super(series, folder);
        this.tileset = tileset;
        check(series.box());
        if (series.count() > 1) {
            throw new InvalidInputException("a pyramid shows one replica");
        }
        field = series.replica(0, 1);
        this.title = title.orElse(field.model() + " on the " + field.lattice() + " lattice");
        tileset.ifPresent(art -> art.check(field.model().on(field.lattice())));
        box = tileset.map(art -> art.drawn(field, series.box())).orElse(series.box());
        across = Math.max(
                1,
                TILE / Integer.highestOneBit(2 * tileset.map(Tileset::tileSize).orElse(1) - 1));
        group = Math.max(GROUP, LEAST_GROUP_SITES / across);
        deepest = Long.SIZE - Long.numberOfLeadingZeros((Math.max(box.size(0), box.size(1)) - 1) / across);
        spec = series.origin().map(WorldSpec::toText).filter(text -> text.length() <= LONGEST_SPEC_IN_TILES);
    }

    /** Throws {@link InvalidInputException} unless a pyramid can show a box. */
    public static void check(Box box) {
        if (box.dimension() < 2 || !box.equals(box.slice())) {
            throw new InvalidInputException("tiles show a flat box with an x and a y, unlike " + box);
        }
    }

    @Override
    public int stages() {
        return deepest + 1;
    }

    @Override
    public long tasks(int stage) {
        return pieces(stage).volume();
    }

    private Box pieces(int stage) {
        long side = stage == 0 ? (long) group * across : (long) across << stage;
        return Box.ofSize((box.size(0) + side - 1) / side, (box.size(1) + side - 1) / side);
    }

    @Override
    public void run(int stage, long task) throws IOException {
        long[] piece = pieces(stage).site(task);
        if (stage == 0) {
            sampleGroup(piece[0], piece[1]);
        } else {
            put(
                    tile(deepest - stage, piece[0], piece[1]),
                    out -> average(deepest - stage + 1, piece[0], piece[1], out));
        }
    }

    private Path tile(int level, long x, long y) {
        return folder().resolve(level + "/" + x + "/" + y + ".png");
    }

    /** Returns the sites of the box within a square of a grid that starts at its corner. */
    private Optional<Box> sites(long x, long y, long side) {
        return box.withRange(0, box.min(0) + x * side, side)
                .withRange(1, box.min(1) + y * side, side)
                .intersect(box);
    }

    private void sampleGroup(long groupX, long groupY) throws IOException {
        Box whole = sites(groupX, groupY, (long) group * across).orElseThrow();
        Function<Box, Outputs.Content> painter = null;
        for (int number = 0; number < group * group; number++) {
            long x = groupX * group + number % group;
            long y = groupY * group + number / group;
            Optional<Box> sites = sites(x, y, across);
            if (sites.isPresent() && !isDone(tile(deepest, x, y))) {
                painter = painter == null ? sample(whole) : painter;
                put(tile(deepest, x, y), painter.apply(sites.get()));
            }
        }
    }

    /** Samples a group's sites, and returns the picture of each tile's part of them. */
    private Function<Box, Outputs.Content> sample(Box whole) {
        if (tileset.isEmpty()) {
            Window window = field.window(whole);
            return part -> out -> writeSites(window.window(part), out);
        }
        int[] ids = tileset.get().tiles(field, whole);
        Sprites sprites = new Sprites(tileset.get(), TILE / across);
        return part -> out -> {
            try (PngEncoder encoder = PngEncoder.argb(out, TILE, TILE, Specs.labels(spec, part))) {
                for (int y = 0; y < across; y++) {
                    int[] row = new int[across];
                    if (y < part.size(1)) {
                        int first = (int) (whole.indexOf(part.corner()) + y * whole.size(0));
                        System.arraycopy(ids, first, row, 0, (int) part.size(0));
                    }
                    sprites.writeRow(row, encoder);
                }
                encoder.finish();
            }
        };
    }

    private void writeSites(Window window, OutputStream out) throws IOException {
        byte clear = (byte) window.spins().count();
        boolean gaps = window.box().volume() < TILE * TILE || window.hasDeletedSites();
        try (PngEncoder encoder = PngEncoder.indexed(
                out, TILE, TILE, window.spins().colours(), gaps, true, Specs.labels(spec, window.box()))) {
            int width = (int) window.box().size(0);
            byte[] padded = new byte[TILE + PngEncoder.SLACK];
            Arrays.fill(padded, 0, TILE, clear);
            Bands.forEachRow(window, window.box(), clear, Progress.NONE, row -> {
                System.arraycopy(row, 0, padded, 0, width);
                encoder.writeRow(padded, 1);
            });
            Arrays.fill(padded, 0, width, clear);
            encoder.writeRow(padded, TILE - (int) window.box().size(1));
            encoder.finish();
        }
    }

    private void average(int finer, long x, long y, OutputStream out) throws IOException {
        int[] argb = new int[4 * TILE * TILE];
        for (int child = 0; child < 4; child++) {
            long childX = 2 * x + child % 2;
            long childY = 2 * y + child / 2;
            if (sites(childX, childY, (long) across << (deepest - finer)).isPresent()) {
                read(tile(finer, childX, childY))
                        .getRGB(0, 0, TILE, TILE, argb, child % 2 * TILE + child / 2 * 2 * TILE * TILE, 2 * TILE);
            }
        }
        Png.write(Pixels.average(2 * TILE, 2 * TILE, 1, at -> argb[at]), out);
    }

    private static BufferedImage read(Path tile) throws IOException {
        try (InputStream in = Files.newInputStream(tile)) {
            BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(in));
            if (image == null) {
                throw new IOException(tile + " is damaged; delete it and run again");
            }
            return image;
        }
    }

    @Override
    String layout() {
        return "Tile pyramid"
                + tileset.map(art -> " with the art " + Integer.toHexString(art.fingerprint()))
                        .orElse("");
    }

    @Override
    void writeIndex() throws IOException {
        Spins spins = field.spins();
        String facts = Json.of(Json.object(
                "title",
                title,
                "corner",
                Arrays.stream(box.corner()).mapToObj(Long::toString).toList(),
                "width",
                box.size(0),
                "height",
                box.size(1),
                "deepest",
                deepest,
                "across",
                across,
                "names",
                spins.names(),
                "colours",
                tileset.map(art -> art.colours(spins)).orElse(spins.colours())));
        try (InputStream page = Objects.requireNonNull(Pyramid.class.getResourceAsStream("pyramid.html"))) {
            String html = new String(page.readAllBytes(), UTF_8).replace("FACTS", facts);
            put(folder().resolve("index.html"), out -> out.write(html.getBytes(UTF_8)));
        }
    }
}
