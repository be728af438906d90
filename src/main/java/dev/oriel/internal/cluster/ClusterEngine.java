package dev.oriel.internal.cluster;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.past.ChainPilot;
import dev.oriel.internal.past.Deepening;
import dev.oriel.internal.past.Doubling;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.system.Ferromagnet;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.run.BeyondReachException;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The {@code cluster} method: coupling from the past on the bonds of the random-cluster model (Propp and Wilson, "Exact
 * sampling with coupled Markov chains and applications to statistical mechanics"). It takes Potts ferromagnets with any
 * couplings, and two spins with couplings of either sign if no cycle is frustrated. It needs some tens of sweeps where
 * spins need thousands, and goes on past the transition as long as all pins and fields favour one spin.
 *
 * <p>In an infinite world, a cluster that is wider than the radius counts as infinite, and takes the phase's spin. The
 * radius is 0, and no cluster counts so, unless the world is ordered.
 */
public final class ClusterEngine implements Engine {
    /** In a field of this log-weight or more, an infinite cluster has a ghost nearby, and needs no radius. */
    private static final double FIRM_FIELD = 0.001;

    /** A share of the critical couplings. */
    private static final double TOO_NEAR_FOR_MIXED = 0.982;

    private static final String AT_ODDS = "the spins order, and the pins, fields or walls favour different phases";

    @Override
    public String name() {
        return "cluster";
    }

    @Override
    public String merit() {
        return "in a strongly coupled ferromagnet, bonds settle sooner than spins";
    }

    @Override
    public Radii radii() {
        return new Radii(1, ClusterSurvey.MAX_RADIUS, 0);
    }

    @Override
    public boolean samplesOrderedPhases() {
        return true;
    }

    @Override
    public boolean usesPhase(InfiniteProblem problem, int radius) {
        return radius > 0 && new InfiniteMagnet(problem.mesh()).favoured() == 0;
    }

    @Override
    public void check(Problem problem) {
        if (problem instanceof FiniteProblem finite) {
            Objection.raise(finite.enclosure().flatMap(box -> Ferromagnet.edgeObjection(box.mesh())));
            Objection.raise(FiniteMagnet.objection(finite.network()));
        } else {
            Objection.raise(Ferromagnet.objection(problem.traits().mesh()));
        }
        // No pilot can tell whether such a field is at odds with itself in another place or another replica.
        Objection.unless(
                problem instanceof InfiniteProblem
                        ? !problem.hasEndlessField()
                        : problem.traits().model().noise().isEmpty(),
                "cannot take noise, or any other field without bounds");
    }

    /** An ordered world needs anchors of one spin alone, and a radius that tells its infinite cluster from finite ones. */
    @Override
    public void check(Problem problem, int radius) {
        if (!(problem instanceof InfiniteProblem infinite)) {
            Objection.unless(radius == 0, "takes no radius on a finite box or graph");
            return;
        }
        if (radius > 0 || isPastTransition(problem.traits())) {
            checkOrder(infinite, radius);
        }
        problem.checkRoomForHalo();
        if (radius > 0) {
            ClusterSurvey.confirm(problem.traits(), radius);
        }
    }

    private static void checkOrder(InfiniteProblem problem, int radius) {
        InfiniteMagnet magnet = new InfiniteMagnet(problem.mesh());
        long anchored = magnet.anchored();
        if (Anchors.areMixed(anchored)) {
            throw new BeyondReachException(AT_ODDS);
        }
        if (magnet.favoured() == 0 && radius == 0) {
            throw new BeyondReachException("an ordered phase needs a radius above 0");
        }
        if (magnet.favoured() == 0 && anchored != 0 && anchored != 1L << problem.phase()) {
            throw new BeyondReachException("pins and fields must favour the phase, and these favour the phase "
                    + problem.traits().system().spins().names().get(SpinSets.first(anchored)));
        }
    }

    /**
     * Near the transition a cluster is so large that to keep track of its anchors' spins takes minutes. And the patches of
     * a large box each hold too little of it to show that its anchors are at odds across it.
     */
    @Override
    public void screen(Problem problem, int radius, double patience) {
        Mesh plain = problem.traits().mesh();
        double share = problem.traits().criticalShare().orElse(0);
        if (!(problem instanceof FiniteProblem finite)) {
            if (share > TOO_NEAR_FOR_MIXED && share <= 1 && hasMixedAnchors(problem)) {
                throw new BeyondReachException("it is too near the transition for pins or fields of different spins");
            }
        } else if (!finite.patches().isEmpty() && hasMixedAnchors(problem)) {
            if (share > 1) {
                throw new BeyondReachException(AT_ODDS);
            }
            if (plain.dimension() <= Chain.MAX_DIMENSION
                    && Ferromagnet.objection(plain).isEmpty()) {
                new MixedPilot(plain).run(patience);
            }
        }
    }

    private static boolean isPastTransition(Traits traits) {
        return traits.criticalShare().orElse(0) > 1;
    }

    private static boolean hasMixedAnchors(Problem problem) {
        return problem instanceof InfiniteProblem infinite
                ? Anchors.areMixed(new InfiniteMagnet(infinite.mesh()).anchored())
                : FiniteMagnet.hasMixedAnchors(((FiniteProblem) problem).network());
    }

    @Override
    public IntStream defaultRadii(Problem problem, double patience) {
        Traits traits = problem.traits();
        if (problem instanceof FiniteProblem
                || traits.lattice().dimension() > Chain.MAX_DIMENSION
                || !traits.mayBeOrdered()) {
            return IntStream.of(0);
        }
        InfiniteMagnet magnet = new InfiniteMagnet(traits.mesh());
        double field = magnet.ferromagnet().field();
        if (field >= FIRM_FIELD || Anchors.areMixed(magnet.favoured())) {
            return IntStream.of(0);
        }
        boolean needsRadius = field == 0 && isPastTransition(traits);
        try {
            int radius = ClusterSurvey.radius(traits, patience);
            return field > 0 ? IntStream.of(radius, 0) : IntStream.of(radius);
        } catch (BeyondReachException e) {
            if (needsRadius) {
                throw e;
            }
            return IntStream.of(0);
        }
    }

    /** Two spins mix rapidly on any finite graph, and in the plane up to the transition, if one spin is favoured. */
    @Override
    public boolean vouches(Problem problem, int radius) {
        boolean isKnown = problem instanceof InfiniteProblem
                ? radius == 0 && problem.traits().correlationLength() > 0
                : problem.traits().mesh().spins() == 2;
        return isKnown && !hasMixedAnchors(problem);
    }

    @Override
    public Piloted<Sampler> sampler(InfiniteProblem problem, int radius) {
        Mesh mesh = problem.mesh();
        Function<Mesh, Chain> chainOn =
                any -> new ClusterChain(new InfiniteMagnet(any), problem.traits(), radius, problem.phase());
        if (radius == 0 && !hasMixedAnchors(problem)) {
            return ChainPilot.deepening(mesh, chainOn, false);
        }
        Chain chain = chainOn.apply(mesh);
        Deepening deepening = new Deepening(chain);
        if (radius == 0) {
            return new Piloted<>(deepening, new MixedPilot(mesh));
        }
        // The survey has seen the lower bound order, and no pin or field of the phase's spin can stall it.
        int sweeps = ClusterSurvey.confirm(problem.traits(), radius).sweeps();
        Cost cost = deepening.startAt(
                new Effort(1.2 * sweeps + 1, chain.leastEffort().margin()));
        return new Piloted<>(deepening, patience -> cost);
    }

    @Override
    public Piloted<Draw> draw(FiniteProblem problem, int radius) {
        Network network = problem.network();
        FiniteMagnet magnet = new FiniteMagnet(network, problem.enclosure().orElse(null));
        double sweepCost = Math.max(network.size(), network.firstPort(network.size()) / 4.0);
        // Above the transition, a patch among mixed anchors can stay undecided for long, and yet settle.
        boolean mayOrder = problem.isGraph() || problem.traits().mayBeOrdered();
        Doubling doubling = new Doubling(magnet, sweepCost, magnet.budget());
        // With no pilot to go by, a first sample would waste most of its time on attempts that are too shallow.
        boolean nearCritical =
                !problem.isGraph() && Math.abs(problem.traits().criticalShare().orElse(0) - 1) < 0.02;
        doubling.startAt(1 + (int) ((nearCritical ? 2.5 : 1) * StrictMath.log(network.size() + 1)));
        return doubling.piloted(magnet.hasMixedAnchors() && mayOrder);
    }
}
