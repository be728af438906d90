package dev.oriel.internal.cluster;

import static dev.oriel.internal.cluster.Anchors.NONE;
import static dev.oriel.internal.cluster.Anchors.SEVERAL;

import dev.oriel.internal.chunk.Chain;
import dev.oriel.internal.chunk.Deepening;
import dev.oriel.internal.chunk.Doubling;
import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.system.Ferromagnet;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.run.BeyondReachException;
import java.util.Optional;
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

    private static final String ONE_SPIN = "takes, in an ordered phase, only pins and fields that all favour one spin";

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
        return new Radii(1, Survey.MAX_RADIUS, 0);
    }

    @Override
    public boolean samplesOrderedPhases() {
        return true;
    }

    @Override
    public boolean usesPhase(InfiniteProblem problem, int radius) {
        return radius > 0 && new InfiniteMagnet(problem.mesh()).favoured() == NONE;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        if (problem instanceof FiniteProblem finite) {
            return finite.enclosure()
                    .flatMap(box -> Ferromagnet.edgeObjection(box.mesh()))
                    .or(() -> FiniteMagnet.objection(finite.network()));
        }
        InfiniteProblem infinite = (InfiniteProblem) problem;
        return Ferromagnet.objection(infinite.mesh())
                .or(() -> infinite.hasEndlessField()
                        ? Optional.of("cannot take noise or a function as the field of an infinite lattice")
                        : Optional.empty());
    }

    @Override
    public Optional<String> objection(Problem problem, int radius) {
        if (problem instanceof FiniteProblem finite) {
            return radius > 0 ? Optional.of("takes no radius on a finite box or graph") : objection(finite);
        }
        InfiniteProblem infinite = (InfiniteProblem) problem;
        InfiniteMagnet magnet = new InfiniteMagnet(infinite.mesh());
        if (radius == 0 && !isPastTransition(problem.traits())) {
            return Optional.empty();
        }
        int anchored = magnet.anchored();
        if (anchored == SEVERAL) {
            return Optional.of(ONE_SPIN);
        }
        if (magnet.favoured() != NONE) {
            return Optional.empty();
        }
        if (radius == 0) {
            return Optional.of("needs a radius above 0 in an ordered phase");
        }
        return anchored == NONE || anchored == infinite.phase()
                ? Optional.empty()
                : Optional.of("takes only pins and fields that favour the phase, and these favour the phase "
                        + problem.traits().system().spins().names().get(anchored));
    }

    /** The patches of a large box each hold too little of it to show that its anchors are at odds across it. */
    private static Optional<String> objection(FiniteProblem problem) {
        boolean isHopeless = !problem.patches().isEmpty()
                && FiniteMagnet.anchored(problem.network()) == SEVERAL
                && mayBeOrdered(problem.traits())
                && (isPastTransition(problem.traits())
                        || Survey.findsInfiniteCluster(
                                new InfiniteMagnet(problem.traits().mesh())));
        return isHopeless ? Optional.of(ONE_SPIN) : Optional.empty();
    }

    private static boolean isPastTransition(Traits traits) {
        return traits.criticalShare().orElse(0) > 1;
    }

    private static boolean mayBeOrdered(Traits traits) {
        return traits.lattice().dimension() <= Deepening.MAX_DIMENSION && traits.mayBeOrdered();
    }

    @Override
    public IntStream defaultRadii(Problem problem, double patience) {
        Traits traits = problem.traits();
        if (problem instanceof FiniteProblem || !mayBeOrdered(traits)) {
            return IntStream.of(0);
        }
        InfiniteMagnet magnet = new InfiniteMagnet(traits.mesh());
        double field = magnet.ferromagnet().field();
        if (field >= FIRM_FIELD || magnet.favoured() == SEVERAL) {
            return IntStream.of(0);
        }
        boolean needsRadius = field == 0 && isPastTransition(traits);
        try {
            int radius = Survey.radius(traits, patience);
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
        if (problem instanceof InfiniteProblem infinite) {
            return radius == 0
                    && problem.traits().correlationLength() > 0
                    && new InfiniteMagnet(infinite.mesh()).anchored() != SEVERAL;
        }
        Network network = ((FiniteProblem) problem).network();
        return network.spins() == 2 && FiniteMagnet.anchored(network) != SEVERAL;
    }

    @Override
    public Sampler sampler(InfiniteProblem problem, int radius) {
        Function<Mesh, Chain> chainOn =
                mesh -> new ClusterChain(new InfiniteMagnet(mesh), problem.traits(), radius, problem.phase());
        Deepening deepening = new Deepening(problem.mesh(), chainOn, false);
        return radius == 0
                ? deepening
                : new OrderedSampler(deepening, chainOn.apply(problem.mesh()).leastEffort(), problem.traits(), radius);
    }

    @Override
    public Draw draw(FiniteProblem problem, int radius) {
        Network network = problem.network();
        FiniteMagnet magnet = new FiniteMagnet(network, problem.enclosure().orElse(null));
        double sweepCost = Math.max(network.size(), network.firstPort(network.size()) / 4.0);
        Doubling doubling = new Doubling(magnet, sweepCost, magnet.budget());
        return magnet.hasMixedAnchors() ? doubling.thatMayStall() : doubling;
    }
}
