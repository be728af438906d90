package dev.oriel.internal.inference;

import dev.oriel.internal.elimination.Buckets;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Setup;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.envelope.Envelope;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.plan.Engines;
import dev.oriel.internal.plan.Keys;
import dev.oriel.internal.plan.Plan;
import dev.oriel.internal.plan.Planner;
import dev.oriel.internal.plan.Request;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Boundary;
import dev.oriel.space.Box;
import java.util.BitSet;
import java.util.Optional;

/**
 * A problem whose log Z is wanted, and the choice of a way to it. A method that the user has named draws all the samples.
 *
 * @param plan how the problem itself is sampled
 * @param replica the one whose noise a finite system has
 */
public record Question(Source source, Request request, Plan plan, long seed, long replica, Accuracy accuracy) {
    /** An envelope that is this quick to build is worth trying before a path. */
    private static final double BRIEF = 0.1;

    public Question {
        if (source.model().aging().age().isPresent()) {
            throw new InvalidInputException(
                    "a world with an age is not in equilibrium, so it has no log Z; take the age away");
        }
        request = request.saved() ? Request.AUTO : request;
    }

    /** Returns what a solution's log Z has too much; see {@link RandomFields}. */
    public double excess() {
        return RandomFields.excess(source, Keys.ofNoise(seed, replica));
    }

    /** Returns a key that none of the user's own samples has. */
    Noise key() {
        return Keys.ofInference(plan.key(seed), replica);
    }

    /** Solves a finite system exactly if it can, else by a small envelope, else along a path, else by any envelope. */
    public Solution.Finite finite() {
        FiniteSystem system = new FiniteSystem(source, Keys.ofNoise(seed, replica));
        return fromTables(system, Optional.of(plan).filter(own -> own.method().equals(Engines.ELIMINATION.name())))
                .or(() -> fromTables(system, attempt(Engines.ELIMINATION, 1)))
                .or(() -> fromTables(
                        system, Optional.of(plan).filter(own -> own.method().equals(Engines.ENVELOPE.name()))))
                .or(() -> fromTables(system, attempt(Engines.ENVELOPE, BRIEF)))
                .orElseGet(() -> {
                    try {
                        FinitePath path = new FinitePath(this, system);
                        Object unused = path.logZ();
                        return path;
                    } catch (BeyondReachException e) {
                        return fromTables(system, attempt(Engines.ENVELOPE, 1)).orElseThrow(() -> e);
                    }
                });
    }

    private Optional<Plan> attempt(Engine engine, double patience) {
        return request.engine().isEmpty()
                ? Planner.attempt(source, Request.AUTO.withMethod(engine.name()), patience)
                : Optional.empty();
    }

    private Optional<Solution.Finite> fromTables(FiniteSystem system, Optional<Plan> found) {
        return found.map(own -> own.draw(seed, replica))
                .map(draw -> draw instanceof FiniteProblem.OnEdges dimers ? dimers.edges() : draw)
                .map(draw -> draw instanceof Buckets buckets
                        ? new ByElimination(system, buckets)
                        : new ByRatios(system, (Envelope) draw, key(), accuracy));
    }

    /** Solves an infinite lattice, for a site. Pins and maps are finite, and so change nothing. */
    public Solution infinite() {
        Setup setup = (Setup) source;
        if (setup.function().isPresent()) {
            throw new InvalidInputException(
                    "under a field that is a function, no site is typical, so there is no log Z");
        }
        Setup plain = setup.withoutPinsOrMap();
        Plan own = plain.equals(setup) ? plan : Planner.plan(plain, request);
        Traits traits = new Traits(setup.model(), setup.lattice());
        boolean ordered = own.phase().isPresent()
                || (own.method().equals(Engines.CLUSTER.name())
                        && traits.criticalShare().orElse(0) > 1);
        Box patch = Box.around(new long[setup.lattice().dimension()], 1);
        ModelPath path = ordered
                ? ModelPath.fromCold(plain, traits.mesh().kinds().get(0).couplings())
                : ModelPath.of(
                        plain, new FiniteSystem(plain.on(patch, Boundary.FREE, new BitSet()), Noise.ROOT).network);
        return new InfinitePath(new Question(plain, request, own, seed, replica, accuracy), path);
    }
}
