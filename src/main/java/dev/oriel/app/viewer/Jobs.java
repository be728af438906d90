package dev.oriel.app.viewer;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs the requests that sample, on a few threads, behind a bounded queue and under a deadline. Any can be cancelled. */
final class Jobs implements AutoCloseable {
    private static final int QUEUE = 256;
    private static final int SECONDS = 60;

    private final ThreadPoolExecutor workers;
    private final Map<String, FutureTask<Reply>> byTicket = new ConcurrentHashMap<>();

    Jobs(int threads) {
        workers = new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE));
    }

    /** Queues work and waits for its reply. However this ends, the work does not outlive it. */
    Reply run(Optional<String> ticket, Callable<Reply> work) throws ExecutionException {
        FutureTask<Reply> job = new FutureTask<>(work);
        ticket.ifPresent(name -> byTicket.put(name, job));
        try {
            workers.execute(job);
            return job.get(SECONDS, TimeUnit.SECONDS);
        } catch (RejectedExecutionException | CancellationException | InterruptedException e) {
            return Reply.text(503, "the request was cancelled, or found the server busy");
        } catch (TimeoutException e) {
            return Reply.text(504, "the server gave up after " + SECONDS + " seconds");
        } finally {
            job.cancel(true);
            workers.remove(job);
            ticket.ifPresent(name -> byTicket.remove(name, job));
        }
    }

    /** Stops the job with a ticket, whether it is waiting or running, and tells whether there was one. */
    boolean cancel(String ticket) {
        FutureTask<Reply> job = byTicket.get(ticket);
        return job != null && job.cancel(true);
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }
}
