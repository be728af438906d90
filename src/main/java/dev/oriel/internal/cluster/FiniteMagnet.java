package dev.oriel.internal.cluster;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.past.Doubling;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.PottsEdge;
import dev.oriel.internal.system.Weights;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A finite network in the terms of the random-cluster model, flipped so that no coupling is negative. Immutable. */
final class FiniteMagnet implements Doubling.Attempt {
    private final int q;
    private final BitSet flipped;
    private final Wiring wiring;
    private final Anchors anchors;

    /** Compiles a network to which there is no {@link #objection}; {@code enclosure} is the box that it is, if any. */
    FiniteMagnet(Network network, @Nullable Enclosure enclosure) {
        q = network.spins();
        flipped = flips(network).orElseThrow();
        Map<Coupling, Rule> rules = new HashMap<>();
        wiring = new NetworkWiring(
                network,
                enclosure,
                port -> rules.computeIfAbsent(
                        network.coupling(port), edge -> Rule.of(q, Math.abs(PottsEdge.coupling(edge)))));
        Map<Weights, Ghost> known = new HashMap<>();
        @Nullable Ghost[] ghosts = new Ghost[network.size()];
        long spins = 0;
        for (int vertex = 0; vertex < ghosts.length; vertex++) {
            Ghost ghost = known.computeIfAbsent(weights(network, flipped, vertex), Ghost::of);
            ghosts[vertex] = ghost;
            spins |= ghost == null ? 0 : ghost.spins();
        }
        anchors = new Anchors(spins == 0 ? null : ghosts, spins, 0);
    }

    private static Weights weights(Network network, BitSet flipped, int vertex) {
        return PottsEdge.weights(network.weights(vertex), network.couplings(vertex), flipped.get(vertex));
    }

    /** Tells whether the ghosts of a network, to which there is no objection, have several spins. */
    static boolean hasMixedAnchors(Network network) {
        BitSet flipped = flips(network).orElseThrow();
        return Anchors.areMixed(IntStream.range(0, network.size())
                .mapToLong(vertex -> Ghost.favoured(weights(network, flipped, vertex)))
                .reduce(0, (first, second) -> first | second));
    }

    /** Says why the method cannot take a network, if it cannot. */
    static Optional<String> objection(Network network) {
        for (int port = 0; port < network.firstPort(network.size()); port++) {
            Optional<String> objection = PottsEdge.objection(network.coupling(port));
            if (objection.isPresent()) {
                return objection;
            }
        }
        return flips(network).isPresent()
                ? Optional.empty()
                : Optional.of("cannot take a frustrated cycle, which has an odd number of negative couplings");
    }

    /** Returns the vertices that an odd number of negative couplings part from the least that they are coupled to. */
    private static Optional<BitSet> flips(Network network) {
        BitSet flipped = new BitSet();
        BitSet seen = new BitSet();
        int[] queue = new int[network.size()];
        for (int root = 0, head = 0, tail = 0; root < queue.length; root = seen.nextClearBit(root)) {
            seen.set(root);
            queue[tail++] = root;
            while (head < tail) {
                int vertex = queue[head++];
                for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
                    int far = network.target(port);
                    double coupling = PottsEdge.coupling(network.coupling(port));
                    boolean flips = flipped.get(vertex) ^ (coupling < 0);
                    if (coupling != 0 && !seen.get(far)) {
                        seen.set(far);
                        flipped.set(far, flips);
                        queue[tail++] = far;
                    } else if (coupling != 0 && flipped.get(far) != flips) {
                        return Optional.empty();
                    }
                }
            }
        }
        return Optional.of(flipped);
    }

    double budget() {
        return BondDynamics.budget(wiring.faceWalk() != null, Anchors.areMixed(anchors.spins));
    }

    boolean hasMixedAnchors() {
        return Anchors.areMixed(anchors.spins);
    }

    @Override
    public byte[] run(Noise noise, int sweeps) {
        BondDynamics dynamics = new BondDynamics(Bonds.unknown(wiring, anchors), noise);
        dynamics.run(sweeps, 0);
        byte[] spins = dynamics.colour(q);
        flipped.stream().filter(vertex -> spins[vertex] >= 0).forEach(vertex -> spins[vertex] ^= 1);
        return spins;
    }
}
