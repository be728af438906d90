package dev.oriel.internal.envelope;

import static dev.oriel.internal.system.Weights.FORBIDDEN;

import dev.oriel.internal.elimination.Factors;
import dev.oriel.internal.elimination.Table;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.util.Interrupts;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Bucket elimination in which a variable keeps only as many <em>parents</em> as fit a table (after Austad and Tjelmeland,
 * "Approximate computations for binary Markov random fields and their use in Bayesian models"). A table that holds the
 * variable and some that are not its parents is replaced by two whose sum is at least as great: one without those, and
 * one without the variable. So the tables never weigh a configuration less than the model does.
 *
 * <p>A table's variables are listed from the last to go to the first. So a bucket's own variable runs slowest, and each of
 * its states has one slice of the table.
 */
final class LimitedBuckets {
    /** A variable that can move a log-weight by no more than this is not worth a place in a table. */
    private static final double LEAST_PULL = 1e-6;

    /** The pull of a variable that can forbid a state. */
    private static final double FORBIDDING_PULL = 4;

    /** More than rounding to floats can take from the logarithm of a chance. */
    private static final double ROUNDING = 0x1p-22;

    private final Factors factors;
    private final int mostRows;
    private final int[] stepOf;
    private final List<List<Table>> buckets = new ArrayList<>();

    /** The zeros of the model's own tables, filed under the last of their variables to go. */
    private final List<List<Table>> zeros = new ArrayList<>();

    private final List<Envelope.Conditional> steps = new ArrayList<>();
    private double logBound;

    private LimitedBuckets(Factors factors, int[] order, int radius) {
        this.factors = factors;
        mostRows = 1 << radius;
        stepOf = new int[factors.size()];
        for (int step = 0; step < order.length; step++) {
            stepOf[order[step]] = step;
            buckets.add(new ArrayList<>(4));
            zeros.add(new ArrayList<>(0));
        }
        for (Table table : factors.tables()) {
            int[] variables = lastFirst(table.variables.clone());
            double[] logs = new double[table.logs.length];
            add(table, variables, logs);
            file(variables, logs);
            if (Arrays.stream(logs).anyMatch(log -> log == FORBIDDEN)) {
                double[] support = Arrays.stream(logs)
                        .map(log -> log == FORBIDDEN ? log : 0)
                        .toArray();
                zeros.get(stepOf[variables[0]]).add(new Table(variables, support));
            }
        }
    }

    /** Eliminates all the free variables in an order, with tables of at most 2^radius rows. */
    static Envelope eliminate(Factors factors, int[] order, int radius) {
        LimitedBuckets elimination = new LimitedBuckets(factors, order, radius);
        for (int step = 0; step < order.length; step++) {
            Interrupts.check();
            elimination.eliminate(order[step], elimination.buckets.set(step, List.of()));
        }
        return new Envelope(factors, radius, elimination.steps, elimination.logBound);
    }

    private int[] lastFirst(int[] variables) {
        IntArrays.quickSort(variables, (first, second) -> stepOf[second] - stepOf[first]);
        return variables;
    }

    private void file(int[] variables, double[] logs) {
        if (variables.length > 0) {
            buckets.get(stepOf[variables[variables.length - 1]]).add(new Table(variables, logs));
        } else if (logs[0] > FORBIDDEN) {
            logBound += logs[0];
        } else {
            throw Feasibility.none();
        }
    }

    private void eliminate(int variable, List<Table> bucket) {
        List<Table> centred = bucket.stream()
                .map(table -> centred(table, factors.states(variable)))
                .toList();
        IntSet kept = parents(centred);
        int[] parents = lastFirst(kept.toIntArray());
        kept.add(variable);
        int[] all = lastFirst(kept.toIntArray());
        double[] total = new double[factors.entries(all)];
        for (int i = 0; i < bucket.size(); i++) {
            Table table = bucket.get(i);
            add(isWithin(table, kept) ? table : split(table, centred.get(i), kept), all, total);
        }
        // A row that the model forbids anyway would only loosen later maxima.
        for (int parent : parents) {
            zeros.get(stepOf[parent]).stream()
                    .filter(table -> isWithin(table, kept))
                    .forEach(table -> add(table, all, total));
        }
        sumOut(variable, parents, total);
    }

    private static boolean isWithin(Table table, IntSet variables) {
        return Arrays.stream(table.variables).allMatch(variables::contains);
    }

    private void add(Table table, int[] variables, double[] total) {
        int[] from = factors.project(variables, table.variables);
        for (int entry = 0; entry < from.length; entry++) {
            total[entry] += table.logs[from[entry]];
        }
    }

