package dev.oriel;

import dev.oriel.internal.cftp.BitChain;
import dev.oriel.internal.system.Dimers;
import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Feasibility;
import dev.oriel.internal.system.Network;
import dev.oriel.internal.system.Weights;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Makes the {@link FinitePlan} of a box, which may take the lattice's fast kernel, or go by way of a line graph. */
final class BoxPlanner {
    private BoxPlanner() {}

    static FinitePlan plan(Traits traits, Enclosure enclosure, Method asked, OptionalInt radius) {
        FinitePlan plan = planPresent(traits, enclosure, asked, radius);
        return plan.then(spins -> {
            enclosure.deleted().stream().forEach(site -> spins[site] = Window.DELETED);
            return spins;
        });
    }

    private static FinitePlan planPresent(Traits traits, Enclosure enclosure, Method asked, OptionalInt radius) {
        boolean unconstrained = !enclosure.mesh().isConditioned() && enclosure.outside() == Enclosure.NOTHING;
        boolean clusters = unconstrained && traits.favoursClusters();
        if ((asked == Method.CFTP || (asked == Method.AUTO && !clusters))
                && radius.orElse(1) == 1
                && BitChain.serves(enclosure)) {
            if (!unconstrained || enclosure.mesh().kinds().get(0).weights().isPinned()) {
                feasibleNetwork(enclosure);
            }
            return new FinitePlan(Method.CFTP, 1, BitChain.enclosed(enclosure)::sample);
        }
        Network network = feasibleNetwork(enclosure);
        boolean bitSliced = BitChain.serves(enclosure.mesh());
        Method method = asked == Method.AUTO ? FinitePlan.choose(network, clusters) : asked;
        boolean sumsOut = !bitSliced && traits.sumsOutCheaply(traits.lattice().degree());
        if (traits.isDimers()
                && (method != Method.CFTP || radius.orElse(network.oddSide().isPresent() ? 2 : 1) == 1)) {
            return onLineGraph(network, enclosure, method, radius);
        }
        return FinitePlan.make(network, method, radius, sumsOut);
    }

    private static Network feasibleNetwork(Enclosure enclosure) {
        Network network = enclosure.network();
        Feasibility.check(
                network, "the site", site -> Box.format(enclosure.box().site(site)));
        return network;
    }

    private static FinitePlan onLineGraph(Network sites, Enclosure enclosure, Method method, OptionalInt radius) {
        if (enclosure.outside() > Dimers.ALONE) {
            throw new InvalidInputException("dimers that cross a fixed boundary need cftp at radius 2");
        }
        IntArrayList ends = new IntArrayList();
        IntArrayList pointing = new IntArrayList();
        List<Weights> weights = new ArrayList<>();
        for (int site = 0; site < sites.size(); site++) {
            for (int port = sites.firstPort(site); port < sites.firstPort(site + 1); port++) {
                int partner = sites.target(port);
                if (site < partner) {
                    int out = Dimers.spinAlong(sites.coupling(port));
                    int back = Dimers.spinAlong(sites.coupling(port).reverse());
                    ends.addAll(IntArrayList.of(site, partner));
                    pointing.addAll(IntArrayList.of(out, back));
                    weights.add(Dimers.edgeWeights(sites.weights(site), out, sites.weights(partner), back));
                }
            }
        }
        if (weights.isEmpty()) {
            return FinitePlan.make(sites, method, radius, false);
        }
        Network line = Network.lineGraph(sites.size(), ends.toIntArray(), weights.toArray(Weights[]::new));
        return FinitePlan.make(line, method, radius, false).then(occupied -> {
            byte[] spins = new byte[sites.size()];
            for (int end = 0; end < ends.size(); end++) {
                spins[ends.getInt(end)] += (byte) (occupied[end / 2] * pointing.getInt(end));
            }
            return spins;
        });
    }
}
