package dev.oriel.app.viewer;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs the requests that sample, on a few threads, behind a bounded queue and under a deadline. Any can be cancelled. */
final class Jobs implements AutoCloseable {
    private static final int QUEUE = 256;
    private static final int SECONDS = 60;

    private final ThreadPoolExecutor workers;
    private final ScheduledThreadPoolExecutor deadlines = new ScheduledThreadPoolExecutor(1);
    private final Map<String, FutureTask<Reply>> byTicket = new ConcurrentHashMap<>();

    Jobs(int threads) {
        workers = new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE));
        deadlines.setRemoveOnCancelPolicy(true);
    }

    /** Queues work. Whether it ends, fails, is cancelled or finds no room, its future goes to {@code whenDone} once. */
    void submit(Optional<String> ticket, Callable<Reply> work, Consumer<Future<Reply>> whenDone) {
        Job job = new Job(ticket, work, whenDone);
        ticket.ifPresent(name -> byTicket.put(name, job));
        try {
            workers.execute(job);
        } catch (RejectedExecutionException e) {
            job.cancel(false);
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
        deadlines.shutdownNow();
    }

    private final class Job extends FutureTask<Reply> {
        private final Optional<String> ticket;
        private final Consumer<Future<Reply>> whenDone;

        Job(Optional<String> ticket, Callable<Reply> work, Consumer<Future<Reply>> whenDone) {
            super(work);
            this.ticket = ticket;
            this.whenDone = whenDone;
        }

        @Override
        public void run() {
            Future<?> deadline = deadlines.schedule(() -> cancel(true), SECONDS, TimeUnit.SECONDS);
            try {
                super.run();
            } finally {
                deadline.cancel(false);
            }
        }

        @Override
        protected void done() {
            if (isCancelled()) {
                workers.remove(this);
            }
            ticket.ifPresent(name -> byTicket.remove(name, this));
            whenDone.accept(this);
        }
    }
}
