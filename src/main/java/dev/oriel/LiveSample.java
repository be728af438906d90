package dev.oriel;

import dev.oriel.internal.bounds.Bounds;
import dev.oriel.internal.engine.GraphModel;
import dev.oriel.internal.gibbs.Instance;
import dev.oriel.internal.gibbs.PerfectGibbs;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.plan.Plan;
import dev.oriel.internal.system.Coupling;
import dev.oriel.model.Spins;

/**
 * A sample on a graph that stays exact while the model changes. Each change is repaired locally, in a time that does
 * not depend on the size of the graph, and most spins stay as they were. Make one with {@link FiniteSampler.OnGraph#live}.
 *
 * <p>The repaired sample is exact provided that the change was chosen <em>without looking at the sample</em>. A change
 * that could leave a vertex with no feasible spin throws {@link dev.oriel.run.InvalidInputException}, and is not made.
 * If a repair is interrupted, the change stands and the next call finishes the repair, without bias. An instance is for
 * one thread at a time.
 */
public final class LiveSample {
    private final GraphModel model;
    private final Instance instance;
    private final PerfectGibbs sampler;

    LiveSample(GraphModel model, Plan plan, long seed) {
        this.model = model;
        instance = new Instance(model.pose(Noise.ROOT).network());
        sampler = new PerfectGibbs(
                instance, plan.radius(), new Bounds(), plan.key(seed).with(0));
        sampler.sample();
    }

    /** Returns the value of a vertex's spin. */
    public int spin(int vertex) {
        model.checkVertex(vertex);
        return legend().value(sampler.sample()[vertex]);
    }

    /** Returns the values of all spins, in a new array. */
    public byte[] spins() {
        byte[] values = new byte[instance.size()];
        for (int vertex = 0; vertex < values.length; vertex++) {
            values[vertex] = (byte) spin(vertex);
        }
        return values;
    }

    /** Returns the number of steps taken so far, by the first sample and all repairs. */
    public long steps() {
        return sampler.steps();
    }

    /** Sets a vertex's field to the model's plus these log-weights, in place of any earlier field, list or pin. */
    public void setLogField(int vertex, double... logWeights) {
        model.checkVertex(vertex);
        sampler.setWeights(vertex, model.field(logWeights).apply(model.usualWeights()));
    }

    /** Pins a vertex to a spin, given by value, in place of any earlier field, list or pin. */
    public void pin(int vertex, int spin) {
        model.checkVertex(vertex);
        sampler.setWeights(vertex, model.usualWeights().pinnedTo(legend().indexOf(spin)));
    }

    /** Joins two vertices by an edge with the model's interaction, in place of any earlier edge. */
    public void addEdge(int from, int to) {
        setCoupling(from, to, model.usualCoupling());
    }

    /** Changes or adds an edge; rows are the spin of {@code from}, by index. All zeros make it as good as absent. */
    public void setLogInteraction(int from, int to, double[][] logWeights) {
        setCoupling(from, to, model.coupling(logWeights));
    }

    private void setCoupling(int from, int to, Coupling coupling) {
        model.checkEdge(from, to);
        sampler.setCoupling(from, to, coupling);
    }

    private Spins legend() {
        return model.spins();
    }
}
