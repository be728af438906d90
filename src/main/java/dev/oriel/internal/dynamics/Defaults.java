package dev.oriel.internal.dynamics;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.model.Motif;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Chooses a radius and a periodic start. It reads which pairs and patterns a model allows, and not their weights, so tuning
 * those moves few tiles. Its trials run on fixed noise and count their work, so they end alike for every seed and machine.
 */
final class Defaults {
    /** A block may take so many arcs in a trial. */
    private static final int MOST_ARCS = 1 << 21;

    /** Blocks grow while they take fewer arcs than this for each site, and the latter while tiles are still missing. */
    private static final int CHEAP = 150;

    private static final int DEAR = 4000;

    private static final int WIDEST = 9;
    private static final double NEARLY_ALL = 0.9;

    private final Tiles tiles;
    private final Domain plain;
    private final BlockLaw law;

    /** What some blocks could hold: the tiles, the base-2 logarithm of their tilings, and the arcs for each site. */
    record Survey(Motif start, BitSet possible, double freedom, double cost) {}

    Defaults(Tiles tiles, Domain plain) {
        this.tiles = tiles;
        this.plain = plain;
        law = new BlockLaw(tiles, false, MOST_ARCS);
    }

    /** Tells whether blocks can be had on a lattice. */
    static boolean hasBlocks(Lattice lattice) {
        return lattice == Lattice.Z2 || lattice == Lattice.Z3;
    }

    /** Returns 1 if single sites can bring in every spin, and else the side of the block that does best for its cost. */
    int radius(List<Motif> starts) {
        if (!tiles.hasPatterns()
                && (!hasBlocks(tiles.lattice())
                        || Long.bitCount(reached(bestForSites(starts), Integer.MAX_VALUE)) == allowedTiles())) {
            return 1;
        }
        int best = tiles.hasPatterns() ? 1 : 2;
        int most = 0;
        for (int radius = best; radius <= WIDEST; radius++) {
            int side = radius;
            int limit = most >= NEARLY_ALL * allowedTiles() ? CHEAP : DEAR;
            Optional<Survey> trial =
                    start(starts, side).flatMap(start -> trial(start, side)).filter(done -> done.cost() <= limit);
            if (trial.isEmpty()) {
                break;
            }
            int kinds = trial.get().possible().cardinality();
            best = kinds > most || trial.get().cost() <= CHEAP ? radius : best;
            most = Math.max(most, kinds);
        }
        return best;
    }

    private long allowedTiles() {
        return IntStream.range(0, tiles.count())
                .filter(tile -> tiles.system().logField(tiles.spin(tile, 0)) > Weights.FORBIDDEN)
                .count();
    }

    /**
     * Returns the start in which a block can hold the most kinds of tile. Of those it takes the shortest, since a long period
     * leaves stripes, and then the one with the most tilings. There is none if the blocks are too costly.
     */
    Optional<Motif> start(List<Motif> starts, int radius) {
        if (!tiles.needBlocks(radius)) {
            return starts.isEmpty() ? Optional.empty() : Optional.of(bestForSites(starts));
        }
        return starts.stream()
                .map(start -> run(start, radius, 1))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .min(Comparator.comparingInt((Survey trial) ->
                                trial.freedom() > 0 ? -trial.possible().cardinality() : 0)
                        .thenComparingInt(trial -> trial.start().spins().size())
                        .thenComparingLong(trial -> -Math.round(1024 * trial.freedom())))
                .map(Survey::start);
    }

    /** Runs enough phases to show what blocks can do, and at what cost. */
    Optional<Survey> trial(Motif start, int radius) {
        return run(start, radius, BlockGrid.RAMP);
    }

    /** Tells whether anything in a start can change. */
    boolean moves(Motif start, int radius) {
        return tiles.needBlocks(radius)
                ? IntStream.of(1, 4 * BlockGrid.RAMP)
                        .anyMatch(phases -> run(start, radius, phases)
                                .filter(trial -> trial.freedom() > 0)
                                .isPresent())
                : choices(start).anyMatch(spins -> !SpinSets.isDecided(spins));
    }

    /** Runs some phases, in which every block acts, on a small box whose rim stays. It gives up on a block that is too costly. */
    private Optional<Survey> run(Motif start, int radius, int phases) {
        BlockGrid grid = new BlockGrid(radius, tiles.range());
        long[] sides = new long[tiles.lattice().dimension()];
        Arrays.fill(sides, (phases == 1 || sides.length > 2 ? 1L : 2L) * grid.period());
        Box corners = Box.ofSize(sides);
        Box box = corners.grow(grid.period());
        Noise noise = Noise.ROOT.with(Noise.Purpose.PILOT);
        Region region = new Region(plain, box, Start.periodic(plain, start).over(noise, box), tiles, law);
        BitSet possible = new BitSet();
        double[] freedomAndArcs = new double[2];
        for (int phase = BlockGrid.RAMP; phase < BlockGrid.RAMP + phases && freedomAndArcs[1] >= 0; phase++) {
            grid.forEachActing(noise, phase, corners, (block, word) -> {
                if (freedomAndArcs[1] >= 0 && region.redraw(block, word)) {
                    possible.or(law.paths().possibleTiles());
                    freedomAndArcs[0] += law.paths().logTotal();
                    freedomAndArcs[1] += law.paths().arcs();
                } else {
                    freedomAndArcs[1] = -1;
                }
            });
        }
        return freedomAndArcs[1] < 0
                ? Optional.empty()
                : Optional.of(
                        new Survey(start, possible, freedomAndArcs[0], freedomAndArcs[1] / phases / corners.volume()));
    }

    /** Returns the start from which single sites bring in the most spins, and of those the one that takes the fewest steps. */
    private Motif bestForSites(List<Motif> starts) {
        return starts.stream()
                .min(Comparator.comparingInt((Motif start) -> -Long.bitCount(reached(start, Integer.MAX_VALUE)))
                        .thenComparingInt(start -> start.spins().size())
                        .thenComparingInt(start -> IntStream.iterate(0, steps -> steps + 1)
                                .filter(steps -> reached(start, steps) == reached(start, Integer.MAX_VALUE))
                                .findFirst()
                                .orElseThrow()))
                .orElseThrow();
    }

    /** Returns the spins among which some site of a start can choose and then, step by step, those that fit in a sea of one of them. */
    private long reached(Motif start, int steps) {
        long reached =
                choices(start).filter(spins -> !SpinSets.isDecided(spins)).reduce(0, (first, second) -> first | second);
        for (long step = 0, before = 0; step < steps && before != reached; step++) {
            long seas = reached & ~before;
            before = reached;
            for (; seas != 0; seas = SpinSets.rest(seas)) {
                long fitting = choices(Motif.of(SpinSets.first(seas))).reduce(-1, (first, second) -> first & second);
                reached |= SpinSets.has(fitting, SpinSets.first(seas)) ? fitting : 0;
            }
        }
        return reached;
    }

    /** Returns the set of spins that each site of a start could take. */
    private LongStream choices(Motif start) {
        Box sites = Tori.period(start, tiles.lattice());
        return IntStream.range(0, (int) sites.volume())
                .mapToObj(sites::site)
                .mapToLong(site -> plain.mesh().kind(site).links().stream()
                        .mapToLong(link -> link.coupling().compatibleWith(start.spinAt(link.from(site))))
                        .reduce(plain.mesh().kind(site).weights().allowed(), (first, second) -> first & second));
    }
}
