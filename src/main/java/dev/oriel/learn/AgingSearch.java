package dev.oriel.learn;

import dev.oriel.World;
import dev.oriel.model.Aging;
import dev.oriel.model.Motif;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Lattice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the start, the radius and the age that give the best picture, by fitting the weights under a few of them.
 *
 * <p>A plain background comes first, since it can leave no stripes; then the start that the dynamics would pick, and the example
 * itself. Blocks shrink until they are quick, and at the end they grow if flaws remain. Effort is counted in the
 * sampler's own estimate of its time, so every machine makes the same choices.
 */
final class AgingSearch {
    /** Flaws that are too few to look further, and the fall in them for which a later trial wins. */
    private static final double GOOD = 0.15;

    private static final double BETTER = 0.03;

    /** The memory of a start at which others are tried: those that the dynamics would pick for smaller blocks. */
    private static final double STRIPED = 0.1;

    /** The nanoseconds for one update of a site that count as slow. */
    private static final double SLOW = 20_000;

    /** A fit is cut down towards the first of these nanoseconds, and a later one is skipped if it still passes the second. */
    private static final double USUAL_EFFORT = 3e9;

    private static final double MOST_EFFORT = 16e9;

    private static final int MOST_IN_A_START = 64 * 64;
    private static final int MOST_FITS = 6;

    private final Rules rules;
    private final Fitting fitting;
    private final Progress progress;
    private @Nullable Outcome best;
    private final List<Optional<Motif>> tried = new ArrayList<>();

    AgingSearch(Rules rules, Fitting fitting, Progress progress) {
        this.rules = rules;
        this.fitting = fitting;
        this.progress = progress;
    }

    /** Returns the best fit, or throws {@link InvalidInputException} if the rules let nothing move. */
    Outcome run() {
        for (Motif background : backgrounds()) {
            if (best == null) {
                attemptQuickly(Optional.of(background), OptionalInt.empty());
            }
        }
        if (!isGood()) {
            attemptQuickly(
                    Optional.empty(),
                    best == null ? OptionalInt.empty() : best.aging().radius());
        }
        if (!isGood()) {
            rules.periodic()
                    .filter(example -> example.width() * example.height() <= MOST_IN_A_START)
                    .ifPresent(example -> attemptQuickly(Optional.of(rules.motif(example)), OptionalInt.empty()));
        }
        if (best == null) {
            throw new InvalidInputException(
                    "these " + rules.noun() + "s are rigid: no way was found to fill the plane with them in which a"
                            + " small patch can change, so every world would be one repeating picture. "
                            + (rules.noun().equals("tile")
                                    ? "Add tiles that end or turn their lines"
                                    : "Try wrap, more symmetry or a smaller pattern"));
        }
        int radius = best.aging().radius().orElseThrow();
        IntStream.range(1, radius)
                .mapToObj(less -> OptionalInt.of(radius - less))
                .takeWhile(smaller -> best != null && best.memory() > STRIPED)
                .flatMap(smaller -> plan(Optional.empty(), smaller).stream())
                .map(world -> world.spec().model().aging().start())
                .filter(start -> !tried.contains(start))
                .limit(2)
                .forEach(start -> attemptQuickly(start, OptionalInt.of(radius)));
        if (!isGood()) {
            plan(best.aging().start(), OptionalInt.of(Math.min(Aging.MAX_RADIUS, radius + Math.max(1, radius / 3))))
                    .ifPresent(this::attempt);
        }
        progress.report(MOST_FITS, MOST_FITS);
        return best;
    }

    private boolean isGood() {
        return best != null && best.flaws() < GOOD;
    }

    /** Returns the spins that can fill the plane and look alike from every side, the commonest first. */
    private List<Motif> backgrounds() {
        return IntStream.range(0, rules.pieces().size())
                .filter(piece ->
                        rules.fit().test(0, piece, piece) && rules.fit().test(1, piece, piece))
                .mapToObj(rules.pieces()::get)
                .filter(piece -> piece.share() > 0 && piece.symmetric())
                .sorted(Comparator.comparingDouble(piece -> -piece.share()))
                .flatMap(piece -> piece.squares().stream()
                        .filter(square -> square.stream().distinct().count() == 1))
                .map(square -> Motif.of(rules.legend().value(square.at(0, 0))))
                .toList();
    }

    /** Plans a world with a start and a radius, or else the usual ones, unless nothing can move in it or it is too costly. */
    private Optional<World> plan(Optional<Motif> start, OptionalInt radius) {
        try {
            return Optional.of(World.of(
                    fitting.model(changes(), new Aging(OptionalInt.of(1), radius, start)), Lattice.square(), 0));
        } catch (InvalidInputException refused) {
            return Optional.empty();
        }
    }

    private double[] changes() {
        return best == null ? new double[rules.pieces().size()] : Fitting.arrayOf(best.changes());
    }

    private static double nanosPerUpdate(World world) {
        return world.nanosPerSite() / world.workPerSite();
    }

    private void attemptQuickly(Optional<Motif> start, OptionalInt radius) {
        plan(start, radius).map(this::quickened).ifPresent(this::attempt);
    }

    private World quickened(World world) {
        int radius = world.spec().radius();
        return nanosPerUpdate(world) <= SLOW || radius == 1
                ? world
                : plan(world.spec().model().aging().start(), OptionalInt.of(radius - 1))
                        .map(this::quickened)
                        .orElse(world);
    }

    /** Fits under a world's start and radius, and keeps the outcome if it is clearly the best. */
    private void attempt(World world) {
        double nanos = nanosPerUpdate(world);
        int age = nanos > SLOW ? 16 : 24;
        Aging aging = new Aging(
                OptionalInt.of(age),
                OptionalInt.of(world.spec().radius()),
                world.spec()
                        .model()
                        .aging()
                        .start()
                        .map(period -> period.spins().size() == 1 ? Motif.of(period.spinAt()) : period));
        double sites = USUAL_EFFORT / nanos / age;
        int rounds = (int) Math.max(8, Math.min(24, sites / (32 * 32)));
        int side = (int) Math.max(Math.max(24, 3.0 * world.spec().radius()), Math.min(48, Math.sqrt(sites / rounds)));
        if (best != null && (aging.equals(best.aging()) || nanos * age * rounds * side * side > MOST_EFFORT)) {
            return;
        }
        long before = tried.size();
        tried.add(world.spec().model().aging().start());
        Outcome outcome = fitting.run(
                aging, changes(), side, rounds, (done, all) -> progress.report(before * all + done, MOST_FITS * all));
        if (best == null || outcome.flaws() < best.flaws() - BETTER) {
            best = outcome;
        }
    }
}
