package dev.oriel;

import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Reader;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.chunk.Store;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.util.Parallel;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.model.SpinSystem;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.run.Work;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * One configuration of a spin system on a whole infinite lattice, drawn exactly from the Gibbs measure.
 *
 * <pre>{@code
 * World world = World.of(Models.ising(0.4), Lattice.square(), 42);
 * int spin = world.spinAt(1_000_000_000_000L, -7);
 * Window window = world.window(Box.square(0, 0, 512));
 * }</pre>
 *
 * <p>A spin depends on the world's {@link #spec} and its site alone: never on the order of queries, the window, threads,
 * the cache or the machine. A world is immutable and safe to share between threads. If a thread is interrupted, its call
 * throws {@link java.util.concurrent.CancellationException}, and the world is none the worse.
 *
 * <p>For a finite box or graph, use {@link FiniteSampler}.
 */
public final class World implements SpinField {
    /** Coordinates for each thread to pass on, so that a cached query allocates nothing. */
    private static final ThreadLocal<long[]> SITE = ThreadLocal.withInitial(() -> new long[3]);

    private final WorldSpec spec;
    private final Engine engine;
    private final int threads;
    private final Reader reader;

    /** What a world shares with its replicas. */
    private record Engine(SpinSystem system, Sampler sampler, Store store, Noise seed, double workPerSite) {}

    private World(WorldSpec spec, Engine engine, int threads) {
        this.spec = spec;
        this.engine = engine;
        this.threads = threads;
        reader = new Reader(engine.sampler, new Layer(engine.seed.with(spec.replica()), engine.store));
    }

    /** Returns the world of a model, a lattice and a seed; see {@link Builder#build} for what may go wrong. */
    public static World of(Model model, Lattice lattice, long seed) {
        return builder(model, lattice).seed(seed).build();
    }

    /** Returns the world of a spec. */
    public static World of(WorldSpec spec) {
        return builder(spec).build();
    }

    /** Returns a builder, at seed 0 and with the method {@code auto}. */
    public static Builder builder(Model model, Lattice lattice) {
        return new Builder(model, lattice);
    }

    /** Returns a builder that starts from a spec. */
    public static Builder builder(WorldSpec spec) {
        Builder builder = new Builder(spec.model(), spec.lattice())
                .method(spec.method())
                .seed(spec.seed())
                .replica(spec.replica())
                .pins(spec.pins());
        spec.fieldMap().ifPresent(builder::fieldMap);
        return spec.method() == Method.CLUSTER ? builder : builder.radius(spec.radius());
    }

    /** Returns the value of the spin at a site of a two-dimensional lattice. If it is cached, nothing is allocated. */
    public int spinAt(long x, long y) {
        return spinAt(2, x, y, 0, SITE.get());
    }

    /** Returns the value of the spin at a site of a three-dimensional lattice. If it is cached, nothing is allocated. */
    public int spinAt(long x, long y, long z) {
        return spinAt(3, x, y, z, SITE.get());
    }

    /** Returns the value of the spin at a site of any lattice. */
    public int spinAt(long... site) {
        return read(site, site.length);
    }

    private int spinAt(int dimension, long x, long y, long z, long[] site) {
        site[0] = x;
        site[1] = y;
        site[2] = z;
        return read(site, dimension);
    }

    private int read(long[] site, int dimension) {
        lattice().checkDimension(dimension, "the site");
        for (int axis = 0; axis < dimension; axis++) {
            Box.checkCoordinate(site[axis]);
        }
        return spins().value(reader.spinAt(site));
    }

    @Override
    public Window window(Box box, Progress progress) {
        check(box);
        if (box.volume() > Window.MAX_SITES) {
            throw new InvalidInputException(
                    "a window holds at most 2^30 sites, which " + box + " exceeds; ask for it in parts");
        }
        return new Window(model(), engine.system, origin(), box, reader.read(box, threads, progress));
    }

    /** Throws {@link InvalidInputException} unless a box has this world's dimension and lies within the coordinates. */
    public void check(Box box) {
        lattice().checkDimension(box.dimension(), "the box");
        Box.of(box.corner(), box.size());
    }