    /** Takes from each row the mean of its allowed entries. A row that has none becomes NaN, which no maximum below takes. */
    private static Table centred(Table table, int states) {
        double[] logs = new double[table.logs.length];
        for (int row = 0, rows = logs.length / states; row < rows; row++) {
            double sum = 0;
            int allowed = 0;
            for (int at = row; at < logs.length; at += rows) {
                if (table.logs[at] > FORBIDDEN) {
                    sum += table.logs[at];
                    allowed++;
                }
            }
            double mean = sum / allowed;
            for (int at = row; at < logs.length; at += rows) {
                logs[at] = table.logs[at] - mean;
            }
        }
        return new Table(table.variables, logs);
    }

    /** Takes the other variables of some centred tables by falling pull, as far as they fit. */
    private IntSet parents(List<Table> centred) {
        Int2DoubleOpenHashMap pulls = new Int2DoubleOpenHashMap();
        for (Table table : centred) {
            for (int i = 0, stride = 1; i < table.variables.length - 1; i++) {
                int states = factors.states(table.variables[i]);
                pulls.addTo(table.variables[i], pull(table.logs, stride, states));
                stride *= states;
            }
        }
        int[] ranked = pulls.keySet().toIntArray();
        IntArrays.quickSort(
                ranked,
                (first, second) -> pulls.get(first) != pulls.get(second)
                        ? Double.compare(pulls.get(second), pulls.get(first))
                        : stepOf[first] - stepOf[second]);
        IntSet parents = new IntOpenHashSet();
        int rows = 1;
        for (int other : ranked) {
            if (pulls.get(other) > LEAST_PULL && rows <= mostRows / factors.states(other)) {
                parents.add(other);
                rows *= factors.states(other);
            }
        }
        return parents;
    }

    /** Returns the most that an entry changes with the state of the variable that has this stride. */
    private static double pull(double[] logs, int stride, int states) {
        double most = 0;
        for (int high = stride; high < stride * states; high += stride) {
            for (int low = 0; low < high; low += stride) {
                for (int from = 0; from < logs.length; from += stride * states) {
                    for (int at = from; at < from + stride; at++) {
                        double change = Math.abs(logs[at + high] - logs[at + low]);
                        most = change > most ? change : most;
                    }
                }
            }
        }
        return Double.isInfinite(most) ? FORBIDDING_PULL : most;
    }

    /**
     * Returns a centred table's maximum over the variables that are not kept. The least that must be added to it to
     * bound the table, without the bucket's own variable, goes to a later bucket.
     */
    private Table split(Table table, Table centred, IntSet kept) {
        int[] variables = Arrays.stream(table.variables).filter(kept::contains).toArray();
        int[] onto = factors.project(table.variables, variables);
        double[] maxima = new double[factors.entries(variables)];
        Arrays.fill(maxima, FORBIDDEN);
        for (int entry = 0; entry < onto.length; entry++) {
            raise(maxima, onto[entry], centred.logs[entry]);
        }
        int[] others = Arrays.copyOf(table.variables, table.variables.length - 1);
        double[] rest = new double[factors.entries(others)];
        Arrays.fill(rest, FORBIDDEN);
        for (int from = 0; from < onto.length; from += rest.length) {
            for (int row = 0; row < rest.length; row++) {
                raise(rest, row, table.logs[from + row] - maxima[onto[from + row]]);
            }
        }
        file(others, rest);
        return new Table(variables, maxima);
    }

    private static void raise(double[] maxima, int at, double log) {
        maxima[at] = log > maxima[at] ? log : maxima[at];
    }

    /** Keeps a variable's weights given its parents, none of which is rounded to 0, and files their sum. */
    private void sumOut(int variable, int[] parents, double[] total) {
        int states = factors.states(variable);
        double[] sums = new double[total.length / states];
        float[] weights = new float[total.length];
        for (int row = 0; row < sums.length; row++) {
            double top = FORBIDDEN;
            for (int at = row; at < total.length; at += sums.length) {
                top = total[at] > top ? total[at] : top;
            }
            double sum = 0;
            for (int state = 0; state < states; state++) {
                double log = total[state * sums.length + row];
                if (log > FORBIDDEN) {
                    double weight = log == top ? 1 : StrictMath.exp(log - top);
                    weights[row * states + state] = Math.max(Float.MIN_NORMAL, (float) weight);
                    sum += weight;
                }
            }
            sums[row] = sum > 1 ? top + StrictMath.log(sum) : top;
        }
        steps.add(new Envelope.Conditional(variable, parents, weights));
        logBound += ROUNDING;
        file(parents, sums);
    }
}
