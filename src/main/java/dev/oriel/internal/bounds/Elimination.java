package dev.oriel.internal.bounds;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Weights;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The exact law of a block's inside, given its boundary, by variable elimination: the site with the fewest neighbours
 * is summed out into one table on those neighbours, until only the centre is left.
 *
 * <p>Tables hold plain weights, unless the block's weights span so many orders of magnitude that a product might
 * underflow; then they hold logarithms.
 */
public final class Elimination {
    /** The most sites that a block may have inside. */
    public static final int MAX_INSIDE = Long.SIZE;

    private final Block block;
    private final int q;

    /** Inside positions in the order in which they go, the centre last. */
    private final int[] order;

    /** For each inside position, the positions that it is joined to when it goes. */
    private final long[] scope;

    /** A function of the spins at some positions, the lowest position running fastest. */
    private static final class Table {
        final long scope;
        final double[] entries;

        Table(long scope, double[] entries) {
            this.scope = scope;
            this.entries = entries;
        }
    }

    public Elimination(Block block) {
        this.block = block;
        q = block.ball().spins();
        int size = block.inside().length;
        order = new int[size];
        scope = new long[size];
        for (int i = 0; i < size; i++) {
            for (int neighbour : block.ball().neighbours(block.inside()[i])) {
                scope[i] |= block.position(neighbour) < 0 ? 0 : 1L << block.position(neighbour);
            }
        }
        long left = (-1L >>> (Long.SIZE - size)) - 1;
        for (int step = 0; left != 0; step++) {
            int next = leastJoined(left);
            order[step] = next;
            left &= ~(1L << next);
            for (long joined = scope[next]; joined != 0; joined &= joined - 1) {
                int other = Long.numberOfTrailingZeros(joined);
                scope[other] = (scope[other] | scope[next]) & ~(1L << other | 1L << next);
            }
        }
    }

    /** Ties go to the last position, which is the farthest from the centre. */
    private int leastJoined(long positions) {
        int best = Long.numberOfTrailingZeros(positions);
        for (long left = positions; left != 0; left &= left - 1) {
            int position = Long.numberOfTrailingZeros(left);
            best = Long.bitCount(scope[position]) <= Long.bitCount(scope[best]) ? position : best;
        }
        return best;
    }

    /** Returns the number of products that one pass takes. */
    public double cost() {
        double cost = 0;
        for (long joined : scope) {
            double products = q;
            for (int i = 0; i < Long.bitCount(joined); i++) {
                products *= q;
            }
            cost += products;
        }
        return cost;
    }

    /** Returns the centre's probabilities, which are NaN if the boundary allows no configuration. */
    double[] marginal(Block.Outside outside) {
        return new Pass(block.logFields(outside)).conditional(0, new int[order.length]);
    }

    /** Draws the inside spins, by position, given a pattern that covers the boundary. */
    public int[] sample(byte[] pattern, UniformRandomProvider stream) {
        Pass pass = new Pass(block.logFields((position, site, edge) -> pattern[site]));
        int[] spins = new int[order.length];
        for (int step = order.length - 1; step >= 0; step--) {
            double[] probabilities = pass.conditional(order[step], spins);
            double uniform = Noise.uniform(stream.nextLong());
            for (int s = 0; s < q && uniform >= 0; s++) {
                spins[order[step]] = probabilities[s] > 0 ? s : spins[order[step]];
                uniform -= probabilities[s];
            }
        }
        return spins;
    }

    /** The tables of one boundary, each filed under the first of its positions to go. */
    private final class Pass {
        private final List<List<Table>> buckets = new ArrayList<>();
        private final int[] stepOf = new int[order.length];
        private final boolean logarithmic;

        Pass(double[][] logFields) {
            Weights[] fields = new Weights[order.length];
            double range = 0;
            for (int i = 0; i < order.length; i++) {
                double[] logField = logFields[i];
                fields[i] = Weights.of(q, s -> logField[s]);
                range += fields[i].range();
                for (Coupling edge : block.ball().couplings(block.inside()[i])) {
                    range += edge.range();
                }
                stepOf[order[i]] = i;
                buckets.add(new ArrayList<>());
            }
            logarithmic = range >= Weights.SAFE_RANGE;
            for (int i = 0; i < order.length; i++) {
                fileSite(i, fields[i]);
            }
            for (int step = 0; step < order.length - 1; step++) {
                file(sumOut(order[step]));
            }
        }

