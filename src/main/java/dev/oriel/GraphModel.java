package dev.oriel;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.model.CustomModel;
import dev.oriel.model.Family;
import dev.oriel.model.Model;
import dev.oriel.model.Models;
import dev.oriel.model.NamedModel;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Graph;
import dev.oriel.space.Lattice;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** A model on a graph, with the changes made to single vertices and edges. Dimers are hard cores on the line graph. */
final class GraphModel {
    private final Graph graph;
    private final boolean dimers;
    private final Traits traits;
    private final Weights[] weights;
    private final Long2ObjectOpenHashMap<Coupling> couplings = new Long2ObjectOpenHashMap<>();

    GraphModel(Model model, Graph graph) {
        if (model instanceof CustomModel custom && custom.isPerAxis()) {
            throw new InvalidInputException("a graph has no axes, so interaction must be one symmetric matrix");
        }
        this.graph = graph;
        dimers = model.is(Family.MONOMER_DIMER);
        // On a line, a model's tables are those of one vertex and one edge.
        traits = new Traits(dimers ? Models.hardCore(((NamedModel) model).parameter("lambda")) : model, Lattice.Z1);
        weights = new Weights[dimers ? graph.edgeCount() : graph.vertexCount()];
        Arrays.fill(weights, usualWeights());
        if (weights.length == 0) {
            throw new InvalidInputException("dimers lie on edges, and the graph has none");
        }
    }

    Traits traits() {
        return traits;
    }

    Weights usualWeights() {
        return traits.mesh().kinds().get(0).weights();
    }

    Coupling usualCoupling() {
        return traits.mesh().commonCoupling().orElseThrow();
    }

    void change(int vertex, UnaryOperator<Weights> change) {
        checkVertex(vertex);
        weights[vertex] = change.apply(weights[vertex]);
    }

    void setCoupling(int from, int to, Coupling coupling) {
        checkEdge(from, to);
        couplings.put((long) from << 32 | to, coupling);
        couplings.put((long) to << 32 | from, coupling.reverse());
    }

    /** Returns weights with a user's log-weights added. */
    Weights withField(Weights old, double[] logWeights) {
        checkRow(logWeights);
        return old.plus(s -> logWeights[s]);
    }

    /** Returns the coupling with a user's log-weights. */
    Coupling coupling(double[][] logWeights) {
        checkLength(logWeights.length);
        Arrays.stream(logWeights).forEach(this::checkRow);
        return Coupling.of(logWeights.length, (s, t) -> logWeights[s][t]);
    }

    void checkEdge(int from, int to) {
        checkVertex(from);
        checkVertex(to);
        if (from == to) {
            throw new InvalidInputException("'" + graph.name(from) + "' cannot be joined to itself");
        }
    }

    void checkVertex(int vertex) {
        if (dimers) {
            throw new InvalidInputException("monomer-dimer on a graph takes no fields, lists, pins or changes");
        }
        if (vertex < 0 || vertex >= weights.length) {
            throw new InvalidInputException(
                    "vertices are numbered from 0 to " + (weights.length - 1) + ", not " + vertex);
        }
    }

    private void checkRow(double[] logWeights) {
        checkLength(logWeights.length);
        for (double entry : logWeights) {
            if (entry != Weights.FORBIDDEN && !(Math.abs(entry) <= NamedModel.MAX_LOG_WEIGHT)) {
                throw new InvalidInputException(
                        "a log-weight is a number from -1e6 to 1e6, or -inf to forbid; not " + entry);
            }
        }
    }

    private void checkLength(int length) {
        if (length != traits.mesh().spins()) {
            throw new InvalidInputException("the model has " + traits.mesh().spins()
                    + " spins, so it needs that many log-weights, not " + length);
        }
    }

    /** Returns the network, or throws {@link InvalidInputException} if it is plainly infeasible. */
    Network network() {
        if (dimers) {
            int[] ends = new int[2 * graph.edgeCount()];
            Arrays.setAll(ends, end -> end % 2 == 0 ? graph.source(end / 2) : graph.target(end / 2));
            return Network.lineGraph(graph.vertexCount(), ends, weights);
        }
        Coupling usual = usualCoupling();
        Long2ObjectOpenHashMap<Coupling> unused = couplings.clone();
        Network network = Network.of(graph, weights, edge -> {
            unused.remove((long) graph.target(edge) << 32 | graph.source(edge));
            Coupling own = unused.remove((long) graph.source(edge) << 32 | graph.target(edge));
            return own == null ? usual : own;
        });
        if (!unused.isEmpty()) {
            long pair = unused.keySet().iterator().nextLong();
            throw new InvalidInputException("the graph has no edge between '" + graph.name((int) (pair >>> 32))
                    + "' and '" + graph.name((int) pair) + "'");
        }
        Feasibility.check(network, "the vertex", vertex -> "'" + graph.name(vertex) + "'");
        return network;
    }
}