    /**
     * Samples a window on an executor of your own, and on no other thread. Cancelling the future interrupts the work.
     */
    public CompletableFuture<Window> windowAsync(Box box, Executor executor) {
        CompletableFuture<Window> result = new CompletableFuture<>();
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            try {
                return result.complete(withThreads(1).window(box));
            } catch (RuntimeException | Error e) {
                return result.completeExceptionally(e);
            }
        });
        CompletableFuture<Window> unused = result.whenComplete((window, failure) -> {
            if (result.isCancelled()) {
                task.cancel(true);
            }
        });
        executor.execute(task);
        return result;
    }

    /**
     * Returns the replica with this number: an independent world of the same seed. The number is absolute, and a new
     * world is replica 0. Replicas share this world's tables and its cache, so making one costs next to nothing.
     */
    public World replica(long number) {
        return new World(spec.withReplica(number), engine, threads);
    }

    /** Returns the same world, with the same cache, but using so many threads for a window. */
    public World withThreads(int count) {
        return new World(spec, engine, Parallel.checkThreads(count));
    }

    /** Returns the number of threads that a window uses. */
    public int threads() {
        return threads;
    }

    /** Returns a box, at the origin, of about the size that one thread samples most efficiently. */
    public Box block() {
        return engine.sampler.blocks().sitesOf(new long[lattice().dimension()]);
    }

    /** Returns the work that a site of a large window should take; see {@link Explanation.Cost}. */
    public double workPerSite() {
        return engine.workPerSite;
    }

    /** Returns all that this world's spins depend on. */
    public WorldSpec spec() {
        return spec;
    }

    /** Returns the work that this world and its replicas have done so far. */
    public Work work() {
        return engine.store.work();
    }

    @Override
    public Model model() {
        return spec.model();
    }

    @Override
    public Lattice lattice() {
        return spec.lattice();
    }

    @Override
    public Spins spins() {
        return engine.system.spins();
    }

    @Override
    public Optional<WorldSpec> origin() {
        return Optional.of(spec);
    }

    /** Sets up a world. Threads and the cache's size change speed alone; everything else goes into the spec. */
    public static final class Builder {
        private static final long USUAL_CACHE_BYTES = 64 << 20;

        private final Model model;
        private final Lattice lattice;
        private Method method = Method.AUTO;
        private OptionalInt radius = OptionalInt.empty();
        private long seed;
        private long replica;
        private Pins pins = Pins.none();
        private @Nullable FieldMap fieldMap;
        private int threads = Parallel.allCores();
        private long cacheBytes =
                Math.min(USUAL_CACHE_BYTES, Runtime.getRuntime().maxMemory() / 8);

        private Builder(Model model, Lattice lattice) {
            this.model = model;
            this.lattice = lattice;
        }

        /** Sets the seed. All 64 bits count. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** Sets which of the seed's independent worlds this is. */
        public Builder replica(long replica) {
            this.replica = replica;
            return this;
        }

        /** Sets the method. */
        public Builder method(Method method) {
            this.method = method;
            return this;
        }

        /** Sets the method's radius. By default a fixed rule picks one. */
        public Builder radius(int radius) {
            this.radius = OptionalInt.of(radius);
            return this;
        }

        /** Conditions the world on pins. */
        public Builder pins(Pins pins) {
            this.pins = pins;
            return this;
        }

        /** Adds a field map to the model's field. */
        public Builder fieldMap(FieldMap fieldMap) {
            this.fieldMap = fieldMap;
            return this;
        }

        /** Sets how many threads a window uses. The default is one for each core. */
        public Builder threads(int threads) {
            this.threads = Parallel.checkThreads(threads);
            return this;
        }

        /** Bounds the cache of frozen spins, which may be 0. The default is 64 MB, or an eighth of the heap if less. */
        public Builder cacheBytes(long bytes) {
            if (bytes < 0) {
                throw new InvalidInputException("the size of the cache cannot be negative");
            }
            cacheBytes = bytes;
            return this;
        }

        /** Says how this world would be sampled, or why it cannot be. */
        public Explanation explain() {
            Traits traits = new Traits(model, lattice);
            return Explainer.explain(traits, conditioned(traits), method, radius);
        }

        /**
         * Returns the world. Unless theory guarantees it, this first checks the model's reach with a pilot run on
         * fixed noise, so the verdict is the same for every seed.
         *
         * @throws InvalidInputException if the settings conflict, or no configuration satisfies the model and its pins
         * @throws dev.oriel.run.BeyondReachException if the model has no unique measure, or is beyond the method's reach
         */
        public World build() {
            Traits traits = new Traits(model, lattice);
            Plan plan = Plan.make(traits, conditioned(traits), method, radius, 1);
            WorldSpec spec = new WorldSpec(
                    model, lattice, plan.method(), plan.radius(), seed, replica, pins, Optional.ofNullable(fieldMap));
            Noise key = Keys.of(traits.system(), plan.method(), plan.radius(), seed);
            return new World(
                    spec,
                    new Engine(traits.system(), plan.sampler(), new Store(cacheBytes), key, plan.workPerSite()),
                    threads);
        }

        private Mesh conditioned(Traits traits) {
            Mesh mesh = traits.mesh().conditioned(traits.system(), pins, fieldMap);
            pins.forEach((site, spin) -> Feasibility.checkConditionsAt(mesh, site));
            if (fieldMap != null) {
                fieldMap.box().forEach(site -> Feasibility.checkConditionsAt(mesh, site));
            }
            return mesh;
        }
    }
}
