package dev.oriel.internal.elimination;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Bucket elimination (Dechter, "Bucket elimination: a unifying framework for reasoning"), done once, and then read
 * backwards for each sample. Each table lies in the bucket of the first of its variables to go. Summing that variable out
 * of the bucket's product gives a new table for a later bucket. So a bucket's product is its variable's law given all
 * those that go later, and drawing them in reverse is the chain rule.
 *
 * <p>Tables hold logarithms, each scaled to a greatest entry of 0, so no weight overflows or is lost.
 */
public final class Buckets implements Draw {
    private static final double NANOS_PER_STATE = 40;
    private static final double NANOS_PER_PRODUCT = 25;

    private final Factors factors;
    private final int vertices;
    private final double setUpNanos;
    private final int[] variables;
    private final List<List<Table>> buckets = new ArrayList<>();

    /** What each step left for a later bucket. */
    private final Table[] sums;

    private double logZ;

    /**
     * Fills the tables, or throws {@link dev.oriel.run.InvalidInputException} if no configuration exists.
     *
     * @param forOneSample whether each replica has a field, and so tables, of its own
     */
    Buckets(Factors factors, Order order, int vertices, boolean forOneSample) {
        setUpNanos = forOneSample ? NANOS_PER_PRODUCT * order.products() : 0;
        this.factors = factors;
        this.vertices = vertices;
        variables = IntStream.range(0, order.steps()).map(order::variable).toArray();
        int[] stepOf = new int[factors.size()];
        for (int step = 0; step < variables.length; step++) {
            stepOf[variables[step]] = step;
            buckets.add(new ArrayList<>(4));
        }
        Consumer<Table> file = table -> Arrays.stream(table.variables)
                .map(variable -> stepOf[variable])
                .min()
                .ifPresent(step -> buckets.get(step).add(table));
        factors.tables().forEach(file);
        sums = new Table[variables.length];
        logZ = factors.logScale();
        for (int step = 0; step < variables.length; step++) {
            sums[step] = sumOut(variables[step], order.scope(step), buckets.get(step));
            file.accept(sums[step]);
        }
    }

    private Table sumOut(int variable, int[] scope, List<Table> bucket) {
        Table[] tables = bucket.toArray(Table[]::new);
        int[] own = strides(tables, variable);
        int[][] strides =
                Arrays.stream(scope).mapToObj(other -> strides(tables, other)).toArray(int[][]::new);
        int[] sizes = Arrays.stream(scope).map(factors::states).toArray();
        double[] logs = new double[factors.entries(scope)];
        double[] terms = new double[factors.states(variable)];
        int[] states = new int[scope.length];
        int[] at = new int[tables.length];
        for (int entry = 0; entry < logs.length; entry++) {
            if (entry % (1 << 16) == 0) {
                Interrupts.check();
            }
            Arrays.fill(terms, 0);
            for (int table = 0; table < tables.length; table++) {
                addSlice(terms, tables[table], at[table], own[table]);
            }
            double top = exponentiate(terms);
            logs[entry] = top == Weights.FORBIDDEN ? top : top + StrictMath.log(sum(terms));
            // Counts through the scope's states, and keeps each table's place in step.
            for (int digit = 0, move = 0; digit < scope.length && move <= 0; digit++) {
                move = states[digit] + 1 < sizes[digit] ? 1 : -states[digit];
                states[digit] += move;
                for (int table = 0; table < tables.length; table++) {
                    at[table] += move * strides[digit][table];
                }
            }
        }
        double top = Arrays.stream(logs).max().orElseThrow();
        if (top == Weights.FORBIDDEN) {
            throw Feasibility.none();
        }
        logZ += top;
        Arrays.setAll(logs, entry -> logs[entry] - top);
        return new Table(scope, logs);
    }

    private int[] strides(Table[] tables, int variable) {
        return Arrays.stream(tables)
                .mapToInt(table -> factors.stride(variable, table.variables))
                .toArray();
    }

    private static void addSlice(double[] terms, Table table, int from, int stride) {
        for (int state = 0; state < terms.length; state++) {
            terms[state] += table.logs[from + state * stride];
        }
    }

