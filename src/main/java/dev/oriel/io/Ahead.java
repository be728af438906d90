package dev.oriel.io;

import dev.oriel.internal.util.Parallel;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Work done on a thread of its own while the caller does something else. None of it runs once this is closed. */
final class Ahead<T> implements AutoCloseable {
    private final FutureTask<T> task;
    private final Thread thread;

    Ahead(Supplier<T> work) {
        task = new FutureTask<>(work::get);
        thread = new Thread(task, "oriel-sampler");
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for the result, and throws whatever the work threw. */
    T get() {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            throw Parallel.<RuntimeException>rethrow(Objects.requireNonNull(e.getCause()));
        }
    }

    @Override
    public void close() {
        task.cancel(true);
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
