package dev.oriel.app.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionService;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class JobsTest {
    @AutoClose
    private final Jobs jobs = new Jobs(1, Jobs.SECONDS);

    @AutoClose("shutdownNow")
    private final ExecutorService clients = Executors.newCachedThreadPool();

    @Test
    void aRunningJobCanBeCancelledAndTheQueueIsBounded() throws InterruptedException, ExecutionException {
        CountDownLatch running = new CountDownLatch(1);
        Future<Reply> endless = clients.submit(() -> jobs.run(Optional.of("endless"), () -> {
            running.countDown();
            Thread.sleep(Long.MAX_VALUE);
            return Reply.text(200, "woken");
        }));
        running.await();
        CompletionService<Reply> waiting = new ExecutorCompletionService<>(clients);
        for (int i = 0; i < 257; i++) {
            var unused = waiting.submit(() -> jobs.run(Optional.empty(), () -> Reply.text(200, "done")));
        }
        assertThat(waiting.take().get().status()).isEqualTo(503);
        assertThat(jobs.cancel("endless")).isTrue();
        assertThat(endless.get().status()).isEqualTo(503);
        for (int i = 0; i < 256; i++) {
            assertThat(waiting.take().get().status()).isEqualTo(200);
        }
        assertThat(jobs.cancel("endless")).isFalse();
    }

    /** The first job uses up its second, and the last has waited two by the time that it starts. */
    @Test
    void theDeadlineCountsWorkAndNotWaiting() throws InterruptedException, ExecutionException {
        try (Jobs brief = new Jobs(1, 1)) {
            CountDownLatch running = new CountDownLatch(1);
            Future<Reply> stubborn = clients.submit(() -> brief.run(Optional.empty(), () -> {
                running.countDown();
                return new CompletableFuture<Reply>()
                        .completeOnTimeout(Reply.text(200, "late"), 2, TimeUnit.SECONDS)
                        .join();
            }));
            running.await();
            assertThat(brief.run(Optional.empty(), () -> Reply.text(200, "done"))
                            .status())
                    .isEqualTo(200);
            assertThat(stubborn.get().status()).isEqualTo(504);
        }
    }
}
