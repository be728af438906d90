package dev.oriel.io;

import static dev.oriel.internal.util.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.Series;
import dev.oriel.Window;
import dev.oriel.internal.util.Json;
import dev.oriel.model.Spins;
import dev.oriel.space.Box;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/**
 * A series as a Zarr array (version 3) of {@code int8}, in gzip chunks of about a million sites, with x last. A task is
 * one chunk. {@code zarr.json} is written last, so an unfinished array does not open.
 */
public final class Zarr extends Mosaic {
    private static final int[] SIDE_BY_DIMENSION = {1 << 20, 1024, 128, 32, 16, 8, 8, 4};

    private final long[] chunk;
    private final Box chunks;
    private final boolean hasReplicaAxis;

    /** Describes the array; nothing is written yet. */
    public Zarr(Series series, Path folder) {
        super(series, folder);
        Box box = series.box();
        // A finite box is sampled whole, so it is one chunk.
        long side = series.isFinite() ? Long.MAX_VALUE : SIDE_BY_DIMENSION[box.dimension() - 1];
        chunk = Arrays.stream(box.size()).map(size -> Math.min(size, side)).toArray();
        long[] counts = new long[chunk.length];
        Arrays.setAll(counts, axis -> (box.size(axis) + chunk[axis] - 1) / chunk[axis]);
        chunks = Box.ofSize(counts);
        hasReplicaAxis = series.shape().length > box.dimension();
    }

    @Override
    public int stages() {
        return 1;
    }

    @Override
    public long tasks(int stage) {
        return series().count() * chunks.volume();
    }

    @Override
    public void run(int stage, long task) throws IOException {
        long replica = task / chunks.volume();
        long[] position = chunks.site(task % chunks.volume());
        Path file = folder().resolve(hasReplicaAxis ? "c/" + replica : "c");
        Box whole = series().box();
        for (int axis = chunk.length - 1; axis >= 0; axis--) {
            file = file.resolve(Long.toString(position[axis]));
            whole = whole.withRange(axis, whole.min(axis) + position[axis] * chunk[axis], chunk[axis]);
        }
        if (!isDone(file)) {
            Window window = series().replica(replica, 1)
                    .window(whole.intersect(series().box()).orElseThrow());
            byte[] values = new byte[(int) whole.volume()];
            Arrays.fill(values, Window.DELETED);
            window.box().copyOverlap(window.toArray(), whole, values);
            put(file, out -> compress(values, out));
        }
    }

    private static void compress(byte[] values, OutputStream out) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream gzip = new QuickGzip(compressed)) {
            gzip.write(values);
        }
        compressed.writeTo(out);
    }

    @Override
    String layout() {
        return "Zarr array of shape " + Arrays.toString(series().shape());
    }

    @Override
    void writeIndex() throws IOException {
        List<Long> chunkShape = new ArrayList<>(hasReplicaAxis ? List.of(1L) : List.of());
        List<String> names = new ArrayList<>(hasReplicaAxis ? List.of("replica") : List.of());
        for (int axis = chunk.length - 1; axis >= 0; axis--) {
            chunkShape.add(chunk[axis]);
            names.add(Spins.axisName(axis));
        }
        Map<String, Object> attributes = object(Specs.BOX_KEY, series().box());
        series().origin().ifPresent(spec -> attributes.put(Specs.SPEC_KEY, spec.toText()));
        String metadata = Json.of(object(
                "zarr_format",
                3,
                "node_type",
                "array",
                "shape",
                Arrays.stream(series().shape()).boxed().toList(),
                "data_type",
                "int8",
                "chunk_grid",
                object("name", "regular", "configuration", object("chunk_shape", chunkShape)),
                "chunk_key_encoding",
                object("name", "default", "configuration", object("separator", "/")),
                "fill_value",
                Window.DELETED,
                "codecs",
                List.of(object("name", "bytes"), object("name", "gzip", "configuration", object("level", 1))),
                "dimension_names",
                names,
                "attributes",
                attributes));
        put(folder().resolve("zarr.json"), out -> out.write((metadata + "\n").getBytes(UTF_8)));
    }

    /** Spins are mostly noise, so a search for repeats costs more than sampling did, and gains little. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 14);
            def.setStrategy(Deflater.HUFFMAN_ONLY);
        }
    }
}
