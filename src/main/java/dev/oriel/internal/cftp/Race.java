package dev.oriel.internal.cftp;

import dev.oriel.internal.bounds.Edges;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;

/**
 * One run of heat-bath dynamics for any number of spins, carrying for each vertex the set of spins that it could hold.
 *
 * <p>An update is a race. Each spin has an exponential clock, and the winner has the least clock over weight: that is,
 * the greatest <em>score</em>, its log-weight plus its {@link Gumbel} variate. The weight is a product over the vertex's
 * factors: its edges at radius 1, and the stars of its summed-out neighbours at radius 2. {@link #winner} is that rule,
 * and with the order of updates it defines the world.
 *
 * <p>Everything else only strikes out spins that are sure to lose. Spin c goes if some j beats it even when every factor
 * favours c as much as the neighbours' sets allow, by more than rounding could explain. So the true winner is always
 * kept, and the tightness of the bounds affects speed alone. Where a {@link TableRace} serves, the bounds here
 * judge only its close calls.
 */
final class Race {
    /** More than the error in the difference of two scores. */
    static final double SLACK = 3 * Gumbel.ERROR;

    private final RaceSystem system;
    private final int q;
    private final long[] sets;
    private final double[] scores;
    private final StarRace stars;
    private final ColouringRace colourings;
    private final long[] tipSets;
    private final float[][] openFactors;
    private final Coupling[] openEdges;
    private final long[] openSets;
    private final TableRace tabled;
    private int factors;
    private int edges;

    /** Starts with every vertex unknown. */
    Race(RaceSystem system) {
        this(system, new long[system.nodes.length]);
        Arrays.setAll(sets, vertex -> system.nodes[vertex].weights.allowed());
    }

    /** Starts from some sets, and updates them in place. */
    Race(RaceSystem system, long[] sets) {
        this.system = system;
        this.sets = sets;
        q = system.nodes[0].weights.count();
        scores = new double[q];
        stars = new StarRace(sets, q);
        colourings = new ColouringRace(sets, scores, system.maxDegree);
        tabled = new TableRace(system.nodes, sets);
        tipSets = new long[system.maxDegree];
        openFactors = new float[Math.max(Factoring.FACTORS, system.maxDegree)][];
        openEdges = new Coupling[system.maxDegree];
        openSets = new long[system.maxDegree];
    }

    /** Runs sweeps {@code sweeps} down to 1, then draws the summed-out vertices; returns each spin, or a mark. */
    byte[] run(Noise noise, long[] keys, int sweeps) {
        Noise clock = noise.with(Noise.Purpose.TIME);
        for (int sweep = sweeps; sweep > 0; sweep--) {
            run(system.sweep, keys, clock.word(sweep));
        }
        run(system.finish, keys, clock.word(0));
        byte[] spins = new byte[sets.length];
        for (int vertex = 0; vertex < sets.length; vertex++) {
            spins[vertex] = SpinSets.isDecided(sets[vertex]) ? (byte) SpinSets.first(sets[vertex]) : Chain.NEEDS_DEPTH;
        }
        return spins;
    }

    private void run(List<Batch> batches, long[] keys, long time) {
        Interrupts.check();
        for (Batch batch : batches) {
            update(batch, keys, time);
        }
    }

    /** Returns the random word of a spin in the update with this noise. */
    static long word(long noise, int spin) {
        return Noise.mix(noise + spin * Noise.GAMMA);
    }

    /** Replaces the set of each vertex of a batch by the spins that may win its race. */
    void update(Batch batch, long[] keys, long time) {
        Factoring factoring = batch.racer().factoring;
        if (factoring == null) {
            for (int i = 0; i < batch.count(); i++) {
                int vertex = batch.vertex(i);
                sets[vertex] = batch.racer().multiplies
                        ? overStars(vertex, batch.racer(), keys[vertex] ^ time)
                        : survivors(vertex, batch.racer(), keys[vertex] ^ time);
            }
            return;
        }
        tabled.begin(batch, keys, time);
        boolean atOnce = factoring.allowsAtOnce(batch);
        if (atOnce) {
            tabled.judgeAll(batch, factoring);
        }
        for (int i = 0, vertex = batch.first(); i < batch.count(); i++, vertex += batch.step()) {
            if (!atOnce) {
                tabled.judge(i, vertex, factoring);
            }
            long verdict = tabled.verdict(i);
            sets[vertex] = verdict != Scores.IN_DOUBT ? verdict : reconsider(batch, factoring, i, keys[vertex] ^ time);
        }
    }

