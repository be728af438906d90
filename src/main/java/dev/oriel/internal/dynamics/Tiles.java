package dev.oriel.internal.dynamics;

import dev.oriel.internal.system.Weights;
import dev.oriel.model.Motif;
import dev.oriel.model.SpinSystem;
import dev.oriel.run.InvalidInputException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A model as tiles that interact in pairs. Without patterns, each spin is a tile of one cell. With them, each pattern is a
 * tile, two fit where they overlap, and a site's tile is the square of spins whose first cell it is. A cell may be
 * {@linkplain Domain#absent absent}: what a free wall or a mask leaves of a pattern is a tile too. Immutable.
 */
final class Tiles {
    private static final int MOST_TILES = 1 << 16;

    private final SpinSystem system;
    private final Box cells;

    /** A tile is a character for each cell, which is the index of its spin. */
    private final List<String> tiles;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final double[] logs;
    private final Adjacency[] adjacency;

    /** By cell and spin, the set of tiles that have it there. After the absent spin come those that have any other. */
    private final long[][][] having;

    Tiles(SpinSystem system, Domain domain) {
        this.system = system;
        Lattice lattice = system.lattice();
        cells = system.logPatterns().keySet().stream()
                .map(Motif::box)
                .findFirst()
                .orElse(Box.around(new long[lattice.dimension()], 0));
        Map<String, Double> weighed = hasPatterns() ? patterns(domain) : spins(domain);
        tiles = new ArrayList<>(weighed.keySet());
        logs = weighed.values().stream().mapToDouble(Double::doubleValue).toArray();
        having = new long[(int) cells.volume()][domain.absent() + 2][words()];
        for (int tile = 0; tile < count(); tile++) {
            numbers.put(tiles.get(tile), tile);
            for (int cell = 0; cell < having.length; cell++) {
                having[cell][spin(tile, cell)][tile >> 6] |= 1L << tile;
                having[cell][domain.absent() + 1][tile >> 6] |= spin(tile, cell) == domain.absent() ? 0 : 1L << tile;
            }
        }
        adjacency = new Adjacency[lattice.directions()];
        Arrays.setAll(
                adjacency,
                direction -> hasPatterns()
                        ? Adjacency.ofOverlaps(count(), overlaps(direction)::get, overlaps(direction ^ 1)::get)
                        : Adjacency.ofMatrix(count(), (near, far) -> logEdge(direction, near, far)));
    }

    private static Map<String, Double> spins(Domain domain) {
        Map<String, Double> spins = new LinkedHashMap<>();
        IntStream.range(0, domain.absent() + (domain.enclosure().isPresent() ? 1 : 0))
                .forEach(spin -> spins.put(Character.toString(spin), 0.0));
        return spins;
    }

    /** A tile's weight takes in the two edges that leave its first cell forwards. Tiles are in the order of their spins. */
    private Map<String, Double> patterns(Domain domain) {
        Map<String, Double> patterns = new TreeMap<>();
        for (int missing : missingCells(domain)) {
            if (patterns.size() > MOST_TILES) {
                throw new InvalidInputException(
                        "the mask cuts the patterns in too many ways; give it a smoother outline");
            }
            system.logPatterns().forEach((pattern, log) -> {
                char[] tile = new char[pattern.spins().size()];
                for (int cell = 0; cell < tile.length; cell++) {
                    tile[cell] =
                            (char) ((missing >> cell & 1) == 0 ? pattern.spins().get(cell) : domain.absent());
                }
                double edges = logEdge(0, tile[0], tile[1]) + logEdge(2, tile[0], tile[side()]);
                if (edges > Weights.FORBIDDEN) {
                    patterns.put(new String(tile), (missing == 0 ? log : 0) + edges);
                }
            });
        }
        return patterns;
    }

    /** Returns each set of a square's cells that is absent somewhere in a domain, and the empty set. */
    private Set<Integer> missingCells(Domain domain) {
        Set<Integer> sets = new TreeSet<>(List.of(0));
        domain.enclosure()
                .ifPresent(enclosure -> covering(enclosure.box()).forEach(corner -> {
                    int missing = 0;
                    for (int cell = 0; cell < cells.volume(); cell++) {
                        missing |= domain.held(domain.wrap(site(corner, cell))) == domain.absent() ? 1 << cell : 0;
                    }
                    sets.add(missing);
                }));
        return sets;
    }

    private double logEdge(int direction, int near, int far) {
        return Math.max(near, far) < system.spins().count() ? system.logInteraction(direction, near, far) : 0;
    }

    /** Returns the cells that each tile shares with its neighbour in a direction. */
    private List<String> overlaps(int direction) {
        int[] shared = IntStream.range(0, having.length)
                .filter(cell -> cells.contains(lattice().neighbour(cells.site(cell), direction ^ 1)))
                .toArray();
        return tiles.stream()
                .map(tile -> new String(Arrays.stream(shared).map(tile::charAt).toArray(), 0, shared.length))
                .toList();
    }

    SpinSystem system() {
        return system;
    }

    Lattice lattice() {
        return system.lattice();
    }

    boolean hasPatterns() {
        return side() > 1;
    }

    /** Tells whether a phase at a radius redraws blocks, in place of sweeping single sites. */
    boolean needBlocks(int radius) {
        return radius > 1 || hasPatterns();
    }

    /** Returns the number of cells along a tile's side. */
    int side() {
        return (int) cells.size(0);
    }

    int cells() {
        return having.length;
    }

    /** Returns how far away a site's spin is felt. */
    int range() {
        return Math.max(1, side() - 1);
    }

    int count() {
        return tiles.size();
    }

    /** Returns the length of a set of tiles. */
    int words() {
        return (count() + 63) >> 6;
    }

    int spin(int tile, int cell) {
        return tiles.get(tile).charAt(cell);
    }

    double log(int tile) {
        return logs[tile];
    }

    Adjacency along(int direction) {
        return adjacency[direction];
    }

    /** Returns the tile with these spins, or -1. */
    int withSpins(int[] spins) {
        return numbers.getOrDefault(new String(spins, 0, spins.length), -1);
    }

    /** Returns the set of tiles with a spin in a cell; {@link Domain#FREE} stands for any. The caller does not change it. */
    long[] having(int cell, int spin) {
        return having[cell][spin == Domain.FREE ? having[cell].length - 1 : spin];
    }

    /** Returns the site of a cell of the tile at a corner. */
    long[] site(long[] corner, int cell) {
        long[] site = cells.site(cell);
        Arrays.setAll(site, axis -> site[axis] + corner[axis]);
        return site;
    }

    /** Returns boxes that together hold a block and the sites that it feels. Only patterns feel the corners. */
    List<Box> felt(Box block) {
        return hasPatterns()
                ? List.of(block.grow(range()))
                : IntStream.range(0, block.dimension())
                        .mapToObj(axis -> block.withRange(axis, block.min(axis) - 1, block.size(axis) + 2))
                        .toList();
    }

    /** Returns the sites whose tiles meet a box. */
    Box covering(Box box) {
        Box corners = box;
        for (int axis = 0; hasPatterns() && axis < box.dimension(); axis++) {
            corners = corners.withRange(axis, box.min(axis) - range(), box.size(axis) + range());
        }
        return corners;
    }
}
