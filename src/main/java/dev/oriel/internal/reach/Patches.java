package dev.oriel.internal.reach;

import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.space.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The boxes on which a pilot judges a finite box, where one run on the box itself would cost too much or show too little. */
public final class Patches {
    /** A larger box is judged on patches of 2^14 sites. Fixed walls help a chain from afar, so they get more room. */
    private static final int WHOLE = 1 << 15;

    private static final int WHOLE_WITH_WALLS = 1 << 18;
    private static final int PATCH_BITS = 14;

    private Patches() {}

    /** Returns the patches; none if the pilot should see the box as it is. */
    public static List<Enclosure> of(Enclosure whole) {
        Box box = whole.box();
        Mesh mesh = whole.mesh();
        int side = 1 << (PATCH_BITS / box.dimension());
        boolean large = isLarge(whole);
        List<Enclosure> patches = new ArrayList<>();
        if (large) {
            HardPlaces.within(mesh, Optional.of(box))
                    .forEach(place -> patches.add(around(whole, whole.mesh(), place, side)));
            if (!mesh.hasEndlessField()) {
                patches.add(plainest(whole, side));
            }
        }
        if (mesh.hasSmoothNoise()) {
            // Another replica's noise may lie anywhere in its range all over the box, so the box is shown the worst.
            Enclosure part = large ? around(whole, mesh, HardPlaces.centre(box), side) : whole;
            long[] centre = HardPlaces.centre(part.box());
            for (long[] tie : HardPlaces.softestTie(mesh)) {
                long[] offset = new long[centre.length];
                Arrays.setAll(offset, axis -> tie[axis] - centre[axis]);
                patches.add(new Enclosure(
                        mesh.withSmoothNoise(layer -> layer.displaced(offset)),
                        part.box(),
                        part.walls(),
                        part.vacancy(),
                        part.deleted()));
            }
            patches.add(part);
        }
        return patches;
    }

    static boolean isLarge(Enclosure whole) {
        return whole.deleted().isEmpty() && whole.box().volume() > (whole.hasFixedWall() ? WHOLE_WITH_WALLS : WHOLE);
    }

    /** Cuts out the sites around a place. An axis that is shortened stays periodic if it was, and is otherwise free. */
    static Enclosure around(Enclosure whole, Mesh mesh, long[] place, int side) {
        Box box = whole.box();
        Box patch = box;
        List<Integer> walls = new ArrayList<>(whole.walls());
        for (int axis = 0; axis < place.length; axis++) {
            if (box.size(axis) > side) {
                long from = Math.max(box.min(axis), Math.min(place[axis] - side / 2, box.max(axis) - side + 1));
                patch = patch.withRange(axis, from, side);
                walls.set(axis, Math.min(Enclosure.NOTHING, walls.get(axis)));
            }
        }
        return new Enclosure(mesh, patch, walls, whole.vacancy(), new BitSet());
    }

    /** Returns the patch with the fewest conditions. If it has none it closes on itself, since free sides would help it. */
    private static Enclosure plainest(Enclosure whole, int side) {
        Box box = whole.box();
        Box cells = Box.ofSize(
                Arrays.stream(box.size()).map(size -> (size + side - 1) / side).toArray());
        Enclosure plainest = LongStream.range(0, cells.volume())
                .mapToObj(cell -> {
                    long[] place = cells.site(cell);
                    Arrays.setAll(place, axis -> box.min(axis) + place[axis] * side + side / 2);
                    return around(whole, whole.mesh(), place, side);
                })
                .min(Comparator.comparingLong(Patches::conditions))
                .orElseThrow();
        List<Integer> walls = IntStream.range(0, box.dimension())
                .mapToObj(axis ->
                        box.size(axis) > side ? Enclosure.WRAPS : whole.walls().get(axis))
                .toList();
        return conditions(plainest) > 0
                ? plainest
                : new Enclosure(whole.mesh().unconditioned(), plainest.box(), walls, whole.vacancy(), new BitSet());
    }

    private static long conditions(Enclosure patch) {
        long[] count = {
            patch.mesh()
                    .mapped()
                    .flatMap(patch.box()::intersect)
                    .map(Box::volume)
                    .orElse(0L)
        };
        patch.mesh().pins().forEachIn(patch.box(), (site, spin) -> count[0]++);
        return count[0];
    }
}
