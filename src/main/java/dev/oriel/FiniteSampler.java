package dev.oriel;

import dev.oriel.internal.engine.GraphModel;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.inference.Accuracy;
import dev.oriel.internal.inference.Question;
import dev.oriel.internal.inference.Weigher;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.plan.Engines;
import dev.oriel.internal.plan.Keys;
import dev.oriel.internal.plan.Plan;
import dev.oriel.internal.plan.Planner;
import dev.oriel.internal.plan.Request;
import dev.oriel.internal.spec.Spec;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.model.Family;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Pins;
import dev.oriel.model.SiteField;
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
    public static final int MAX_SITES = Setup.MAX_SITES;

    private final Source source;
    private final Request request;
    private final Plan plan;
    private final long seed;
    private final Noise key;
    private volatile @Nullable Weigher weigher;

    private FiniteSampler(Source source, Request request, long seed) {
        this(source, request, Planner.plan(source, request), seed);
    }

    private FiniteSampler(Source source, Request request, Plan plan, long seed) {
        this.source = source;
        this.request = request;
        this.plan = plan;
        this.seed = seed;
        key = plan.key(seed);
    }

    /** Returns the sampler of a finite box's spec, whose own sample is the replica {@link WorldSpec#replica}. */
    public static FiniteSampler of(WorldSpec spec) {
        if (spec.finite().isEmpty()) {
            throw new InvalidInputException("the spec is that of an infinite world, not of a finite box");
        }
        return new FiniteSampler(spec.setup(), spec.request(), spec.seed());
    }

    /** Returns a builder for the sites of a box, with what lies beyond it. */
    public static OnBox onBox(Model model, Lattice lattice, Box box, Boundary boundary) {
        return new OnBox(Setup.of(model, lattice).on(box, boundary, new BitSet()));
    }

    /** Returns a builder for a graph. Monomer-dimer has a spin for each edge: 1 if it holds a dimer. */
    public static OnGraph onGraph(Model model, Graph graph) {
        return new OnGraph(new GraphModel(model, graph));
    }

    /**
     * Returns the sampler of another model, with the same space, conditions and seed, at about the cost of a sample. Its
     * spins are those of a fresh sampler with its {@link #method}, which is this one's unless that was left to {@code auto}
     * and cannot take the new model. It throws as {@link Builder#build} does.
     */
    public FiniteSampler withModel(Model model) {
        return with(source.with(model));
    }

    /** Does the same, and also replaces the field map. */
    public FiniteSampler withModel(Model model, FieldMap fieldMap) {
        return with(source.with(model).with(fieldMap));
    }

    private FiniteSampler with(Source other) {
        Request asked = request.saved() ? Request.AUTO : request;
        return new FiniteSampler(other, asked, Planner.replan(other, asked, plan), seed);
    }

    /** Says how this is sampled. */
    public Explanation explain() {
        Explanation usual = Explanation.of(source, request);
        return usual.method() == method() ? usual : Explanation.of(source, request.withMethod(plan.method()));
    }

    /** Returns the statistics of some spins, given as {@link #sample} gives them. Under noise, they are in replica 0's field. */
    public Statistics statistics(byte[] spins) {
        return statistics(spins, 0);
    }

    /** Returns the same in the noise, if there is any, of one replica. */
    public Statistics statistics(byte[] spins, long replica) {
        Noise noiseKey = Keys.ofNoise(seed, source.model().noise().isEmpty() ? 0 : replica);
        Weigher known = weigher;
        if (known == null || !known.noiseKey().equals(noiseKey)) {
            known = Weigher.of(source, noiseKey);
            weigher = known;
        }
        if (spins.length != known.whole().size()) {
            throw new InvalidInputException("a sample has " + known.whole().size() + " spins, not " + spins.length);
        }
        byte[] indices = new byte[spins.length];
        int[] counts = new int[spins().count()];
        BitSet deleted = deleted();
        for (int site = 0; site < spins.length; site++) {
            if (deleted.get(site)) {
                indices[site] = Window.DELETED;
            } else {
                indices[site] = (byte) spins().indexOf(spins[site]);
                counts[indices[site]]++;
            }
        }
        return new Statistics(
                Arrays.stream(counts).boxed().toList(),
                known.atUnitBeta().map(unit -> unit.logWeight(indices)).orElse(0.0),
                known.whole().logWeight(indices) - known.excess());
    }

    BitSet deleted() {
        return source instanceof Setup ? finite().deleted() : new BitSet();
    }

    int sites() {
        return source.sites();
    }

    Question question(long replica, Accuracy accuracy) {
        return new Question(source, request, plan, seed, replica, accuracy);
    }

    /** Returns a replica's spins by value: one for each vertex of a graph, or for each site of a box in its order. */
    public byte[] sample(long replica) {
        if (source instanceof Setup) {
            return window(replica).toArray();
        }
        byte[] spins = indices(replica);
        for (int vertex = 0; vertex < spins.length; vertex++) {
            spins[vertex] = (byte) spins().value(spins[vertex]);
        }
        return spins;
    }

    /** Returns a replica of a box as a window; see {@link #sample}. A graph has no windows. */
    public Window window(long replica) {
        BitSet deleted = finite().deleted();
        byte[] indices = indices(replica);
        deleted.stream().forEach(site -> indices[site] = Window.DELETED);
        return new Window(source.model(), plan.system(), origin(replica), box(), indices, !deleted.isEmpty());
    }

    private byte[] indices(long replica) {
        return plan.draw(seed, replica).sample(key.with(replica));
    }

    /** Returns the box. A graph has none. */
    public Box box() {
        return finite().box();
    }

    Setup.Finite finite() {
        return setup().finite().orElseThrow();
    }

    private Setup setup() {
        if (!(source instanceof Setup setup)) {
            throw new UnsupportedOperationException("a graph has no box and no windows; use sample");
        }
        return setup;
    }

    /**
     * Returns all that a box's replica 0 depends on.
     *
     * @throws UnsupportedOperationException for a graph, or if the field is a function; no spec can hold those
     */
    public WorldSpec spec() {
        return origin(0).orElseThrow(WorldSpec::none);
    }

    Optional<WorldSpec> origin(long replica) {
        return source instanceof Setup setup
                ? Spec.of(setup, plan, seed, replica).map(WorldSpec::new)
                : Optional.empty();
    }

    double[] addedField(long replica, Box part) {
        return setup().addedField(Keys.ofNoise(seed, replica), part);
    }

    /** Returns the method, as {@code auto} resolved it. */
    public Method method() {
        return Method.named(plan.method());
    }

    /** Returns the spins' values, names and colours. */
    public Spins spins() {
        return plan.system().spins();
    }

    /**
     * The settings that boxes and graphs share.
     *
     * @param <B> the builder's own type
     */
    public abstract static sealed class Builder<B extends Builder<B>> permits OnBox, OnGraph {
        long seed;
        Request request = Request.AUTO;

        private Builder() {}

        abstract B self();

        abstract Source source();

        /** Sets the seed, which is 0 by default. */
        public B seed(long seed) {
            this.seed = seed;
            return self();
        }

        /** Sets the method: any but {@code lazy}. */
        public B method(Method method) {
            request = request.withMethod(method.toString());
            return self();
        }

        /** Sets the method's radius. By default a fixed rule picks one. */
        public B radius(int radius) {
            request = request.withRadius(radius);
            return self();
        }

        /** Says how this would be sampled, or why it cannot be. */
        public Explanation explain() {
            return Explanation.of(source(), request);
        }

        /**
         * Returns the sampler. Unless theory guarantees it, this first checks its reach with a pilot: a trial on fixed
         * noise. So the verdict is the same for every seed, and no replica is refused afterwards.
         *
         * @throws InvalidInputException if no configuration exists, or the method does not apply
         * @throws BeyondReachException if no method that was left open passes
         */
        public FiniteSampler build() {
            return new FiniteSampler(source(), request, seed);
        }
    }

    /** Sets up the sampler of a box. */
    public static final class OnBox extends Builder<OnBox> {
        private Setup setup;

        private OnBox(Setup setup) {
            this.setup = setup;
        }

        @Override
        OnBox self() {
            return this;
        }

        @Override
        Source source() {
            return setup;
        }

        /** Conditions on pins, which must lie on sites of the box. */
        public OnBox pins(Pins pins) {
            setup = setup.with(pins);
            return this;
        }

        /** Adds a field map, which must overlap the box. */
        public OnBox fieldMap(FieldMap fieldMap) {
            setup = setup.with(fieldMap);
            return this;
        }

        /** Adds any pure function of the site to the model's field. The sampler then has no spec. */
        public OnBox field(SiteField field) {
            setup = setup.with(field);
            return this;
        }

        /**
         * Multiplies the log-interaction of the edge that leaves each site in each forward direction: the axes, then (1,1) and
         * (1,-1). A site's entries are adjacent, in the box's order. An edge that leaves a fixed wall keeps the weight 1.
         */
        public OnBox couplingMap(double[] weights) {
            setup = setup.withCouplingMap(weights);
            return this;
        }

        /** Keeps the sites, in the box's order, whose entry is true. The others are {@link Window#DELETED}, with their edges. */
        public OnBox mask(boolean[] keep) {
            Setup.Finite finite = setup.finite().orElseThrow();
            if (keep.length != finite.box().volume()) {
                throw new InvalidInputException("the mask has " + keep.length + " entries, but the box has "
                        + finite.box().volume() + " sites");
            }
            BitSet deleted = new BitSet();
            for (int site = 0; site < keep.length; site++) {
                deleted.set(site, !keep[site]);
            }
            setup = setup.on(finite.box(), finite.boundary(), deleted);
            return this;
        }
    }

    /** Sets up the sampler of a graph. Vertices are given by number, and spins by value. */
    public static final class OnGraph extends Builder<OnGraph> {
        private GraphModel model;

        private OnGraph(GraphModel model) {
            this.model = model;
        }

        @Override
        OnGraph self() {
            return this;
        }

        /** Returns a copy, which later changes to this builder leave as it is. */
        @Override
        GraphModel source() {
            return model.with(model.model());
        }

        /** Adds log-weights, one for each spin by index, to a vertex's field. Minus infinity forbids a spin. */
        public OnGraph logField(int vertex, double... logWeights) {
            model.change(vertex, model.field(logWeights));
            return this;
        }

        /** Adds a field to all the vertices, from a map of one axis along their numbers. */
        public OnGraph fieldMap(FieldMap fieldMap) {
            model = model.with(fieldMap);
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

        /** Gives an edge the model's log-interaction times a weight. At 0 the edge is as good as absent. */
        public OnGraph edgeWeight(int from, int to, double weight) {
            model.setEdgeWeight(from, to, weight);
            return this;
        }

        /** Returns the spins' values, names and colours. */
        public Spins spins() {
            return model.spins();
        }

        /**
         * Draws one sample by {@code gibbs}, and holds it to be repaired as the model changes.
         *
         * @throws BeyondReachException if the model is not permissive, or too strongly coupled for {@code gibbs}
         */
        public LiveSample live() {
            request.engine().filter(engine -> !engine.equals(Engines.GIBBS)).ifPresent(engine -> {
                throw new InvalidInputException("only gibbs can repair a sample, not " + engine.name());
            });
            if (model.model().is(Family.MONOMER_DIMER) || !model.model().noise().isEmpty()) {
                throw new InvalidInputException("a live sample takes neither dimers nor noise");
            }
            GraphModel held = source();
            return new LiveSample(held, Planner.plan(held, request.withMethod(Method.GIBBS.toString())), seed);
        }
    }
}
