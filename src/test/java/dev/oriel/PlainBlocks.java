package dev.oriel;

import dev.oriel.internal.noise.Noise;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The block dynamics of docs/world-format.md on one configuration, with each block's law found by listing all its
 * configurations. It runs forwards from any feasible start, through fewer phases than reach a warm-up.
 */
final class PlainBlocks {
    private final Scene scene;
    private final PlainWorld.Key key;
    private final int radius;
    private final boolean onEdges;
    private final boolean tiles;
    private final int slots;
    private final Box around;
    private final double[][] fields;
    private final int[][] neighbours;
    private final int[][] labels;

    /** For each site and direction, the number of its edge's variable, or -1. */
    private final int[][] edges;

    /** A site's spin or an edge's label, or -1 while a block is being listed. */
    private final int[] values;

    private record Listed(long values, double log) {}

    PlainBlocks(Scene scene, WorldSpec spec, int[] start, int phases) {
        this.scene = scene;
        key = PlainWorld.key(spec);
        radius = spec.radius();
        onEdges = scene.q > 2;
        tiles = onEdges && spec.model().parameters().isEmpty();
        int directions = scene.lattice.directions();
        slots = directions / 2;
        around = scene.box.grow(8);
        values = new int[(int) around.volume() * slots];
        labels = new int[directions][scene.q];
        for (int s = 0; s < scene.q; s++) {
            for (int direction = 0; direction < directions; direction++) {
                // In every model tested, spin 0 shows the label 0 all round.
                labels[direction][s] = Double.isFinite(scene.tables.logInteraction(direction, s, 0)) ? 0 : 1;
            }
        }
        fields = new double[start.length][];
        neighbours = new int[start.length][directions];
        edges = new int[start.length][directions];
        scene.box.forEach(site -> {
            int number = scene.number(site);
            for (int direction = 0; number >= 0 && direction < directions; direction++) {
                fields[number] = direction == 0 ? scene.logField(site) : fields[number];
                neighbours[number][direction] = scene.neighbour(site, direction);
                edges[number][direction] = scene.lattice.hasEdge(site, direction) ? edge(site, direction) : -1;
                if (!onEdges) {
                    values[number] = start[number];
                } else if (edges[number][direction] >= 0) {
                    values[edges[number][direction]] = labels[direction][start[number]];
                }
            }
        });
        for (int t = phases; t > 0; t--) {
            phase(t);
        }
    }

    private int edge(long[] site, int direction) {
        long[] owner = direction % 2 == 0 ? site : scene.lattice.neighbour(site, direction);
        return (int) around.indexOf(scene.wrap(owner)) * slots + direction / 2;
    }

    private boolean isHexagon() {
        return !onEdges && scene.lattice == Lattice.TRIANGULAR;
    }

    private boolean isRosette() {
        return onEdges && scene.lattice == Lattice.HONEYCOMB && radius == 2;
    }

    private int side() {
        if (!onEdges) {
            return radius == 3 ? 6 : 2 * radius + 1;
        }
        return scene.lattice == Lattice.HONEYCOMB ? 4 : radius + (tiles ? 1 : 2);
    }

    private boolean isAnchor(long x, long y, int t) {
        if (isHexagon()) {
            int g = radius + 1;
            return x % g == 0 && y % g == 0 && (x / g + y / g + t) % 3 == 0;
        }
        if (isRosette()) {
            return y % 2 == 0 && (x + y) % 4 == 0 && ((x + y) / 4 + y / 2 + t) % 3 == 0;
        }
        int period = side() + (onEdges ? 0 : 1);
        int shift = t * Math.max(1, (period - 1) / 2);
        return (x - shift) % period == 0 && (y - shift) % period == 0;
    }

    private int distance(long x, long y) {
        if (isRosette()) {
            long up = 6 * y - 2 - 2L * Math.floorMod(x + y, 2);
            return (int) (12 * (x - 1) * (x - 1) + up * up);
        }
        long across = isHexagon() ? x : 2 * x - side() + 1;
        long up = isHexagon() ? y : 2 * y - side() + 1;
        return (int) (across * across + up * up - (scene.lattice == Lattice.TRIANGULAR ? across * up : 0));
    }

    private void phase(int t) {
        List<long[]> offsets = new ArrayList<>();
        (isHexagon() || isRosette() ? Box.square(-4, -4, 9) : Box.square(0, 0, side())).forEach(offset -> {
            if (distance(offset[0], offset[1]) <= (isHexagon() ? radius * radius : isRosette() ? 112 : 999)) {
                offsets.add(offset.clone());
            }
        });
        offsets.sort(Comparator.comparingInt(offset -> -distance(offset[0], offset[1])));
        Collections.rotate(offsets, onEdges ? 0 : 1);
        scene.box.grow(6).forEach(anchor -> {
            if (isAnchor(anchor[0], anchor[1], t)) {
                List<long[]> sites = offsets.stream()
                        .map(offset -> new long[] {anchor[0] + offset[0], anchor[1] + offset[1]})
                        .toList();
                Box bounds = sites.stream()
                        .map(site -> Box.around(site, 0))
                        .reduce(Box::hull)
                        .orElseThrow();
                if (bounds.intersect(scene.box).isPresent()) {
                    update(sites, noise(anchor, t));
                }
            }
        });
    }

