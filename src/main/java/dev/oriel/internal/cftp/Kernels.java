package dev.oriel.internal.cftp;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Chooses the kernel for each sweep. Kernels give the same bits, so the choice affects speed alone.
 *
 * <p>The Vector API is a hundred times slower than plain Java until the JIT has compiled it. So work starts on the
 * scalar kernel; once there has been enough of it, a background thread exercises the vector kernel, and hands it over
 * when it has become the faster. The system property {@code oriel.kernel}, as {@code scalar} or {@code vector}, forces one.
 */
final class Kernels {
    /** The choice that all worlds share, since compiled code is shared too. */
    static final Kernels SHARED = fromProperty(System.getProperty("oriel.kernel", ""));

    /** About a twentieth of a second of scalar work, in words updated. */
    private static final long WORTH_WARMING = 2_000_000;

    private static final int EAGER_TRIALS = 160;
    private static final int MOST_TRIALS = 6000;
    private static final long PAUSE_NANOS = 10_000_000;
    private static final int WORDS = 16;

    /** Thresholds that take every branch. */
    private static final int DIGITS = new ThresholdPair(0x3333_0000_0000L, 0x5555_0000_0000L).digits();

    private final AtomicLong untilWarming;
    private volatile Kernel best;

    private Kernels(Kernel kernel, long untilWarming) {
        this.best = kernel;
        this.untilWarming = new AtomicLong(untilWarming);
    }

    /** Returns the choice that is always one kernel. */
    static Kernels only(Kernel kernel) {
        return new Kernels(kernel, 0);
    }

    private static Kernels fromProperty(String forced) {
        return switch (forced) {
            case "scalar" -> only(new ScalarKernel());
            case "vector" ->
                only(vector().orElseThrow(() ->
                        new IllegalStateException("oriel.kernel=vector needs --add-modules jdk.incubator.vector")));
            default -> new Kernels(new ScalarKernel(), WORTH_WARMING);
        };
    }

    /** Returns the vector kernel, if the JVM was started with its module. */
    static Optional<Kernel> vector() {
        Optional<Module> module = ModuleLayer.boot().findModule("jdk.incubator.vector");
        if (module.isEmpty()) {
            return Optional.empty();
        }
        // Were Oriel's own module to require it, javac would warn in every modular application.
        Kernels.class.getModule().addReads(module.get());
        try {
            Class<?> type = Class.forName(Kernels.class.getPackageName() + ".VectorKernel");
            return Optional.of(
                    type.asSubclass(Kernel.class).getDeclaredConstructor().newInstance());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector kernel is missing from the jar", e);
        }
    }

    /** Returns the kernel with which to update so many words. */
    Kernel forWork(long words) {
        if (untilWarming.get() > 0) {
            long before = untilWarming.getAndAdd(-words);
            if (before > 0 && before <= words) {
                Thread warmer = new Thread(() -> vector().ifPresent(this::adoptWhenFaster), "oriel-warm-up");
                warmer.setDaemon(true);
                warmer.start();
            }
        }
        return best;
    }

    /** Exercises the vector kernel until the JIT has been asked to compile it, and then waits for that, trying now and then. */
    private void adoptWhenFaster(Kernel vector) {
        long[] memory = new SplittableRandom(1).longs(8L * Kernel.SLOT).toArray();
        long scalar = Long.MAX_VALUE;
        for (int trial = 0; trial < MOST_TRIALS; trial++) {
            scalar = Math.min(scalar, time(best, memory));
            if (time(vector, memory) < scalar) {
                best = vector;
                return;
            }
            LockSupport.parkNanos(trial < EAGER_TRIALS ? 0 : PAUSE_NANOS);
        }
    }

    /** Makes many short calls, since the JIT counts calls, and would compile a long loop twice. Each loop goes round more than
     * once, or the compiled code would be thrown away at its first real use. */
    private static long time(Kernel kernel, long[] memory) {
        int[] offsets = {0, WORDS, 2 * WORDS, 3 * WORDS, 4 * WORDS};
        long start = System.nanoTime();
        Shift shift = new Shift(0, 1, 1, 7, start);
        for (int round = 0; round < 8; round++) {
            kernel.compare(
                    memory, 0, WORDS, new long[] {start, start * start, round}, DIGITS, start, Kernel.SLOT, 2 * WORDS);
            for (int step = 0; step < 4; step++) {
                kernel.shift(memory, 5 * WORDS, 0, shift, WORDS);
                kernel.absorb(memory, 6 * WORDS, 0, WORDS, 2 * WORDS, WORDS);
                kernel.select(memory, 7 * WORDS, offsets, shift, shift, offsets, 0, WORDS);
            }
        }
        return System.nanoTime() - start;
    }
}
