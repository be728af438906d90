package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Edges;
import dev.oriel.internal.chunk.Chain;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.run.Interrupts;
import dev.oriel.run.InvalidInputException;
import java.util.Arrays;

/**
 * One run of heat-bath dynamics for any number of spins, carrying for each vertex the set of spins that it could hold.
 *
 * <p>An update is a race. Each spin c has an exponential clock, and the winner has the least clock over weight, where
 * the weight is a product over the vertex's factors: its edges at radius 1, and the stars of its summed-out neighbours
 * at radius 2. {@link #winner} is that rule, and with the order of updates it defines the world.
 *
 * <p>Everything else here only strikes out spins that are sure to lose. Spin c goes if some j beats it even when every
 * factor favours c as much as the neighbours' sets allow, by more than rounding could explain. So the true winner is
 * always kept, and the tightness of the bounds affects speed alone.
 */
final class Race {
    private final RaceSystem system;
    private final Network network;
    private final int q;
    private final long[] sets;
    private final double[] clocks;
    private final double[] scores;
    private final ColouringRace colourings;
    private final long[] tipSets;
    private final double[][] openStars;
    private final Coupling[] openEdges;
    private final long[] openSets;
    private int stars;
    private int edges;

    Race(RaceSystem system) {
        this.system = system;
        network = system.network();
        q = network.spins();
        sets = new long[network.size()];
        Arrays.setAll(sets, vertex -> network.weights(vertex).allowed());
        clocks = new double[q];
        scores = new double[q];
        int degree = network.maxDegree();
        colourings = new ColouringRace(network, sets, degree);
        tipSets = new long[degree];
        openStars = new double[degree][];
        openEdges = new Coupling[degree];
        openSets = new long[degree];
    }

    /** Runs sweeps {@code sweeps} down to 1, then draws the summed-out vertices; returns each spin, or a mark. */
    byte[] run(Noise noise, long[] keys, int sweeps) {
        Noise clock = noise.with(Noise.Purpose.TIME);
        boolean overStars = system.summedOut().length > 0;
        for (int sweep = sweeps; sweep > 0; sweep--) {
            sweep(system.racers(), overStars, keys, clock.word(sweep));
        }
        sweep(system.summedOut(), false, keys, clock.word(0));
        byte[] spins = new byte[sets.length];
        for (int vertex = 0; vertex < sets.length; vertex++) {
            spins[vertex] = SpinSets.isDecided(sets[vertex]) ? (byte) SpinSets.first(sets[vertex]) : Chain.NEEDS_DEPTH;
        }
        return spins;
    }

    private void sweep(int[] vertices, boolean overStars, long[] keys, long time) {
        Interrupts.check();
        for (int vertex : vertices) {
            sets[vertex] = update(vertex, overStars, keys[vertex] ^ time);
        }
    }

    /** Returns the spins that may win a vertex's race on some noise. */
    long update(int vertex, boolean overStars, long noise) {
        for (int c = 0; c < q; c++) {
            clocks[c] = -FastLog.log(uniform(noise, c));
        }
        sets[vertex] = 0; // Its old spin plays no part, and an empty set marks its own tip of each star.
        long kept;
        if (!system.isPlainColouring(vertex)) {
            kept = survivors(vertex, overStars);
        } else {
            kept = overStars ? colourings.overStars(vertex, clocks) : colourings.overEdges(vertex, clocks);
        }
        if (!SpinSets.isDecided(kept) && isSurrounded(vertex, overStars)) {
            kept = winner(vertex, overStars, noise);
        }
        if (kept == 0) {
            throw new InvalidInputException("there is no feasible configuration: the model, its pins and its fields contradict one another");
        }
        return kept;
    }

    /** Returns the number in (0, 1) whose logarithm, negated, is a spin's clock. */
    private static double uniform(long noise, int spin) {
        return (Noise.mix(noise + spin * Noise.GAMMA) >>> 11 | 1) * 0x1p-53;
    }

