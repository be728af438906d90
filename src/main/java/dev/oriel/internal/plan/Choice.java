package dev.oriel.internal.plan;

import static dev.oriel.internal.plan.Engines.BLOCK;
import static dev.oriel.internal.plan.Engines.CFTP;
import static dev.oriel.internal.plan.Engines.CLUSTER;
import static dev.oriel.internal.plan.Engines.ELIMINATION;
import static dev.oriel.internal.plan.Engines.ENVELOPE;
import static dev.oriel.internal.plan.Engines.GIBBS;
import static dev.oriel.internal.plan.Engines.LAZY;
import static dev.oriel.internal.plan.Engines.MONOTONE;

import dev.oriel.internal.cftp.CftpEngine;
import dev.oriel.internal.elimination.EliminationEngine;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.engine.Transitions;
import dev.oriel.internal.gibbs.Instance;
import dev.oriel.internal.gibbs.PerfectGibbs;
import dev.oriel.internal.lazy.LazyEngine;
import dev.oriel.internal.past.Chain;
import dev.oriel.internal.reach.Cost;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.space.Lattice;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which methods {@code auto} tries, and in what order. A bare seed must go on giving the same world, so these tables and
 * their thresholds are frozen. A new method goes at the very end, where it can displace no old choice.
 */
final class Choice {
    /** Early rows hold these two without their later gains in reach, which would displace the methods that follow. */
    private static final Engine PLAIN_CFTP = new CftpEngine(false);

    private static final Engine PLAIN_ELIMINATION = new EliminationEngine(false);

    /** The first row that fits is tried first. */
    private static final List<Row> FIRST = List.of(
            new Row(MONOTONE, Choice::isOrderedUnderEndlessField),
            new Row(BLOCK, problem -> CftpEngine.isStuckAtRadiusOne(problem) && BLOCK.takes(problem)),
            new Row(PLAIN_CFTP, Problem::hasEndlessField),
            new Row(CLUSTER, finite(Choice::favoursClusters)),
            new Row(GIBBS, finite(Choice::suitsGibbs)),
            new Row(PLAIN_CFTP, finite(any -> true)),
            new Row(
                    LAZY,
                    problem -> LazyEngine.branching(problem.traits()) < 1,
                    OptionalInt.of(1),
                    "the branching number is below 1, which proves constant expected time per site at radius 1"),
            new Row(
                    LAZY,
                    Choice::hasNoRoomForHalo,
                    OptionalInt.empty(),
                    "no other method works in more than four dimensions"),
            new Row(CLUSTER, problem -> isStronglyCoupled(problem.traits()) || isColdInAFaintField(problem.traits())),
            new Row(PLAIN_CFTP, any -> true));

    /** Then every row that fits is tried. A row leaves out what could only repeat an earlier failure. */
    private static final List<Row> THEN = List.of(
            new Row(PLAIN_ELIMINATION, any -> true),
            new Row(CLUSTER, any -> true),
            new Row(PLAIN_CFTP, problem -> !isOrderedUnderEndlessField(problem)),
            new Row(MONOTONE, problem -> !CftpEngine.isBitSliced(problem)),
            new Row(BLOCK, any -> true),
            new Row(GIBBS, finite(Choice::hasFewColours)),
            new Row(LAZY, Choice::hasNoRoomForHalo),
            new Row(CFTP, Choice::hasWideWeights),
            new Row(ELIMINATION, Problem::isGraph),
            new Row(ENVELOPE, finite(any -> true)));

    /** On a finite system, a first choice of single sites gives way if its pilot takes longer than this for a spin. */
    private static final double NANOS_PER_SPIN = 400e3;

    /** Beyond the plane, a race that needs more than this share of its budget has halos too large to be of use. */
    private static final double PATIENCE_IN_SPACE = 0.5;

    /** For two spins, bonds overtake spins at about this share of the critical coupling. */
    private static final double NEAR_CRITICAL = 0.9825;

    /** The log-weight of an Ising field of 0.0015. */
    private static final double FAINT_FIELD = 0.003;

    /** Up to this many vertices, {@code gibbs} is quick even when its blocks must cover the graph. */
    private static final int TINY = 16;

    private record Row(Engine engine, Predicate<Problem> fits, OptionalInt radius, String reason) {
        Row(Engine engine, Predicate<Problem> fits) {
            this(engine, fits, OptionalInt.empty(), engine.merit());
        }

        Candidate on(Problem problem) {
            boolean raceInSpace = engine instanceof CftpEngine
                    && problem instanceof InfiniteProblem
                    && problem.traits().lattice().dimension() > 2
                    && !CftpEngine.isBitSliced(problem);
            return new Candidate(engine, radius, raceInSpace ? PATIENCE_IN_SPACE : 1, reason);
        }
    }

    private Choice() {}