    /** Turns logarithms into weights whose greatest is 1, and returns the logarithm of that scale. */
    private static double exponentiate(double[] terms) {
        double top = Weights.FORBIDDEN;
        for (double term : terms) {
            top = term > top ? term : top;
        }
        for (int state = 0; state < terms.length; state++) {
            double term = terms[state];
            terms[state] = term == Weights.FORBIDDEN ? 0 : term == top ? 1 : StrictMath.exp(term - top);
        }
        return top;
    }

    private static double sum(double[] terms) {
        double sum = 0;
        for (double term : terms) {
            sum += term;
        }
        return sum;
    }

    @Override
    public byte[] sample(Noise noise) {
        Interrupts.check();
        Noise key = noise.with(Noise.Purpose.SITE);
        int[] states = new int[factors.size()];
        for (int step = variables.length - 1; step >= 0; step--) {
            int variable = variables[step];
            double[] weights = new double[factors.states(variable)];
            for (Table table : buckets.get(step)) {
                addSlice(
                        weights,
                        table,
                        factors.entry(table.variables, states),
                        factors.stride(variable, table.variables));
            }
            exponentiate(weights);
            double left = Noise.uniform(key.word(variable)) * sum(weights);
            for (int state = 0; state < weights.length && left >= 0; state++) {
                states[variable] = weights[state] > 0 ? state : states[variable];
                left -= weights[state];
            }
        }
        return factors.spins(states);
    }

    /** Returns the logarithm of the total weight, unscaled. */
    public double logZ() {
        return logZ;
    }

    /**
     * Writes the chances of each vertex's spins, which are adjacent in the array, and returns the entropy. Going
     * backwards, a variable's law given its scope, times the law of the scope, gives the law of each table in its bucket.
     */
    public double marginals(double[] chances) {
        int q = chances.length / vertices;
        IntStream.range(0, vertices)
                .filter(vertex -> !factors.isFree(vertex))
                .forEach(vertex -> chances[vertex * q + factors.spin(vertex, 0)] = 1);
        IdentityHashMap<Table, double[]> laws = new IdentityHashMap<>();
        Arrays.stream(sums)
                .forEach(sum ->
                        laws.put(sum, sum.variables.length == 0 ? new double[] {1} : new double[sum.logs.length]));
        double entropy = 0;
        for (int step = variables.length - 1; step >= 0; step--) {
            Interrupts.check();
            int variable = variables[step];
            int[] all = IntStream.concat(IntStream.of(variable), Arrays.stream(sums[step].variables))
                    .toArray();
            double[] joint = new double[factors.entries(all)];
            for (Table table : buckets.get(step)) {
                int[] at = factors.project(all, table.variables);
                Arrays.setAll(joint, entry -> joint[entry] + table.logs[at[entry]]);
            }
            entropy += weigh(joint, Objects.requireNonNull(laws.remove(sums[step])));
            for (Table table : buckets.get(step)) {
                double[] law = laws.get(table);
                if (law != null) {
                    int[] at = factors.project(all, table.variables);
                    IntStream.range(0, at.length).forEach(entry -> law[at[entry]] += joint[entry]);
                }
            }
            for (int entry = 0; variable < vertices && entry < joint.length; entry++) {
                chances[variable * q + factors.spin(variable, entry % factors.states(variable))] += joint[entry];
            }
        }
        return entropy;
    }

    /** Turns each row of log-weights into chances with a given total, and returns the entropy given the row. */
    private static double weigh(double[] joint, double[] totals) {
        double[] terms = new double[joint.length / totals.length];
        double entropy = 0;
        for (int row = 0, at = 0; row < totals.length; row++) {
            System.arraycopy(joint, at, terms, 0, terms.length);
            double top = exponentiate(terms);
            double sum = sum(terms);
            double logSum = top + StrictMath.log(sum);
            for (double term : terms) {
                double chance = term == 0 ? 0 : totals[row] * term / sum;
                entropy += term == 0 ? 0 : chance * (logSum - joint[at]);
                joint[at++] = chance;
            }
        }
        return entropy;
    }

    Cost cost() {
        int states = Arrays.stream(variables).map(factors::states).sum();
        return new Cost(1, (setUpNanos + NANOS_PER_STATE * states) / vertices);
    }
}
