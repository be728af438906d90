package dev.oriel.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.oriel.Method;
import dev.oriel.World;
import dev.oriel.model.Models;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BandsTest {
    private static final World WORLD =
            World.builder(Models.ising(0.05), Lattice.square()).threads(2).build();

    /** Bands start at multiples of their thickness, so the first is the one row below the origin. */
    private static final Box BOX = Box.rectangle(0, -1, 1 << 14, 1 << 16);

    @Test
    void bandsAreTheBoxsSitesInOrder() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int dimension = random.nextInt(1, 4);
            Box box = Box.of(
                    random.longs(dimension, -20, 20).toArray(),
                    random.longs(dimension, 1, 12).toArray());
            long most = random.nextInt(1, 200);
            Slicing bands = Slicing.of(box, most);
            long[] next = {0};
            LongStream.range(0, bands.count()).forEach(number -> {
                assertThat(bands.before(number)).isEqualTo(next[0]);
                assertThat(bands.band(number).volume()).isLessThanOrEqualTo(most);
                bands.band(number).forEach(site -> assertThat(box.indexOf(site)).isEqualTo(next[0]++));
            });
            assertThat(next[0]).isEqualTo(box.volume());
        }
    }

    @Test
    void aPassOverManyBandsLeavesTheCacheAlone() throws IOException {
        World world = World.builder(Models.ising(0.05), Lattice.Z1)
                .method(Method.CFTP)
                .threads(1)
                .build();
        ByteArrayOutputStream streamed = new ByteArrayOutputStream();
        Box box = Box.ofSize(5 << 20);
        Bands.forEach(world, box, Progress.NONE, band -> band.writeTo(streamed));
        assertThat(world.window(box).toArray()).isEqualTo(streamed.toByteArray());
        assertThat(world.work().cacheHits()).isZero();
    }

    @Test
    void aFailedWriteWaitsForTheReportThatIsUnderWay() {
        Semaphore reporting = new Semaphore(0);
        AtomicBoolean inReport = new AtomicBoolean();
        Progress slow = (done, total) -> {
            if (done > BOX.size(0)) {
                inReport.set(true);
                reporting.release();
                new CompletableFuture<Boolean>()
                        .completeOnTimeout(true, 50, TimeUnit.MILLISECONDS)
                        .join();
                inReport.set(false);
            }
        };
        assertThatThrownBy(() -> Bands.forEach(WORLD, BOX, slow, band -> {
                    reporting.acquireUninterruptibly();
                    throw new IOException("the disk is full");
                }))
                .hasMessage("the disk is full");
        assertThat(inReport).isFalse();
    }

    @Test
    void aCheckedExceptionOfWorkAheadReachesTheCaller() {
        IOException failure = new IOException("thrown by a callback in Kotlin");
        try (Ahead<String> ahead = new Ahead<>(() -> BandsTest.<RuntimeException>raise(failure))) {
            assertThatThrownBy(ahead::get).isSameAs(failure);
        }
    }

    @SuppressWarnings("unchecked")
    private static <E extends Exception> String raise(Exception failure) throws E {
        throw (E) failure;
    }
}