    /** Returns the methods in order. A row is judged only when it is reached. */
    static Stream<Candidate> candidates(Problem problem) {
        Candidate first = FIRST.stream()
                .filter(row -> row.fits.test(problem))
                .findFirst()
                .orElseThrow()
                .on(problem);
        Candidate brief =
                problem instanceof FiniteProblem finite && !first.engine().equals(BLOCK)
                        ? first.withPatience(finite.size() * NANOS_PER_SPIN / Cost.BUDGET_NANOS)
                        : first;
        Stream<Candidate> others =
                THEN.stream().filter(row -> row.fits.test(problem)).map(row -> row.on(problem));
        return Stream.concat(Stream.of(brief), others.filter(other -> !brief.covers(other)));
    }

    private static Predicate<Problem> finite(Predicate<FiniteProblem> fits) {
        return problem -> problem instanceof FiniteProblem finite && fits.test(finite);
    }

    /** There {@code monotone} is the quickest method, and no bounds on spins are tighter than its own. */
    private static boolean isOrderedUnderEndlessField(Problem problem) {
        return problem.hasEndlessField() && MONOTONE.takes(problem);
    }

    /** Tells whether a map or a vertex's field holds weights too far apart for plain numbers. */
    private static boolean hasWideWeights(Problem problem) {
        DoubleAccumulator widest = new DoubleAccumulator(Math::max, 0);
        if (problem instanceof InfiniteProblem infinite) {
            infinite.mesh()
                    .forEachPinnedOrMapped(site ->
                            widest.accumulate(infinite.mesh().weightsAt(site).range()));
        } else if (problem instanceof FiniteProblem finite
                && (finite.isGraph() || finite.enclosure().orElseThrow().mesh().hasField())) {
            Network network = finite.network();
            IntStream.range(0, network.size())
                    .forEach(vertex -> widest.accumulate(network.weights(vertex).range()));
        }
        return problem.traits().mesh().spins() > 2
                && !problem.hasEndlessField()
                && widest.get() > Weights.SAFE_RANGE / 2;
    }

    private static boolean hasNoRoomForHalo(Problem problem) {
        return problem.traits().lattice().dimension() > Chain.MAX_DIMENSION;
    }

    /** Tells whether this is a Potts ferromagnet on which {@code cluster} is the faster method, or the only one. */
    private static boolean isStronglyCoupled(Traits traits) {
        Lattice lattice = traits.lattice();
        double coupling = traits.pottsCoupling().orElse(0);
        return traits.mesh().spins() == 2
                ? coupling
                        > Math.min(
                                4, NEAR_CRITICAL * Transitions.potts(lattice, 2).orElseThrow())
                : coupling * (lattice.degree() - 1)
                        > (traits.sumsOutCheaply(lattice.degree()) && lattice.isBipartite() ? 2.41 : 1.81);
    }

    /** Tells whether this is a planar Ising ferromagnet, at or past its transition, in a field too faint to settle spins. */
    private static boolean isColdInAFaintField(Traits traits) {
        Mesh mesh = traits.mesh();
        return mesh.spins() == 2
                && mesh.dimension() == 2
                && mesh.kinds().get(0).weights().range() <= FAINT_FIELD
                && Traits.pottsCoupling(mesh.commonCoupling(), true).orElse(0)
                        > Traits.TOO_NEAR * Transitions.potts(mesh.lattice(), 2).orElseThrow();
    }

    private static boolean favoursClusters(FiniteProblem problem) {
        if (!problem.isGraph()) {
            return problem.isPlainBox() && isStronglyCoupled(problem.traits());
        }
        // Below this coupling most updates settle a spin whatever its neighbours hold, and the race is the quicker.
        Network network = problem.network();
        return Traits.pottsCoupling(network.commonCoupling(), network.hasNoField())
                                .orElse(0)
                        * network.maxDegree()
                > 1;
    }

    private static boolean suitsGibbs(FiniteProblem problem) {
        boolean fewColours = hasFewColours(problem);
        if (CftpEngine.isBitSliced(problem) || (problem.size() > TINY && !fewColours)) {
            return false;
        }
        Network network = problem.network();
        Instance instance = new Instance(network);
        int degree = network.maxDegree();
        // With one colour to spare the race never starts; on paths and cycles, blocks are cheap at any radius.
        boolean suits =
                PerfectGibbs.canCover(instance) || (fewColours && (network.spins() <= degree + 1 || degree <= 2));
        return suits && instance.firstNotPermissive() < 0;
    }

    private static boolean hasFewColours(FiniteProblem problem) {
        if (!problem.isGraph() && !problem.traits().isColouring()) {
            return false;
        }
        Network network = problem.network();
        return network.commonCoupling().filter(Coupling::isColouring).isPresent()
                && network.spins() <= 3 * network.maxDegree();
    }
}
