package dev.oriel.measure;

import dev.oriel.SpinField;
import dev.oriel.Window;
import dev.oriel.World;
import dev.oriel.WorldSpec;
import dev.oriel.internal.engine.Traits;
import dev.oriel.internal.util.Parallel;
import dev.oriel.model.SpinSystem;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Makes a {@link Measurement}: divides an ensemble into independent groups, and tallies them. */
final class Survey {
    private static final int GROUPS = 32;
    private static final int MOST_GROUPS = 256;
    private static final long PIECE = 1 << 22;

    /** Neighbouring blocks share a few percent of their fluctuations when each is so many correlation lengths wide. */
    private static final double LENGTHS_PER_BLOCK = 32;

    private final Ensemble ensemble;
    private final Box box;
    private final int distances;
    private final List<WaveVector> waves;
    private final Progress progress;
    private final Traits traits;
    private final SpinSystem system;
    private final boolean coupled;
    private long done;
    private long total;

    Survey(Ensemble ensemble, int distances, List<WaveVector> waves, Progress progress) {
        if (distances < 1 || distances > Measurement.MAX_DISTANCE) {
            throw new InvalidInputException(
                    "the distance must be from 1 to " + Measurement.MAX_DISTANCE + ", not " + distances);
        }
        this.ensemble = ensemble;
        this.progress = progress;
        box = ensemble.box();
        this.distances =
                (int) Math.min(distances, Arrays.stream(box.size()).max().orElseThrow() / 2);
        SpinField first = ensemble.replicas().get(0, 1);
        traits = new Traits(first.model(), first.lattice());
        system = traits.system();
        coupled = first.origin().flatMap(WorldSpec::couplingMap).isPresent();
        if (ensemble.boundary().isEmpty() && !waves.isEmpty()) {
            throw new InvalidInputException("a structure factor is measured on a finite box, so it needs a boundary");
        }
        waves.forEach(wave -> system.lattice().checkDimension(wave.cycles().size(), "a wave vector"));
        this.waves = waves.isEmpty() ? WaveVector.usual(system.lattice(), box) : List.copyOf(waves);
        total = ensemble.count() * box.volume();
    }

    Measurement measure() {
        long count = ensemble.count();
        if (count >= GROUPS) {
            return byReplicas(replicas(0, count));
        }
        List<Tally> own = new ArrayList<>();
        List<Box> blocks = blocks();
        long width = narrowestCut(blocks.get(0));
        if (ensemble.uniform() && width >= LENGTHS_PER_BLOCK) {
            List<Tally> groups = new ArrayList<>();
            for (long replica = 0; replica < count; replica++) {
                SpinField field = ensemble.replicas().get(replica, ensemble.threads());
                List<Tally> parts = tally(field, blocks, ensemble.threads());
                groups.addAll(parts);
                own.add(whole(field, partner(replica % 2 == 0 && replica + 1 < count, replica), parts));
            }
            Jackknife byBlocks = new Jackknife(groups);
            Estimate length = CorrelationLength.fit(byBlocks, correlations(byBlocks), box.dimension());
            if (!(length.value() * LENGTHS_PER_BLOCK > width)) {
                return summarise(byBlocks, own, groups.size() + " blocks");
            }
        }
        if (!ensemble.endless()) {
            return byReplicas(own.isEmpty() ? replicas(0, count) : own);
        }
        total = GROUPS * box.volume();
        own.addAll(replicas(own.size(), GROUPS));
        return summarise(
                new Jackknife(Jackknife.sum(own.subList(0, (int) count)), own),
                own,
                "the scatter of " + GROUPS + " independent replicas");
    }

    private Measurement byReplicas(List<Tally> groups) {
        return summarise(
                new Jackknife(groups),
                groups,
                ensemble.count() == 1
                        ? "nothing, as one window cannot give them unless it is uniform and many correlation lengths wide"
                        : ensemble.count() + " independent replicas");
    }