    /** Returns the spins that may win at a vertex, by the general bounds. */
    long survivors(int vertex, Racer racer, long noise) {
        Node node = begin(vertex);
        if (racer.isColouring(node)) {
            addGumbel(SpinSets.all(q), noise);
            return conclude(vertex, racer, noise, colourings.survivors(vertex, node, racer));
        }
        return conclude(vertex, racer, noise, unbeaten(addPorts(vertex, node, racer), noise));
    }

    private long overStars(int vertex, Racer racer, long noise) {
        sets[vertex] = 0;
        long kept = stars.survivors(vertex, system.nodes[vertex].weights, racer, noise);
        return kept == StarRace.IN_DOUBT ? survivors(vertex, racer, noise) : conclude(vertex, racer, noise, kept);
    }

    /** Judges a race that {@link TableRace} left in doubt, by the bounds that its tables were rounded from. */
    private long reconsider(Batch batch, Factoring factoring, int i, long noise) {
        long candidates = begin(batch.vertex(i)).weights.allowed();
        for (int factor = 0; factor < Factoring.FACTORS; factor++) {
            candidates &= addFactor(factoring.ratios(factor, tabled.key(i, factor)));
        }
        return conclude(batch.vertex(i), batch.racer(), noise, unbeaten(candidates, noise));
    }

    /** Scores a vertex's spins by their own weights, and returns its node. */
    private Node begin(int vertex) {
        Node node = system.nodes[vertex];
        for (int c = 0; c < q; c++) {
            scores[c] = node.weights.log(c);
        }
        factors = 0;
        edges = 0;
        sets[vertex] = 0; // Its old spin plays no part, and an empty set marks its own tip of each star.
        return node;
    }

    private void addGumbel(long spins, long noise) {
        for (long left = spins; left != 0; left = SpinSets.rest(left)) {
            scores[SpinSets.first(left)] += Gumbel.quick(word(noise, SpinSets.first(left)));
        }
    }

    /** Settles a near tie exactly, if nothing else is in doubt. */
    private long conclude(int vertex, Racer racer, long noise, long survivors) {
        long kept = survivors;
        if (!SpinSets.isDecided(kept) && isSurrounded(vertex, racer)) {
            kept = winner(vertex, racer, noise);
        }
        if (kept == 0) {
            throw new InvalidInputException(
                    "there is no feasible configuration: the model, its pins and its fields contradict one another");
        }
        return kept;
    }

    /** Returns the winner as a set, given that all the spins it depends on are decided. Ties go to the lower spin. */
    long winner(int vertex, Racer racer, long noise) {
        Node node = system.nodes[vertex];
        long winner = 0;
        double best = Weights.FORBIDDEN;
        for (int c = 0; c < q; c++) {
            double score = node.weights.log(c);
            for (int port = 0; port < node.offsets.length; port++) {
                int neighbour = vertex + node.offsets[port];
                score += racer.centres.length > 0
                        ? racer.centres[port].star.logValue(tips(neighbour, vertex, c))
                        : node.couplings[port].log(c, SpinSets.first(sets[neighbour]));
            }
            score += Gumbel.exact(word(noise, c));
            winner = score > best ? 1L << c : winner;
            best = Math.max(best, score);
        }
        return winner;
    }

    private int[] tips(int centre, int racer, int spin) {
        int[] tips = system.nodes[centre].offsets.clone();
        Arrays.setAll(tips, tip -> centre + tips[tip] == racer ? spin : SpinSets.first(sets[centre + tips[tip]]));
        return tips;
    }

