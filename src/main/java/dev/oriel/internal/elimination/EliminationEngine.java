package dev.oriel.internal.elimination;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.LineGraph;
import dev.oriel.internal.system.Network;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The {@code elimination} method: exact at any coupling, frustrated or not, on finite systems of small width. It also
 * finds when no configuration exists. The cost is known before any table is filled, so it needs no pilot.
 */
public final class EliminationEngine implements Engine {
    /** The most vertices for which an order is looked for. */
    private static final int MOST_VERTICES = 1 << 18;

    /** No whole box with a larger cross-section fits, so no order need be looked for. */
    private static final int WIDEST_BOX = 64;

    private final boolean breadthFirst;

    /** Makes the engine, which may fall back on a breadth-first order where no other fits a graph. */
    public EliminationEngine(boolean breadthFirst) {
        this.breadthFirst = breadthFirst;
    }

    @Override
    public String name() {
        return "elimination";
    }

    @Override
    public String merit() {
        return "the system is narrow enough to be solved outright, at any coupling";
    }

    @Override
    public void check(Problem problem) {
        Objection.unless(problem instanceof FiniteProblem, "is for finite graphs and boxes");
    }

    @Override
    public boolean takesPatterns() {
        return true;
    }

    @Override
    public boolean vouches(Problem problem, int radius) {
        return true;
    }

    @Override
    public Piloted<Draw> draw(FiniteProblem problem, int radius) {
        if (problem.size() > MOST_VERTICES) {
            throw new BeyondReachException("there may be at most " + MOST_VERTICES + " spins");
        }
        Optional<Enclosure> enclosure = problem.enclosure();
        if (enclosure.filter(EliminationEngine::isPlainlyTooWide).isPresent()) {
            throw tooWide();
        }
        Function<Network, Piloted<Draw>> solve = network -> {
            Factors factors = Factors.of(network);
            List<Order> orders = new ArrayList<>();
            MinFill.order(factors).ifPresent(orders::add);
            enclosure
                    .flatMap(box -> Order.of(factors, byRows(box.box(), network)))
                    .ifPresent(orders::add);
            if (orders.isEmpty() && breadthFirst && problem.isGraph()) {
                Order.breadthFirst(factors).ifPresent(orders::add);
            }
            Buckets buckets = new Buckets(
                    factors,
                    orders.stream()
                            .min(Comparator.comparingDouble(Order::products))
                            .orElseThrow(EliminationEngine::tooWide),
                    network.size(),
                    !problem.traits().model().noise().isEmpty());
            return new Piloted<>(buckets, patience -> buckets.cost());
        };
        return problem.lineGraphObjection().isEmpty() ? problem.reduced(solve) : solve.apply(problem.network());
    }

    private static boolean isPlainlyTooWide(Enclosure box) {
        long longest = Arrays.stream(box.box().size()).max().orElseThrow();
        return box.deleted().isEmpty()
                && !box.mesh().isConditioned()
                && !box.mesh().kinds().get(0).weights().isPinned()
                && box.box().volume() / longest > WIDEST_BOX;
    }

    private static BeyondReachException tooWide() {
        return new BeyondReachException("the system is too wide: its tables would need more than 2^25 entries");
    }

    /** Lists a box's vertices in rows that run along its shortest side. An edge of a line graph goes with its first end. */
    private static int[] byRows(Box box, Network network) {
        int[] axes = IntStream.range(0, box.dimension())
                .boxed()
                .sorted(Comparator.comparingLong(axis -> -box.size(axis)))
                .mapToInt(Integer::intValue)
                .toArray();
        long[] rank = new long[network.size()];
        for (int vertex = 0; vertex < rank.length; vertex++) {
            long[] site = box.site(network instanceof LineGraph line ? line.end(vertex, 0) : vertex);
            for (int axis : axes) {
                rank[vertex] = rank[vertex] * box.size(axis) + (site[axis] - box.min(axis));
            }
        }
        return IntStream.range(0, rank.length)
                .boxed()
                .sorted(Comparator.comparingLong(vertex -> rank[vertex]))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
