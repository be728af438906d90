package dev.oriel.internal.inference;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;

/**
 * The log-weights at the two ends of a {@link ModelPath}, summed over some vertices of a sample. Each vertex counts its own
 * weight and half of each edge's. Immutable.
 */
final class PathWeights {
    private static final double NANOS_PER_SPIN = 25;

    private final Network start;
    private final Network end;
    private final int[] vertices;
    private final int[][] neighbours;
    private final int q;

    PathWeights(Network start, Network end, int[] vertices) {
        this.start = start;
        this.end = end;
        this.vertices = vertices;
        neighbours = Arrays.stream(vertices).mapToObj(end::neighbours).toArray(int[][]::new);
        q = end.spins();
    }

    /** Returns a rough time for {@link #sums}. */
    double nanos() {
        return NANOS_PER_SPIN * q * vertices.length;
    }

    /** What is summed: so much of the log-weight at the start, of that at the end, and of each spin's surprisal. */
    enum Summand {
        /** Its mean is log Z at 0, where no spin depends on another. */
        LOG_Z_AT_START(1, 0, 1),
        /** Its mean is the derivative of log Z. */
        SLOPE(-1, 1, 0),
        LOG_WEIGHT_AT_END(0, 1, 0);

        private final int atStart;
        private final int atEnd;
        private final int surprisal;

        Summand(int atStart, int atEnd, int surprisal) {
            this.atStart = atStart;
            this.atEnd = atEnd;
            this.surprisal = surprisal;
        }
    }

    /**
     * Returns a sum for a sample at t, and two control variates for it, over a divisor. Each control adds up how far
     * something lies from its mean given a vertex's neighbours: the summand itself, and the spin's index. The first is taken
     * from the sum at once, which accounts for lone excitations even where they are too rare to be seen.
     */
    double[] sums(Summand summand, double t, byte[] spins, double divisor) {
        double[] before = new double[q];
        double[] after = new double[q];
        double[] chances = new double[q];
        double sum = 0;
        double own = 0;
        double index = 0;
        for (int i = 0; i < vertices.length; i++) {
            int spin = spins[vertices[i]];
            sum += summand.atStart * gather(start, i, spins, before) + summand.atEnd * gather(end, i, spins, after);
            double top = Weights.FORBIDDEN;
            for (int s = 0; s < q; s++) {
                chances[s] = after[s] > Weights.FORBIDDEN ? before[s] + t * (after[s] - before[s]) : after[s];
                top = chances[s] > top ? chances[s] : top;
            }
            double drop = top - chances[spin];
            double total = 0;
            for (int s = 0; s < q; s++) {
                chances[s] = chances[s] == top ? 1 : StrictMath.exp(chances[s] - top);
                total += chances[s];
            }
            if (summand.surprisal != 0) {
                sum += drop + StrictMath.log(total);
                continue;
            }
            for (int s = 0; s < q; s++) {
                if (s != spin && chances[s] > 0) {
                    own += chances[s]
                            / total
                            * (summand.atStart * (before[spin] - before[s]) + summand.atEnd * (after[spin] - after[s]));
                    index += chances[s] / total * (spin - s);
                }
            }
        }
        return new double[] {(sum - own) / divisor, own / divisor, index / divisor};
    }

    /** Writes each spin's log-weight at a vertex, given its neighbours, and returns the vertex's share of the whole. */
    private double gather(Network network, int i, byte[] spins, double[] logs) {
        int vertex = vertices[i];
        Weights weights = network.weights(vertex);
        for (int s = 0; s < q; s++) {
            logs[s] = weights.log(s);
        }
        double scales = 0;
        int port = network.firstPort(vertex);
        for (int other : neighbours[i]) {
            Coupling edge = network.coupling(port++);
            scales += edge.scale();
            for (int s = 0; s < q; s++) {
                logs[s] += edge.log(s, spins[other]);
            }
        }
        return weights.scale() + (weights.log(spins[vertex]) + logs[spins[vertex]] + scales) / 2;
    }
}
