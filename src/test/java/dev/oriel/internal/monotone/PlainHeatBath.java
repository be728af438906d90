package dev.oriel.internal.monotone;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Network;
import java.util.Arrays;

/** The world format's rule for {@code monotone}: one copy of the chain, a vertex at a time, with no table or bound. */
final class PlainHeatBath {
    private PlainHeatBath() {}

    /** Runs the last sweeps from a configuration of one spin. The vertices that are not in the order keep it. */
    static int[] run(Network network, int start, int[] order, long[] words, Noise noise, int sweeps) {
        int[] spins = new int[network.size()];
        Arrays.fill(spins, start);
        for (int t = sweeps; t >= 1; t--) {
            long time = noise.with(2).word(t);
            for (int vertex : order) {
                double[] sums = sums(network, spins, vertex);
                double point = (Noise.mix(words[vertex] ^ time) >>> 11 | 1) * 0x1p-53 * sums[sums.length - 1];
                int spin = 0;
                while (sums[spin] <= point) {
                    spin++;
                }
                spins[vertex] = spin;
            }
        }
        return spins;
    }

    private static double[] sums(Network network, int[] spins, int vertex) {
        double[] sums = new double[network.spins()];
        double[] logs = new double[network.spins()];
        for (int s = 0; s < sums.length; s++) {
            double edges = 1;
            logs[s] = network.weights(vertex).log(s);
            for (int port = network.firstPort(vertex); port < network.firstPort(vertex + 1); port++) {
                edges *= network.coupling(port).plain(s, spins[network.target(port)]);
                logs[s] += network.coupling(port).log(s, spins[network.target(port)]);
            }
            sums[s] =
                    (s == 0 ? 0 : sums[s - 1]) + edges * network.weights(vertex).plain(s);
        }
        if (sums[sums.length - 1] < 0x1p-500) {
            double top = Arrays.stream(logs).max().orElseThrow();
            Arrays.setAll(sums, s -> (s == 0 ? 0 : sums[s - 1]) + StrictMath.exp(logs[s] - top));
        }
        return sums;
    }
}
