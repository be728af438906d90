package dev.oriel.internal.monotone;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.past.Deepening;
import dev.oriel.internal.past.Doubling;
import dev.oriel.internal.past.Effort;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The {@code monotone} method, for models whose spins have an {@link SpinOrder}, under any pins and fields. Its bounds are as
 * tight as any can be, so it reaches as far as the heat bath itself does. For other models, use {@code cftp}.
 */
public final class MonotoneEngine implements Engine {
    @Override
    public String name() {
        return "monotone";
    }

    @Override
    public String merit() {
        return "the spins have an order, so a lowest and a highest configuration bound all the others, in any field";
    }

    @Override
    public void check(Problem problem) {
        Objection.unless(
                !problem.traits().isDimers() && couplings(problem).allMatch(SpinOrder::isKeptBy),
                "needs spins listed in an order in which a higher neighbour always favours a higher spin");
    }

    @Override
    public void check(Problem problem, int radius) {
        problem.checkRoomForHalo();
    }

    private static Stream<Coupling> couplings(Problem problem) {
        if (problem instanceof FiniteProblem finite && finite.enclosure().isEmpty()) {
            Network graph = finite.network();
            return IntStream.range(0, graph.firstPort(graph.size()))
                    .mapToObj(graph::coupling)
                    .distinct();
        }
        return problem.traits().mesh().kinds().stream()
                .flatMap(kind -> kind.links().stream())
                .map(Mesh.Link::coupling)
                .distinct();
    }

    @Override
    public Piloted<Sampler> sampler(InfiniteProblem problem, int radius) {
        MonotoneChain chain = new MonotoneChain(problem.mesh());
        Deepening deepening = new Deepening(chain);
        return new Piloted<>(
                deepening,
                patience -> deepening.startAt(
                        new Effort(new MonotonePilot(problem.mesh(), chain, patience).usualSweeps(), 1)));
    }

    @Override
    public Piloted<Draw> draw(FiniteProblem problem, int radius) {
        Frame frame = Frame.of(problem.network());
        SpinRanges extremes = ExtremeSpins.of(frame);
        return new Doubling(
                        (noise, sweeps) -> Sandwich.onNetwork(frame, extremes.copy(), noise)
                                .sweep(sweeps, 1),
                        frame.size(),
                        Cost.BUDGET_NANOS / frame.nanosPerUpdate())
                .piloted(false);
    }
}
