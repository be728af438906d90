package dev.oriel.internal.gibbs;

import dev.oriel.internal.bounds.Edges;
import dev.oriel.internal.bounds.Elimination;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import java.util.function.IntConsumer;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The {@link Step} for two spins on a block that is a star: a centre, and at radius 1 its <em>leaves</em>, which are the
 * neighbours that are not revealed, if no two of them are joined. It does the arithmetic of {@link BallStep} in the same
 * order, but straight on the graph, and one instance serves every step.
 */
final class StarStep implements Step {
    /** Asks for the boundary as it is, rather than pushed against a spin. */
    private static final int AS_IT_IS = -1;

    private final Instance instance;
    private final byte[] spins;
    private final boolean[] inRepair;
    private final boolean[] marked;

    /** The centre and then its leaves, with the edge from the centre to each. */
    private final int[] sites = new int[Elimination.MAX_INSIDE];

    private final Coupling[] edges = new Coupling[sites.length];

    /** For each of them in turn, its two spins' weights with the boundary multiplied in; the centre's include the leaves. */
    private final double[] weights = new double[2 * sites.length];

    private int size;
    private int freeEdges;
    private double least;

    StarStep(Instance instance, byte[] spins, boolean[] inRepair) {
        this.instance = instance;
        this.spins = spins;
        this.inRepair = inRepair;
        marked = new boolean[spins.length];
    }

    /** Becomes the step at a vertex and returns true, unless its block is no such star or its weights might underflow. */
    boolean moveTo(int vertex, int radius) {
        int[] neighbours = instance.neighbours(vertex);
        if (radius > 1 || instance.weights(vertex).count() != 2 || neighbours.length >= sites.length) {
            return false;
        }
        sites[0] = vertex;
        size = 1;
        for (int port = 0; radius == 1 && port < neighbours.length; port++) {
            if (isFree(neighbours[port])) {
                edges[size] = instance.couplings(vertex)[port];
                sites[size++] = neighbours[port];
            }
        }
        markLeaves(true);
        boolean fits = survey();
        if (fits) {
            least = isSurrounded() ? 1 : hasLeaves() ? probabilityAgainst(spins[vertex]) : ratioBound(true);
            weigh(AS_IT_IS);
        }
        markLeaves(false);
        return fits;
    }

    private boolean hasLeaves() {
        return size > 1;
    }

    private boolean isFree(int vertex) {
        return !inRepair[vertex] && !instance.weights(vertex).isPinned();
    }

    private void markLeaves(boolean mark) {
        for (int i = 1; i < size; i++) {
            marked[sites[i]] = mark;
        }
    }

    /** Counts the edges to free boundary sites, and tells whether the block is a star whose products are safe. */
    private boolean survey() {
        double range = 0;
        freeEdges = 0;
        for (int i = 0; i < size; i++) {
            int[] neighbours = instance.neighbours(sites[i]);
            Coupling[] couplings = instance.couplings(sites[i]);
            range += instance.weights(sites[i]).range();
            for (int port = 0; port < neighbours.length; port++) {
                if (i > 0 && marked[neighbours[port]]) {
                    return false;
                }
                freeEdges += !marked[neighbours[port]] && isFree(neighbours[port]) ? 1 : 0;
                range += 2 * couplings[port].range();
            }
        }
        return range < Weights.SAFE_RANGE - 1;
    }

    private double probabilityAgainst(int spin) {
        weigh(spin);
        double probability = weights[spin] / (weights[0] + weights[1]);
        return Double.isNaN(probability) ? 0 : probability;
    }