    private boolean isSurrounded(int vertex, Racer racer) {
        for (int port = 0; port < racer.centres.length; port++) {
            if (!hasDecidedNeighbours(vertex + racer.node.offsets[port], racer.centres[port])) {
                return false;
            }
        }
        return racer.centres.length > 0 || hasDecidedNeighbours(vertex, system.nodes[vertex]);
    }

    private boolean hasDecidedNeighbours(int vertex, Node node) {
        for (int port = 0; port < node.offsets.length; port++) {
            if (!SpinSets.isDecided(node.couplings[port].distinguishable(sets[vertex + node.offsets[port]]))) {
                return false;
            }
        }
        return true;
    }

    /** Takes in a vertex's edges or stars, and returns the spins that they may allow. */
    private long addPorts(int vertex, Node node, Racer racer) {
        long kept = node.weights.allowed();
        for (int port = 0; port < node.offsets.length; port++) {
            int neighbour = vertex + node.offsets[port];
            if (racer.centres.length > 0) {
                kept &= addFactor(starRatios(neighbour, racer.centres[port]));
            } else if (SpinSets.isDecided(sets[neighbour])) {
                kept &= addDecidedEdge(node.couplings[port], SpinSets.first(sets[neighbour]));
            } else if (racer.edgeTables.length > 0) {
                kept &= addFactor(racer.edgeTables[port].ratios(sets[neighbour]));
            } else {
                kept &= addOpenEdge(node.couplings[port], sets[neighbour]);
            }
        }
        return kept;
    }

    /** The favourite strikes out most; then each survivor has its turn. */
    private long unbeaten(long candidates, long noise) {
        addGumbel(candidates, noise);
        long kept = candidates;
        for (long rivals = kept; rivals != 0 && !SpinSets.isDecided(kept); rivals &= kept) {
            int rival = rivals == kept ? favourite(scores, kept) : SpinSets.first(rivals);
            rivals &= ~(1L << rival);
            kept &= ~beaten(rival, kept);
        }
        return kept;
    }

    /** Returns the spin of a set with the greatest score. */
    static int favourite(double[] scores, long spins) {
        int favourite = SpinSets.first(spins);
        for (long left = SpinSets.rest(spins); left != 0; left = SpinSets.rest(left)) {
            int spin = SpinSets.first(left);
            favourite ^= (favourite ^ spin) & -isNegative(scores[favourite] - scores[spin]);
        }
        return favourite;
    }

    /** Returns 1 or 0 without a branch, which would be mispredicted half the time. */
    static int isNegative(double number) {
        return (int) (Double.doubleToRawLongBits(number) >>> 63);
    }

    /** Adds an edge to the scores. Like the next two, it returns the spins that it may allow. */
    private long addDecidedEdge(Coupling edge, int far) {
        double[] logs = edge.reverse().entries(true);
        for (int c = 0; c < q; c++) {
            scores[c] += logs[far * q + c];
        }
        return edge.compatibleWith(far);
    }

    private long addOpenEdge(Coupling edge, long farSpins) {
        openEdges[edges] = edge;
        openSets[edges++] = farSpins;
        return edge.compatibleWithAny(farSpins);
    }

    private long addFactor(Ratios ratios) {
        openFactors[factors++] = ratios.against;
        return ratios.possible;
    }

    private Ratios starRatios(int vertex, Node centre) {
        for (int tip = 0; tip < centre.offsets.length; tip++) {
            tipSets[tip] = centre.couplings[tip].distinguishable(sets[vertex + centre.offsets[tip]]);
        }
        return system.memo.get(centre.star, tipSets, centre.offsets.length);
    }

    /** Returns the candidates that spin j is sure to beat. */
    private long beaten(int j, long candidates) {
        long beaten = 0;
        for (long left = candidates & ~(1L << j); left != 0; left = SpinSets.rest(left)) {
            int c = SpinSets.first(left);
            double lead = scores[c] - scores[j] + SLACK;
            for (int factor = 0; factor < factors; factor++) {
                lead += openFactors[factor][j * q + c];
            }
            for (int edge = 0; edge < edges; edge++) {
                lead += Edges.logRatio(openEdges[edge], openSets[edge], c, j);
            }
            beaten |= (long) isNegative(lead) << c;
        }
        return beaten;
    }
}
