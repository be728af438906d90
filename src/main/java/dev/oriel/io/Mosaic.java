package dev.oriel.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.oriel.Series;
import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Outputs;
import dev.oriel.internal.util.Parallel;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A folder of many small files, made by tasks that can run anywhere, in any order, and any number of times.
 *
 * <p>On one machine, call {@link #write}. To spread the work, call {@link #begin} once; then for each stage in turn call
 * {@link #run} for all its tasks, on any machines that share the folder; and then call {@link #finish}. Each file appears
 * whole or not at all, and one that is there is not made again, so a run that was killed resumes. Of different jobs that
 * begin on one folder at the same moment, one gets it; runs of the same job share it.
 */
public abstract sealed class Mosaic permits Zarr, Pyramid {
    private final Series series;
    private final Path folder;
    private final Path scratch;
    private final Path turn;

    Mosaic(Series series, Path folder) {
        this.series = series;
        this.folder = folder;
        scratch = folder.resolve(".partial");
        turn = folder.resolve(".claim");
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
        // Without a spec nothing identifies an earlier run, so the claim is this run's alone.
        String head = "# " + layout() + "\n" + Specs.BOX_COMMENT + series.box() + "\n";
        String claim = head
                + series.origin().map(WorldSpec::toText).orElseGet(() -> "# No spec, run " + UUID.randomUUID() + "\n");
        Path marker = folder.resolve(Specs.IN_FOLDER);
        boolean empty = !Files.exists(folder)
                || (Files.isDirectory(folder) && List.of(scratch, turn).containsAll(entries(folder)));
        if (empty) {
            claim(marker, claim);
        } else if (!Files.exists(marker)) {
            throw new InvalidInputException(folder + " exists and is not an empty folder; choose another");
        }
        String held = Files.readString(marker);
        boolean same = held.equals(claim)
                || (held.startsWith(head)
                        && held.contains("\nformat=")
                        && series.origin().equals(Optional.of(WorldSpec.parse(held))));
        if (!same) {
            throw new InvalidInputException(
                    folder
                            + " holds another world, box or layout; choose another folder or, to resume, give the same seed and options");
        }
    }

    /** Writes the marker unless another run has. Processes take turns by a file's lock, and threads by a monitor. */
    private void claim(Path marker, String claim) throws IOException {
        Files.createDirectories(folder);
        synchronized (Mosaic.class) {
            try (FileChannel channel = FileChannel.open(turn, CREATE, WRITE)) {
                Outputs.lock(channel);
                if (!isDone(marker)) {
                    Files.createDirectories(scratch);
                    Outputs.write(marker, scratch, true, out -> out.write(claim.getBytes(UTF_8)));
                }
            }
        }
        // Whoever comes later finds the marker, whichever file it locks.
        Files.deleteIfExists(turn);
    }

    /** Completes the folder, once all tasks have run, and clears away what killed tasks left. */
    public final void finish() throws IOException {
        writeIndex();
        Files.deleteIfExists(turn);
        try {
            for (Path left : entries(scratch)) {
                Files.deleteIfExists(left);
            }
            Files.delete(scratch);
        } catch (NoSuchFileException | DirectoryNotEmptyException e) {
            // Another run of this job has cleared it, or is still writing and will.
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
        if (isDone(file)) {
            return;
        }
        try {
            Files.createDirectories(scratch);
            Files.createDirectories(Outputs.folderOf(file));
            Outputs.write(file, scratch, false, content);
        } catch (FileSystemException e) {
            // A run that finishes clears the scratch folder under the others, but by then it has made every file.
            if (!isDone(file)) {
                throw e;
            }
        }
    }

    private static List<Path> entries(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.toList();
        }
    }
}