        private void fileSite(int position, Weights field) {
            file(new Table(1L << position, field.entries(logarithmic)));
            int[] neighbours = block.ball().neighbours(block.inside()[position]);
            for (int which = 0; which < neighbours.length; which++) {
                int other = block.position(neighbours[which]);
                if (other > position) {
                    Coupling edge = block.ball().couplings(block.inside()[position])[which];
                    file(new Table(1L << position | 1L << other, edge.reverse().entries(logarithmic)));
                }
            }
        }

        private void file(Table table) {
            int earliest = Long.numberOfTrailingZeros(table.scope);
            for (long left = table.scope; left != 0; left &= left - 1) {
                int position = Long.numberOfTrailingZeros(left);
                earliest = stepOf[position] < stepOf[earliest] ? position : earliest;
            }
            buckets.get(earliest).add(table);
        }

        private Table sumOut(int position) {
            long joint = scope[position] | 1L << position;
            double[] product = new double[power(Long.bitCount(joint))];
            Arrays.fill(product, logarithmic ? 0 : 1);
            for (Table table : buckets.get(position)) {
                multiply(product, product.length, 0, joint, table, table.entries.length, 0);
            }
            int stride = stride(joint, position);
            double[] sums = new double[product.length / q];
            for (int high = 0; high < sums.length; high += stride) {
                for (int low = 0; low < stride; low++) {
                    double sum = product[high * q + low];
                    for (int s = 1; s < q; s++) {
                        double term = product[high * q + s * stride + low];
                        sum = logarithmic ? Weights.logSum(sum, term) : sum + term;
                    }
                    sums[high + low] = sum;
                }
            }
            return new Table(scope[position], sums);
        }

        /** Multiplies a run of a table into a run of a product on more positions, splitting on the highest position. */
        private void multiply(double[] product, int length, int at, long positions, Table table, int span, int from) {
            if (span == 1 || span == length) {
                for (int i = 0, step = span == 1 ? 0 : 1; i < length; i++) {
                    double factor = table.entries[from + i * step];
                    product[at + i] = logarithmic ? product[at + i] + factor : product[at + i] * factor;
                }
                return;
            }
            long highest = Long.highestOneBit(positions);
            boolean shared = (table.scope & highest) != 0;
            int part = length / q;
            int tablePart = shared ? span / q : span;
            for (int s = 0; s < q; s++) {
                multiply(
                        product,
                        part,
                        at + s * part,
                        positions ^ highest,
                        table,
                        tablePart,
                        shared ? from + s * tablePart : from);
            }
        }

        /** Returns a position's probabilities, given the spins of those that go after it. */
        double[] conditional(int position, int[] spins) {
            double[] weights = new double[q];
            Arrays.fill(weights, logarithmic ? 0 : 1);
            for (Table table : buckets.get(position)) {
                int at = 0;
                for (long left = table.scope & ~(1L << position); left != 0; left &= left - 1) {
                    int other = Long.numberOfTrailingZeros(left);
                    at += spins[other] * stride(table.scope, other);
                }
                for (int s = 0, stride = stride(table.scope, position); s < q; s++) {
                    double factor = table.entries[at + s * stride];
                    weights[s] = logarithmic ? weights[s] + factor : weights[s] * factor;
                }
            }
            double[] plain = logarithmic ? Weights.of(q, s -> weights[s]).entries(false) : weights;
            double total = 0;
            for (double weight : plain) {
                total += weight;
            }
            for (int s = 0; s < q; s++) {
                weights[s] = plain[s] / total;
            }
            return weights;
        }

        private int stride(long positions, int position) {
            return power(Long.bitCount(positions & ((1L << position) - 1)));
        }

        private int power(int exponent) {
            int power = 1;
            for (int i = 0; i < exponent; i++) {
                power = Math.multiplyExact(power, q);
            }
            return power;
        }
    }
}
