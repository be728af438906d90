package dev.oriel.io;

import dev.oriel.SpinField;
import dev.oriel.Window;
import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Outputs;
import dev.oriel.model.Family;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Writes pictures. The top row is the lowest y, and a pixel's palette index is its spin's index; one more index, which is
 * transparent, stands for no site. A picture of an infinite world records its spec and box, for {@link Specs#read}.
 */
public final class Png {
    /** The most pixels along a side. */
    public static final int MAX_SIDE = 1 << 20;

    static final String SPEC_KEY = "oriel-spec";
    static final String BOX_KEY = "oriel-box";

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
        boolean dominoes = field.model().is(Family.MONOMER_DIMER) && style.scale() >= LEAST_DOMINO_SCALE;
        boolean holes = field instanceof Window window && window.hasDeletedSites();
        byte clear = (byte) field.spins().count();
        try (PngEncoder encoder = PngEncoder.indexed(
                out,
                layout.width(),
                layout.height(),
                field.spins().colours(),
                holes || style.trueGeometry(),
                style.scale() == 1,
                texts(spec, box))) {
            Bands.Sink<byte[]> rows = dominoes || style.trueGeometry()
                    ? new Painter(layout, field.lattice(), dominoes, clear, encoder)::accept
                    : squares(layout, style.scale(), encoder);
            byte[] row = new byte[layout.columns() + 7];
            Bands.forEach(field, box, progress, band -> {
                for (ByteBuffer indices = band.indices(); indices.hasRemaining(); ) {
                    indices.get(row, 0, layout.columns());
                    for (int x = 0; holes && x < row.length; x++) {
                        row[x] = row[x] == Window.DELETED ? clear : row[x];
                    }
                    rows.accept(row);
                }
            });
            encoder.finish();
        }
    }

    private static Bands.Sink<byte[]> squares(Layout layout, int scale, PngEncoder encoder) {
        if (scale == 1) {
            return row -> encoder.writeRow(row, 1);
        }
        byte[] pixels = new byte[layout.width() + 7];
        return row -> {
            for (int x = 0; x < layout.columns(); x++) {
                Arrays.fill(pixels, x * scale, (x + 1) * scale, row[x]);
            }
            encoder.writeRow(pixels, scale);
        };
    }

    static Map<String, String> texts(Optional<String> spec, Box box) {
        return spec.<Map<String, String>>map(text -> new TreeMap<>(Map.of(SPEC_KEY, text, BOX_KEY, box.toString())))
                .orElse(Map.of());
    }

    /**
     * Writes a tile for a map: a flat window with each site as a square of {@code 2^zoom} pixels or, if the zoom is
     * negative, with each pixel the average of a square of sites. It records no spec.
     */
    public static void writeZoomed(Window window, int zoom, OutputStream out) throws IOException {
        if (zoom >= 0) {
            write(window, window.box(), new Style(1 << zoom, false), Optional.empty(), out, Progress.NONE);
        } else {
            ByteBuffer indices = window.indices();
            int[] colours = window.spins().colours().stream()
                    .mapToInt(colour -> 0xFF000000 | colour)
                    .toArray();
            int width = (int) window.box().size(0);
            Pixels.average(
                            width,
                            indices.remaining() / width,
                            -zoom,
                            site -> indices.get(site) < 0 ? 0 : colours[indices.get(site)])
                    .writeTo(out);
        }
    }
}