    /** Fills the {@link #weights}, with each free boundary site set against a spin of the centre, or {@link #AS_IT_IS}. */
    private void weigh(int against) {
        for (int i = 0; i < size; i++) {
            int[] neighbours = instance.neighbours(sites[i]);
            Coupling[] couplings = instance.couplings(sites[i]);
            double zero = instance.weights(sites[i]).log(0);
            double one = instance.weights(sites[i]).log(1);
            for (int port = 0; port < neighbours.length; port++) {
                int other = neighbours[port];
                if (other != sites[0] && !marked[other]) {
                    int far = against == AS_IT_IS || !isFree(other)
                            ? spins[other]
                            : edges[i].isAttractive() == couplings[port].isAttractive() ? 1 - against : against;
                    zero += couplings[port].log(0, far);
                    one += couplings[port].log(1, far);
                }
            }
            weights[2 * i] = relative(zero, one);
            weights[2 * i + 1] = relative(one, zero);
        }
        for (int leaf = size - 1; leaf > 0; leaf--) {
            weights[0] *= weight(leaf, 0, 0) + weight(leaf, 1, 0);
            weights[1] *= weight(leaf, 0, 1) + weight(leaf, 1, 1);
        }
    }

    /** Returns one of two weights over the greater, given their logarithms. */
    private static double relative(double log, double otherLog) {
        return log == Weights.FORBIDDEN ? 0 : log >= otherLog ? 1 : StrictMath.exp(log - otherLog);
    }

    private double weight(int leaf, int spin, int centreSpin) {
        return edges[leaf].plain(centreSpin, spin) * weights[2 * leaf + spin];
    }

    /** Returns the bound on a lone centre's spin, from the worst that each neighbour can do to its rival's ratio. */
    private double ratioBound(boolean onlyRevealed) {
        int centre = sites[0];
        int spin = spins[centre];
        int[] neighbours = instance.neighbours(centre);
        Weights own = instance.weights(centre);
        boolean hasRival = SpinSets.has(own.allowed(), 1 - spin);
        double logRatio = own.log(1 - spin) - own.log(spin);
        for (int port = 0; port < neighbours.length; port++) {
            long far = onlyRevealed && isFree(neighbours[port]) ? SpinSets.all(2) : 1L << spins[neighbours[port]];
            double bound = Edges.logRatio(instance.couplings(centre)[port], far, 1 - spin, spin);
            hasRival &= bound > Weights.FORBIDDEN;
            logRatio += bound;
        }
        return hasRival ? 1 / (1 + StrictMath.exp(logRatio)) : 1;
    }

    @Override
    public boolean isSurrounded() {
        return freeEdges == 0;
    }

    @Override
    public double least() {
        return least;
    }

    @Override
    public double actual() {
        return hasLeaves() ? weights[spins[sites[0]]] / (weights[0] + weights[1]) : ratioBound(false);
    }

    @Override
    public void forEachOnBoundary(IntConsumer action) {
        markBeyondLeaves(true);
        for (int neighbour : instance.neighbours(sites[0])) {
            if (!hasLeaves()) {
                action.accept(neighbour);
                continue;
            }
            for (int further : instance.neighbours(neighbour)) {
                if (marked[further]) {
                    action.accept(further);
                }
            }
        }
        markBeyondLeaves(false);
    }

    private void markBeyondLeaves(boolean mark) {
        for (int leaf = 1; leaf < size; leaf++) {
            for (int further : instance.neighbours(sites[leaf])) {
                marked[further] = mark;
            }
        }
    }

    @Override
    public void redraw(UniformRandomProvider stream) {
        byte centreSpin = draw(weights[0], weights[1], stream);
        spins[sites[0]] = centreSpin;
        for (int leaf = 1; leaf < size; leaf++) {
            spins[sites[leaf]] = draw(weight(leaf, 0, centreSpin), weight(leaf, 1, centreSpin), stream);
        }
    }

    private static byte draw(double zero, double one, UniformRandomProvider stream) {
        double uniform = Noise.uniform(stream.nextLong());
        return (byte) (uniform >= zero / (zero + one) && one / (zero + one) > 0 ? 1 : 0);
    }

    @Override
    public int work() {
        return 1 + instance.neighbours(sites[0]).length + freeEdges;
    }
}
