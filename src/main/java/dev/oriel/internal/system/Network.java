package dev.oriel.internal.system;

import dev.oriel.space.Graph;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * An immutable spin system on a finite graph, with weights for each vertex and a coupling for each edge. An edge has a
 * <em>port</em> at each end, and a vertex's ports are numbered consecutively.
 */
public abstract sealed class Network permits Network.Listed, LineGraph {
    private final Weights[] weights;
    private final int[] firstPort;

    Network(Weights[] weights, int[] firstPort) {
        this.weights = weights;
        this.firstPort = firstPort;
    }

    /** Returns the network on a graph; each edge's coupling is seen from its source. Ports follow the order of edges. */
    public static Network of(Graph graph, Weights[] weights, IntFunction<Coupling> couplingOfEdge) {
        int[] firstPort = new int[graph.vertexCount() + 1];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            firstPort[graph.source(edge) + 1]++;
            firstPort[graph.target(edge) + 1]++;
        }
        Arrays.parallelPrefix(firstPort, Integer::sum);
        int[] next = firstPort.clone();
        int[] target = new int[2 * graph.edgeCount()];
        Coupling[] coupling = new Coupling[target.length];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int out = next[graph.source(edge)]++;
            int back = next[graph.target(edge)]++;
            target[out] = graph.target(edge);
            target[back] = graph.source(edge);
            coupling[out] = couplingOfEdge.apply(edge);
            coupling[back] = coupling[out].reverse();
        }
        return new Listed(weights.clone(), firstPort, target, coupling);
    }

    /** Returns the terms of a model's patterns, which only tables of factors and {@link #logWeight} take in. */
    public Optional<Squares> squares() {
        return Optional.empty();
    }

    /** Returns the network of a box with those terms. */
    public static Network of(Enclosure box, Squares squares) {
        Listed plain = (Listed) box.network();
        return new Listed(
                ((Network) plain).weights,
                ((Network) plain).firstPort,
                plain.target,
                plain.coupling,
                Optional.of(squares));
    }

    /** Returns the number of vertices. */
    public int size() {
        return weights.length;
    }

    /** Returns the number of spins. */
    public int spins() {
        return weights[0].count();
    }

    public Weights weights(int vertex) {
        return weights[vertex];
    }

    /** Returns a vertex's first port; its last is just before the next vertex's first. */
    public int firstPort(int vertex) {
        return firstPort[vertex];
    }

    public int degree(int vertex) {
        return firstPort[vertex + 1] - firstPort[vertex];
    }

    public int maxDegree() {
        int most = 0;
        for (int vertex = 0; vertex < size(); vertex++) {
            most = Math.max(most, degree(vertex));
        }
        return most;
    }

    /** Returns the vertex at the far end of a port. */
    public abstract int target(int port);

    public abstract Coupling coupling(int port);

    /** Returns a vertex's neighbours, in the order of its ports. */
    public abstract int[] neighbours(int vertex);

    /** Returns a vertex's couplings, in the order of its ports. */
    public Coupling[] couplings(int vertex) {
        Coupling[] couplings = new Coupling[degree(vertex)];
        Arrays.setAll(couplings, which -> coupling(firstPort[vertex] + which));
        return couplings;
    }

    /** Returns the logarithm of a configuration's weight, unscaled. A vertex with a negative spin is left out. */
    public double logWeight(byte[] spins) {
        double total = squares().map(terms -> terms.logWeight(spins)).orElse(0.0);
        for (int vertex = 0; vertex < size(); vertex++) {
            if (spins[vertex] >= 0) {
                total += weights[vertex].log(spins[vertex]) + weights[vertex].scale();
                int port = firstPort[vertex];
                for (int other : neighbours(vertex)) {
                    Coupling edge = coupling(port++);
                    total += other < vertex ? edge.log(spins[vertex], spins[other]) + edge.scale() : 0;
                }
            }
        }
        return total;
    }

    /** Returns the coupling that all edges share in both directions, if there are edges and they do. */
    public Optional<Coupling> commonCoupling() {
        int ports = firstPort[size()];
        boolean common = ports > 0
                && IntStream.range(0, ports).allMatch(port -> coupling(port).equals(coupling(0)));
        return common ? Optional.of(coupling(0)) : Optional.empty();
    }

    /** Tells whether all spins weigh the same at every vertex. */
    public boolean hasNoField() {
        return Arrays.stream(weights).allMatch(Weights::isUniform);
    }

    /** If the graph is bipartite, tells for each vertex whether it is an odd way from its component's least vertex. */
    public Optional<boolean[]> oddSide() {
        boolean[] odd = new boolean[size()];
        boolean[] seen = new boolean[size()];
        int[] queue = new int[size()];
        int head = 0;
        int tail = 0;
        for (int root = 0; root < size(); root++) {
            if (!seen[root]) {
                seen[root] = true;
                queue[tail++] = root;
            }
            while (head < tail) {
                int vertex = queue[head++];
                for (int neighbour : neighbours(vertex)) {
                    if (!seen[neighbour]) {
                        seen[neighbour] = true;
                        odd[neighbour] = !odd[vertex];
                        queue[tail++] = neighbour;
                    } else if (odd[neighbour] == odd[vertex]) {
                        return Optional.empty();
                    }
                }
            }
        }
        return Optional.of(odd);
    }

    /** A network that lists its ports. */
    static final class Listed extends Network {
        private final int[] target;
        private final Coupling[] coupling;
        private final Optional<Squares> squares;

        Listed(Weights[] weights, int[] firstPort, int[] target, Coupling[] coupling) {
            this(weights, firstPort, target, coupling, Optional.empty());
        }

        private Listed(
                Weights[] weights, int[] firstPort, int[] target, Coupling[] coupling, Optional<Squares> squares) {
            super(weights, firstPort);
            this.target = target;
            this.coupling = coupling;
            this.squares = squares;
        }

        @Override
        public Optional<Squares> squares() {
            return squares;
        }

        @Override
        public int target(int port) {
            return target[port];
        }

        @Override
        public Coupling coupling(int port) {
            return coupling[port];
        }

        @Override
        public int[] neighbours(int vertex) {
            return Arrays.copyOfRange(target, firstPort(vertex), firstPort(vertex + 1));
        }
    }
}
