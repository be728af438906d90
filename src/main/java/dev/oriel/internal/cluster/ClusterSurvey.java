package dev.oriel.internal.cluster;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.reach.Pilot;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.List;

/**
 * Looks at a ferromagnet without its fields and pins, in a fixed box and on fixed noise, to see whether it has an infinite
 * cluster and how wide its finite ones are. The default radius follows from that, so every number here is part of the
 * world format; none is tuning.
 *
 * <p>It measures the bonds that are surely open. Too few of those make the finite clusters of an ordered phase seem wider,
 * and then hide the infinite one. Either error is on the safe side.
 *
 * @param widest the longest side of the bounding box of one of the widest finite clusters
 * @param infiniteShare the share of the sites that lie in clusters which span the box
 * @param undecided the share of the sites that have an undecided bond
 * @param sweeps how many it took for nearly all bonds to settle
 */
record ClusterSurvey(int widest, double infiniteShare, double undecided, int sweeps) {
    /** No radius is larger. */
    static final int MAX_RADIUS = 2048;

    private static final int MIN_RADIUS = 64;

    /** The very widest cluster varies too much with the noise, so the one of this rank is taken. */
    private static final int RANK = 4;

    /** At so many times that width, the chance of a finite cluster is far below that of an error in rounding. */
    private static final int WIDTHS = 32;

    /**
     * In the plane, the radius is at least this over the share by which the couplings exceed the critical ones, if that is
     * known. For the Ising model on the square lattice, that is 56 times the length over which the chance falls by e.
     */
    private static final double CRITICAL_LENGTHS = 16;

    /** The radius is at least this over the coupling that a path of sites must cut with each step. */
    private static final double PATH_COST = 100;

    /** The box's side in two, three and four dimensions. An eighth of that along each face is not looked at. */
    private static final int[] SIDES = {512, 64, 24};

    /** The spanning clusters must hold this share of the sites. */
    private static final double CLEAR_SHARE = 0.25;

    private static final int MAX_SWEEPS = 64;

    /** Shares of undecided sites. Near the transition the rim keeps more than either undecided for ever. */
    private static final double SETTLED = 0.001;

    private static final double NEARLY_SETTLED = 0.003;

    /** A survey is a pure function of the edges, and planning one world asks for it more than once. */
    private static final Cache<Edges, ClusterSurvey> KNOWN =
            Caffeine.newBuilder().maximumSize(64).executor(Runnable::run).build();

    private record Edges(Lattice lattice, int q, List<Double> couplings) {}

    /**
     * Returns the least radius that is exact, for a model that may be ordered, in up to four dimensions.
     *
     * @throws BeyondReachException if no infinite cluster stands clear of the finite ones, or patience runs out
     */
    static int radius(Traits traits, double patience) {
        InfiniteMagnet magnet = new InfiniteMagnet(traits.mesh());
        double past = traits.lattice().dimension() == 2 ? traits.criticalShare().orElse(2) - 1 : 1;
        double byTheory = Math.max(MIN_RADIUS, Math.ceil(CRITICAL_LENGTHS / past));
        if (byTheory > MAX_RADIUS) {
            throw tooNear();
        }
        double alongPaths = Math.ceil(PATH_COST / pathCost(magnet));
        if (alongPaths > MAX_RADIUS) {
            throw new BeyondReachException("the couplings are so unequal that a finite cluster may be thousands of"
                    + " sites long, and cannot be told from an infinite one");
        }
        ClusterSurvey survey = of(magnet, patience);
        int radius = (int) Math.max(Math.max(byTheory, alongPaths), WIDTHS * survey.widest);
        if (survey.infiniteShare < CLEAR_SHARE || survey.undecided >= NEARLY_SETTLED || radius > MAX_RADIUS) {
            throw tooNear();
        }
        return radius;
    }

    /** Returns the survey, or throws {@link BeyondReachException} if a finite cluster might count as infinite. */
    static ClusterSurvey confirm(Traits traits, int radius) {
        if (!traits.mayBeOrdered()) {
            throw new BeyondReachException("no cluster is infinite at this coupling, so the radius must be 0");
        }
        int least = radius(traits, 1);
        if (radius < least) {
            throw new BeyondReachException("a finite cluster may be wider than the radius " + radius
                    + ", which must be at least " + least + " to be exact");
        }
        return of(new InfiniteMagnet(traits.mesh()), 1);
    }