    /** Halves the box until its replicas have enough blocks between them. */
    private List<Box> blocks() {
        List<Box> blocks = List.of(box);
        while (blocks.size() * ensemble.count() < GROUPS && blocks.get(0).volume() > 1) {
            blocks = blocks.stream().flatMap(block -> halves(block).stream()).toList();
        }
        return blocks;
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
        Arrays.fill(groups, new Tally(system, distances));
        // Two groups at a time, since an overlap takes two replicas. It counts in the first.
        Parallel.forEach((groups.length + 1) / 2, ensemble.threads(), pair -> {
            int group = 2 * (int) pair;
            for (long replica = from + group; replica < to; replica += groups.length) {
                SpinField first = ensemble.replicas().get(replica, 1);
                Optional<SpinField> second = partner(replica + 1 < to, replica);
                addTo(groups, group, first, second);
                second.ifPresent(field -> addTo(groups, group + 1, field, Optional.empty()));
            }
        });
        return List.of(groups);
    }

    private Optional<SpinField> partner(boolean exists, long replica) {
        return exists ? Optional.of(ensemble.replicas().get(replica + 1, 1)) : Optional.empty();
    }

    private void addTo(Tally[] groups, int group, SpinField field, Optional<SpinField> partner) {
        groups[group] = groups[group].plus(whole(field, partner, tally(field, List.of(box), 1)), 1);
    }

    /** Returns the tally of a whole replica from those of its parts. */
    private Tally whole(SpinField field, Optional<SpinField> partner, List<Tally> parts) {
        Tally whole = Jackknife.sum(parts);
        return ensemble.boundary()
                .map(boundary ->
                        whole.asFiniteBox(field.window(box), partner.map(other -> other.window(box)), boundary, waves))
                .orElse(whole);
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

    /** The jackknife's groups may be blocks; {@code replicas} are groups of whole replicas. */
    private Measurement summarise(Jackknife jackknife, List<Tally> replicas, String errorsFrom) {
        List<Estimate> correlations = correlations(jackknife);
        Optional<BoxObservables> finite = ensemble.boundary().map(boundary -> observables(new Jackknife(replicas)));
        return new Measurement(
                system.spins(),
                Math.round(jackknife.estimate(Tally::sites).value()),
                errorsFrom,
                IntStream.range(0, system.spins().count())
                        .mapToObj(spin -> jackknife.estimate(tally -> tally.density(spin)))
                        .toList(),
                jackknife.estimate(Tally::meanSpin),
                jackknife.estimate(Tally::staggeredMagnetisation),
                coupled
                        ? finite.map(BoxObservables::energy).orElse(new Estimate(Double.NaN, Double.NaN))
                        : jackknife.estimate(Tally::energy),
                jackknife.estimate(Tally::equalNeighbours),
                correlations,
                CorrelationLength.of(jackknife, correlations, traits, ensemble),
                finite);
    }

    private List<Estimate> correlations(Jackknife jackknife) {
        return IntStream.rangeClosed(1, distances)
                .mapToObj(distance -> jackknife.estimate(tally -> tally.correlation(distance)))
                .toList();
    }

    private BoxObservables observables(Jackknife jackknife) {
        Function<ToDoubleFunction<Moments>, Estimate> estimate =
                observable -> jackknife.estimate(tally -> observable.applyAsDouble(tally.moments()));
        Map<WaveVector, Estimate> structure = new LinkedHashMap<>();
        waves.forEach(wave -> structure.put(wave, estimate.apply(sums -> sums.structureFactor(waves.indexOf(wave)))));
        return new BoxObservables(
                Math.round(estimate.apply(Moments::replicas).value()),
                estimate.apply(Moments::absMagnetisation),
                estimate.apply(Moments::susceptibility),
                estimate.apply(Moments::energy),
                estimate.apply(Moments::specificHeat),
                estimate.apply(Moments::binder),
                estimate.apply(Moments::absStaggeredMagnetisation),
                estimate.apply(Moments::squaredOverlap),
                estimate.apply(Moments::overlapBinder),
                Collections.unmodifiableMap(structure));
    }
}
