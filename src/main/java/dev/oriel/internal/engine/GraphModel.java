package dev.oriel.internal.engine;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.Field;
import dev.oriel.internal.system.LineGraph;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Family;
import dev.oriel.model.FieldMap;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NamedModel;
import dev.oriel.model.NoiseLayer;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/** A model on a graph, with the changes made to single vertices and edges. Dimers are hard cores on the line graph. */
public final class GraphModel implements Source {
    private final Model model;
    private final Graph graph;
    private final Traits traits;
    private final Int2ObjectOpenHashMap<UnaryOperator<Weights>> changes = new Int2ObjectOpenHashMap<>();

    /** Both are keyed by an edge's ends, the lower first; a coupling is seen from that end. */
    private final Long2ObjectOpenHashMap<Coupling> couplings = new Long2ObjectOpenHashMap<>();

    private final Long2DoubleOpenHashMap edgeWeights = new Long2DoubleOpenHashMap();

    private Optional<FieldMap> fieldMap = Optional.empty();

    public GraphModel(Model model, Graph graph) {
        if ((model instanceof CustomModel custom && custom.isPerAxis())
                || !model.couplings().isEmpty()) {
            throw new InvalidInputException("a graph has no axes, so it takes no couplings by direction, and an"
                    + " interaction must be one symmetric matrix");
        }
        this.model = model;
        this.graph = graph;
        if (model.noise().stream().anyMatch(layer -> isDimers() || layer.kind() != NoiseLayer.Kind.WHITE)) {
            throw new InvalidInputException("a graph has no coordinates, so its vertices take white noise alone");
        }
        if (isDimers() && graph.edgeCount() == 0) {
            throw new InvalidInputException("dimers lie on edges, and the graph has none");
        }
        // On a line, a model's tables are those of one vertex and one edge.
        traits = new Traits(
                isDimers()
                        ? Models.hardCore(((NamedModel) model).parameter("lambda"))
                                .withAging(model.aging())
                        : model,
                Lattice.Z1);
    }

    private boolean isDimers() {
        return model.is(Family.MONOMER_DIMER);
    }

    @Override
    public Model model() {
        return model;
    }

    @Override
    public GraphModel with(Model other) {
        GraphModel copy = new GraphModel(other, graph);
        if (copy.spins().count() != spins().count() && !(changes.isEmpty() && couplings.isEmpty())) {
            throw new InvalidInputException("the graph's own fields and edges are for " + spins().count() + " spins");
        }
        copy.changes.putAll(changes);
        copy.couplings.putAll(couplings);
        copy.edgeWeights.putAll(edgeWeights);
        copy.fieldMap = fieldMap;
        return copy;
    }

    /** Returns the same under another model, with a change to each interaction that an edge has of its own. */
    public GraphModel with(Model other, UnaryOperator<Coupling> change) {
        GraphModel copy = with(other);
        copy.couplings.replaceAll((pair, own) -> change.apply(own));
        return copy;
    }

    @Override
    public GraphModel with(FieldMap map) {
        checkVertex(0);
        if (!map.box().equals(Box.ofSize(graph.vertexCount()))) {
            throw new InvalidInputException("a graph's field map must cover the box of its vertices' numbers, which is "
                    + Box.ofSize(graph.vertexCount()) + ", not " + map.box());
        }
        GraphModel copy = with(model);
        copy.fieldMap = Optional.of(map);
        return copy;
    }

    @Override
    public GraphModel bare(Model other) {
        GraphModel copy = with(other, own -> Coupling.of(own.spins(), (s, t) -> 0));
        copy.changes.clear();
        copy.fieldMap = Optional.empty();
        return copy;
    }

    @Override
    public int sites() {
        return graph.vertexCount();
    }

    @Override
    public DoubleStream edgeWeights() {
        return edgeWeights.values().doubleStream();
    }

    public Spins spins() {
        return traits.system().spins();
    }

    public Weights usualWeights() {
        return traits.mesh().kinds().get(0).weights();
    }

    public Coupling usualCoupling() {
        return traits.mesh().commonCoupling().orElseThrow();
    }

    /** Changes a vertex's weights, after any earlier changes. */
    public void change(int vertex, UnaryOperator<Weights> change) {
        checkVertex(vertex);
        changes.merge(vertex, change, (first, second) -> weights -> second.apply(first.apply(weights)));
    }

    public void setCoupling(int from, int to, Coupling coupling) {
        checkEdge(from, to);
        edgeWeights.remove(pair(from, to));
        couplings.put(pair(from, to), from < to ? coupling : coupling.reverse());
    }

    /** Gives an edge the model's log-interaction times a weight. */
    public void setEdgeWeight(int from, int to, double weight) {
        checkEdge(from, to);
        usualCoupling().checkWeight(weight);
        couplings.remove(pair(from, to));
        edgeWeights.put(pair(from, to), weight);
    }

    private static long pair(int from, int to) {
        return (long) Math.min(from, to) << 32 | Math.max(from, to);
    }