    private static BeyondReachException tooNear() {
        return new BeyondReachException("it is too near the transition to tell an infinite cluster from finite ones");
    }

    private static Box box(InfiniteMagnet magnet) {
        long[] sides = new long[magnet.lattice().dimension()];
        Arrays.fill(sides, SIDES[sides.length - 2]);
        return Box.ofSize(sides);
    }

    /**
     * Returns the sum of a site's couplings without the two strongest. Where that is tiny, finite clusters may be too rare
     * for the box to hold one, and yet be long when they occur.
     */
    private static double pathCost(InfiniteMagnet magnet) {
        Lattice lattice = magnet.lattice();
        double[] couplings = magnet.ferromagnet().couplings();
        double[] around = new double[lattice.degree()];
        Arrays.setAll(around, direction -> couplings[direction / 2]);
        Arrays.sort(around);
        double cost = 0;
        for (int i = 0; i < around.length - 2; i++) {
            cost += around[i];
        }
        return cost;
    }

    /** Returns the survey. Full patience is always enough. */
    private static ClusterSurvey of(InfiniteMagnet magnet, double patience) {
        double budget = patience * BondDynamics.budget(FaceWalk.serves(magnet.lattice()), false);
        double allowed = patience < 1 ? budget / box(magnet).volume() : MAX_SWEEPS;
        List<Double> couplings =
                Arrays.stream(magnet.ferromagnet().couplings()).boxed().toList();
        Edges edges = new Edges(magnet.lattice(), magnet.spins(), couplings);
        ClusterSurvey survey = KNOWN.getIfPresent(edges);
        if (survey == null) {
            survey = run(magnet, allowed);
            KNOWN.put(edges, survey);
        }
        if (survey.sweeps > allowed) {
            throw tooNear();
        }
        return survey;
    }

    /** Sweeps in pairs until few of the inner sites have an undecided bond, or their number has stopped falling. */
    private static ClusterSurvey run(InfiniteMagnet magnet, double allowed) {
        Box box = box(magnet);
        Box inner = box.grow(-box.size(0) / 8);
        Bonds bonds = Bonds.unknown(magnet.wiring(box), Anchors.NONE);
        BondDynamics dynamics = new BondDynamics(bonds, Pilot.NOISE);
        double before = 1;
        for (int sweeps = 2; sweeps <= allowed; sweeps += 2) {
            dynamics.run(MAX_SWEEPS - sweeps + 2, MAX_SWEEPS - sweeps);
            double undecided = (double) bonds.undecidedIn(box, inner) / inner.volume();
            if (undecided < SETTLED
                    || (undecided < NEARLY_SETTLED && undecided > before / 2)
                    || (undecided > 0.95 * before && (undecided < 0.1 || sweeps >= 16))
                    || sweeps == MAX_SWEEPS) {
                return measure(bonds, box, inner, sweeps, undecided);
            }
            before = undecided;
        }
        throw tooNear();
    }

    private static ClusterSurvey measure(Bonds bonds, Box box, Box inner, int sweeps, double undecided) {
        byte[] isInner = new byte[(int) box.volume()];
        byte[] ones = new byte[(int) inner.volume()];
        Arrays.fill(ones, (byte) 1);
        inner.copyOverlap(ones, box, isInner);
        int[] widest = new int[RANK];
        long[] spanning = {0};
        Clusters.forEach(bonds, cluster -> {
            int inside = 0;
            for (int i = 0; i < cluster.size(); i++) {
                inside += isInner[cluster.found(i)];
            }
            int width = inside > 0 && cluster.size() > widest[0] ? cluster.width() : 0;
            if (width > inner.size(0)) {
                spanning[0] += inside;
            } else if (width > widest[0]) {
                widest[0] = width;
                Arrays.sort(widest);
            }
        });
        return new ClusterSurvey(widest[0], (double) spanning[0] / inner.volume(), undecided, sweeps);
    }
}
