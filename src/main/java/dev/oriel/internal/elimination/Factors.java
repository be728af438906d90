package dev.oriel.internal.elimination;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.LineGraph;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.run.BeyondReachException;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A network as a product of tables. A vertex is a variable whose <em>states</em> are its allowed spins, in order. One that
 * has a single state is in no table: its spin is folded into its neighbours'.
 *
 * <p>The edges at a hub of a line graph would all be joined to one another. There a chain of further variables stands in
 * for that clique: each tells whether any edge so far holds a dimer.
 */
public final class Factors {
    private static final int MOST_IN_A_CLIQUE = 8;

    /** The most entries in all the tables of a model's patterns. */
    private static final int MOST_SQUARE_ENTRIES = 1 << 22;

    private final LongArrayList allowed = new LongArrayList();
    private final List<Table> tables = new ArrayList<>();
    private final int vertices;
    private double logScale;

    private Factors(int vertices) {
        this.vertices = vertices;
    }

    public static Factors of(Network network) {
        double squareEntries = network.squares()
                .map(squares -> network.size() * StrictMath.pow(network.spins(), squares.cells()))
                .orElse(0.0);
        if (squareEntries > MOST_SQUARE_ENTRIES) {
            throw new BeyondReachException("the patterns' tables would need more than 2^22 entries");
        }
        Factors factors = new Factors(network.size());
        for (int vertex = 0; vertex < network.size(); vertex++) {
            Weights weights = network.weights(vertex);
            factors.allowed.add(weights.allowed());
            factors.logScale += weights.scale();
            factors.add(spins -> weights.log(spins[0]), vertex);
        }
        network.squares().ifPresent(squares -> squares.forEach(factors::add));
        if (network instanceof LineGraph line) {
            IntStream.range(0, line.sites()).forEach(site -> factors.addAtMostOne(line.edgesAt(site)));
            return factors;
        }
        for (int vertex = 0; vertex < network.size(); vertex++) {
            for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
                if (vertex < network.target(port)) {
                    factors.add(network.coupling(port), vertex, network.target(port));
                }
            }
        }
        return factors;
    }

    private void addAtMostOne(int[] edges) {
        if (edges.length <= MOST_IN_A_CLIQUE) {
            for (int first = 0; first < edges.length; first++) {
                for (int second = first + 1; second < edges.length; second++) {
                    add(Dimers.EXCLUSION, edges[first], edges[second]);
                }
            }
            return;
        }
        for (int next = 1, soFar = edges[0]; next < edges.length; next++, soFar = size() - 1) {
            allowed.add(SpinSets.all(2));
            add(spins -> spins[0] + spins[1] == spins[2] ? 0 : Weights.FORBIDDEN, soFar, edges[next], size() - 1);
        }
    }

    private void add(Coupling edge, int near, int far) {
        logScale += edge.scale();
        add(spins -> edge.log(spins[0], spins[1]), near, far);
    }

    /** Adds the table of a function of some variables' spins, leaving out the variables that have no choice. */
    private void add(ToDoubleFunction<int[]> logWeight, int... variables) {
        int entries = entries(variables);
        double[] logs = new double[entries];
        int[] spins = new int[variables.length];
        for (int entry = 0; entry < entries; entry++) {
            for (int i = 0, rest = entry; i < spins.length; rest /= states(variables[i++])) {
                spins[i] = spin(variables[i], rest % states(variables[i]));
            }
            logs[entry] = logWeight.applyAsDouble(spins);
        }
        if (Arrays.stream(logs).allMatch(log -> log == Weights.FORBIDDEN)) {
            throw Feasibility.none();
        }
        if (entries > 1) {
            tables.add(new Table(Arrays.stream(variables).filter(this::isFree).toArray(), logs));
        } else {
            logScale += logs[0];
        }
    }

    /** Returns the logarithm of the constant by which the tables' product falls short of the unscaled weight. */
    public double logScale() {
        return logScale;
    }

    public int vertices() {
        return vertices;
    }

    /** Returns the number of variables. The network's vertices come first. */
    public int size() {
        return allowed.size();
    }

    public int states(int variable) {
        return Long.bitCount(allowed.getLong(variable));
    }

    public boolean isFree(int variable) {
        return states(variable) > 1;
    }

    int spin(int variable, int state) {
        long spins = allowed.getLong(variable);
        for (int skipped = 0; skipped < state; skipped++) {
            spins = SpinSets.rest(spins);
        }
        return SpinSets.first(spins);
    }

    /** Returns the vertices' spins, given each variable's state. */
    public byte[] spins(int[] states) {
        byte[] spins = new byte[vertices];
        for (int vertex = 0; vertex < vertices; vertex++) {
            spins[vertex] = (byte) spin(vertex, states[vertex]);
        }
        return spins;
    }

    /** Returns the number of entries in a table over some variables. */
    public int entries(int[] variables) {
        int entries = 1;
        for (int variable : variables) {
            entries = Math.multiplyExact(entries, states(variable));
        }
        return entries;
    }

    /** Returns, for each entry of a table over some variables, the entry that agrees with it in a table over others. */
    public int[] project(int[] from, int[] onto) {
        int[] entries = new int[entries(from)];
        int filled = 1;
        for (int variable : from) {
            int stride = stride(variable, onto);
            for (int entry = filled; entry < filled * states(variable); entry++) {
                entries[entry] = entries[entry - filled] + stride;
            }
            filled *= states(variable);
        }
        return entries;
    }

    /** Returns how far apart a variable's consecutive states are in a table, which is 0 if it plays no part. */
    int stride(int variable, int[] variables) {
        int stride = 1;
        for (int own : variables) {
            if (own == variable) {
                return stride;
            }
            stride *= states(own);
        }
        return 0;
    }

    /** Returns the entry of a table over some variables, given each variable's state. */
    public int entry(int[] variables, int[] states) {
        int entry = 0;
        for (int i = variables.length - 1; i >= 0; i--) {
            entry = entry * states(variables[i]) + states[variables[i]];
        }
        return entry;
    }

    public List<Table> tables() {
        return tables;
    }
}
