package dev.oriel.internal.util;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that is being written and does not have its final name yet. Closing it deletes it, unless it was renamed.
 *
 * <p>Its writer holds a lock on it, which the system drops when the process dies. So a partial file that can be locked
 * was left by a killed run, and may be deleted.
 */
record Partial(Path path, FileChannel channel) implements Closeable {
    private static final String PREFIX = "oriel-";
    private static final String SUFFIX = ".partial";

    /**
     * A process sweeps a folder once, before it writes there. That keeps many writes to one folder linear, and keeps the
     * sweep away from the process's own files, whose locks POSIX would drop as soon as the sweep closed them.
     */
    private static final Map<Path, Boolean> SWEPT = new ConcurrentHashMap<>();

    /** Creates one with a fresh name. */
    static Partial in(Path folder) throws IOException {
        while (true) {
            Path path = folder.resolve(PREFIX
                    + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong())
                    + SUFFIX);
            Partial partial = new Partial(path, FileChannel.open(path, CREATE_NEW, WRITE));
            Outputs.lock(partial.channel);
            // Another process may have swept it away before it was locked.
            if (Files.exists(path)) {
                return partial;
            }
            partial.close();
        }
    }

    /** Deletes what killed runs left in a folder, as far as that is allowed. */
    static void sweep(Path folder) throws IOException {
        SWEPT.computeIfAbsent(folder.toRealPath(), Partial::deleteAbandoned);
    }

    private static boolean deleteAbandoned(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, PREFIX + "[0-9a-f]".repeat(16) + SUFFIX)) {
            files.forEach(Partial::deleteIfAbandoned);
            return true;
        } catch (IOException | DirectoryIteratorException unlistable) {
            return false;
        }
    }

    private static void deleteIfAbandoned(Path file) {
        if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
            try (FileChannel channel = FileChannel.open(file, WRITE)) {
                if (channel.tryLock() != null) {
                    Files.delete(file);
                }
            } catch (IOException | OverlappingFileLockException notOurs) {
                // It is in use, or belongs to someone else, and the write at hand does not depend on it.
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        }
    }
}
