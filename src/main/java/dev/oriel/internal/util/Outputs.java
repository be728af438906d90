package dev.oriel.internal.util;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.oriel.run.InvalidInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes files whole or not at all: a failure leaves nothing under the final name, and any earlier file as it was. */
public final class Outputs {
    /** The files that this thread has written within {@link #together}, by their final names. */
    private static final ThreadLocal<@Nullable Map<Path, Partial>> WAITING = new ThreadLocal<>();

    private Outputs() {}

    /** Something that can be written. */
    @FunctionalInterface
    public interface Content {
        /** Writes it, without closing the stream. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** Something to be done to files. */
    @FunctionalInterface
    public interface Step {
        /** Does it. */
        void run() throws IOException;
    }

    /** Does a step whose files all take their names at its end, so that a failure leaves every earlier file as it was. */
    public static void together(Step step) throws IOException {
        Map<Path, Partial> written = new LinkedHashMap<>();
        WAITING.set(written);
        try {
            step.run();
            for (Map.Entry<Path, Partial> file : written.entrySet()) {
                naming(file.getKey(), () -> Files.move(file.getValue().path(), file.getKey(), ATOMIC_MOVE));
            }
        } finally {
            WAITING.remove();
            for (Partial partial : written.values()) {
                partial.close();
            }
        }
    }

    /** Writes a file beside its final name, then renames it. A device or a pipe is simply written to. */
    public static void write(Path file, Content content) throws IOException {
        Map<Path, Partial> waiting = WAITING.get();
        if (waiting == null) {
            together(() -> write(file, content));
        } else if (Files.exists(file) && !Files.isRegularFile(file)) {
            naming(file, () -> {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    content.writeTo(out);
                }
            });
        } else {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Partial.sweep(folderOf(target));
            naming(file, () -> {
                Partial partial = Partial.in(folderOf(target));
                waiting.put(target, partial);
                fill(partial, target, true, content);
            });
        }
    }

    /** Writes a file in a scratch folder on the same disk, then renames it at once. */
    public static void write(Path target, Path scratch, boolean durable, Content content) throws IOException {
        try (Partial partial = Partial.in(scratch)) {
            fill(partial, target, durable, content);
            Files.move(partial.path(), target, ATOMIC_MOVE);
        }
    }

    private static void fill(Partial partial, Path target, boolean durable, Content content) throws IOException {
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(partial.path(), Files.getPosixFilePermissions(target));
        }
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(partial.channel()), 1 << 16);
        content.writeTo(out);
        out.flush();
        if (durable) {
            partial.channel().force(false);
        }
    }

    /** The system's message names no file, or else the partial one. */
    private static void naming(Path file, Step step) throws IOException {
        try {
            step.run();
        } catch (ClosedChannelException interrupted) {
            throw interrupted;
        } catch (AccessDeniedException e) {
            throw (IOException) new AccessDeniedException(file.toString()).initCause(e);
        } catch (IOException e) {
            throw new IOException(
                    "cannot write " + file + ": "
                            + (e instanceof FileSystemException system ? system.getReason() : e.getMessage()),
                    e);
        }
    }

    /** Waits for a file's lock, and holds it until the channel closes. A file system that has no locks is let be. */
    public static void lock(FileChannel channel) {
        try {
            channel.lock();
        } catch (IOException noLocks) {
            // If the cause was an interrupt, the channel is closed, and its next use fails.
        }
    }

    /** Throws {@link InvalidInputException} at once if so many bytes plainly cannot be written under a name. */
    public static void checkRoom(Path file, long bytes) throws IOException {
        if (!Files.isDirectory(folderOf(file)) || Files.isDirectory(file)) {
            throw new InvalidInputException("cannot write " + file + ": "
                    + (Files.isDirectory(file) ? "it is a folder" : "its folder does not exist"));
        }
        boolean device = Files.exists(file) && !Files.isRegularFile(file);
        long free = bytes < 1 << 30 || device
                ? Long.MAX_VALUE
                : Files.getFileStore(folderOf(file)).getUsableSpace();
        if (bytes > free) {
            throw new InvalidInputException(
                    file + " would take " + (bytes >> 20) + " MB, but its disk has " + (free >> 20) + " MB free");
        }
    }

    /** Returns the folder that holds a file. */
    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }
}
