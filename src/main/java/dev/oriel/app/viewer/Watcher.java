package dev.oriel.app.viewer;

import static dev.oriel.internal.util.Json.object;

import dev.oriel.run.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Keeps the command line's entry in step with its files. It looks at their times and sizes when a page asks, which needs no
 * thread and works with every editor and file system. While the files are broken, the last good entry stands.
 */
final class Watcher {
    /** A fault may lie in a file that no good reading has named yet, so broken files are read again this often. */
    private static final long RETRY_NANOS = 1_000_000_000;

    private final Given given;
    private volatile Entry entry;
    private List<Path> files;
    private List<String> stamps = List.of();
    private String fault = "";
    private long lastRead;

    Watcher(Given given) throws IOException {
        this.given = given;
        Inputs inputs = given.source().read();
        entry = Entry.of(given, inputs);
        files = inputs.files();
    }

    Entry entry() {
        return entry;
    }

    /** Reads the files again if they have changed, and returns what an open page must know. */
    synchronized Map<String, Object> look() {
        // Stamps come before reading, so that a save during the reading is seen next time.
        List<String> now = files.stream().map(Path::toFile).map(Watcher::stamp).toList();
        if (!now.equals(stamps) || (!fault.isEmpty() && System.nanoTime() - lastRead > RETRY_NANOS)) {
            stamps = now;
            fault = read();
            lastRead = System.nanoTime();
        }
        Map<String, Object> status = object("edition", entry.edition().orElseThrow(), "fault", fault);
        if (given.isSeedNamed()) {
            status.put("seed", Long.toString(given.world().spec().seed()));
        }
        return status;
    }

    private static String stamp(File file) {
        return file + " " + file.lastModified() + " " + file.length();
    }

    /** Returns what is wrong with the files, or an empty text. */
    private String read() {
        try {
            Inputs inputs = given.source().read();
            entry = Entry.of(given, inputs);
            files = inputs.files();
            return "";
        } catch (NoSuchFileException e) {
            return "there is no file " + e.getFile();
        } catch (IOException e) {
            return "a file cannot be read: " + e.getMessage();
        } catch (InvalidInputException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
