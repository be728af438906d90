package dev.oriel.internal.util;

import dev.oriel.run.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs numbered tasks on short-lived threads, so that no pool outlives a call and an interrupt reaches every task. */
public final class Parallel {
    /** The most threads that a call may use. */
    public static final int MAX_THREADS = 1024;

    private final AtomicLong next = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final List<Thread> workers = new ArrayList<>();

    private Parallel() {}

    /** Returns the number of threads to use when the caller names none. */
    public static int allCores() {
        return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** Returns {@code threads}, or throws {@link InvalidInputException} if it is out of range. */
    public static int checkThreads(int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new InvalidInputException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
        return threads;
    }

    /**
     * Runs tasks 0 to {@code count - 1}, starting them in order, and returns when none is running. The earliest failure
     * interrupts the other tasks and is thrown here. One thread, or one task, means the caller's own thread.
     */
    public static void forEach(long count, int threads, LongConsumer task) {
        if (threads == 1 || count <= 1) {
            for (long i = 0; i < count; i++) {
                Interrupts.check();
                task.accept(i);
            }
        } else {
            new Parallel().run(count, (int) Math.min(threads, count), task);
        }
    }

    private void run(long count, int threads, LongConsumer task) {
        Interrupts.check();
        for (int i = 0; i < threads; i++) {
            Thread worker = new Thread(() -> work(count, task), "oriel-worker");
            worker.setDaemon(true);
            workers.add(worker);
        }
        workers.forEach(Thread::start);
        awaitWorkers();
        Throwable cause = failure.get();
        if (cause != null) {
            throw rethrow(cause);
        }
    }

    /** Throws a failure from another thread as it is, even a checked one that a callback threw undeclared. */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> RuntimeException rethrow(Throwable failure) throws T {
        throw (T) failure;
    }

    private void work(long count, LongConsumer task) {
        try {
            for (long i = next.getAndIncrement(); i < count && failure.get() == null; i = next.getAndIncrement()) {
                task.accept(i);
            }
        } catch (Throwable e) {
            fail(e);
        }
    }

    private void fail(Throwable cause) {
        if (failure.compareAndSet(null, cause)) {
            workers.forEach(Thread::interrupt);
        }
    }

    private void awaitWorkers() {
        boolean interrupted = false;
        for (Thread worker : workers) {
            while (worker.isAlive()) {
                try {
                    worker.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                    fail(new CancellationException("interrupted"));
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
