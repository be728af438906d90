package dev.oriel.internal.dynamics;

import dev.oriel.internal.system.Weights;
import dev.oriel.model.Motif;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lists a model's small periodic configurations, by backtracking over the tiles of each torus in turn. */
final class Tori {
    /** Tori have up to so many sites; or, if none of those has a configuration, up to {@link #MOST_SITES}. */
    private static final int USUAL_SITES = 16;

    static final int MOST_SITES = 64;

    private static final int MOST_FOR_EACH = 8;
    private static final int STEPS_FOR_EACH = 1 << 16;

    private final Tiles tiles;
    private final Box torus;
    private final List<Motif> found;
    private final int[][] neighbours;
    private final int[] laid;
    private int steps;
    private int listed;

    private Tori(Tiles tiles, Box torus, List<Motif> found) {
        this.tiles = tiles;
        this.torus = torus;
        this.found = found;
        laid = new int[(int) torus.volume()];
        neighbours = new int[laid.length][tiles.lattice().directions()];
        for (int site = 0; site < laid.length; site++) {
            long[] own = torus.site(site);
            Arrays.setAll(neighbours[site], direction -> {
                long[] next = tiles.lattice().neighbour(own, direction);
                Arrays.setAll(next, axis -> Math.floorMod(next[axis], torus.size(axis)));
                return (int) torus.indexOf(next);
            });
        }
    }

    /** Returns configurations, by index, with the shortest periods first. None repeats a shorter one. */
    static List<Motif> of(Tiles tiles, Predicate<Box> suits) {
        List<Motif> found = new ArrayList<>();
        for (int sites = 1; sites <= (found.isEmpty() ? MOST_SITES : USUAL_SITES); sites++) {
            shapes(sites, tiles.lattice().dimension()).stream()
                    .filter(suits)
                    .forEach(torus -> new Tori(tiles, torus, found).extend(0));
        }
        return found;
    }

    private static List<Box> shapes(int sites, int dimension) {
        if (dimension == 1) {
            return List.of(Box.ofSize(sites));
        }
        return IntStream.rangeClosed(1, sites)
                .filter(side -> sites % side == 0)
                .boxed()
                .flatMap(side -> shapes(sites / side, dimension - 1).stream()
                        .map(lower -> lower.withRange(dimension - 1, 0, side)))
                .toList();
    }

    /** The first site has the least tile, which leaves out most translations. */
    private void extend(int site) {
        if (site == laid.length) {
            Motif motif = new Motif(
                    torus,
                    IntStream.of(laid).mapToObj(tile -> tiles.spin(tile, 0)).toList());
            if (found.stream().noneMatch(shorter -> repeats(motif, shorter))) {
                found.add(motif);
                listed++;
            }
            return;
        }
        steps++;
        for (int tile = site == 0 ? 0 : laid[0];
                tile < tiles.count() && steps < STEPS_FOR_EACH && listed < MOST_FOR_EACH;
                tile++) {
            laid[site] = tile;
            if (fitsEarlier(site) && tiles.system().logField(tiles.spin(tile, 0)) > Weights.FORBIDDEN) {
                extend(site + 1);
            }
        }
    }

    private boolean fitsEarlier(int site) {
        for (int direction = 0; direction < neighbours[site].length; direction++) {
            int other = neighbours[site][direction];
            if (other <= site && !tiles.along(direction).fits(laid[site], laid[other])) {
                return false;
            }
        }
        return true;
    }

    private boolean repeats(Motif motif, Motif shorter) {
        return IntStream.range(0, torus.dimension()).allMatch(axis -> motif.side(axis) % shorter.side(axis) == 0)
                && IntStream.range(0, laid.length)
                        .allMatch(site -> shorter.spinAt(torus.site(site))
                                == motif.spins().get(site));
    }

    /** Tells whether copies of a motif, by index, make a configuration of the whole lattice. */
    static boolean isLegal(Tiles tiles, Motif motif) {
        Lattice lattice = tiles.lattice();
        Box sites = period(motif, lattice);
        return IntStream.range(0, (int) sites.volume()).mapToObj(sites::site).allMatch(site -> {
            int tile = tileAt(tiles, motif, site);
            return tile >= 0
                    && tiles.system().logField(motif.spinAt(site)) > Weights.FORBIDDEN
                    && (tiles.hasPatterns()
                            || IntStream.range(0, lattice.directions())
                                    .filter(direction -> lattice.hasEdge(site, direction))
                                    .allMatch(direction -> tiles.along(direction)
                                            .fits(tile, motif.spinAt(lattice.neighbour(site, direction)))));
        });
    }

    /** Returns a box in which every kind of site meets every spin of a motif. */
    static Box period(Motif motif, Lattice lattice) {
        return Box.ofSize(IntStream.range(0, lattice.dimension())
                .mapToLong(axis -> motif.side(axis) * (lattice == Lattice.HONEYCOMB ? 2L : 1L))
                .toArray());
    }

    private static int tileAt(Tiles tiles, Motif motif, long[] site) {
        return tiles.withSpins(IntStream.range(0, tiles.cells())
                .map(cell -> motif.spinAt(tiles.site(site, cell)))
                .toArray());
    }
}
