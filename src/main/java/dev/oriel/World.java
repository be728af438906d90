package dev.oriel;

import dev.oriel.internal.chunk.Layer;
import dev.oriel.internal.chunk.Reader;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.chunk.Store;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.inference.Accuracy;
import dev.oriel.internal.inference.Question;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.plan.Keys;
import dev.oriel.internal.plan.Plan;
import dev.oriel.internal.plan.Planner;
import dev.oriel.internal.plan.Request;
import dev.oriel.internal.spec.Spec;
import dev.oriel.internal.util.Parallel;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.model.SiteField;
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
import java.util.function.Consumer;

/**
 * One configuration of a spin system on a whole infinite lattice, drawn exactly from the Gibbs measure; or, if its
 * model has an {@linkplain Model#withAge age}, from the law of its dynamics at that age.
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

    private final Shared shared;
    private final long replica;
    private final Sampler sampler;
    private final int threads;
    private final Reader reader;

    /** What a world shares with its replicas. */
    private record Shared(Setup setup, Request request, Plan plan, long seed, Noise key, Store store) {}

    private World(Shared shared, long replica, Sampler sampler, int threads) {
        this.shared = shared;
        this.replica = replica;
        this.sampler = sampler;
        this.threads = threads;
        reader = new Reader(sampler, new Layer(shared.key.with(replica), shared.store));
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
        return new Builder(Setup.of(model, lattice), Request.AUTO);
    }

    /** Returns a builder that starts from the spec of an infinite world. Its method is settled, so no pilot runs. */
    public static Builder builder(WorldSpec spec) {
        spec.finite().ifPresent(finite -> {
            throw new InvalidInputException(
                    "the spec is that of the finite box " + finite.box() + ", not of an infinite world");
        });
        return new Builder(spec.setup(), spec.request()).seed(spec.seed()).replica(spec.replica());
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
        return window(box, true, progress);
    }

    /** Returns the same spins as {@link #window(Box, Progress)}, but does not cache them. That suits a single pass. */
    public Window windowOnce(Box box, Progress progress) {
        return window(box, false, progress);
    }

    private Window window(Box box, boolean caching, Progress progress) {
        check(box);
        if (box.volume() > Window.MAX_SITES) {
            throw new InvalidInputException(
                    "a window holds at most 2^30 sites, which " + box + " exceeds; ask for it in parts");
        }
        byte[] indices = reader.read(box, threads, caching, progress);
        return new Window(model(), shared.plan.system(), origin(), box, indices, false);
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
            } catch (Throwable e) {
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
        return number == replica ? this : new World(shared, number, shared.plan.sampler(shared.seed, number), threads);
    }

    /** Returns the same world, with the same cache, but using so many threads for a window. */
    public World withThreads(int count) {
        return new World(shared, replica, sampler, Parallel.checkThreads(count));
    }

    /** Returns the number of threads that a window uses. */
    public int threads() {
        return threads;
    }

    /** Returns a box, at the origin, of about the size that one thread samples most efficiently. */
    public Box block() {
        return sampler.blocks().sitesOf(new long[lattice().dimension()]);
    }

    /** Returns the work that a site of a large window should take; see {@link Explanation.Cost}. */
    public double workPerSite() {
        return shared.plan.cost().work();
    }

    /** Returns a rough time for a site of a large window, on one thread; see {@link Explanation.Cost}. */
    public double nanosPerSite() {
        return shared.plan.cost().nanos();
    }

    /** Returns the method, as {@code auto} resolved it. */
    public Method method() {
        return Method.named(shared.plan.method());
    }

    /**
     * Says so if this world's pins or map needed another method than the model alone gets. They then change every site, and
     * not just those nearby. The answer may take a pilot's time.
     */
    public Optional<String> changeOfMethod() {
        return Planner.changeOfMethod(shared.setup, shared.request, shared.plan);
    }

    /**
     * Returns all that this world's spins depend on.
     *
     * @throws UnsupportedOperationException if its field is a function, which no spec can hold
     */
    public WorldSpec spec() {
        return origin().orElseThrow(WorldSpec::none);
    }

    /** Returns the log-weights that maps, noise and functions add over a box: for each site in order, one for each spin. */
    public double[] addedField(Box box) {
        check(box);
        return shared.setup.addedField(Keys.ofNoise(shared.seed, replica), box);
    }

    Question question(Accuracy accuracy) {
        return new Question(shared.setup, shared.request, shared.plan, shared.seed, replica, accuracy);
    }

    long replicaNumber() {
        return replica;
    }

    /** Returns the work that this world and its replicas have done so far. */
    public Work work() {
        return shared.store.work();
    }

    @Override
    public Model model() {
        return shared.setup.model();
    }

    @Override
    public Lattice lattice() {
        return shared.setup.lattice();
    }

    @Override
    public Spins spins() {
        return shared.plan.system().spins();
    }

    @Override
    public Optional<WorldSpec> origin() {
        return Spec.of(shared.setup, shared.plan, shared.seed, replica).map(WorldSpec::new);
    }

    /** Sets up a world. Threads and the cache's size change speed alone; everything else goes into the spec. */
    public static final class Builder {
        private static final long USUAL_CACHE_BYTES = 64 << 20;

        private Setup setup;
        private Request request;
        private long seed;
        private long replica;
        private Consumer<Box> onHardPlace = place -> {};
        private int threads = Parallel.allCores();
        private long cacheBytes =
                Math.min(USUAL_CACHE_BYTES, Runtime.getRuntime().maxMemory() / 8);

        private Builder(Setup setup, Request request) {
            this.setup = setup;
            this.request = request;
        }

        private Builder change(Setup changed) {
            request = changed.equals(setup) ? request : request.unsettled();
            setup = changed;
            return this;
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

        /** Sets the method. One that differs from a spec's does not take that spec's radius. */
        public Builder method(Method method) {
            request = request.withMethod(method.toString());
            return this;
        }

        /** Sets the method's radius. By default a fixed rule picks one. */
        public Builder radius(int radius) {
            request = request.withRadius(radius);
            return this;
        }

        /** Conditions the world on pins. */
        public Builder pins(Pins pins) {
            return change(setup.with(pins));
        }

        /** Adds a field map to the model's field. */
        public Builder fieldMap(FieldMap fieldMap) {
            return change(setup.with(fieldMap));
        }

        /** Adds any pure function of the site to the model's field, such as a game's own noise. The world then has no spec. */
        public Builder field(SiteField field) {
            return change(setup.with(field));
        }

        /**
         * Sets the phase of an ordered world: the value of its majority's spin or, for an antiferromagnet, of the
         * majority's on the origin's sublattice. The default is up for Ising, and otherwise the first spin. Where the
         * measure is unique, it changes nothing.
         */
        public Builder phase(int spin) {
            return change(setup.withPhase(OptionalInt.of(spin)));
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

        /**
         * Sets who hears, on any thread, of a hard place: some sites that are about to take a second or more, where their
         * neighbours were quick. It hears again each time that the sampler must go further back.
         */
        public Builder onHardPlace(Consumer<Box> listener) {
            onHardPlace = listener;
            return this;
        }

        /** Says how this world would be sampled, or why it cannot be. */
        public Explanation explain() {
            return Explanation.of(setup, request);
        }

        /**
         * Returns the world. Unless theory guarantees it, this first checks its reach with a pilot: a trial on fixed
         * noise, with the pins and fields in place. So the verdict is the same for every seed, and no later query is refused.
         *
         * @throws InvalidInputException if the settings conflict, or no configuration satisfies the model and its pins
         * @throws dev.oriel.run.BeyondReachException if no method that was left open passes
         */
        public World build() {
            Plan plan = Planner.plan(setup, request);
            Shared shared = new Shared(setup, request, plan, seed, plan.key(seed), new Store(cacheBytes, onHardPlace));
            return new World(shared, replica, plan.sampler(seed, replica), threads);
        }
    }
}
