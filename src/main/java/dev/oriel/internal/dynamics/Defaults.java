package dev.oriel.internal.dynamics;

import dev.oriel.internal.noise.Noise;
import dev.oriel.internal.system.SpinSets;
import dev.oriel.internal.system.Weights;
import dev.oriel.model.Motif;
import dev.oriel.run.LimitException;
import dev.oriel.space.Box;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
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
    /** A block may take so many arcs in a trial, and so may the survey of the starts. */
    private static final int MOST_ARCS = 1 << 21;

    /** Blocks grow while they take fewer arcs than this for each site, and the latter while tiles are still missing. */
    private static final int CHEAP = 80;

    private static final int DEAR = 2000;

    private static final int WIDEST = 9;
    private static final double NEARLY_ALL = 0.9;
    private static final double ENOUGH_KINDS = 0.7;

    private final Tiles tiles;
    private final Domain plain;
    private final BlockLaw law;

    /** What some blocks could hold: the tiles, the base-2 logarithm of their tilings, and the arcs for each site. */
    record Survey(Motif start, BitSet possible, double freedom, double cost) {
        int kinds() {
            return freedom > 0 ? possible.cardinality() : 0;
        }
    }

    Defaults(Tiles tiles, Domain plain) {
        this.tiles = tiles;
        this.plain = plain;
        law = BlockLaw.counting(tiles, MOST_ARCS);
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
        int least = tiles.hasPatterns() ? 1 : 2;
        int best = least;
        Optional<Motif> start = start(starts, least);
        for (int radius = least, most = 0; radius <= WIDEST && start.isPresent(); radius++) {
            int side = radius;
            int limit = most >= NEARLY_ALL * allowedTiles() ? CHEAP : DEAR;
            // The last side's start shows cheaply whether this side is worth a survey of them all.
            start = run(start.get(), side, BlockGrid.RAMP, limit).flatMap(affordable -> start(starts, side));
            Optional<Survey> trial = start.flatMap(chosen -> run(chosen, side, BlockGrid.RAMP, limit));
            if (trial.isEmpty()) {
                break;
            }
            int kinds = trial.get().kinds();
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
     * Returns a start in which a block can hold many kinds of tile: a uniform one if possible, since it leaves no trace, and
     * else the one with the most tilings, since a rigid one leaves stripes. There is none if the blocks are too costly.
     */
    Optional<Motif> start(List<Motif> starts, int radius) {
        if (!tiles.needBlocks(radius)) {
            return starts.isEmpty() ? Optional.empty() : Optional.of(bestForSites(starts));
        }
        List<Survey> surveys = new ArrayList<>();
        for (int next = 0, arcs = 0; next < starts.size() && arcs < MOST_ARCS; next++) {
            run(starts.get(next), radius, 1, MOST_ARCS).ifPresent(surveys::add);
            arcs += law.tilings().arcs();
        }
        int most = surveys.stream().mapToInt(Survey::kinds).max().orElse(0);
        return surveys.stream()
                .filter(survey -> survey.kinds() >= ENOUGH_KINDS * most)
                .min(Comparator.comparingInt(
                                (Survey survey) -> survey.start().spins().size() == 1 ? -survey.kinds() : 1)
                        .thenComparingLong(survey -> -Math.round(1024 * survey.freedom())))
                .map(Survey::start);
    }

    /** Runs enough phases to show what blocks can do, and at what cost. */
    Optional<Survey> trial(Motif start, int radius) {
        return run(start, radius, BlockGrid.RAMP, MOST_ARCS);
    }

    /** Tells whether anything in a start can change. */
    boolean moves(Motif start, int radius) {
        return tiles.needBlocks(radius)
                ? IntStream.of(1, 4 * BlockGrid.RAMP)
                        .anyMatch(phases -> run(start, radius, phases, MOST_ARCS)
                                .filter(trial -> trial.freedom() > 0)
                                .isPresent())
                : choices(start).anyMatch(spins -> !SpinSets.isDecided(spins));
    }

    /** Runs some phases, in which every block acts, on a small box whose rim stays. It gives up past so many arcs a site. */
    private Optional<Survey> run(Motif start, int radius, int phases, double mostCost) {
        BlockGrid grid = new BlockGrid(radius, tiles.range());
        long[] sides = new long[tiles.lattice().dimension()];
        Arrays.fill(sides, (phases == 1 || sides.length > 2 ? 1L : 2L) * grid.period());
        Box corners = Box.ofSize(sides);
        Box box = corners.grow(grid.period());
        Noise noise = Noise.ROOT.with(Noise.Purpose.PILOT);
        Region region = new Region(plain, box, Start.periodic(plain, start).over(noise, box), tiles, law);
        BitSet possible = new BitSet();
        double freedom = 0;
        double cost = 0;
        for (int phase = BlockGrid.RAMP; phase < BlockGrid.RAMP + phases; phase++) {
            for (BlockGrid.Placed placed : grid.acting(noise, phase, corners)) {
                try {
                    region.redraw(placed.block(), placed.word());
                } catch (LimitException e) {
                    return Optional.empty();
                }
                cost += (double) law.tilings().arcs() / phases / corners.volume();
                if (cost > mostCost) {
                    return Optional.empty();
                }
                possible.or(law.tilings().possibleTiles());
                freedom += law.tilings().logTotal();
            }
        }
        return Optional.of(new Survey(start, possible, freedom, cost));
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
