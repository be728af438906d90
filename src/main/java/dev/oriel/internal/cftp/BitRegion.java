package dev.oriel.internal.cftp;

import dev.oriel.internal.system.Enclosure;
import dev.oriel.internal.system.Mesh;
import dev.oriel.internal.util.Interrupts;
import dev.oriel.space.Box;
import it.unimi.dsi.fastutil.ints.Int2ObjectRBTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectSortedMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Part of a two-spin lattice, ready to be swept: its layout, its sites with rules of their own, and what lies beyond it.
 * Once set up it is only read, so any number of {@link BitSweep}s may share it.
 *
 * <p>It is made of <em>patches</em>, boxes of cells whose words follow one another. Patches differ in size along their
 * last axis alone, so a step along any axis is the same offset in all. Many small ones then sweep as fast as a large one.
 */
final class BitRegion {
    private final Mesh mesh;
    private final BitRules rules;
    private final List<Lanes> patches = new ArrayList<>();
    private final List<Int2ObjectSortedMap<UnevenWord>> uneven = new ArrayList<>();
    private final List<Copies> copies = new ArrayList<>();
    private int words;
    private int firstSwept;
    private int lastSwept;

    private BitRegion(Mesh mesh, BitRules rules, List<Box> boxes) {
        this.mesh = mesh;
        this.rules = rules;
        for (Box box : boxes) {
            patches.add(new Lanes(box, words));
            words += (int) patches.get(patches.size() - 1).words().volume();
        }
        lastSwept = words - 1;
        for (int i = 0; i < 1 << mesh.dimension(); i++) {
            uneven.add(new Int2ObjectRBTreeMap<>());
            copies.add(new Copies());
        }
    }

    /** Lays out boxes of whole cells, whose outermost sites stand for the unknown rest of an infinite lattice. */
    static BitRegion open(Mesh mesh, BitRules rules, List<Box> boxes) {
        BitRegion region = new BitRegion(mesh, rules, boxes);
        for (int i = 0; i < boxes.size(); i++) {
            Lanes patch = region.patches.get(i);
            region.addRim(patch);
            if (mesh.isConditioned()) {
                ToDoubleFunction<long[]> field = fields(mesh, boxes.get(i));
                mesh.forEachConditioned(
                        boxes.get(i), site -> region.setRule(patch, site, field.applyAsDouble(site), rules.degree()));
            }
        }
        return region;
    }

    /**
     * Lays out a finite box. Sites outside it mirror the far side along a periodic axis, or else are pinned: to the
     * wall's spin or, like deleted sites, to 0, with their neighbours' rules leaving them out.
     */
    static BitRegion enclosed(Enclosure enclosure) {
        Mesh mesh = enclosure.mesh();
        Box box = enclosure.box();
        BitRegion region = new BitRegion(mesh, new BitRules(mesh), List.of(box.grow(1)));
        Lanes lanes = region.patches.get(0);
        region.firstSwept = lanes.wordOf(box.corner());
        region.lastSwept = lanes.wordOf(box.site(box.volume() - 1));
        ToDoubleFunction<long[]> field = fields(mesh, box);
        box.forEach(site -> {
            Interrupts.check();
            if (enclosure.isPresent(site)) {
                region.setRule(lanes, site, field.applyAsDouble(site), degree(enclosure, site));
            } else {
                region.pin(lanes, site, false);
            }
        });
        box.grow(1).forEach(site -> {
            if (!box.contains(site)) {
                long[] wrapped = enclosure.wrap(site.clone());
                if (box.contains(wrapped)) {
                    region.mirror(lanes, site, wrapped);
                } else {
                    region.pin(lanes, site, enclosure.heldAt(wrapped) == 1);
                }
            }
        });
        return region;
    }

    private static ToDoubleFunction<long[]> fields(Mesh mesh, Box box) {
        if (!mesh.hasFieldAllOver(box)) {
            return site -> BitRules.field(mesh.weightsAt(site));
        }
        double[] logs = mesh.logWeights(box);
        return site -> logs[2 * (int) box.indexOf(site) + 1] - logs[2 * (int) box.indexOf(site)];
    }

    private static boolean isInner(Box box, long[] site) {
        for (int axis = 0; axis < site.length; axis++) {
            if (site[axis] == box.min(axis) || site[axis] == box.max(axis)) {
                return false;
            }
        }
        return true;
    }

    private static int degree(Enclosure enclosure, long[] site) {
        if (enclosure.deleted().isEmpty() && isInner(enclosure.box(), site)) {
            return enclosure.mesh().lattice().degree();
        }
        int degree = 0;
        for (Mesh.Link link : enclosure.mesh().kind(site).links()) {
            long[] end = enclosure.wrap(link.from(site));
            degree += enclosure.isPresent(end) || enclosure.heldAt(end) != Enclosure.NOTHING ? 1 : 0;
        }
        return degree;
    }

    /** Along each axis, the even sites of the first layer and the odd sites of the last stay unknown. */
    private void addRim(Lanes patch) {
        Box cells = patch.words();
        for (int axis = 0; axis < cells.dimension(); axis++) {
            for (int odd = 0; odd < 2; odd++) {
                Box face = cells.withRange(axis, odd == 1 ? cells.max(axis) : cells.min(axis), 1);
                long rim = patch.layer(axis, odd * (patch.span(axis) - 1));
                long[] cell = face.corner();
                do {
                    int word = patch.firstWord() + (int) cells.indexOf(cell);
                    for (int parities = 0; parities < copies.size(); parities++) {
                        if ((parities >> axis & 1) == odd) {
                            copies.get(parities).add(word, rim, Copies.UNKNOWN, 0);
                        }
                    }
                } while (face.advance(cell));
            }
        }
    }

    private void setRule(Lanes patch, long[] site, double field, int neighbours) {
        if (Double.isInfinite(field)) {
            pin(patch, site, field > 0);
        } else if (!rules.isUsual(field, neighbours)) {
            uneven.get(patch.classOf(site))
                    .computeIfAbsent(patch.wordOf(site), word -> new UnevenWord(rules.degree() + 1))
                    .set(patch.laneOf(site), rules.rule(field, neighbours));
        }
    }

    private void pin(Lanes patch, long[] site, boolean toOne) {
        copies.get(patch.classOf(site))
                .addLane(patch.wordOf(site), patch.laneOf(site), toOne ? Copies.ONE : Copies.ZERO, 0);
    }

    /** Makes a site a ghost of another of its class. */
    private void mirror(Lanes patch, long[] ghost, long[] original) {
        int lane = patch.laneOf(ghost);
        copies.get(patch.classOf(ghost))
                .addLane(patch.wordOf(ghost), lane, patch.wordOf(original), lane - patch.laneOf(original));
    }

    Mesh mesh() {
        return mesh;
    }

    BitRules rules() {
        return rules;
    }

    List<Lanes> patches() {
        return patches;
    }

    /** Returns the number of words in each class. */
    int words() {
        return words;
    }

    /** Returns the first word that needs updating; those before it are only copied. */
    int firstSwept() {
        return firstSwept;
    }

    int lastSwept() {
        return lastSwept;
    }

    /** Returns a class's uneven words, by word number. */
    Int2ObjectSortedMap<UnevenWord> uneven(int parities) {
        return uneven.get(parities);
    }

    Copies copies(int parities) {
        return copies.get(parities);
    }
}
