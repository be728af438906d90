package dev.oriel.internal.cluster;

import dev.oriel.internal.chunk.Chain;
import dev.oriel.internal.chunk.Doubling;
import dev.oriel.internal.chunk.Effort;
import dev.oriel.internal.chunk.Grid;
import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Network;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;

/**
 * The {@code cluster} method: monotone coupling from the past on the random-cluster model (Propp and Wilson, "Exact
 * sampling with coupled Markov chains and applications to statistical mechanics"), for ferromagnetic Ising and Potts
 * models without a field. It needs some tens of sweeps where spins need thousands, and on a finite graph it works at
 * the critical point and beyond. On a lattice, its halo must hold whole clusters. It takes no pins.
 */
public final class ClusterChain implements Chain {
    /** In sites swept by searching, which near a transition take most of a microsecond each. */
    private static final double BUDGET = 6e6;

    /** A halo of so many correlation lengths holds nearly every cluster that touches the box. */
    private static final double LENGTHS = 6.5;

    private final Lattice lattice;
    private final Rule rule;
    private final double correlationLength;

    /**
     * Makes the chain of the Potts model with q spins, in which an edge with equal spins weighs exp(coupling).
     *
     * @param correlationLength an estimate if theory gives one, or else 0
     */
    public ClusterChain(Lattice lattice, int q, double coupling, double correlationLength) {
        this.lattice = lattice;
        rule = Rule.of(q, coupling);
        this.correlationLength = correlationLength;
    }

    /** Returns the sampler of a finite network, whose own weights it does not read. */
    public static Doubling enclosed(Network network, double coupling) {
        Rule rule = Rule.of(network.spins(), coupling);
        Wiring wiring = new Wiring.OfNetwork(network);
        double sweepCost = Math.max(network.size(), network.firstPort(network.size()) / 4.0);
        return new Doubling((noise, sweeps) -> new Bonds(wiring, rule).run(noise, sweeps), sweepCost, BUDGET);
    }

    @Override
    public Grid chunks() {
        return grid(1024, correlationLength < 16 ? 64 : 256, 16, 4);
    }

    @Override
    public Grid blocks(Effort effort) {
        return grid(1 << 18, Math.min(2048, Math.max(512, 8 * Integer.highestOneBit((int) effort.margin()))), 128, 32);
    }

    private Grid grid(int... sideByDimension) {
        return Grid.cubes(lattice.dimension(), sideByDimension[lattice.dimension() - 1]);
    }

    @Override
    public Effort leastEffort() {
        return new Effort(8 + 3.5 * Math.log1p(correlationLength), 6 + LENGTHS * correlationLength);
    }

    @Override
    public boolean isKnownToFinish() {
        return correlationLength > 0;
    }

    @Override
    public double budget() {
        return lattice.dimension() == 2 && lattice.isBipartite() ? 3 * BUDGET : BUDGET;
    }

    @Override
    public long maxRegion() {
        return 1 << 25;
    }

    @Override
    public Box region(Box box, Effort effort) {
        return box.grow(1 + (long) effort.margin());
    }

    @Override
    public byte[] run(Noise noise, Box box, Effort effort) {
        Box region = region(box, effort);
        byte[] around = new Bonds(new Wiring.OfBox(lattice, region), rule).run(noise, effort.sweeps());
        byte[] spins = new byte[(int) box.volume()];
        region.copyOverlap(around, box, spins);
        // The rim also sways clusters that do not touch it. Where the depth is known to be ample, that is the cause.
        for (int site = 0; isKnownToFinish() && site < spins.length; site++) {
            spins[site] = spins[site] == NEEDS_DEPTH ? NEEDS_MARGIN : spins[site];
        }
        return spins;
    }
}
