package dev.oriel.io;

import dev.oriel.SpinField;
import dev.oriel.Window;
import dev.oriel.WorldSpec;
import dev.oriel.internal.art.Pixels;
import dev.oriel.internal.util.Outputs;
import dev.oriel.model.Family;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Writes pictures. The top row is the lowest y, and a pixel's palette index is its spin's index; one more index, which is
 * transparent, stands for no site. With a {@link Tileset}, pixels are RGBA instead. A picture records its spec and box,
 * for {@link Specs#read}.
 */
public final class Png {
    /** The most pixels along a side: as many as libpng, and so most programs, will read. */
    public static final int MAX_SIDE = 1_000_000;

    private static final int LEAST_DOMINO_SCALE = 4;

    private Png() {}

    /** Writes a window, a pixel a site. In higher dimensions it shows the slice through the window's corner. */
    public static void write(Window window, Path file) throws IOException {
        write(window, window.box().slice(), Style.PLAIN, file, Progress.NONE);
    }

    /** Samples and writes a flat box, in memory that does not depend on its height. Progress is counted in sites. */
    public static void write(SpinField field, Box box, Style style, Path file, Progress progress) throws IOException {
        check(field.lattice(), box, style);
        Outputs.write(file, out -> write(field, box, style, out, progress));
    }

    /** Returns the pixels along a site's side, if a file is a PNG that shows a flat box as whole squares. */
    public static OptionalInt scaleOf(Path file, Box box) throws IOException {
        if (!Files.isRegularFile(file)) {
            return OptionalInt.empty();
        }
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            if (!Arrays.equals(in.readNBytes(PngEncoder.SIGNATURE.length), PngEncoder.SIGNATURE)) {
                return OptionalInt.empty();
            }
            in.skipNBytes(8); // The header's length and type.
            int width = in.readInt();
            int scale = (int) (width / box.size(0));
            boolean whole =
                    scale > 0 && width % box.size(0) == 0 && in.readInt() == scale * (box.volume() / box.size(0));
            return whole ? OptionalInt.of(scale) : OptionalInt.empty();
        }
    }

    /** Throws {@link InvalidInputException} unless a picture can show this box in this style. */
    public static void check(Lattice lattice, Box box, Style style) {
        var unused = new Layout(lattice, box, style);
    }

    /** Samples a flat box and writes its picture to a stream. */
    public static void write(SpinField field, Box box, Style style, OutputStream out, Progress progress)
            throws IOException {
        write(field, box, style, field.origin().map(WorldSpec::toText), out, progress);
    }

    private static void write(
            SpinField field, Box box, Style style, Optional<String> spec, OutputStream out, Progress progress)
            throws IOException {
        Layout layout = new Layout(field.lattice(), box, style);
        Map<String, String> labels = Specs.labels(spec, box);
        byte clear = (byte) field.spins().count();
        if (style.tileset().isPresent()) {
            Tileset tileset = style.tileset().get();
            tileset.check(field.model().on(field.lattice()));
            writeArt(field, box, tileset, style.scale() * tileset.tileSize(), labels, out, progress);
            return;
        }
        boolean dominoes = field.model().is(Family.MONOMER_DIMER) && style.scale() >= LEAST_DOMINO_SCALE;
        boolean gaps = style.trueGeometry() || (field instanceof Window window && window.hasDeletedSites());
        Box seen = dominoes && !style.trueGeometry() && !field.lattice().isBipartite() ? withRim(field, box) : box;
        try (PngEncoder encoder = PngEncoder.indexed(
                out, layout.width(), layout.height(), field.spins().colours(), gaps, style.scale() == 1, labels)) {
            Bands.Sink<byte[]> rows = dominoes || style.trueGeometry()
                    ? new Painter(layout, box, seen, field.lattice(), dominoes, clear, encoder)::accept
                    : squares(layout, style.scale(), encoder);
            Bands.forEachRow(field, seen, clear, progress, rows);
            encoder.finish();
        }
    }

    /** A diagonal domino covers corners of the sites beside it, so those just outside a box show in its picture. */
    private static Box withRim(SpinField field, Box box) {
        Box rimmed = box;
        for (int axis = 0; axis < box.dimension(); axis++) {
            long low = field instanceof Window window ? window.box().min(axis) : -Box.MAX_COORDINATE;
            long high = field instanceof Window window ? window.box().max(axis) : Box.MAX_COORDINATE;
            int before = box.min(axis) > low ? 1 : 0;
            int after = box.max(axis) < high ? 1 : 0;
            rimmed = rimmed.withRange(axis, box.min(axis) - before, box.size(axis) + before + after);
        }
        return rimmed;
    }

    private static void writeArt(
            SpinField field,
            Box box,
            Tileset tileset,
            int side,
            Map<String, String> labels,
            OutputStream out,
            Progress progress)
            throws IOException {
        Box drawn = tileset.drawn(field, box);
        int columns = (int) drawn.size(0);
        Sprites sprites = new Sprites(tileset, side);
        try (PngEncoder encoder =
                PngEncoder.argb(out, side * columns, side * (int) (drawn.volume() / columns), labels)) {
            new TilePicker(tileset, field.spins())
                    .forEachRow(field, box, progress, ids -> sprites.writeRow(ids, encoder));
            encoder.finish();
        }
    }

    private static Bands.Sink<byte[]> squares(Layout layout, int scale, PngEncoder encoder) {
        if (scale == 1) {
            return row -> encoder.writeRow(row, 1);
        }
        byte[] pixels = new byte[layout.width() + PngEncoder.SLACK];
        return row -> {
            for (int x = 0; x < layout.columns(); x++) {
                Arrays.fill(pixels, x * scale, (x + 1) * scale, row[x]);
            }
            encoder.writeRow(pixels, scale);
        };
    }

    /**
     * Writes a tile for a map: a flat box with each site as a square of {@code 2^zoom} pixels or, if the zoom is
     * negative, with each pixel the average of a square of sites. Tiles of one field fit together. It records no spec.
     */
    public static void writeZoomed(SpinField field, Box box, int zoom, OutputStream out) throws IOException {
        if (zoom >= 0) {
            write(field, box, new Style(1 << zoom, false), Optional.empty(), out, Progress.NONE);
        } else {
            Window window = field.window(box);
            ByteBuffer indices = window.indices();
            int[] colours = window.spins().colours().stream()
                    .mapToInt(colour -> 0xFF000000 | colour)
                    .toArray();
            int width = (int) window.box().size(0);
            write(
                    Pixels.average(
                            width,
                            indices.remaining() / width,
                            -zoom,
                            site -> indices.get(site) < 0 ? 0 : colours[indices.get(site)]),
                    out);
        }
    }

    /** Writes a tile for a map with a tileset's art, resized to {@code 2^zoom} pixels a site. From a zoom of 0 down, that leaves mean colours. */
    public static void writeZoomed(SpinField field, Box box, int zoom, Tileset tileset, OutputStream out)
            throws IOException {
        if (zoom >= 0) {
            check(field.lattice(), box, new Style(1 << zoom, false));
            writeArt(field, box, tileset, 1 << zoom, Map.of(), out, Progress.NONE);
        } else {
            int[] ids = tileset.tiles(field, box);
            int width = (int) tileset.drawn(field, box).size(0);
            Sprites means = new Sprites(tileset, 1);
            write(Pixels.average(width, ids.length / width, -zoom, site -> means.pixel(ids[site])), out);
        }
    }

    /** Writes a row of tiles at their own size: a typical one for each spin. */
    public static void writeLegend(Spins spins, Tileset tileset, OutputStream out) throws IOException {
        int side = tileset.tileSize();
        int[] ids = new TilePicker(tileset, spins)
                .samples().stream().mapToInt(id -> id).toArray();
        try (PngEncoder encoder = PngEncoder.argb(out, side * ids.length, side, Map.of())) {
            new Sprites(tileset, side).writeRow(ids, encoder);
            encoder.finish();
        }
    }

    static void write(Pixels picture, OutputStream out) throws IOException {
        PngEncoder.writeArgb(out, picture.width(), picture.stream().toArray());
    }
}
