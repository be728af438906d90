package dev.oriel;

import dev.oriel.internal.gibbs.PerfectGibbs;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Exact, independent samples of a model on a finite box or graph.
 *
 * <pre>{@code
 * FiniteSampler torus = FiniteSampler.onBox(Models.ising(0.44), Lattice.square(), Box.ofSize(64, 64), Boundary.PERIODIC)
 *         .seed(42)
 *         .build();
 * Window first = torus.window(0);
 * }</pre>
 *
 * <p>A sample depends on the settings and its replica number alone. A sampler is immutable and safe to share: a sample
 * takes one thread, so draw different replicas on different threads.
 */
public final class FiniteSampler {
    /** The most sites that a finite box may have. */
    public static final int MAX_SITES = 1 << 24;

    private final Traits traits;
    private final FinitePlan plan;
    private final Noise seed;
    private final @Nullable Box box;

    private FiniteSampler(Traits traits, FinitePlan plan, long seed, @Nullable Box box) {
        this.traits = traits;
        this.plan = plan;
        this.seed = Keys.of(traits.system(), plan.method(), plan.radius(), seed);
        this.box = box;
    }

    /** Returns a builder for the sites of a box, with what lies beyond it. */
    public static OnBox onBox(Model model, Lattice lattice, Box box, Boundary boundary) {
        return new OnBox(new Traits(model, lattice), box, boundary);
    }

    /** Returns a builder for a graph. Monomer-dimer has a spin for each edge: 1 if it holds a dimer. */
    public static OnGraph onGraph(Model model, Graph graph) {
        return new OnGraph(new GraphModel(model, graph));
    }

    /**
     * Returns a replica's spins by value: one for each vertex of a graph, or for each site of a box in its order.
     *
     * @throws BeyondReachException if the method cannot finish within its budget
     */
    public byte[] sample(long replica) {
        byte[] indices = indices(replica);
        return window(Box.ofSize(indices.length), indices).toArray();
    }

    /** Returns a replica of a box as a window; see {@link #sample}. A graph has no windows. */
    public Window window(long replica) {
        return window(box(), indices(replica));
    }

    /** Returns the box. A graph has none. */
    public Box box() {
        if (box == null) {
            throw new UnsupportedOperationException("a graph has no box and no windows; use sample");
        }
        return box;
    }

    private Window window(Box sites, byte[] indices) {
        return new Window(traits.model(), traits.system(), Optional.empty(), sites, indices);
    }

    private byte[] indices(long replica) {
        try {
            return plan.sampler().apply(seed.with(replica));
        } catch (BeyondReachException e) {
            throw new BeyondReachException(traits.model() + " is beyond the reach of " + plan.method() + " here: "
                    + e.getMessage() + ". Weaken the coupling, allow more colours, or try another method.");
        }
    }

    /** Returns the method, as {@code auto} resolved it. */
    public Method method() {
        return plan.method();
    }

    /** Returns the spins' values, names and colours. */
    public Spins spins() {
        return traits.system().spins();
    }

    /**
     * The settings that boxes and graphs share.
     *
     * @param <B> the builder's own type
     */
    public abstract static sealed class Builder<B extends Builder<B>> permits OnBox, OnGraph {
        long seed;
        Method method = Method.AUTO;
        OptionalInt radius = OptionalInt.empty();

        private Builder() {}

        abstract B self();

        /** Sets the seed, which is 0 by default. */
        public B seed(long seed) {
            this.seed = seed;
            return self();
        }

        /** Sets the method: any but {@code lazy}. */
        public B method(Method method) {
            this.method = method;
            return self();
        }

        /** Sets the method's radius. By default a fixed rule picks one. */
        public B radius(int radius) {
            this.radius = OptionalInt.of(radius);
            return self();
        }

        /**
         * Returns the sampler.
         *
         * @throws InvalidInputException if the constraints contradict one another, or the method cannot honour one
         */
        public abstract FiniteSampler build();
    }

    /** Sets up the sampler of a box. */
    public static final class OnBox extends Builder<OnBox> {
        private final Traits traits;
        private final Box box;
        private final Boundary boundary;
        private final BitSet deleted = new BitSet();
        private Pins pins = Pins.none();
        private @Nullable FieldMap fieldMap;

        private OnBox(Traits traits, Box box, Boundary boundary) {
            traits.lattice().checkDimension(box.dimension(), "the box");
            if (box.volume() > MAX_SITES) {
                throw new InvalidInputException("a finite box has at most 2^24 sites, which " + box + " exceeds");
            }
            this.traits = traits;
            this.box = box;
            this.boundary = boundary;
        }

        @Override
        OnBox self() {
            return this;
        }

