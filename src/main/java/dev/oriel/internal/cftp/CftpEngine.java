package dev.oriel.internal.cftp;

import dev.oriel.internal.chunk.Draw;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.engine.Engine;
import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.InfiniteProblem;
import dev.oriel.internal.engine.Objection;
import dev.oriel.internal.engine.Problem;
import dev.oriel.internal.engine.Radii;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.past.ChainPilot;
import dev.oriel.internal.reach.Piloted;
import dev.oriel.internal.reach.Traps;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Network;
import dev.oriel.run.BeyondReachException;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The {@code cftp} method: coupling from the past on spins, by {@link BitChain} or {@link ColouringChain} where
 * they serve, and else by {@link RaceChain}. Its first default radius is part of the world format.
 */
public final class CftpEngine implements Engine {
    /** Up to so many ways to fill a star's other tips, radius 2 is worth a try when radius 1 has failed. */
    private static final int MOST_FILLINGS = 1 << 12;

    /** The same under an endless field, where every star must try them for itself. */
    private static final int MOST_FILLINGS_UNDER_FIELD = 1 << 9;

    /** With less patience than this, even one attempt at radius 2 under such a field takes too long. So does a search for traps. */
    private static final double BRIEF = 0.25;

    /** The correlation length of the square Ising model at beta = 0.4352, beyond which a pilot decides. */
    private static final double LONGEST_VOUCHED = 46;

    private final boolean anyRange;

    /** Makes the engine, whose bounds at radius 2 may stay tight over any range of weights. The spins are the same. */
    public CftpEngine(boolean anyRange) {
        this.anyRange = anyRange;
    }

    @Override
    public String name() {
        return "cftp";
    }

    @Override
    public String merit() {
        return "coupling from the past on spins takes any model, and reaches further than the lazy sampler";
    }

    @Override
    public Radii radii() {
        return Radii.between(1, 2);
    }

    @Override
    public void check(Problem problem, int radius) {
        if (radius == 1) {
            Objection.raise(problem.lineGraphObjection());
        } else {
            Objection.unless(
                    isBipartite(problem)
                            || ColouringChain.serves(problem.traits().mesh()),
                    "needs a bipartite lattice or graph at radius 2, which this is not");
        }
        problem.checkRoomForHalo();
    }

    private static boolean isBipartite(Problem problem) {
        return problem instanceof FiniteProblem finite
                ? finite.network().oddSide().isPresent()
                : problem.traits().lattice().isBipartite();
    }

    /** Tells whether radius 1 is bit-sliced, and so monotone wherever the spins can be ordered. */
    public static boolean isBitSliced(Problem problem) {
        return problem instanceof FiniteProblem finite
                ? finite.enclosure().filter(BitChain::serves).isPresent()
                : BitChain.serves(problem.traits().mesh());
    }

    @Override
    public IntStream defaultRadii(Problem problem, double patience) {
        Traits traits = problem.traits();
        int q = traits.mesh().spins();
        int degree = problem.isGraph()
                ? ((FiniteProblem) problem).network().maxDegree()
                : traits.lattice().degree();
        if (problem.isGraph() ? q == 2 : BitChain.serves(traits.mesh())) {
            return IntStream.of(1);
        }
        if (!isBipartite(problem)) {
            return ColouringChain.serves(traits.mesh()) ? IntStream.of(1, 2) : IntStream.of(1);
        }
        if (problem.hasEndlessField()
                && problem instanceof FiniteProblem
                && !traits.mesh().hasZeros()) {
            return IntStream.of(1);
        }
        if (problem.hasEndlessField()
                && problem instanceof InfiniteProblem
                && (patience < BRIEF || problem.traps().flatMap(Traps::suspects).isPresent())) {
            return IntStream.of(1);
        }
        if (traits.sumsOutCheaply(degree)) {
            // Under an endless field no two stars are alike, so radius 2 can remember no bound and is far slower.
            return problem.hasEndlessField() ? IntStream.of(1, 2) : IntStream.of(2);
        }
        double fillings = StrictMath.pow(q, degree - 1);
        if (fillings <= MOST_FILLINGS && isStuckAtRadiusOne(problem)) {
            return IntStream.of(2);
        }
        int most = problem.hasEndlessField() ? MOST_FILLINGS_UNDER_FIELD : MOST_FILLINGS;
        return fillings <= most ? IntStream.of(1, 2) : IntStream.of(1);
    }

