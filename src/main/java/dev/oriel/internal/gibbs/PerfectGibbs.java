package dev.oriel.internal.gibbs;

import dev.oriel.internal.bounds.Ball;
import dev.oriel.internal.bounds.Block;
import dev.oriel.internal.bounds.Bounds;
import dev.oriel.internal.bounds.Elimination;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The perfect Gibbs sampler of Feng, Guo and Yin, "Perfect sampling from spatial mixing", for permissive spin systems on
 * finite graphs, in its static and its dynamic form. It takes linear time while correlations decay faster than balls
 * grow; past that, use coupling from the past.
 *
 * <p>It holds a feasible configuration and a <em>repair set</em>. The invariant: given the spins in the repair set, and
 * given all that has happened so far, the other spins follow the Gibbs law. So the sample is exact once the set is
 * empty, however long that took, and any choice made from the history alone is safe. That frees it to take the set as a
 * stack, not at random, and to widen its blocks when the set stops shrinking.
 */
public final class PerfectGibbs {
    /** Asks for blocks that start as single sites and widen as needed. */
    public static final int ANY_RADIUS = -1;

    private static final int WIDEST_UNASKED = 3;
    private static final int STEPS_BEFORE_WIDENING = 256;

    /** The most work, in about sites visited, that a pilot does without the repair set reaching a new low. */
    static final int BUDGET = 1 << 20;

    private final Instance instance;
    private final Bounds bounds;
    private final UniformRandomProvider stream;
    private final int widest;
    private final byte[] spins;
    private final boolean[] inRepair;
    private final IntArrayList repair = new IntArrayList();
    private final StarStep star;
    private int radius;
    private long steps;

    /** Starts with every vertex to be repaired. The instance must be permissive, and is edited by the changes. */
    public PerfectGibbs(Instance instance, int blockRadius, Bounds bounds, Noise noise) {
        this.instance = instance;
        this.bounds = bounds;
        stream = noise.stream();
        radius = Math.max(0, blockRadius);
        widest = blockRadius != ANY_RADIUS
                ? blockRadius
                : instance.size() <= Elimination.MAX_INSIDE ? instance.size() : WIDEST_UNASKED;
        spins = new byte[instance.size()];
        inRepair = new boolean[instance.size()];
        star = new StarStep(instance, spins, inRepair);
        Arrays.fill(spins, Ball.FREE);
        for (int vertex = 0; vertex < spins.length; vertex++) {
            chooseFeasible(vertex);
            suspect(spins.length - 1 - vertex);
        }
    }

    /** Tells whether blocks can grow to cover whole components, in which case the sampler always finishes. */
    public static boolean canCover(Instance instance) {
        return instance.size() <= Elimination.MAX_INSIDE
                && IntStream.range(0, instance.size())
                        .mapToObj(vertex -> Ball.around(instance, vertex, instance.size(), Elimination.MAX_INSIDE)
                                .ball())
                        .allMatch(ball -> new Elimination(new Block(ball, ball.radius(), ball.freePattern())).cost()
                                <= BallStep.MAX_COST);
    }

    /** Repairs until the sample is exact, and returns the live array of spins. After a throw, a later call goes on. */
    public byte[] sample() {
        repair(Double.POSITIVE_INFINITY);
        return spins;
    }

    /** Repairs, and returns the work done; but if the set stops shrinking, gives up as only a pilot may. */
    long repair(double patience) {
        long work = 0;
        int lowest = repair.size();
        long stepsAtLowest = steps;
        long spent = 0;
        while (!repair.isEmpty()) {
            Interrupts.check();
            int step = fix(repair.popInt());
            spent += step;
            work += step;
            steps++;
            boolean widen =
                    radius < widest && steps - stepsAtLowest > Math.min(STEPS_BEFORE_WIDENING, 4 * spins.length);
            if (widen || repair.size() < lowest) {
                radius += widen ? 1 : 0;
                lowest = repair.size();
                stepsAtLowest = steps;
                spent = 0;
            } else if (spent > patience * BUDGET) {
                throw new BeyondReachException("its repair set stopped shrinking at block radius " + radius);
            }
        }
        return work;
    }

    /** Returns the number of steps so far. */
    public long steps() {
        return steps;
    }

    /** The paper's {@code Fix}: tries to take a vertex out of the repair set. Returns a measure of its work. */
    private int fix(int vertex) {
        Step step =
                star.moveTo(vertex, radius) ? star : BallStep.around(instance, vertex, radius, bounds, spins, inRepair);
        // The Bayes filter. A failure has looked at the boundary, which must be repaired in turn.
        if (step.isSurrounded() || Noise.uniform(stream.nextLong()) * step.actual() < step.least()) {
            step.redraw(stream);
            inRepair[vertex] = false;
        } else {
            step.forEachOnBoundary(this::suspect);
            repair.push(vertex);
        }
        return step.work();
    }

    private void suspect(int vertex) {
        if (!inRepair[vertex] && !instance.weights(vertex).isPinned()) {
            inRepair[vertex] = true;
            repair.push(vertex);
        }
    }

    /** Gives a vertex the heaviest spin that goes with the pins, and with the neighbours that have a spin. */
    private void chooseFeasible(int vertex) {
        long feasible = instance.besidePins(vertex);
        int[] neighbours = instance.neighbours(vertex);
        for (int port = 0; port < neighbours.length; port++) {
            int far = spins[neighbours[port]];
            feasible &= far == Ball.FREE ? -1 : instance.couplings(vertex)[port].compatibleWith(far);
        }
        Weights weights = instance.weights(vertex);
        int best = SpinSets.first(feasible);
        for (long left = feasible; left != 0; left = SpinSets.rest(left)) {
            best = weights.log(SpinSets.first(left)) > weights.log(best) ? SpinSets.first(left) : best;
        }
        spins[vertex] = (byte) best;
    }

    /** Changes a vertex's weights, and repairs the sample. */
    public void setWeights(int vertex, Weights weights) {
        absorb(instance.setWeights(vertex, weights), vertex);
    }

    /** Changes or adds an edge, and repairs the sample. */
    public void setCoupling(int from, int to, Coupling coupling) {
        absorb(instance.setCoupling(from, to, coupling), from, to);
    }

    /**
     * The paper's Algorithm 3: makes the changed vertices feasible, and has them and their neighbours repaired. A new pin
     * cannot give way, so its neighbours do, and count as changed. An earlier repair need not have finished.
     */
    private void absorb(Runnable undo, int... touched) {
        IntSet changed = new IntLinkedOpenHashSet(touched);
        for (int vertex : touched) {
            if (instance.weights(vertex).isPinned()) {
                changed.addAll(IntArrayList.wrap(instance.neighbours(vertex)));
            }
        }
        IntSet revealed = new IntLinkedOpenHashSet(changed);
        changed.forEach(vertex -> revealed.addAll(IntArrayList.wrap(instance.neighbours(vertex))));
        for (int vertex : revealed) {
            if (!instance.isPermissive(vertex)) {
                undo.run();
                throw new InvalidInputException(
                        "the change was not made: vertex " + vertex + " could be left with no feasible spin");
            }
        }
        changed.forEach(vertex -> spins[vertex] = Ball.FREE);
        changed.forEach(this::chooseFeasible);
        revealed.forEach(this::suspect);
        sample();
    }
}
