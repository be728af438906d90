package dev.oriel.internal.plan;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Doubling;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.model.Model;
import dev.oriel.model.SpinSystem;
import dev.oriel.run.BeyondReachException;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a problem is sampled: a method and a radius that have passed, and the sampler of each replica. Safe to share. */
public final class Plan {
    private final Source source;
    private final SpinSystem system;
    private final Engine engine;
    private final int radius;
    private final String reason;
    private final OptionalInt phase;
    private final Piloted<?> built;
    private final boolean isFallback;
    private volatile @Nullable Cost cost;

    /** Takes a sampler that was built on the pilot's noise, and its cost if a pilot has run. */
    Plan(
            Source source,
            Problem problem,
            Candidate chosen,
            int radius,
            Piloted<?> built,
            @Nullable Cost cost,
            boolean isFallback) {
        this.source = source;
        this.radius = radius;
        this.built = built;
        this.isFallback = isFallback;
        this.cost = cost;
        system = problem.traits().system();
        engine = chosen.engine();
        reason = chosen.reason();
        phase = problem instanceof InfiniteProblem infinite && engine.usesPhase(infinite, radius)
                ? OptionalInt.of(system.spins().value(infinite.phase()))
                : OptionalInt.empty();
    }

    /** Returns the model as the method has {@linkplain Engine#settle settled} it. */
    public Model model() {
        return source.model();
    }

    public SpinSystem system() {
        return system;
    }

    public String method() {
        return engine.name();
    }

    public int radius() {
        return radius;
    }

    /** Says why it is this method. */
    public String reason() {
        return reason;
    }

    /** Returns the value of the majority's spin, if the world is ordered. */
    public OptionalInt phase() {
        return phase;
    }

    /** Returns the expected cost. If no pilot was needed one runs now, and the cost is infinite should it give up. */
    public Cost cost() {
        Cost known = cost;
        if (known == null) {
            try {
                known = built.pilot().run(1);
            } catch (BeyondReachException e) {
                known = new Cost(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
            }
            cost = known;
        }
        return known;
    }

    /** Returns the key of a seed, below which each replica has its own. */
    public Noise key(long seed) {
        return Keys.of(system, engine.name(), radius, seed);
    }

    /** Returns the sampler of a replica of an infinite world. */
    public Sampler sampler(long seed, long replica) {
        return (Sampler) of(seed, replica).sampler();
    }

    /** Returns the sampler of a replica of a finite system. */
    public Draw draw(long seed, long replica) {
        return (Draw) of(seed, replica).sampler();
    }

    /** Replicas share one sampler, unless noise gives each a field of its own. */
    private Piloted<?> of(long seed, long replica) {
        return source.model().noise().isEmpty()
                ? built
                : source.pose(Keys.ofNoise(seed, replica)).build(engine, radius);
    }

    /** Returns the doubling of a finite system's chain, if the sampler is that and serves every replica. */
    Optional<Doubling> doubling() {
        Object draw = built.sampler() instanceof FiniteProblem.OnEdges dimers ? dimers.edges() : built.sampler();
        return draw instanceof Doubling own && source.model().noise().isEmpty() ? Optional.of(own) : Optional.empty();
    }

    /** Tells whether another method or radius was tried before this one. */
    boolean isFallback() {
        return isFallback;
    }

    /** Returns text such as {@code cftp at radius 2}. */
    @Override
    public String toString() {
        return engine.name() + (radius > 0 ? " at radius " + radius : "");
    }
}
