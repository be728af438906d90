package dev.oriel.app.viewer;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Runs one kind of request, on a few threads, behind a bounded queue. Each has a deadline, which counts from when its work
 * starts, and any can be cancelled.
 */
final class Jobs implements AutoCloseable {
    /** The server's deadline. */
    static final int SECONDS = 120;

    private static final int QUEUE = 256;

    /** After so long in the queue, a request is told that the server is busy, and the page asks again. */
    private static final int SECONDS_IN_QUEUE = 50;

    private final ThreadPoolExecutor workers;
    private final int seconds;
    private final Map<String, FutureTask<Reply>> byTicket = new ConcurrentHashMap<>();

    Jobs(int threads, int seconds) {
        workers = new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE));
        this.seconds = seconds;
    }

    /** Queues work and waits for its reply. However this ends, the work does not outlive it. */
    Reply run(Optional<String> ticket, Callable<Reply> work) throws ExecutionException {
        CountDownLatch leftQueue = new CountDownLatch(1);
        Callable<Reply> announced = () -> {
            leftQueue.countDown();
            return work.call();
        };
        FutureTask<Reply> job = new FutureTask<>(announced) {
            @Override
            protected void done() {
                leftQueue.countDown();
            }
        };
        ticket.ifPresent(name -> byTicket.put(name, job));
        try {
            workers.execute(job);
            return leftQueue.await(SECONDS_IN_QUEUE, TimeUnit.SECONDS) ? job.get(seconds, TimeUnit.SECONDS) : busy();
        } catch (RejectedExecutionException | CancellationException | InterruptedException e) {
            return busy();
        } catch (TimeoutException e) {
            return Reply.text(504, "the server gave up after " + seconds + " seconds");
        } finally {
            job.cancel(true);
            workers.remove(job);
            ticket.ifPresent(name -> byTicket.remove(name, job));
        }
    }

    private static Reply busy() {
        return Reply.text(503, "the request was cancelled, or found the server busy");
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
