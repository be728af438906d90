package dev.oriel.internal.reach;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.Coupling;
import dev.oriel.internal.system.LayerField;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.system.Weights;
import dev.oriel.model.NoiseLayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The cost, for each step of its length, of the cheapest border between the two leading spins, at values of the noise where
 * they tie. Above the Ising model's critical coupling each spin can hold its ground against the other. It is highest where
 * the two may not touch, and the spins that must lie between them are far worse than both.
 *
 * @param noise the value of each layer; 0 for white noise
 * @param border the spins from the one leader to the other
 * @param lead how far the two lie ahead of the third
 */
record Tension(List<Double> noise, List<Integer> border, double value, double lead) {
    /** The scan takes so many points, evenly from a cube, and moves each to the nearest tie of its two leaders. */
    private static final int POINTS = 1024;

    /** Returns ties all over the layers' joint values, out to some standard deviations, the tensest first. */
    static List<Tension> scan(Mesh mesh, double deviations) {
        List<NoiseLayer> layers = mesh.noise().stream().map(LayerField::layer).toList();
        Mesh.Kind kind = mesh.kinds().get(0);
        Coupling[] edges = kind.couplings();
        double[] own = new double[mesh.spins()];
        double[][] slopes = new double[own.length][layers.size()];
        for (int s = 0; s < own.length; s++) {
            own[s] = kind.weights().log(s);
            for (Coupling edge : edges) {
                own[s] += edge.log(s, s) / 2;
            }
            for (int i = 0; i < layers.size(); i++) {
                own[s] += layers.get(i).logWeight(s, 0);
                slopes[s][i] = mesh.noise().get(i).isSmooth()
                        ? 2 * layers.get(i).strength() * layers.get(i).levels().get(s)
                        : 0;
            }
        }
        List<Tension> ties = new ArrayList<>();
        for (int point = 0; point < POINTS && own.length > 1; point++) {
            Noise key = Pilot.NOISE.with(point);
            double[] noise = new double[layers.size()];
            Arrays.setAll(
                    noise, i -> mesh.noise().get(i).isSmooth() ? deviations * (2 * Noise.uniform(key.word(i)) - 1) : 0);
            double[] before = bulk(own, slopes, noise);
            int first = leader(before, -1);
            int second = leader(before, first);
            double[] normal = new double[noise.length];
            Arrays.setAll(normal, i -> slopes[first][i] - slopes[second][i]);
            double step = (before[first] - before[second]) / dot(normal, normal);
            Arrays.setAll(noise, i -> noise[i] - step * normal[i]);
            double[] bulk = bulk(own, slopes, noise);
            if (dot(noise, noise) <= deviations * deviations && bulk[leader(bulk, -1)] - bulk[first] < 1e-6) {
                ties.add(between(first, second, bulk, edges[0], noise));
            }
        }
        ties.sort(Comparator.comparingDouble(tie -> -tie.value));
        return ties;
    }

    /** Returns the greatest tension of a border that leaves no room for a third spin, as a field map may force. */
    static double greatest(Mesh mesh) {
        int q = mesh.spins();
        return Arrays.stream(mesh.kinds().get(0).couplings())
                .flatMapToDouble(edge -> IntStream.range(0, q * q).mapToDouble(pair -> step(edge, pair / q, pair % q)))
                .filter(tension -> !Double.isNaN(tension))
                .reduce(0, Math::max);
    }

    private static double step(Coupling edge, int from, int to) {
        return (edge.log(from, from) + edge.log(to, to)) / 2 - edge.log(from, to);
    }

    /** Returns each spin's log-weight for a site, if it fills the surroundings. The noise's square is the same for all. */
    private static double[] bulk(double[] own, double[][] slopes, double[] noise) {
        double[] bulk = new double[own.length];
        Arrays.setAll(bulk, s -> own[s] + dot(slopes[s], noise));
        return bulk;
    }

    private static int leader(double[] bulk, int except) {
        int best = except == 0 ? 1 : 0;
        for (int s = 0; s < bulk.length; s++) {
            best = s != except && bulk[s] > bulk[best] ? s : best;
        }
        return best;
    }

    private static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum;
    }

    /** Finds the cheapest border by Dijkstra's method, on costs that are negated so that the nearest spin leads. */
    private static Tension between(int first, int second, double[] bulk, Coupling edge, double[] noise) {
        double[] open = new double[bulk.length];
        int[] previous = new int[bulk.length];
        Arrays.fill(open, -Double.MAX_VALUE);
        Arrays.fill(previous, first);
        open[first] = 0;
        for (int s = first; s != second; s = leader(open, s)) {
            for (int t = 0; t < bulk.length; t++) {
                double further = open[s] - Math.max(0, step(edge, s, t) + bulk[first] - bulk[t]);
                if (t != s && further > open[t] && open[t] != Weights.FORBIDDEN) {
                    open[t] = further;
                    previous[t] = s;
                }
            }
            open[s] = Weights.FORBIDDEN;
        }
        List<Integer> border = IntStream.concat(
                        IntStream.iterate(second, s -> s != first, s -> previous[s]), IntStream.of(first))
                .boxed()
                .toList();
        double third = IntStream.range(0, bulk.length)
                .filter(s -> s != first && s != second)
                .mapToDouble(s -> bulk[s])
                .reduce(Weights.FORBIDDEN, Math::max);
        return new Tension(Arrays.stream(noise).boxed().toList(), border, -open[second], bulk[first] - third);
    }

    /** Returns the two spins that tie. */
    Set<Integer> leaders() {
        return Set.of(border.get(0), border.get(border.size() - 1));
    }

    /** Returns how many standard deviations out this tie lies. */
    double rarity() {
        return Math.sqrt(noise.stream().mapToDouble(value -> value * value).sum());
    }

    /** Says in a clause why this tie is hard. */
    String describe(List<String> names) {
        List<String> spins = border.stream().map(names::get).toList();
        return leaders().stream().sorted().map(names::get).collect(Collectors.joining(" and "))
                + (spins.size() > 2
                        ? " meet where " + String.join(" and ", spins.subList(1, spins.size() - 1))
                                + (spins.size() > 3 ? " are" : " is") + " too costly"
                        : " clump too strongly where the noise barely chooses between them");
    }
}
