package dev.oriel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Sixteen threads query through 1 MB caches while being interrupted. {@code -Dstress.seconds=60} runs it longer. */
@Tag("slow")
class StressTest {
    private static final Box BOX = Box.square(-700, 1L << 50, 1200);

    private final List<World> worlds = new ArrayList<>();
    private final List<Window> truths = new ArrayList<>();
    private final Queue<Object> faults = new ConcurrentLinkedQueue<>();
    private final LongAdder answered = new LongAdder();
    private final LongAdder interrupted = new LongAdder();
    private final AtomicBoolean over = new AtomicBoolean();

    @Test
    void everyAnswerIsRightAndMemoryStaysFlat() throws InterruptedException {
        for (Model model : List.of(Models.ising(0.3), Models.hardCore(0.25), Models.potts(3, 0.3))) {
            truths.add(World.of(model, Lattice.square(), 9).window(BOX));
            worlds.add(World.builder(model, Lattice.square())
                    .seed(9)
                    .cacheBytes(1 << 20)
                    .threads(2)
                    .build());
        }
        List<Thread> threads = IntStream.range(0, 16)
                .mapToObj(seed -> new Thread(() -> query(new SplittableRandom(seed))))
                .toList();
        threads.forEach(Thread::start);
        int ticks = 100 * Integer.getInteger("stress.seconds", 3);
        long early = 0;
        for (int tick = 0; tick < ticks; tick++) {
            Thread.sleep(10);
            threads.get(tick % 8).interrupt();
            early = tick == ticks / 3 ? liveBytes() : early;
        }
        long late = liveBytes();
        over.set(true);
        for (Thread thread : threads) {
            thread.join();
        }
        assertThat(faults).isEmpty();
        assertThat(List.of(
                        answered.sum(), interrupted.sum(), worlds.get(0).work().evictions()))
                .allMatch(count -> count > 0);
        assertThat(late - early).as("growth of the live heap").isLessThan(32 << 20);
    }

    private void query(SplittableRandom random) {
        while (!over.get()) {
            int which = random.nextInt(worlds.size());
            long[] site = BOX.site(random.nextLong(BOX.volume()));
            Box box = Box.around(site, random.nextInt(8) == 0 ? random.nextInt(100) : 0)
                    .intersect(BOX)
                    .orElseThrow();
            try {
                boolean right = box.volume() == 1
                        ? worlds.get(which).spinAt(site[0], site[1])
                                == truths.get(which).spinAt(site)
                        : worlds.get(which)
                                .window(box)
                                .indices()
                                .equals(truths.get(which).window(box).indices());
                answered.increment();
                if (!right) {
                    faults.add(box);
                }
            } catch (CancellationException e) {
                interrupted.add(Thread.interrupted() ? 1 : 0);
            } catch (RuntimeException | Error e) {
                faults.add(e);
            }
        }
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
