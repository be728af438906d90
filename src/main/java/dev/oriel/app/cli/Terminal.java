package dev.oriel.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.internal.util.Outputs;
import dev.oriel.run.Progress;
import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Where a command's data and messages go.
 *
 * @param showsProgress whether messages go to a terminal, which only the launcher can tell
 */
record Terminal(OutputStream out, PrintStream err, boolean showsProgress) {
    /** Writes data to standard output, and stops quietly if its reader goes away, as {@code head} does. */
    void emit(Outputs.Content content) throws IOException {
        OutputStream buffered = new BufferedOutputStream(new Watched(out), 1 << 16);
        try {
            content.writeTo(buffered);
            buffered.flush();
        } catch (ReaderLeft e) {
            // That is no failure, and the command goes on to whatever files it was asked to save.
        }
    }

    void print(String text) throws IOException {
        emit(stream -> stream.write(text.getBytes(UTF_8)));
    }

    void note(String message) {
        err.println(message);
    }

    Bar bar(String task) {
        return new Bar(this, task);
    }

    private static final class ReaderLeft extends IOException {
        private static final long serialVersionUID = 1;

        ReaderLeft(IOException cause) {
            super(cause);
        }
    }

    /** Standard output, with a closed pipe told apart from failures such as a full disk. */
    private static final class Watched extends FilterOutputStream {
        Watched(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                // Java has no type for a closed pipe. The message of a failed write is the system's, and names no file.
                boolean pipe =
                        String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
                throw pipe ? new ReaderLeft(e) : e;
            }
        }
    }

    /** A progress bar that appears only once a job has run for a moment. */
    static final class Bar implements Progress, AutoCloseable {
        private static final long DELAY_NANOS = 500_000_000;
        private static final int STEPS = 100;

        private final Terminal terminal;
        private final String task;
        private final long start = System.nanoTime();
        private @Nullable ProgressBar shown;
        private boolean closed;

        private Bar(Terminal terminal, String task) {
            this.terminal = terminal;
            this.task = task;
        }

        @Override
        public synchronized void report(long done, long total) {
            if (shown == null
                    && !closed
                    && terminal.showsProgress
                    && done < total
                    && System.nanoTime() - start > DELAY_NANOS) {
                shown = new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(STEPS)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(200)
                        .setConsumer(new ConsoleProgressBarConsumer(terminal.err, 78))
                        .build();
            }
            if (shown != null) {
                shown.stepTo((long) ((double) STEPS * done / total));
            }
        }

        @Override
        public synchronized void close() {
            closed = true;
            if (shown != null) {
                shown.close();
            }
        }
    }
}
