package dev.oriel;

import dev.oriel.internal.noise.Noise;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The race of docs/world-format.md for colourings at radius 2 on the triangular and king lattices, on one colouring. */
final class PlainColouring {
    private final Scene scene;
    private final PlainWorld.Key key;
    private final int[] colours;
    private final double[][] fields;
    private final int[][] neighbours;
    private final boolean[] summed;

    /** Runs forwards from a proper colouring. */
    PlainColouring(Scene scene, WorldSpec spec, int[] start, int sweeps) {
        this.scene = scene;
        key = PlainWorld.key(spec);
        colours = start.clone();
        fields = new double[colours.length][];
        neighbours = new int[colours.length][];
        summed = new boolean[colours.length];
        int[] present = IntStream.range(0, colours.length)
                .filter(number -> scene.number(scene.box.site(number)) >= 0)
                .toArray();
        for (int number : present) {
            long[] site = scene.box.site(number);
            fields[number] = scene.logField(site);
            neighbours[number] = IntStream.range(0, scene.lattice.directions())
                    .map(direction -> scene.neighbour(site, direction))
                    .filter(neighbour -> neighbour >= 0)
                    .toArray();
            summed[number] = (scene.lattice == Lattice.KING
                            ? site[0] % 2 * site[1] % 2 != 0
                            : (site[0] + site[1]) % 3 == 0)
                    && Arrays.stream(fields[number]).filter(Double::isFinite).count() > 1
                    && IntStream.of(neighbours[number]).noneMatch(neighbour -> summed[neighbour]);
        }
        for (int t = sweeps; t >= 0; t--) {
            for (int number : present) {
                if (summed[number] == (t == 0)) {
                    race(number, t);
                }
            }
        }
    }

    private void race(int number, int t) {
        long[] site = scene.box.site(number);
        long noise = key.with(1).withSite(site, 1).word(site[0]) ^ key.with(2).word(t);
        double best = Double.NEGATIVE_INFINITY;
        int winner = -1;
        for (int colour = 0; colour < scene.q; colour++) {
            colours[number] = colour;
            double score = fields[number][colour];
            for (int neighbour : neighbours[number]) {
                score += summed[neighbour] ? logWorth(neighbour) : Math.log(colours[neighbour] == colour ? 0 : 1);
            }
            score -= Math.log(-Math.log((Noise.mix(noise + colour * Noise.GAMMA) >>> 11 | 1) * 0x1p-53));
            winner = score > best ? colour : winner;
            best = Math.max(best, score);
        }
        colours[number] = winner;
    }

    private double logWorth(int centre) {
        double[] left = fields[centre].clone();
        for (int tip : neighbours[centre]) {
            left[colours[tip]] = Double.NEGATIVE_INFINITY;
        }
        double top = Double.NEGATIVE_INFINITY;
        for (double log : left) {
            top = Math.max(top, log);
        }
        double total = 0;
        for (double log : left) {
            total += Math.exp(log - top);
        }
        return top + Math.log(total);
    }

    int spinAt(long[] site) {
        return colours[(int) scene.box.indexOf(site)];
    }
}
