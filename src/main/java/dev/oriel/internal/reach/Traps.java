package dev.oriel.internal.reach;

import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Field;
import dev.oriel.internal.system.LayerField;
import dev.oriel.internal.system.Mesh;
import dev.oriel.model.Pins;
import dev.oriel.model.Spins;
import dev.oriel.run.BeyondReachException;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for <em>traps</em>: places where two spins tie under a high {@link Tension}, so that no chain can leave either. They
 * are too rare for a sampler's own pilot to meet, yet one of them stalls a window. So small patches are run at the worst
 * ties of smooth noise, and all over a field map, and the middle of each must settle.
 */
public final class Traps {
    /** By dimension, the sides of a patch of noise and of a map, and the margin along their free sides that is not watched. */
    private static final int[] SIDE = {0, 40, 14, 8};

    private static final int[] MAP_SIDE = {0, 80, 24, 10};
    private static final int[] MARGIN = {0, 8, 3, 2};

    /** Two monotone copies may meet very late. Other bounds that have not settled early on will not. */
    private static final int MOST_SWEEPS = 8192;

    private static final int MOST_SWEEPS_WITHOUT_ORDER = 512;

    /** Further places are tried, in up to so many rounds, while any has been slow. */
    private static final int ROUNDS = 5;

    /** The tensest ties are sought out to so many standard deviations, and the flattest to so many. */
    private static final double RAREST = 3.5;

    private static final double COMMON = 2;

    /** For so many pairs of spins, so many places are tried at their tensest tie; and so many are scored for flatness. */
    private static final int PAIRS = 3;

    private static final int TRIES = 4;
    private static final int SCORED = 64;

    /** Bounds on sets of spins, and places where three tie, give out at about this share of the critical tension. */
    private static final double NEARLY = 0.6;

    private final Mesh mesh;
    private final Optional<Enclosure> box;
    private final Spins spins;
    private final double critical;
    private final List<Tension> ties;

    /** A method's bounding chains. Each gives the spins or marks of a box after some sweeps, unless the method has no such chain. */
    public interface Chains {
        Optional<IntFunction<byte[]>> onPatch(Enclosure patch, Box watched);

        /** Keeps all beyond a halo unknown. Bounds that have no order need this, since free sides would help them to settle. */
        Optional<IntFunction<byte[]>> inHalo(Mesh sites, Box watched);

        /** Tells whether the whole of a finite box settles so quickly that it can have no trap. */
        boolean settlesAtOnce();
    }

    /** Scans a lattice, or a finite box of one, on which two phases coexist above a critical tension. */
    public Traps(Mesh mesh, Optional<Enclosure> box, Spins spins, double critical) {
        this.mesh = mesh;
        this.box = box;
        this.spins = spins;
        this.critical = mesh.dimension() > SIDE.length ? Double.POSITIVE_INFINITY : critical;
        ties = mesh.hasSmoothNoise()
                ? Tension.scan(mesh, RAREST).stream()
                        .filter(tie -> tie.value() > NEARLY * this.critical)
                        .toList()
                : List.of();
    }

    /** Names the spins of the tensest tie, if it is above the critical tension. */
    public Optional<String> suspects() {
        return ties.stream().filter(tie -> tie.value() > critical).findFirst().map(tie -> tie.describe(spins.names()));
    }

    /** Throws {@link BeyondReachException} if a patch is trapped. */
    public void check(Chains chains, boolean isOrdered, double patience) {
        int most = isOrdered ? MOST_SWEEPS : MOST_SWEEPS_WITHOUT_ORDER;
        int quick = Math.max(32, most / 32);
        int slowest = 0;
        for (int round = 0; round < ROUNDS && (round == 0 || slowest > quick); round++) {
            for (Place place : places(round)) {
                Box watched = middle(place.patch);
                var chain =
                        isOrdered ? chains.onPatch(place.patch, watched) : chains.inHalo(place.patch.mesh(), watched);
                // A short pilot has time for one round. A full one lets one place take all the sweeps, but not two.
                double limit =
                        patience < 1 ? quick : Math.min(mostSweeps(place.tie, most), slowest < most ? most : most / 2);
                slowest = Math.max(slowest, settle(chain, place.tie.describe(spins.names()) + ", and there ", limit));
            }
        }
        if (Tension.greatest(mesh) > critical && (box.isEmpty() || Patches.isLarge(box.get()))) {
            mesh.mapped()
                    .flatMap(map -> map.intersect(box.map(Enclosure::box).orElse(map)))
                    .filter(map -> !chains.settlesAtOnce())
                    .ifPresent(map -> checkMap(chains, map, patience < 1 ? MOST_SWEEPS / 8 : MOST_SWEEPS));
        }
    }

