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
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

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
        if (series.origin().isPresent() && (box.volume() > SMALL || series.count() == 1)) {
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
                    i -> windows[(int) i] =
                            series.replica(number * batch + i, 1).window(box));
            progress.report((number * batch + windows.length) * box.volume(), total);
            return List.of(windows);
        };
        pipeline((series.count() + batch - 1) / batch, series.threads() > 1, sample, windows -> {
            for (Window window : windows) {
                sink.accept(window);
            }
        });
    }

    /** Hands over a box in bands, which hold whole rows unless a single row is too long for memory. */
    static void forEach(SpinField field, Box box, Progress progress, Sink<Window> sink) throws IOException {
        int top = box.dimension() - 1;
        while (box.stride(top) > MOST_SITES) {
            top--;
        }
        int axis = top;
        long liked = field instanceof World world
                ? Math.max(
                        world.block().size(axis),
                        4L * world.threads() * world.block().volume() / box.stride(axis))
                : SMALL;
        long step = Long.highestOneBit(Math.min(liked, MOST_SITES / box.stride(axis)));
        // Bands start at multiples of the step, so that no chunk is sampled twice.
        long offset = box.size(axis) <= step ? 0 : box.min(axis) & (step - 1);
        long across = (offset + box.size(axis) + step - 1) / step;
        long slab = box.stride(axis) * box.size(axis);
        LongFunction<Window> sample = number -> {
            long from = Math.max(0, number % across * step - offset);
            long to = Math.min(box.size(axis), (number % across + 1) * step - offset);
            long before = number / across * slab + from * box.stride(axis);
            long[] corner = box.site(before);
            Box band = box;
            for (int outer = axis; outer < corner.length; outer++) {
                band = band.withRange(outer, corner[outer], outer == axis ? to - from : 1);
            }
            return field.window(band, (done, all) -> progress.report(before + done, box.volume()));
        };
        pipeline(box.volume() / slab * across, field instanceof World world && world.threads() > 1, sample, sink);
    }

    private static <T> void pipeline(long count, boolean overlap, LongFunction<T> sample, Sink<T> sink)
            throws IOException {
        FutureTask<T> ahead = null;
        try {
            for (long number = 0; number < count; number++) {
                Interrupts.check();
                T band = ahead == null ? sample.apply(number) : await(ahead);
                ahead = overlap && number + 1 < count ? start(sample, number + 1) : null;
                sink.accept(band);
            }
        } finally {
            cancel(ahead);
        }
    }

    private static <T> FutureTask<T> start(LongFunction<T> sample, long number) {
        FutureTask<T> task = new FutureTask<>(() -> sample.apply(number));
        Thread thread = new Thread(task, "oriel-sampler");
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    private static void cancel(@Nullable FutureTask<?> task) {
        if (task != null) {
            task.cancel(true);
        }
    }

    private static <T> T await(FutureTask<T> task) {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }
}
