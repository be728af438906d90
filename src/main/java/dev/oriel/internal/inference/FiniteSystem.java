package dev.oriel.internal.inference;

import dev.oriel.internal.engine.FiniteProblem;
import dev.oriel.internal.engine.Source;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Network;
import java.util.Optional;

/** A finite problem's sites, and the network on which the methods work: the same or, for dimers, their line graph. */
public final class FiniteSystem {
    final Network sites;
    final Network network;
    private final Optional<Dimers.Partners> partners;

    FiniteSystem(Source source, Noise noiseKey) {
        FiniteProblem problem = (FiniteProblem) source.pose(noiseKey);
        sites = problem.network();
        Optional<Dimers.Reduction> dimers =
                problem.traits().isDimers() && problem.lineGraphObjection().isEmpty()
                        ? Dimers.lineGraph(sites)
                        : Optional.empty();
        network = dimers.<Network>map(Dimers.Reduction::line).orElse(sites);
        partners = dimers.map(Dimers.Reduction::partners);
    }

    /** Returns what some deleted sites add to log Z and to the entropy, as the network leaves their spins free. */
    public double excess(int deleted) {
        return isReduced() ? 0 : deleted * StrictMath.log(sites.spins());
    }

    boolean isReduced() {
        return partners.isPresent();
    }

    /** Returns the network's spins, given the sites'. */
    byte[] reduce(byte[] spins) {
        return partners.map(way -> way.occupied(spins)).orElse(spins);
    }

    /** Returns the sites' spins, given the network's. */
    byte[] restore(byte[] spins) {
        return partners.map(way -> way.apply(spins)).orElse(spins);
    }

    /** Returns the sites' laws, given the network's. */
    double[] restore(double[] chances) {
        return partners.map(way -> way.marginals(chances, sites.spins())).orElse(chances);
    }

    /** Returns the logarithm of the constant that the network's weights leave out, given any possible spins of the sites. */
    double logScale(byte[] spins) {
        return isReduced() ? sites.logWeight(spins) - network.logWeight(reduce(spins)) : 0;
    }
}