    /** The higher the tension, the more the time varies from place to place, and the less a place that is tried may take. */
    private double mostSweeps(Tension tie, int most) {
        double ratio = critical / tie.value();
        return Math.max(MOST_SWEEPS_WITHOUT_ORDER, Math.min(most, most * ratio * ratio));
    }

    private void checkMap(Chains chains, Box map, int mostSweeps) {
        int stride = MAP_SIDE[map.dimension() - 1] - 2 * MARGIN[map.dimension() - 1];
        Box.ofSize(Arrays.stream(map.size())
                        .map(size -> (size + stride - 1) / stride)
                        .toArray())
                .forEach(tile -> {
                    long[] place = HardPlaces.centre(HardPlaces.tile(map, tile, stride));
                    Enclosure patch = patch(mesh, place, MAP_SIDE);
                    settle(chains.onPatch(patch, middle(patch)), "near " + Box.format(place) + ", ", mostSweeps);
                });
    }

    private record Place(Tension tie, Enclosure patch) {}

    /** Returns places at the tensest ties, and the flattest of many at common ones, most of them where a third spin is close. */
    private List<Place> places(int round) {
        int scored = round == 0 ? SCORED : 4 * SCORED;
        int first = round * (TRIES + scored);
        Map<Set<Integer>, Tension> tensest = new LinkedHashMap<>();
        ties.stream().filter(tie -> tie.value() > critical).forEach(tie -> tensest.putIfAbsent(tie.leaders(), tie));
        Stream<Place> tense = tensest.values().stream()
                .limit(PAIRS)
                .flatMap(tie -> IntStream.range(0, TRIES).mapToObj(number -> place(tie, first + number)));
        List<Tension> common = ties.stream()
                .filter(tie -> tie.rarity() < COMMON)
                .sorted(Comparator.comparingDouble(Tension::lead))
                .toList();
        Stream<Place> flat = IntStream.range(0, common.isEmpty() ? 0 : scored)
                .mapToObj(i -> place(
                        common.get((int) (common.size() * StrictMath.pow((double) i / scored, 3))), first + TRIES + i))
                .map(place -> Map.entry(place, HardPlaces.softness(place.patch.mesh(), middle(place.patch))))
                .sorted(Comparator.comparingDouble(entry -> -entry.getValue()))
                .limit(2 * TRIES)
                .map(Map.Entry::getKey);
        return Stream.concat(tense, flat).toList();
    }

    /** Returns a patch of the noise alone, read far away and bent to have a tie in the middle. */
    private Place place(Tension tie, int number) {
        long[] centre = box.map(finite -> HardPlaces.centre(finite.box())).orElse(new long[mesh.dimension()]);
        long[] offset = new long[centre.length];
        Arrays.setAll(offset, axis -> Pilot.NOISE.with(number).word(axis) >> 24);
        List<Field> layers = new ArrayList<>();
        for (LayerField layer : mesh.noise()) {
            LayerField moved = layer.displaced(offset);
            layers.add(layer.isSmooth() ? moved.through(centre, tie.noise().get(layers.size())) : moved);
        }
        return new Place(tie, patch(mesh.conditioned(spins, Pins.none(), layers), centre, SIDE));
    }

    private Enclosure patch(Mesh sites, long[] place, int[] sides) {
        return box.map(whole -> Patches.around(whole, sites, place, sides[place.length - 1]))
                .orElseGet(() -> Enclosure.free(sites, HardPlaces.cube(place, sides), Enclosure.NOTHING));
    }

    /** Returns a patch without its margins, where it was cut from something larger. */
    private Box middle(Enclosure patch) {
        Box whole = box.map(Enclosure::box).orElse(patch.box().grow(1));
        Box middle = patch.box();
        for (int axis = 0; axis < middle.dimension(); axis++) {
            long low = middle.min(axis) > whole.min(axis) ? MARGIN[middle.dimension() - 1] : 0;
            long high = middle.max(axis) < whole.max(axis) ? MARGIN[middle.dimension() - 1] : 0;
            middle = middle.withRange(axis, middle.min(axis) + low, middle.size(axis) - low - high);
        }
        return middle;
    }

    /** Returns the sweeps after which a chain has settled. */
    private static int settle(Optional<IntFunction<byte[]>> chain, String where, double mostSweeps) {
        return chain.map(marksAfter -> Trial.run(where, Limit.ofWork(mostSweeps), earlier -> {
                            int sweeps = 16 << earlier.size();
                            return Trial.Reading.of(marksAfter.apply(sweeps), sweeps, sweeps, 2 * sweeps);
                        })
                        .get(0)
                        .sweeps())
                .orElse(0);
    }
}
