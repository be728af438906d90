package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import java.util.Arrays;

/**
 * The sets of the {@link Race} at radius 2 where no two stars are alike, as under a map, so that no bound is worth keeping. It
 * multiplies plain numbers, takes logarithms only at the end, and allocates nothing. An instance serves one thread.
 */
final class StarRace {
    /** Stands for a race that is left to the general bounds. */
    static final long IN_DOUBT = 0;

    /** A product of so many stars' values or ratios stays in range, while no value is below {@link #FAINT}. */
    private static final int MOST_EDGES = 8;

    private static final double FAINT = 1e-30;

    /** More than a lead here can differ from that of the general bounds. */
    private static final double CLOSE = Gumbel.ERROR / 2;

    private final long[] sets;
    private final int q;
    private final double[] scores;
    private final double[] values;

    /** Entry {@code c * q + j} is the most by which one undecided star, or all of them, can favour spin c over spin j. */
    private final double[] ofOne;

    private final double[] ofAll;

    /** A star's undecided tips, and its centre's weights times the edges to all tips before each. */
    private final Coupling[] openEdges = new Coupling[MOST_EDGES];

    private final long[] openSets = new long[MOST_EDGES];
    private final double[][] products;
    private boolean faint;

    StarRace(long[] sets, int q) {
        this.sets = sets;
        this.q = q;
        scores = new double[q];
        values = new double[q];
        ofOne = new double[q * q];
        ofAll = new double[q * q];
        products = new double[MOST_EDGES + 1][q];
    }

    /** Tells whether this can judge a racer among some stars. */
    static boolean serves(Node[] centres) {
        boolean serves = centres.length <= MOST_EDGES;
        for (Node centre : centres) {
            serves &= centre.offsets.length <= MOST_EDGES && centre.star.triesEveryFilling();
        }
        return serves;
    }

    /** Returns the spins that may win at a vertex, whose own set must be empty; or {@link #IN_DOUBT}. */
    long survivors(int vertex, Weights own, Racer racer, long noise) {
        boolean decided = true;
        faint = false;
        Arrays.fill(scores, 1);
        for (int port = 0; port < racer.centres.length; port++) {
            double[] toRacer = racer.node.couplings[port].entries(false);
            int open = takeDecidedTips(vertex + racer.node.offsets[port], racer.centres[port]);
            if (open == 0) {
                sum(products[0], toRacer);
                multiply(scores, values);
            } else {
                double[] ratios = decided ? ofAll : ofOne;
                Arrays.fill(ratios, 0);
                raise(ratios, 0, open, toRacer);
                if (!decided) {
                    multiply(ofAll, ofOne);
                }
                decided = false;
            }
            if (faint) {
                return IN_DOUBT;
            }
        }
        for (int c = 0; c < q; c++) {
            scores[c] = own.log(c) + Gumbel.quickLog(scores[c]) + Gumbel.quick(Race.word(noise, c));
        }
        return unbeaten(own.allowed(), decided);
    }

    private static void multiply(double[] product, double[] factors) {
        for (int i = 0; i < product.length; i++) {
            product[i] *= factors[i];
        }
    }

    /** Multiplies a centre's weights by the edges to its decided tips. Lists the other tips, and returns their number. */
    private int takeDecidedTips(int vertex, Node centre) {
        int open = 0;
        System.arraycopy(centre.weights.entries(false), 0, products[0], 0, q);
        for (int tip = 0; tip < centre.offsets.length; tip++) {
            long set = centre.couplings[tip].distinguishable(sets[vertex + centre.offsets[tip]]);
            if (!SpinSets.isDecided(set)) {
                openEdges[open] = centre.couplings[tip];
                openSets[open++] = set;
            } else if (set != 0) {
                extend(products[0], centre.couplings[tip], SpinSets.first(set), products[0]);
            }
        }
        return open;
    }

    private void extend(double[] product, Coupling edge, int spin, double[] longer) {
        double[] entries = edge.entries(false);
        for (int t = 0; t < q; t++) {
            longer[t] = product[t] * entries[t * q + spin];
        }
    }

    /** Raises a star's ratios to those of every filling of its undecided tips, from one of them on. */
    private void raise(double[] ratios, int tip, int open, double[] toRacer) {
        for (long left = openSets[tip]; left != 0; left = SpinSets.rest(left)) {
            extend(products[tip], openEdges[tip], SpinSets.first(left), products[tip + 1]);
            if (tip + 1 < open) {
                raise(ratios, tip + 1, open, toRacer);
                continue;
            }
            sum(products[open], toRacer);
            for (int j = 0; j < q; j++) {
                double inverse = 1 / values[j];
                for (int c = 0; c < q; c++) {
                    ratios[c * q + j] = Math.max(ratios[c * q + j], values[c] * inverse);
                }
            }
        }
    }

    /** Finds the star's value for each of the racer's spins. */
    private void sum(double[] product, double[] toRacer) {
        for (int c = 0; c < q; c++) {
            double value = 0;
            for (int t = 0; t < q; t++) {
                value += product[t] * toRacer[c * q + t];
            }
            values[c] = value;
            faint |= value < FAINT;
        }
    }

    /** The favourite strikes out most; then each survivor has its turn. */
    private long unbeaten(long allowed, boolean decided) {
        long kept = allowed;
        for (long rivals = kept; rivals != 0 && !SpinSets.isDecided(kept); rivals &= kept) {
            int j = Race.favourite(scores, rivals);
            rivals &= ~(1L << j);
            for (long left = kept & ~(1L << j); left != 0; left = SpinSets.rest(left)) {
                int c = SpinSets.first(left);
                double lead = scores[c] - scores[j] + Race.SLACK + (decided ? 0 : Gumbel.quickLog(ofAll[c * q + j]));
                if (Math.abs(lead) < CLOSE) {
                    return IN_DOUBT;
                }
                kept &= ~((long) Race.isNegative(lead) << c);
            }
        }
        return kept;
    }
}
