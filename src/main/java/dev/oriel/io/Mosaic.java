package dev.oriel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.Series;
import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Outputs;
import dev.oriel.internal.util.Parallel;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A folder of many small files, made by tasks that can run anywhere, in any order, and any number of times.
 *
 * <p>On one machine, call {@link #write}. To spread the work, call {@link #begin} once; then for each stage in turn call
 * {@link #run} for all its tasks, on any machines that share the folder; and then call {@link #finish}. Each file appears
 * whole or not at all, and one that is there is not made again, so a run that was killed resumes.
 */
public abstract sealed class Mosaic permits Zarr, Pyramid {
    private final Series series;
    private final Path folder;
    private final Path scratch;

    Mosaic(Series series, Path folder) {
        this.series = series;
        this.folder = folder;
        scratch = folder.resolve(".partial");
    }

    /** Returns the number of stages. A stage may start only when all tasks of the one before have finished. */
    public abstract int stages();

    /** Returns the number of tasks in a stage. */
    public abstract long tasks(int stage);

    /** Runs a task on the calling thread. */
    public abstract void run(int stage, long task) throws IOException;

    /** Says, in a line, what besides the world and the box decides the files. */
    abstract String layout();

    /** Writes the files that make the folder usable. */
    abstract void writeIndex() throws IOException;

    /**
     * Claims the folder.
     *
     * @throws InvalidInputException if it holds anything but an earlier run of this very job
     */
    public final void begin() throws IOException {
        // A finite box has no spec by which to know an earlier run, so it never resumes.
        String head = "# " + layout() + "\n" + Specs.BOX_COMMENT + series.box() + "\n";
        String claim = head
                + series.origin()
                        .map(WorldSpec::toText)
                        .orElseGet(() -> "# A finite box, run " + UUID.randomUUID() + "\n");
        Path marker = folder.resolve(Specs.IN_FOLDER);
        if (Files.exists(marker)) {
            String earlier = Files.readString(marker);
            boolean same = series.origin().isPresent()
                    && earlier.startsWith(head)
                    && earlier.contains("\nformat=")
                    && WorldSpec.parse(earlier).equals(series.origin().get());
            if (!same) {
                throw new InvalidInputException(
                        folder
                                + " holds another world, box or layout; choose another folder or, to resume, give the same seed and options");
            }
        } else if (Files.exists(folder)
                && (!Files.isDirectory(folder) || !entries(folder).stream().allMatch(scratch::equals))) {
            throw new InvalidInputException(folder + " exists and is not an empty folder; choose another");
        } else {
            put(marker, out -> out.write(claim.getBytes(UTF_8)));
        }
    }

    /** Completes the folder, once all tasks have run, and clears away what killed tasks left. */
    public final void finish() throws IOException {
        writeIndex();
        if (Files.exists(scratch)) {
            for (Path left : entries(scratch)) {
                Files.deleteIfExists(left);
            }
            Files.deleteIfExists(scratch);
        }
    }

    /** Does the whole job on the series' threads, reporting progress in tasks. */
    public final void write(Progress progress) throws IOException {
        begin();
        long total = IntStream.range(0, stages()).mapToLong(this::tasks).sum();
        long[] done = {0};
        try {
            IntStream.range(0, stages())
                    .forEach(stage -> Parallel.forEach(tasks(stage), series.threads(), task -> {
                        try {
                            run(stage, task);
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                        synchronized (done) {
                            progress.report(++done[0], total);
                        }
                    }));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        finish();
    }

    final Series series() {
        return series;
    }

    final Path folder() {
        return folder;
    }

    /** A power cut can leave a renamed file empty, so an empty one is not done. */
    static boolean isDone(Path file) {
        return file.toFile().length() > 0;
    }

    /** Writes a file of the folder, unless it is there. */
    final void put(Path file, Outputs.Content content) throws IOException {
        if (!isDone(file)) {
            Files.createDirectories(scratch);
            Files.createDirectories(Outputs.folderOf(file));
            Outputs.write(file, scratch, false, content);
        }
    }

    private static List<Path> entries(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        }
    }
}
