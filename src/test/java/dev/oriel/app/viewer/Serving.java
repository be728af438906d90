package dev.oriel.app.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.app.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** The command {@code serve}, with one worker, on a thread of its own. */
final class Serving implements AutoCloseable {
    final URI address;
    private final Thread command;

    /** Starts it, and waits for its address. In its arguments, {@code @} stands for a folder. */
    Serving(Path folder, String arguments, int port) {
        String[] line = Stream.of(("serve " + arguments + " --threads 1 --port " + port).split(" ", -1))
                .map(word -> word.replace("@", folder + "/"))
                .toArray(String[]::new);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        command = new Thread(() -> Main.run(out, new PrintStream(err, true, UTF_8), line));
        command.start();
        while (!err.toString(UTF_8).contains("Ctrl-C")) {
            if (!command.isAlive()) {
                throw new AssertionError(err.toString(UTF_8));
            }
            LockSupport.parkNanos(10_000_000);
        }
        address = URI.create(out.toString(UTF_8).strip());
    }

    @Override
    public void close() {
        command.interrupt();
        while (command.isAlive()) {
            LockSupport.parkNanos(10_000_000);
        }
    }
}
