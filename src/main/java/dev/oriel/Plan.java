package dev.oriel;

import dev.oriel.internal.cftp.BitChain;
import dev.oriel.internal.cftp.RaceChain;
import dev.oriel.internal.chunk.Chain;
import dev.oriel.internal.chunk.Deepening;
import dev.oriel.internal.chunk.DimerSampler;
import dev.oriel.internal.chunk.Sampler;
import dev.oriel.internal.cluster.ClusterChain;
import dev.oriel.internal.lazy.LazySampler;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.Mesh;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * How an infinite world is sampled: the method and radius, and a sampler that has passed its pilot.
 *
 * @param radius 0 for a method that takes none
 * @param workPerSite the pilot's estimate; see {@link Sampler#pilot}
 */
record Plan(Method method, int radius, Sampler sampler, double workPerSite) {
    /** The largest radius that {@code lazy} tries unasked. */
    private static final int WIDEST_UNASKED = 6;

    private static final int MAX_CHAIN_DIMENSION = 4;

    /** The {@code auto} rule, which reads the model and the lattice alone. */
    static Method choose(Traits traits) {
        if (traits.branching() < 1 || traits.lattice().dimension() > MAX_CHAIN_DIMENSION) {
            return Method.LAZY;
        }
        return traits.favoursClusters() ? Method.CLUSTER : Method.CFTP;
    }

    /** Says why {@link #choose} chose as it did. */
    static String reason(Traits traits) {
        return switch (choose(traits)) {
            case LAZY ->
                traits.branching() < 1
                        ? "the branching number is below 1, which proves constant expected time per site at radius 1"
                        : "no other method works in more than four dimensions";
            case CLUSTER ->
                "this is a strongly coupled ferromagnet without a field, where bonds settle sooner than spins";
            default ->
                "the branching number is 1 or more, and coupling from the past reaches further than the lazy sampler";
        };
    }

    /**
     * Makes the plan, or throws if there is none.
     *
     * @param mesh the lattice with its pins and field map
     * @param patience the share of its usual budget that a pilot may spend
     */
    static Plan make(Traits traits, Mesh mesh, Method asked, OptionalInt radius, double patience) {
        Method method = asked == Method.AUTO ? choose(traits) : asked;
        checkRequest(traits, method, radius);
        Optional<String> obstacle = traits.knownObstacle();
        if (obstacle.isPresent()) {
            throw new BeyondReachException(traits + " " + obstacle.get() + ". " + advice(traits, Method.AUTO));
        }
        if (method == Method.CLUSTER && mesh.isConditioned()) {
            throw new InvalidInputException("the method cluster cannot honour pins or a field map; use --method cftp");
        }
        Feasibility.checkModel(mesh);
        try {
            return switch (method) {
                case LAZY -> radius.isPresent() ? lazy(traits, mesh, radius.getAsInt()) : narrowestLazy(traits, mesh);
                case CFTP -> cftp(traits, mesh, radius.orElseGet(traits::cftpRadius), patience);
                default -> cluster(traits, mesh, patience);
            };
        } catch (BeyondReachException e) {
            throw new BeyondReachException(traits + " is beyond the reach of " + method
                    + ", and may have no unique measure: " + e.getMessage() + ". " + advice(traits, method));
        }
    }

    private static void checkRequest(Traits traits, Method method, OptionalInt radius) {
        radius.ifPresent(method::checkRadius);
        if (method == Method.GIBBS) {
            throw new InvalidInputException(
                    "the method gibbs is for finite graphs and boxes; give a boundary, or use another method");
        }
        if (method == Method.CFTP && radius.orElse(1) == 2 && !traits.lattice().isBipartite()) {
            throw new InvalidInputException(
                    "cftp at radius 2 needs a bipartite lattice, which " + traits.lattice() + " is not");
        }
        if (method == Method.CLUSTER && traits.pottsCoupling().orElse(-1) < 0) {
            throw new InvalidInputException(
                    "the method cluster is for ferromagnetic Ising and Potts models without a field; use cftp");
        }
    }

    private static String advice(Traits traits, Method failed) {
        Method usual = choose(traits);
        if (failed != Method.AUTO && failed != usual) {
            return "Try --method " + usual + ".";
        }
        boolean ferromagnet = traits.pottsCoupling().orElse(0) > 0;
        return ferromagnet
                ? "Weaken the coupling, or sample a finite torus with --boundary periodic, which works past the transition."
                : "The command explain says what would bring it within reach.";
    }

    private static Plan narrowestLazy(Traits traits, Mesh mesh) {
        for (int radius = 1; ; radius++) {
            try {
                return lazy(traits, mesh, radius);
            } catch (BeyondReachException e) {
                if (radius == WIDEST_UNASKED || !LazySampler.isWorthTrying(traits.pliable(mesh), radius + 1)) {
                    throw new BeyondReachException("at every radius up to " + radius + ", " + e.getMessage());
                }
            }
        }
    }

    private static Plan lazy(Traits traits, Mesh sites, int radius) {
        Mesh mesh = traits.pliable(sites);
        Sampler sampler = LazySampler.of(mesh, radius)
                .orElseThrow(() -> new InvalidInputException("a ball of radius " + radius
                        + " is too large to solve for " + traits + "; use a smaller radius"));
        return piloted(Method.LAZY, radius, mesh, sampler);
    }

    private static Plan cftp(Traits traits, Mesh sites, int radius, double patience) {
        Mesh mesh = radius == 1 ? traits.pliable(sites) : sites;
        Function<Mesh, Chain> chain = radius == 1 && BitChain.serves(mesh)
                ? any -> new BitChain(any, traits.favoursClusters() ? 0 : traits.correlationLength())
                : any -> new RaceChain(any, radius);
        return piloted(Method.CFTP, radius, mesh, deepening(mesh, chain, patience));
    }

    private static Plan cluster(Traits traits, Mesh mesh, double patience) {
        Function<Mesh, Chain> chain = any -> new ClusterChain(
                any.lattice(), any.spins(), traits.pottsCoupling().orElseThrow(), traits.correlationLength());
        return piloted(Method.CLUSTER, 0, mesh, deepening(mesh, chain, patience));
    }

    private static Sampler deepening(Mesh mesh, Function<Mesh, Chain> chainOn, double patience) {
        if (mesh.lattice().dimension() > MAX_CHAIN_DIMENSION) {
            throw new BeyondReachException("its halo is too large in more than four dimensions");
        }
        Chain chain = chainOn.apply(mesh);
        return new Deepening(
                chain, mesh.isConditioned() ? chainOn.apply(mesh.unconditioned()) : chain, mesh::hasFieldIn, patience);
    }

    private static Plan piloted(Method method, int radius, Mesh mesh, Sampler sampler) {
        Sampler ofSites = mesh.slots() > 0 ? new DimerSampler(mesh, sampler) : sampler;
        return new Plan(method, radius, ofSites, ofSites.pilot());
    }
}