    /** Tells whether the first default radius would be 1, and can get nowhere. So it is with most large tile sets. */
    public static boolean isStuckAtRadiusOne(Problem problem) {
        Traits traits = problem.traits();
        return !traits.sumsOutCheaply(traits.lattice().degree())
                && isMostlyBulk(problem)
                && Rivals.neverStrike(traits.mesh());
    }

    /** Tells whether most sites lie far from any wall, hole, pin or map that could narrow their spins. */
    private static boolean isMostlyBulk(Problem problem) {
        return !(problem instanceof FiniteProblem finite)
                || finite.enclosure()
                        .filter(box ->
                                box.deleted().isEmpty() && box.mesh().mapped().isEmpty())
                        .filter(box -> box.mesh().pins().count() < box.box().volume() / 8)
                        .filter(box -> Arrays.stream(box.box().size()).allMatch(side -> side > 4))
                        .isPresent();
    }

    @Override
    public void screen(Problem problem, int radius, double patience) {
        boolean isBulk = problem instanceof FiniteProblem finite
                ? finite.isPlainBox()
                        && finite.enclosure()
                                .filter(box -> box.deleted().isEmpty()
                                        && Arrays.stream(box.box().size()).allMatch(side -> side > 8))
                                .isPresent()
                : !problem.hasEndlessField();
        if (radius == 1 && isBulk && Rivals.neverSettle(problem.traits())) {
            throw new BeyondReachException("no single site can be decided while its neighbours are unknown");
        }
    }

    /** The planar Ising ferromagnet mixes rapidly above its transition, whatever its pins, fields and boundary. */
    @Override
    public boolean vouches(Problem problem, int radius) {
        return radius == 1 && isBitSliced(problem) && knownLength(problem.traits()) > 0;
    }

    private static double knownLength(Traits traits) {
        double length = traits.correlationLength();
        return length > 0 && length <= LONGEST_VOUCHED ? length : 0;
    }

    @Override
    public Piloted<Sampler> sampler(InfiniteProblem problem, int radius) {
        if (radius == 2) {
            return ChainPilot.deepening(
                    problem.mesh(),
                    isBipartite(problem) ? mesh -> new RaceChain(mesh, 2, anyRange) : ColouringChain::new,
                    true);
        }
        double length = knownLength(problem.traits());
        return problem.reduced(reduced -> BitChain.serves(reduced)
                ? ChainPilot.deepening(reduced, mesh -> new BitChain(mesh, length), !isMonotone(reduced))
                : ChainPilot.deepening(reduced, mesh -> new RaceChain(mesh, 1, anyRange), true));
    }

    @Override
    public Piloted<Draw> draw(FiniteProblem problem, int radius) {
        if (radius == 2) {
            Network network = problem.network();
            return network.oddSide()
                    .map(odd -> RaceChain.enclosed(network, odd, anyRange))
                    .orElseGet(() -> ColouringChain.enclosed(problem.enclosure().orElseThrow(), network))
                    .piloted(true);
        }
        return isBitSliced(problem)
                ? BitChain.enclosed(problem.enclosure().orElseThrow())
                        .piloted(!isMonotone(problem.traits().mesh()))
                : problem.reduced(network -> RaceChain.enclosed(network, new boolean[network.size()], anyRange)
                        .piloted(true));
    }

    private static boolean isMonotone(Mesh twoSpins) {
        return twoSpins.lattice().isBipartite()
                || twoSpins.commonCoupling().orElseThrow().isAttractive();
    }
}
