package dev.oriel.internal.cluster;

import dev.oriel.internal.chunk.Deepening;
import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.system.Network;
import java.util.Optional;

/** The {@code cluster} method, for ferromagnets; see {@link ClusterChain}. */
public final class ClusterEngine implements Engine {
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
        return Radii.NONE;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        boolean plain = problem instanceof InfiniteProblem infinite
                ? !infinite.mesh().isConditioned()
                        && problem.traits().pottsCoupling().orElse(-1) >= 0
                : Traits.ferromagnetCoupling(((FiniteProblem) problem).network())
                        .isPresent();
        return plain
                ? Optional.empty()
                : Optional.of("is for ferromagnetic Ising and Potts models with no field, pin or fixed boundary");
    }

    /** Two spins mix rapidly on any finite graph, and in the plane up to the transition. */
    @Override
    public boolean vouches(Problem problem, int radius) {
        return problem instanceof FiniteProblem
                ? problem.traits().mesh().spins() == 2
                : problem.traits().correlationLength() > 0;
    }

    @Override
    public Sampler sampler(InfiniteProblem problem, int radius) {
        Traits traits = problem.traits();
        return new Deepening(
                problem.mesh(),
                mesh -> new ClusterChain(
                        mesh.lattice(), mesh.spins(), traits.pottsCoupling().orElseThrow(), traits.correlationLength()),
                false);
    }

    @Override
    public Draw draw(FiniteProblem problem, int radius) {
        Network network = problem.network();
        return ClusterChain.enclosed(
                network, Traits.ferromagnetCoupling(network).orElseThrow());
    }
}