    /** Returns the change that adds a user's log-weights. */
    public UnaryOperator<Weights> field(double[] logWeights) {
        checkRow(logWeights);
        double[] copy = logWeights.clone();
        return old -> old.plus(s -> copy[s]);
    }

    /** Returns the coupling with a user's log-weights. */
    public Coupling coupling(double[][] logWeights) {
        checkLength(logWeights.length);
        Arrays.stream(logWeights).forEach(this::checkRow);
        return Coupling.of(logWeights.length, (s, t) -> logWeights[s][t]);
    }

    public void checkEdge(int from, int to) {
        checkVertex(from);
        checkVertex(to);
        if (from == to) {
            throw new InvalidInputException("'" + graph.name(from) + "' cannot be joined to itself");
        }
    }

    public void checkVertex(int vertex) {
        if (isDimers()) {
            throw new InvalidInputException("monomer-dimer on a graph takes no fields, lists, pins or edge weights");
        }
        if (vertex < 0 || vertex >= graph.vertexCount()) {
            throw new InvalidInputException(
                    "vertices are numbered from 0 to " + (graph.vertexCount() - 1) + ", not " + vertex);
        }
    }

    private void checkRow(double[] logWeights) {
        checkLength(logWeights.length);
        Arrays.stream(logWeights).forEach(Weights::checked);
    }

    private void checkLength(int length) {
        if (length != spins().count()) {
            throw new InvalidInputException(
                    "the model has " + spins().count() + " spins, so it needs that many log-weights, not " + length);
        }
    }

    @Override
    public FiniteProblem pose(Noise noiseKey) {
        return FiniteProblem.onGraph(
                traits,
                isDimers() ? lineGraph() : network(noiseKey),
                model + " on a graph of " + graph.vertexCount() + " vertices and " + graph.edgeCount() + " edges");
    }

    private Network lineGraph() {
        int[] ends = new int[2 * graph.edgeCount()];
        Arrays.setAll(ends, end -> end % 2 == 0 ? graph.source(end / 2) : graph.target(end / 2));
        Weights[] weights = new Weights[graph.edgeCount()];
        Arrays.fill(weights, usualWeights());
        return LineGraph.of(graph.vertexCount(), ends, weights);
    }

    private Network network(Noise noiseKey) {
        Coupling usual = usualCoupling();
        Map<Double, Coupling> byWeight = new HashMap<>(Map.of(1.0, usual));
        int[] used = {0};
        Network network = Network.of(graph, weights(noiseKey), edge -> {
            long pair = pair(graph.source(edge), graph.target(edge));
            Coupling own = couplings.get(pair);
            used[0] += own != null || edgeWeights.containsKey(pair) ? 1 : 0;
            if (own != null) {
                return graph.source(edge) < graph.target(edge) ? own : own.reverse();
            }
            return edgeWeights.isEmpty()
                    ? usual
                    : byWeight.computeIfAbsent(edgeWeights.getOrDefault(pair, 1), this::weighted);
        });
        if (used[0] < couplings.size() + edgeWeights.size()) {
            throw missingEdge();
        }
        Feasibility.check(network, "the vertex", vertex -> "'" + graph.name(vertex) + "'");
        return network;
    }

    private Weights[] weights(Noise noiseKey) {
        Weights[] weights = new Weights[graph.vertexCount()];
        Arrays.fill(weights, usualWeights());
        if (!model.noise().isEmpty()) {
            int q = spins().count();
            double[] noise = Field.sum(Source.noise(model, noiseKey), Box.ofSize(weights.length), q);
            Arrays.setAll(weights, vertex -> weights[vertex].plus(s -> noise[vertex * q + s]));
        }
        changes.int2ObjectEntrySet()
                .fastForEach(change ->
                        weights[change.getIntKey()] = change.getValue().apply(weights[change.getIntKey()]));
        fieldMap.ifPresent(map -> {
            Spins spins = spins();
            if (map.channels() != spins.count() && (map.channels() != 1 || spins.count() != 2)) {
                throw new InvalidInputException("the model has " + spins.count()
                        + " spins, so the field needs that many entries for each vertex, not " + map.channels());
            }
            Arrays.setAll(weights, vertex -> weights[vertex].plus(s -> map.logWeight(vertex, s, spins)));
        });
        return weights;
    }

    private Coupling weighted(double weight) {
        usualCoupling().checkWeight(weight);
        return Coupling.weighted(traits.system(), 0, weight);
    }

    private InvalidInputException missingEdge() {
        LongOpenHashSet unused = new LongOpenHashSet(couplings.keySet());
        unused.addAll(edgeWeights.keySet());
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            unused.remove(pair(graph.source(edge), graph.target(edge)));
        }
        long pair = unused.longStream().min().orElseThrow();
        return new InvalidInputException("the graph has no edge between '" + graph.name((int) (pair >>> 32)) + "' and '"
                + graph.name((int) pair) + "'");
    }
}
