package dev.oriel;

import dev.oriel.internal.bounds.Bounds;
import dev.oriel.internal.cftp.RaceChain;
import dev.oriel.internal.cluster.ClusterChain;
import dev.oriel.internal.gibbs.Instance;
import dev.oriel.internal.gibbs.PerfectGibbs;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Network;
import dev.oriel.run.BeyondReachException;
import dev.oriel.run.InvalidInputException;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * How a finite system is sampled. The rules that choose are part of the world format.
 *
 * @param radius 0 for {@code cluster}, and -1 for {@code gibbs} with blocks that widen as needed
 * @param sampler gives the spins' indices for a replica's noise
 */
record FinitePlan(Method method, int radius, Function<Noise, byte[]> sampler) {
    /** Up to this many vertices, {@code gibbs} is quick even when its blocks must cover the graph. */
    private static final int TINY = 16;

    /** The {@code auto} rule for a network, given whether the model is one that {@code cluster} suits. */
    static Method choose(Network network, boolean favoursClusters) {
        if (favoursClusters && coupling(network).isPresent()) {
            return Method.CLUSTER;
        }
        int degree = network.maxDegree();
        boolean fewColours =
                network.commonCoupling().filter(Coupling::isColouring).isPresent() && network.spins() <= 3 * degree;
        if (network.size() > TINY && !fewColours) {
            return Method.CFTP;
        }
        Instance instance = new Instance(network);
        // With one colour to spare the race never starts; on paths and cycles, blocks are cheap at any radius.
        boolean suits =
                PerfectGibbs.canCover(instance) || (fewColours && (network.spins() <= degree + 1 || degree <= 2));
        return suits && instance.firstNotPermissive() < 0 ? Method.GIBBS : Method.CFTP;
    }

    /** Returns the coupling of a Potts ferromagnet without a field, if the network is one. */
    static OptionalDouble coupling(Network network) {
        if (network.hasNoField() && network.firstPort(network.size()) == 0) {
            return OptionalDouble.of(0);
        }
        return Traits.pottsCoupling(network.commonCoupling(), network.hasNoField()).stream()
                .filter(coupling -> coupling >= 0)
                .findFirst();
    }

    /** Throws {@link InvalidInputException} unless a method, with a radius, is one for finite systems. */
    static void checkRequest(Method method, OptionalInt radius) {
        if (method == Method.LAZY) {
            throw new InvalidInputException(
                    "the method lazy is for infinite lattices; use auto, cftp, cluster or gibbs");
        }
        radius.ifPresent(method::checkRadius);
    }

    /**
     * Makes the plan for a network.
     *
     * @param sumsOutCheaply whether {@code cftp} should take radius 2 if the network is bipartite
     */
    static FinitePlan make(Network network, Method method, OptionalInt radius, boolean sumsOutCheaply) {
        checkRequest(method, radius);
        return switch (method) {
            case CLUSTER -> cluster(network);
            case GIBBS -> gibbs(network, radius.orElse(PerfectGibbs.ANY_RADIUS));
            default ->
                cftp(
                        network,
                        radius.orElseGet(
                                () -> sumsOutCheaply && network.oddSide().isPresent() ? 2 : 1));
        };
    }

    private static FinitePlan cluster(Network network) {
        double coupling = coupling(network)
                .orElseThrow(
                        () -> new InvalidInputException(
                                "the method cluster is for ferromagnetic Ising and Potts models with no field, pin or fixed boundary; use cftp"));
        return new FinitePlan(Method.CLUSTER, 0, ClusterChain.enclosed(network, coupling)::sample);
    }

    private static FinitePlan cftp(Network network, int radius) {
        Optional<boolean[]> odd = radius == 1 ? Optional.of(new boolean[network.size()]) : network.oddSide();
        boolean[] summedOut = odd.orElseThrow(
                () -> new InvalidInputException("cftp at radius 2 needs a bipartite graph, which this is not"));
        return new FinitePlan(Method.CFTP, radius, RaceChain.enclosed(network, summedOut)::sample);
    }

    private static FinitePlan gibbs(Network network, int radius) {
        Instance instance = permissive(network);
        Bounds bounds = new Bounds();
        return new FinitePlan(
                Method.GIBBS, radius, noise -> new PerfectGibbs(instance, radius, bounds, noise).sample());
    }

    /** Returns a network as {@code gibbs} takes it, or throws {@link BeyondReachException} if it is not permissive. */
    static Instance permissive(Network network) {
        Instance instance = new Instance(network);
        if (instance.firstNotPermissive() >= 0) {
            throw new BeyondReachException(
                    "the model is beyond the reach of gibbs, which needs every vertex to have a feasible spin whatever its neighbours hold. Allow more colours than neighbours, or try --method cftp.");
        }
        return instance;
    }

    /** Returns this plan with a further step after each sample. */
    FinitePlan then(UnaryOperator<byte[]> step) {
        return new FinitePlan(method, radius, sampler.andThen(step));
    }
}