    private long noise(long[] site, int t) {
        return key.with(1).withSite(site, 1).word(site[0]) ^ key.with(2).word(t);
    }

    private static double uniform(long noise, int number) {
        return Noise.uniform(Noise.mix(noise + number * Noise.GAMMA));
    }

    /** Lists a block's variables, with a negative number for one that no present site has. */
    private int[] variables(List<long[]> sites) {
        if (!onEdges) {
            return sites.stream().mapToInt(scene::number).toArray();
        }
        Set<Integer> found = new LinkedHashSet<>();
        for (long[] site : sites) {
            for (int direction = 0; direction < 2 * slots; direction++) {
                long[] end = scene.lattice.neighbour(site, direction);
                if (scene.lattice.hasEdge(site, direction) && sites.stream().anyMatch(own -> Arrays.equals(own, end))) {
                    boolean matters = scene.number(site) >= 0 || scene.number(end) >= 0;
                    found.add(matters ? edge(site, direction) : ~edge(site, direction));
                }
            }
        }
        return found.stream().mapToInt(variable -> variable).toArray();
    }

    private void update(List<long[]> sites, long noise) {
        int[] variables = variables(sites);
        int[] present =
                sites.stream().mapToInt(scene::number).filter(site -> site >= 0).toArray();
        int[][] touched = new int[variables.length][];
        for (int i = 0; i < variables.length; i++) {
            int variable = variables[i];
            touched[i] = IntStream.of(present)
                    .filter(site ->
                            onEdges ? IntStream.of(edges[site]).anyMatch(own -> own == variable) : site == variable)
                    .toArray();
            if (variable >= 0) {
                values[variable] = -1;
            }
        }
        List<Listed> listed = new ArrayList<>();
        list(variables, touched, 0, 0, 0, listed);
        for (int i = 0; i < variables.length; i++) {
            int bit = i;
            double top = listed.stream().mapToDouble(Listed::log).max().orElseThrow();
            double[] totals = new double[2];
            listed.forEach(one -> totals[(int) (one.values >> bit) & 1] += Math.exp(one.log - top));
            int value = uniform(noise, i) < totals[0] / (totals[0] + totals[1]) ? 0 : 1;
            listed.removeIf(one -> (one.values >> bit & 1) != value);
            if (variables[i] >= 0) {
                values[variables[i]] = value;
            }
        }
    }

    private void list(int[] variables, int[][] touched, int i, long chosen, double log, List<Listed> listed) {
        if (i == variables.length) {
            listed.add(new Listed(chosen, log));
        } else if (variables[i] < 0) {
            list(variables, touched, i + 1, chosen, log, listed);
        } else {
            for (int value = 0; value < 2; value++) {
                values[variables[i]] = value;
                double longer = log;
                for (int site : touched[i]) {
                    longer += onEdges ? logTiles(site) : logSpin(site);
                }
                if (longer > Double.NEGATIVE_INFINITY) {
                    list(variables, touched, i + 1, chosen | (long) value << i, longer, listed);
                }
            }
            values[variables[i]] = -1;
        }
    }

    /** Returns a site's field, and its edges to the neighbours that have a spin so far. */
    private double logSpin(int site) {
        double log = fields[site][values[site]];
        for (int direction = 0; direction < 2 * slots; direction++) {
            int neighbour = neighbours[site][direction];
            if (neighbour >= 0 && values[neighbour] >= 0) {
                log += scene.tables.logInteraction(direction, values[site], values[neighbour]);
            }
        }
        return log;
    }

    /** Returns the total of the spins that fit a site once all its edges have labels; until then, 0 if any fits. */
    private double logTiles(int site) {
        double log = logTotal(site, 0);
        for (int edge : edges[site]) {
            log = edge >= 0 && values[edge] < 0 && Double.isFinite(log) ? 0 : log;
        }
        return log;
    }

    private double logTotal(int site, int firstSpin) {
        double log = Double.NEGATIVE_INFINITY;
        for (int s = firstSpin; s < scene.q; s++) {
            if (fits(site, s)) {
                double own = fields[site][s];
                log = Double.isFinite(log) ? Math.max(log, own) + Math.log1p(Math.exp(-Math.abs(log - own))) : own;
            }
        }
        return log;
    }

    private boolean fits(int site, int spin) {
        for (int direction = 0; direction < 2 * slots; direction++) {
            int edge = edges[site][direction];
            if (edge >= 0 && values[edge] == 1 - labels[direction][spin]) {
                return false;
            }
        }
        return Double.isFinite(fields[site][spin]);
    }

    /** Returns the index of a site's spin, or 0 if it is absent. */
    int spinAt(long[] site) {
        int number = scene.number(site);
        if (number < 0 || !onEdges) {
            return number < 0 ? 0 : values[number];
        }
        return IntStream.range(0, scene.q)
                .filter(s -> fits(number, s)
                        && uniform(noise(site, 0), s) < Math.exp(fields[number][s] - logTotal(number, s)))
                .findFirst()
                .orElseThrow();
    }
}
