package dev.oriel;

import dev.oriel.internal.plan.Keys;
import dev.oriel.internal.util.Parallel;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/**
 * One box of one or many replicas, not yet sampled: what an array file holds, and what a measurement averages over. It
 * may be far larger than memory. Immutable.
 */
public final class Series {
    /** The most sites, over all its replicas, that a series may have. */
    public static final long MAX_SITES = 1L << 40;

    private final Replicas replicas;
    private final Box box;
    private final long first;
    private final OptionalLong count;
    private final int threads;

    /**
     * Where the spins come from.
     *
     * @param boundary what lies beyond a finite box
     * @param lone whether there is but one window, already sampled
     */
    private record Replicas(
            LongFunction<SpinField> spins,
            BiFunction<Long, Box, double[]> addedField,
            Optional<WorldSpec> origin,
            Optional<Boundary> boundary,
            boolean lone) {}

    private Series(Replicas replicas, Box box, long first, OptionalLong count, int threads) {
        checkSize(box, count.orElse(1));
        if (first > Long.MAX_VALUE - (count.orElse(1) - 1)) {
            throw new InvalidInputException("replica numbers must stay below 2^63");
        }
        this.replicas = replicas;
        this.box = box;
        this.first = first;
        this.count = count;
        this.threads = Parallel.checkThreads(threads);
    }

    /** Returns a box of a world. */
    public static Series of(World world, Box box) {
        world.check(box);
        Replicas replicas = new Replicas(
                world::replica,
                (replica, part) -> world.replica(replica).addedField(part),
                world.origin(),
                Optional.empty(),
                false);
        return new Series(replicas, box, world.replicaNumber(), OptionalLong.empty(), world.threads());
    }

    /** Returns a replica of a finite box. */
    public static Series of(FiniteSampler sampler, long replica) {
        Replicas replicas = new Replicas(
                sampler::window,
                sampler::addedField,
                sampler.origin(replica),
                Optional.of(sampler.finite().boundary()),
                false);
        return new Series(replicas, sampler.box(), replica, OptionalLong.empty(), Parallel.allCores());
    }

    /** Returns a box of a spec's world or, for the spec of a finite box, that very box. */
    public static Series of(WorldSpec spec, Box box) {
        if (spec.finite().isEmpty()) {
            return of(World.of(spec), box);
        }
        Box own = spec.finite().get().box();
        if (!box.equals(own)) {
            throw new InvalidInputException("the spec is that of the finite box " + own + ", so it cannot show " + box);
        }
        return of(FiniteSampler.of(spec), spec.replica());
    }

    /** Returns a window that is already sampled. It has no other replicas. */
    public static Series of(Window window) {
        long own = window.origin().map(WorldSpec::replica).orElse(0L);
        LongFunction<SpinField> only = replica -> {
            if (replica != own) {
                throw new InvalidInputException(
                        "a window has no other replicas; make the series from its world or sampler");
            }
            return window;
        };
        Replicas replicas = new Replicas(
                only,
                (replica, part) -> {
                    WorldSpec spec = window.origin().orElseThrow(WorldSpec::none);
                    return spec.setup().addedField(Keys.ofNoise(spec.seed(), replica), part);
                },
                window.origin(),
                window.origin()
                        .flatMap(WorldSpec::finite)
                        .filter(finite -> finite.box().equals(window.box()))
                        .map(WorldSpec.Finite::boundary),
                true);
        return new Series(replicas, window.box(), own, OptionalLong.empty(), 1);
    }

    /** Throws {@link InvalidInputException} unless so many replicas of a box are within {@link #MAX_SITES}. */
    public static void checkSize(Box box, long count) {
        if (count < 1) {
            throw new InvalidInputException("the count must be at least 1, not " + count);
        }
        if (box.volume() > MAX_SITES / count) {
            throw new InvalidInputException("at most 2^40 sites can be sampled in one run, which "
                    + (count > 1 ? count + " times " : "") + box + " exceeds");
        }
    }

    /** Returns so many consecutive replicas, from this series' first on. Arrays gain a first axis, even for one. */
    public Series times(long replicaCount) {
        return new Series(replicas, box, first, OptionalLong.of(replicaCount), threads);
    }

    /** Returns this series, sampled on so many threads. */
    public Series withThreads(int threadCount) {
        return new Series(replicas, box, first, count, threadCount);
    }

    /** Returns the box. */
    public Box box() {
        return box;
    }

    /** Returns the number of replicas. */
    public long count() {
        return count.orElse(1);
    }

    /** Returns the number of threads to sample on. */
    public int threads() {
        return threads;
    }

    /** Returns the shape of the array: the replicas if they have an axis, then the box's axes with x last. */
    public long[] shape() {
        int last = box.dimension() - 1;
        return LongStream.concat(
                        count.stream(), LongStream.rangeClosed(0, last).map(axis -> box.size(last - (int) axis)))
                .toArray();
    }

    /** Returns the spec of the first replica, unless the spins are a user's own or their field is a function. */
    public Optional<WorldSpec> origin() {
        return replicas.origin();
    }

    /** Returns what lies beyond the box, if it is a whole finite one. */
    public Optional<Boundary> boundary() {
        return replicas.boundary();
    }

    /** Tells whether each replica is a whole finite box, which is sampled in one piece. */
    public boolean isFinite() {
        return boundary().isPresent();
    }

    /** Tells whether further replicas can be asked for, which a window that is already sampled cannot give. */
    public boolean hasOtherReplicas() {
        return !replicas.lone();
    }

    /**
     * Returns the log-weights that maps, noise and functions add over some sites of a replica, counted from this series'
     * first: for each site in order, one for each spin.
     */
    public double[] addedField(long number, Box sites) {
        return replicas.addedField().apply(first + number, sites);
    }

    /** Returns a replica, counting from this series' first, that uses so many threads. A finite box is sampled now. */
    public SpinField replica(long number, int threadCount) {
        SpinField field = replicas.spins().apply(first + number);
        return field instanceof World world ? world.withThreads(threadCount) : field;
    }
}
