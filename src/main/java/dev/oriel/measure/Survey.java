package dev.oriel.measure;

import dev.oriel.Series;
import dev.oriel.SpinField;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.internal.util.Parallel;
import dev.oriel.model.SpinSystem;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Makes a {@link Measurement}: divides a series into independent groups, tallies them, and fits the length. */
final class Survey {
    private static final int GROUPS = 32;
    private static final int MOST_GROUPS = 256;
    private static final long PIECE = 1 << 22;

    /** Neighbouring blocks share a few percent of their fluctuations when each is so many correlation lengths wide. */
    private static final double LENGTHS_PER_BLOCK = 32;

    /** A correlation so many errors from 0 is fit to use. */
    private static final double SIGNIFICANT = 8;

    private final Series series;
    private final Box box;
    private final int distances;
    private final Progress progress;
    private final SpinSystem system;
    private long done;
    private long total;

    Survey(Series series, int distances, Progress progress) {
        if (distances < 1 || distances > Measurement.MAX_DISTANCE) {
            throw new InvalidInputException(
                    "the distance must be from 1 to " + Measurement.MAX_DISTANCE + ", not " + distances);
        }
        this.series = series;
        this.progress = progress;
        box = series.box();
        this.distances =
                (int) Math.min(distances, Arrays.stream(box.size()).max().orElseThrow() / 2);
        SpinField first = series.replica(0, 1);
        system = first.model().on(first.lattice());
        total = series.count() * box.volume();
    }

    Measurement measure() {
        if (series.count() >= GROUPS) {
            List<Tally> groups = replicas(0, series.count());
            return summarise(new Jackknife(Jackknife.sum(groups), groups), series.count() + " independent replicas");
        }
        List<Tally> own = new ArrayList<>();
        boolean uniform = series.origin()
                .filter(spec -> spec.pins().count() == 0 && spec.fieldMap().isEmpty())
                .isPresent();
        List<Box> blocks = List.of(box);
        while (uniform
                && blocks.size() * series.count() < GROUPS
                && blocks.get(0).volume() > 1) {
            blocks = blocks.stream().flatMap(block -> halves(block).stream()).toList();
        }
        long width = narrowestCut(blocks.get(0));
        if (uniform && width >= LENGTHS_PER_BLOCK) {
            List<Tally> groups = new ArrayList<>();
            for (long replica = 0; replica < series.count(); replica++) {
                List<Tally> parts = tally(series.replica(replica, series.threads()), blocks, series.threads());
                groups.addAll(parts);
                own.add(Jackknife.sum(parts));
            }
            Measurement byBlocks = summarise(new Jackknife(Jackknife.sum(groups), groups), groups.size() + " blocks");
            if (!(byBlocks.correlationLength().value() * LENGTHS_PER_BLOCK > width)) {
                return byBlocks;
            }
        }
        total = GROUPS * box.volume();
        own.addAll(replicas(own.size(), GROUPS));
        return summarise(
                new Jackknife(Jackknife.sum(own.subList(0, (int) series.count())), own),
                "the scatter of " + GROUPS + " independent replicas");
    }

    private long narrowestCut(Box block) {
        return IntStream.range(0, box.dimension())
                .filter(axis -> block.size(axis) < box.size(axis))
                .mapToLong(block::size)
                .min()
                .orElse(0);
    }

    private static List<Box> halves(Box box) {
        return box.volume() == 1 ? List.of(box) : box.halves();
    }

    private List<Tally> replicas(long from, long to) {
        Tally[] groups = new Tally[(int) Math.min(MOST_GROUPS, to - from)];
        Parallel.forEach(groups.length, series.threads(), group -> {
            Tally sum = new Tally(system, distances);
            for (long replica = from + group; replica < to; replica += groups.length) {
                sum = sum.plus(
                        tally(series.replica(replica, 1), List.of(box), 1).get(0), 1);
            }
            groups[(int) group] = sum;
        });
        return List.of(groups);
    }

    /** Tallies some blocks, which come in the order in which halving made them, a few million sites at a time. */
    private List<Tally> tally(SpinField field, List<Box> blocks, int threads) {
        Box hull = blocks.stream().reduce(Box::hull).orElseThrow();
        if (field instanceof World && hull.volume() > PIECE) {
            List<Box> parts = blocks.size() == 1 ? hull.halves() : blocks;
            List<Tally> tallies = new ArrayList<>(tally(field, parts.subList(0, parts.size() / 2), threads));
            tallies.addAll(tally(field, parts.subList(parts.size() / 2, parts.size()), threads));
            return blocks.size() == 1 ? List.of(Jackknife.sum(tallies)) : tallies;
        }
        Window window = field.window(withPartners(hull));
        Tally[] tallies = new Tally[blocks.size()];
        Parallel.forEach(tallies.length, threads, number -> {
            Box block = blocks.get((int) number);
            tallies[(int) number] = new Tally(system, distances);
            tallies[(int) number].add(window.window(withPartners(block)), block);
        });
        report(hull.volume());
        return List.of(tallies);
    }

    /** Pairs reach forward along each axis, and the king's other diagonal a step back. */
    private Box withPartners(Box part) {
        Box reach = part;
        for (int axis = 0; axis < part.dimension(); axis++) {
            int back = system.lattice().isBipartite() ? 0 : 1;
            reach = reach.withRange(axis, part.min(axis) - back, back + part.size(axis) + Math.max(1, distances));
        }
        return reach.intersect(box).orElseThrow();
    }

    private synchronized void report(long sites) {
        done += sites;
        progress.report(done, total);
    }

    private Measurement summarise(Jackknife jackknife, String errorsFrom) {
        List<Estimate> correlations = IntStream.rangeClosed(1, distances)
                .mapToObj(distance -> jackknife.estimate(tally -> tally.correlation(distance)))
                .toList();
        return new Measurement(
                system.spins(),
                Math.round(jackknife.estimate(Tally::sites).value()),
                errorsFrom,
                IntStream.range(0, system.spins().count())
                        .mapToObj(spin -> jackknife.estimate(tally -> tally.density(spin)))
                        .toList(),
                jackknife.estimate(Tally::meanSpin),
                jackknife.estimate(Tally::energy),
                jackknife.estimate(Tally::equalNeighbours),
                correlations,
                length(jackknife, correlations));
    }

    /** Compares the furthest significant correlation with one about half as far, an even way off for antiferromagnets' sake. */
    private Estimate length(Jackknife jackknife, List<Estimate> correlations) {
        int far = (int) correlations.stream()
                .takeWhile(one -> Math.abs(one.value()) > SIGNIFICANT * one.error())
                .count();
        if (far < 2) {
            return new Estimate(Double.NaN, Double.NaN);
        }
        int near = far - Math.max(far == 2 ? 1 : 2, far / 4 * 2);
        double power = (box.dimension() - 1) / 2.0 * StrictMath.log((double) far / near);
        return jackknife.estimate(tally -> {
            double decay = StrictMath.log(Math.abs(tally.correlation(near) / tally.correlation(far))) - power;
            return decay > 0 ? (far - near) / decay : Double.POSITIVE_INFINITY;
        });
    }
}
