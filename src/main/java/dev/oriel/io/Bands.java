package dev.oriel.io;

import dev.oriel.Series;
import dev.oriel.SpinField;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.internal.util.Parallel;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongFunction;

/** Streams spins in array order through bounded memory, sampling each band while the one before is being written. */
final class Bands {
    /** Two bands are in memory at once, beside the cache. */
    private static final long MOST_SITES =
            Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 8);

    private static final long SMALL = 1 << 18;

    /** Takes the next band. */
    interface Sink<T> {
        void accept(T band) throws IOException;
    }

    private Bands() {}

    /** Hands over a whole series. Small or finite replicas are sampled side by side, and large ones band by band. */
    static void forEach(Series series, Progress progress, Sink<Window> sink) throws IOException {
        Box box = series.box();
        long total = series.count() * box.volume();
        if (!series.isFinite() && (box.volume() > SMALL || series.count() == 1)) {
            for (long replica = 0; replica < series.count(); replica++) {
                long before = replica * box.volume();
                forEach(
                        series.replica(replica, series.threads()),
                        box,
                        (done, all) -> progress.report(before + done, total),
                        sink);
            }
            return;
        }
        int batch = (int) (series.threads() * Math.max(1, Math.min(256, SMALL / box.volume())));
        LongFunction<List<Window>> sample = number -> {
            Window[] windows = new Window[(int) Math.min(batch, series.count() - number * batch)];
            Parallel.forEach(
                    windows.length,
                    series.threads(),
                    i -> windows[(int) i] = once(series.replica(number * batch + i, 1), box, Progress.NONE));
            progress.report((number * batch + windows.length) * box.volume(), total);
            return List.of(windows);
        };
        pipeline((series.count() + batch - 1) / batch, series.threads() > 1, sample, windows -> {
            for (Window window : windows) {
                sink.accept(window);
            }
        });
    }

    /** Hands over a box in bands, which need not hold whole rows. */
    static void forEach(SpinField field, Box box, Progress progress, Sink<Window> sink) throws IOException {
        Slicing bands = field instanceof World world
                ? Slicing.of(box, MOST_SITES, axis -> thickness(world, box, axis))
                : Slicing.of(box, Math.max(SMALL, box.size(0)));
        LongFunction<Window> sample = number -> {
            Progress part = (done, all) -> progress.report(bands.before(number) + done, box.volume());
            return bands.count() == 1 ? field.window(box, part) : once(field, bands.band(number), part);
        };
        pipeline(bands.count(), field instanceof World world && world.threads() > 1, sample, sink);
    }

    /** A long pass would evict what it put in the cache before anything read it. */
    private static Window once(SpinField field, Box box, Progress progress) {
        return field instanceof World world ? world.windowOnce(box, progress) : field.window(box, progress);
    }

    /** A band is a block thick, or more if that gives each thread too few blocks. */
    private static long thickness(World world, Box box, int axis) {
        return Math.max(
                world.block().size(axis), 4L * world.threads() * world.block().volume() / box.stride(axis));
    }

    /**
     * Hands over the rows of a flat box as spins' indices, with another index in place of deleted sites. The array is
     * used again for the next row, and has {@link PngEncoder#SLACK} zeros at its end.
     */
    static void forEachRow(SpinField field, Box box, byte deleted, Progress progress, Sink<byte[]> sink)
            throws IOException {
        int width = Math.toIntExact(box.size(0));
        ByteBuffer row = ByteBuffer.allocate(width + PngEncoder.SLACK).limit(width);
        forEach(field, box, progress, band -> {
            boolean holes = band.hasDeletedSites();
            for (ByteBuffer indices = band.indices(); indices.hasRemaining(); ) {
                int from = row.position();
                int to = from + Math.min(row.remaining(), indices.remaining());
                indices.get(row.array(), from, to - from);
                for (int x = from; holes && x < to; x++) {
                    row.put(x, row.get(x) == Window.DELETED ? deleted : row.get(x));
                }
                row.position(to % width);
                if (to == width) {
                    sink.accept(row.array());
                }
            }
        });
    }

    private static <T> void pipeline(long count, boolean overlap, LongFunction<T> sample, Sink<T> sink)
            throws IOException {
        T band = sample.apply(0);
        for (long number = 1; number < count; number++) {
            Interrupts.check();
            long next = number;
            try (Ahead<T> ahead = overlap ? new Ahead<>(() -> sample.apply(next)) : null) {
                sink.accept(band);
                band = ahead == null ? sample.apply(next) : ahead.get();
            }
        }
        Interrupts.check();
        sink.accept(band);
    }
}