    /** Returns the winner as a set, given that all the spins it depends on are decided. Ties go to the lower spin. */
    long winner(int vertex, boolean overStars, long noise) {
        long winner = 0;
        double best = Weights.FORBIDDEN;
        for (int c = 0; c < q; c++) {
            double score = network.weights(vertex).log(c);
            for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
                int neighbour = network.target(port);
                score += overStars
                        ? system.star(neighbour).logValue(tips(neighbour, vertex, c))
                        : network.coupling(port).log(c, SpinSets.first(sets[neighbour]));
            }
            score -= StrictMath.log(-StrictMath.log(uniform(noise, c)));
            winner = score > best ? 1L << c : winner;
            best = Math.max(best, score);
        }
        return winner;
    }

    private int[] tips(int centre, int racer, int spin) {
        return Arrays.stream(network.neighbours(centre)).map(tip -> tip == racer ? spin : SpinSets.first(sets[tip])).toArray();
    }

    private boolean isSurrounded(int vertex, boolean overStars) {
        for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
            int neighbour = network.target(port);
            if (overStars ? !isSurrounded(neighbour, false) : !SpinSets.isDecided(network.coupling(port).distinguishable(sets[neighbour]))) {
                return false;
            }
        }
        return true;
    }

    private long survivors(int vertex, boolean overStars) {
        Weights weights = network.weights(vertex);
        for (int c = 0; c < q; c++) {
            scores[c] = weights.log(c) - FastLog.log(clocks[c]);
        }
        stars = 0;
        edges = 0;
        long possible = weights.allowed();
        for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
            possible &= overStars ? addStar(network.target(port)) : addEdge(network.coupling(port), sets[network.target(port)]);
        }
        if (SpinSets.isDecided(possible)) {
            return possible;
        }
        int favourite = SpinSets.first(possible);
        for (long left = possible; left != 0; left = SpinSets.rest(left)) {
            favourite = scores[SpinSets.first(left)] > scores[favourite] ? SpinSets.first(left) : favourite;
        }
        double slack = FastLog.ERROR * (6 + network.degree(vertex));
        long kept = possible & ~beatenBy(favourite, possible, slack);
        for (long rivals = kept & ~(1L << favourite); rivals != 0; rivals = SpinSets.rest(rivals) & kept) {
            kept &= ~beatenBy(SpinSets.first(rivals), kept, slack);
        }
        return kept;
    }

    /** Adds a decided edge to the scores, or sets an open one aside. Returns the spins that it may allow. */
    private long addEdge(Coupling edge, long farSpins) {
        if (SpinSets.isDecided(farSpins)) {
            int far = SpinSets.first(farSpins);
            for (int c = 0; c < q; c++) {
                scores[c] += edge.log(c, far);
            }
            return edge.compatibleWith(far);
        }
        openEdges[edges] = edge;
        openSets[edges++] = farSpins;
        return edge.compatibleWithAny(farSpins);
    }

    /** Sets a star's bounds aside. Returns the spins that it may allow. */
    private long addStar(int centre) {
        int first = network.firstPort(centre);
        int tips = network.degree(centre);
        for (int tip = 0; tip < tips; tip++) {
            tipSets[tip] = network.coupling(first + tip).distinguishable(sets[network.target(first + tip)]);
        }
        StarMemo.Entry entry = system.memo().get(system.star(centre), tipSets, tips, q);
        openStars[stars++] = entry.logRatios;
        return entry.possible;
    }

    private long beatenBy(int j, long candidates, double slack) {
        long beaten = 0;
        for (long left = candidates & ~(1L << j); left != 0; left = SpinSets.rest(left)) {
            int c = SpinSets.first(left);
            double lead = scores[c] - scores[j];
            for (int star = 0; star < stars; star++) {
                lead += openStars[star][c * q + j];
            }
            for (int edge = 0; edge < edges; edge++) {
                lead += Edges.logRatio(openEdges[edge], openSets[edge], c, j);
            }
            beaten |= lead < -slack ? 1L << c : 0;
        }
        return beaten;
    }

    /** Overwrites a vertex's set, so that a test can pose any situation. */
    void assume(int vertex, long set) {
        sets[vertex] = set;
    }
}