        /** Conditions on pins, which must lie on sites of the box. */
        public OnBox pins(Pins pins) {
            this.pins = pins;
            return this;
        }

        /** Adds a field map, which must overlap the box. */
        public OnBox fieldMap(FieldMap fieldMap) {
            this.fieldMap = fieldMap;
            return this;
        }

        /** Keeps the sites, in the box's order, whose entry is true. The others are {@link Window#DELETED}, with their edges. */
        public OnBox mask(boolean[] keep) {
            if (keep.length != box.volume()) {
                throw new InvalidInputException(
                        "the mask has " + keep.length + " entries, but the box has " + box.volume() + " sites");
            }
            for (int site = 0; site < keep.length; site++) {
                deleted.set(site, !keep[site]);
            }
            return this;
        }

        @Override
        public FiniteSampler build() {
            Mesh mesh = traits.mesh().conditioned(traits.system(), pins, fieldMap);
            int outside = boundary instanceof Boundary.Fixed fixed
                    ? traits.system().spins().indexOf(fixed.spin())
                    : Enclosure.NOTHING;
            Enclosure enclosure =
                    new Enclosure(mesh, box, boundary instanceof Boundary.Periodic, outside, traits.vacancy(), (BitSet)
                            deleted.clone());
            pins.forEach((site, spin) -> {
                if (!enclosure.isPresent(site)) {
                    throw new InvalidInputException(
                            "the pin at " + Box.format(site) + " is outside the box " + box + ", or on a deleted site");
                }
            });
            if (fieldMap != null && !mesh.hasFieldIn(box)) {
                throw new InvalidInputException("the " + fieldMap + " does not overlap the box " + box);
            }
            return new FiniteSampler(traits, BoxPlanner.plan(traits, enclosure, method, radius), seed, box);
        }
    }

    /** Sets up the sampler of a graph. Vertices are given by number, and spins by value. */
    public static final class OnGraph extends Builder<OnGraph> {
        private final GraphModel model;

        private OnGraph(GraphModel model) {
            this.model = model;
        }

        @Override
        OnGraph self() {
            return this;
        }

        /** Adds log-weights, one for each spin by index, to a vertex's field. Minus infinity forbids a spin. */
        public OnGraph logField(int vertex, double... logWeights) {
            model.change(vertex, weights -> model.withField(weights, logWeights));
            return this;
        }

        /** Restricts a vertex to a list of spins, as in a list colouring. */
        public OnGraph allow(int vertex, int... spins) {
            long list = Arrays.stream(spins)
                    .mapToLong(spin -> 1L << spins().indexOf(spin))
                    .reduce(0, (first, second) -> first | second);
            model.change(vertex, weights -> weights.plus(s -> SpinSets.has(list, s) ? 0 : Weights.FORBIDDEN));
            return this;
        }

        /** Conditions on a vertex's spin. */
        public OnGraph pin(int vertex, int spin) {
            return allow(vertex, spin);
        }

        /** Replaces an edge's interaction by log-weights; rows are the spin of {@code from}, by index. */
        public OnGraph logInteraction(int from, int to, double[][] logWeights) {
            model.setCoupling(from, to, model.coupling(logWeights));
            return this;
        }

        /** Returns the spins' values, names and colours. */
        public Spins spins() {
            return model.traits().system().spins();
        }

        @Override
        public FiniteSampler build() {
            Network network = model.network();
            int degree = network.maxDegree();
            // Below this coupling a spin is settled at a glance, and the race is the quicker.
            boolean clusters = FinitePlan.coupling(network).orElse(0) * degree > 1;
            Method chosen = method == Method.AUTO ? FinitePlan.choose(network, clusters) : method;
            boolean sumsOut = network.spins() > 2 && model.traits().sumsOutCheaply(degree);
            return new FiniteSampler(model.traits(), FinitePlan.make(network, chosen, radius, sumsOut), seed, null);
        }

        /**
         * Draws one sample by {@code gibbs}, and holds it to be repaired as the model changes.
         *
         * @throws BeyondReachException if the model is not permissive, or too strongly coupled for {@code gibbs}
         */
        public LiveSample live() {
            if (method != Method.AUTO && method != Method.GIBBS) {
                throw new InvalidInputException("only gibbs can repair a sample, not " + method);
            }
            radius.ifPresent(Method.GIBBS::checkRadius);
            int blockRadius = radius.orElse(PerfectGibbs.ANY_RADIUS);
            return new LiveSample(
                    model,
                    blockRadius,
                    Keys.of(model.traits().system(), Method.GIBBS, blockRadius, seed)
                            .with(0));
        }
    }
}
